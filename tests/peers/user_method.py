"""The bundled autoencoder in PyTorch, as a user's recovery method."""

import torch

import micmend
from networks import create_inference_function

run_network = create_inference_function("autoencoder")
update_estimate = micmend.define_method(iterative=True)(
    lambda estimate, _: run_network(torch.from_numpy(estimate))[..., : estimate.shape[3]]
)
