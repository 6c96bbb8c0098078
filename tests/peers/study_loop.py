"""A study as a plain PyTorch loop, with the networks of user_method.py and user_classifier.py.

Usage: study_loop.py HOME BATCH_SIZE. Prints the mean true MSE of each iteration.
"""

import json
import sys
from pathlib import Path

import numpy as np
import soundfile
import torch
from torch import Tensor

from networks import create_inference_function

DEAD_CHANNEL = 1
ITERATION_COUNT = 30


def create_mel_filterbank() -> Tensor:
    """Returns librosa's filters, whose import would add seconds to the loop's time."""
    mels = np.linspace(0, 15 + 27 * np.log(8) / np.log(6.4), 42)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27))
    frequencies = np.fft.rfftfreq(1024, 1 / 16000)
    triangles = [np.interp(frequencies, edges[band : band + 3], [0, 1, 0]) for band in range(40)]
    return torch.from_numpy(np.array(triangles) * 2 / (edges[2:] - edges[:-2])[:, None]).float()


def compute_features(path: Path, bank: Tensor) -> Tensor:
    samples = torch.from_numpy(soundfile.read(path, dtype="float32")[0].T.copy())
    samples -= samples.mean(1, keepdim=True)
    spectra = torch.stft(
        samples, 1024, 320, window=torch.hann_window(1024), center=False, return_complex=True
    )
    return 20 * (bank @ spectra.abs()).clamp_min_(1e-7).log10_()


def main() -> None:
    autoencoder, classifier = create_inference_function("autoencoder"), create_inference_function("convmixer")
    paths, batch_size = sorted(Path(sys.argv[1]).glob("audio/*.wav")), int(sys.argv[2])
    bank = create_mel_filterbank()
    predictions, residual_mse = [], []
    true_mse = torch.zeros(ITERATION_COUNT + 1)
    for start in range(0, len(paths), batch_size):
        clean = torch.stack([compute_features(path, bank) for path in paths[start : start + batch_size]])
        estimate = clean.clone()
        estimate[:, DEAD_CHANNEL] = -140
        predictions += [classifier(clean).softmax(1), classifier(estimate).softmax(1)]
        estimate[:, DEAD_CHANNEL] = (clean.sum(1) - clean[:, DEAD_CHANNEL]) / 3
        for iteration in range(ITERATION_COUNT + 1):
            if iteration > 0:
                output = autoencoder(estimate)[:, DEAD_CHANNEL, :, : clean.shape[3]]
                residual_mse.append((output - estimate[:, DEAD_CHANNEL]).square().mean((1, 2)))
                estimate[:, DEAD_CHANNEL] = output
            true_mse[iteration] += (
                (estimate[:, DEAD_CHANNEL] - clean[:, DEAD_CHANNEL]).square().mean((1, 2)).sum()
            )
            predictions.append(classifier(estimate).softmax(1))
    print(json.dumps((true_mse / len(paths)).tolist()))


if __name__ == "__main__":
    main()
