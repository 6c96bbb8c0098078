"""A small denoising autoencoder in PyTorch, as a recovery method for four distributed nodes.

python autoencoder.py HOME        trains it on a simulated home, and saves autoencoder.pt
micmend --model autoencoder.py    shows its iterations
"""

import sys
from pathlib import Path

import numpy as np
import soundfile
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import micmend

WEIGHTS_PATH = Path(__file__).with_suffix(".pt")
SCALE_DB = 10

torch.manual_seed(1)
network = nn.Sequential(nn.Conv1d(4 * 40, 32, 1), nn.ELU(), nn.Conv1d(32, 4 * 40, 1))


def reconstruct_features(features: Tensor) -> Tensor:
    """Both tensors are batch × channels × bands × frames, in dB."""
    mean = features.mean(1, keepdim=True)
    output = network((features - mean).flatten(1, 2) / SCALE_DB)
    return mean + SCALE_DB * output.view_as(features)


@micmend.define_method(iterative=True)
def update_estimate(estimate: NDArray[np.float32], failed_mask: NDArray[np.bool_]) -> Tensor:
    with torch.no_grad():
        return reconstruct_features(torch.from_numpy(estimate))


def load_features(first_path: Path) -> Tensor:
    """Return the features of one scene: the first microphone of each of the four nodes."""
    paths = [first_path.with_name(first_path.name.replace("Node1", f"Node{node}")) for node in (1, 2, 3, 4)]
    samples = np.stack([soundfile.read(path)[0][:, 0] for path in paths], axis=1)
    return torch.from_numpy(micmend.compute_features(samples, 16000))


def train_network(directory: Path) -> None:
    clips = torch.stack([load_features(path) for path in sorted(directory.glob("audio/DevNode1_*.wav"))])
    optimizer = torch.optim.Adam(network.parameters(), 3e-3)
    for step in range(400):
        clean = clips[..., torch.randint(clips.shape[-1], (4,))]
        corrupted, channel = clean.clone(), step % 4
        corrupted[:, channel] = (clean.sum(1) - clean[:, channel]) / 3  # the mean of the other channels
        optimizer.zero_grad()
        nn.functional.mse_loss(reconstruct_features(corrupted), clean).backward()
        optimizer.step()
    torch.save(network.state_dict(), WEIGHTS_PATH)


if __name__ == "__main__":
    train_network(Path(sys.argv[1]))
else:
    network.load_state_dict(torch.load(WEIGHTS_PATH))
