"""Verifies that models round-trip between MicMend and PyTorch with the same logits.

Usage: exchange.py MICMEND_CLI [FIXTURE], where FIXTURE is the output path of the model for ModelFileTest.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from networks import MODEL_DIRECTORY, create_network, load_metadata

SOURCE_DIRECTORY = Path(__file__).resolve().parents[2]
CLIP_PATH = "home/audio/DevNode3_ex3_1.wav"
TOLERANCE = 1e-3


def compute_micmend_logits(cli_path: Path, model: Path | str) -> Tensor:
    """Returns the logits of `model` for the test clip, and writes its input features to features.npy."""
    command = [
        str(cli_path),
        "features",
        CLIP_PATH,
        "--classifier",
        str(model),
        "--out",
        "features.npy",
        "--force",
        "--json",
    ]
    return torch.tensor(json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["logits"])


def compute_torch_logits(model: nn.Module, metadata: dict[str, str], decibels: Tensor) -> Tensor:
    scaling = json.loads(metadata["scaling"])
    mean, unit = (torch.tensor(scaling[key])[:, None] for key in ("band_mean_db", "band_unit_db"))
    scaled = (decibels - mean) / unit
    return model.eval()(scaled[:, None] if metadata["architecture"] == "dcase-baseline" else scaled[None])


def compare_logits(name: str, actual: Tensor, expected: Tensor) -> bool:
    difference = float((actual - expected).abs().max())
    print(f"{name:48} largest difference in logits {difference:.1e}")
    return difference < TOLERANCE


def verify_documented_example(cli_path: Path) -> bool:
    shutil.copy(MODEL_DIRECTORY / "convmixer-array.safetensors", ".")
    actual = compute_micmend_logits(cli_path, "convmixer-array.safetensors")
    namespace: dict[str, Any] = {}
    exec((SOURCE_DIRECTORY / "docs/pytorch.md").read_text().split("```")[1].removeprefix("python"), namespace)
    loaded_model_matches = compare_logits("convmixer-array, documented example", actual, namespace["logits"])
    actual = compute_micmend_logits(cli_path, "mine.safetensors")
    return compare_logits("  saved from PyTorch", actual, namespace["logits"]) and loaded_model_matches


def verify_model(cli_path: Path, path: Path) -> bool:
    metadata = load_metadata(path)
    bundled, fresh = (create_network(metadata["architecture"], 4, 9) for _ in range(2))
    bundled.load_state_dict(load_file(path))
    actual = compute_micmend_logits(cli_path, path)
    features = torch.from_numpy(np.load("features.npy"))
    loaded_model_matches = compare_logits(
        path.stem, actual, compute_torch_logits(bundled, metadata, features)
    )
    save_file(fresh.state_dict(), "fresh.safetensors", metadata=metadata)
    expected = compute_torch_logits(fresh, metadata, features)
    actual = compute_micmend_logits(cli_path, "fresh.safetensors")
    return compare_logits("  new weights, saved from PyTorch", actual, expected) and loaded_model_matches


def save_fixture(path: Path) -> None:
    metadata = load_metadata(MODEL_DIRECTORY / "dcase-baseline-array.safetensors")
    required_keys = (
        "format_version",
        "architecture",
        "layout",
        "channels",
        "classes",
        "front_end",
        "scaling",
    )
    model = create_network("dcase-baseline", 4, 9)
    logits = compute_torch_logits(model, metadata, torch.linspace(-80, -20, 2000).reshape(1, 40, 50))
    save_file(
        {**model.state_dict(), "expected_logits": logits}, path, {key: metadata[key] for key in required_keys}
    )


def main() -> int:
    cli_path = Path(sys.argv[1]).resolve()
    torch.manual_seed(1)
    torch.set_grad_enabled(False)
    if len(sys.argv) > 2:
        save_fixture(Path(sys.argv[2]))
    with tempfile.TemporaryDirectory() as directory:
        os.chdir(directory)
        subprocess.run(
            [cli_path, "simulate", "home", "--clips-per-class", "1"], check=True, capture_output=True
        )
        model_paths = sorted([*MODEL_DIRECTORY.glob("*cnn*"), *MODEL_DIRECTORY.glob("dcase*")])
        results = [verify_documented_example(cli_path)]
        results += [verify_model(cli_path, path) for path in model_paths]
        return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
