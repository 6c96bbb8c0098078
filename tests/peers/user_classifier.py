"""The bundled ConvMixer in PyTorch, as a user's classifier."""

import json

import torch

import micmend
from networks import MODEL_DIRECTORY, create_inference_function, load_metadata

run_network = create_inference_function("convmixer")
classes = json.loads(load_metadata(MODEL_DIRECTORY / "convmixer-array.safetensors")["classes"])
compute_logits = micmend.define_classifier(classes)(lambda features: run_network(torch.from_numpy(features)))
