"""The recovery of Shiroma et al. in NumPy and ONNX Runtime: the baseline for cold-start and study benchmarks.

Usage: recover.py CLIP THREADS. Reads autoencoder.onnx and constants.npz from the working directory,
and prints the true MSE of each iteration.
"""

import json
import sys
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
import onnxruntime
import soundfile
from numpy.typing import NDArray

FloatArray: TypeAlias = NDArray[np.float32]
DEAD_CHANNEL = 1
ITERATION_COUNT = 30


def create_session(path: str, thread_count: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = thread_count
    return onnxruntime.InferenceSession(path, options)


class IterativeRecovery:
    """Arrays are clips x channels x bands x frames, in dB."""

    def __init__(self, thread_count: int) -> None:
        self.network = create_session("autoencoder.onnx", thread_count)
        self.constants = dict(np.load("constants.npz"))

    def compute_features(self, path: str) -> FloatArray:
        samples = np.ascontiguousarray(soundfile.read(path, dtype="float32")[0].T)
        samples -= samples.mean(1, keepdims=True)
        frames = np.lib.stride_tricks.sliding_window_view(samples, 1024, 1)[:, ::320]
        bands = np.abs(np.fft.rfft(frames * self.constants["window"])) @ self.constants["bank"].T
        return 20 * np.log10(np.maximum(bands, 1e-7)).swapaxes(1, 2)

    def compute_gain_db(self, imputed: FloatArray) -> FloatArray:
        """Returns the gain in dB for each low-level clip in `imputed`, as defined in docs/methods.md."""
        mean, unit = self.constants["mean"], self.constants["unit"]
        lower_quartile = np.quantile(((imputed - mean) / unit).mean(1), 0.25, axis=1, method="lower")
        gain_db = np.where(lower_quartile < -1.6, (-1 - lower_quartile) * unit.mean(), 0)
        return gain_db.astype(np.float32)[:, None, None, None]

    def iterate_estimates(self, clean: FloatArray) -> Iterator[FloatArray]:
        estimate = clean.copy()
        estimate[:, DEAD_CHANNEL] = np.delete(clean, DEAD_CHANNEL, 1).mean(1)
        gain_db = self.compute_gain_db(estimate[:, DEAD_CHANNEL])
        yield estimate
        for _ in range(ITERATION_COUNT):
            output = self.network.run(None, {"decibels": pad_frames(estimate) + gain_db})[0]
            estimate[:, DEAD_CHANNEL] = output[:, DEAD_CHANNEL, :, : clean.shape[3]] - gain_db[:, 0]
            yield estimate


def pad_frames(features: FloatArray) -> FloatArray:
    return np.pad(features, [(0, 0)] * 3 + [(0, -features.shape[3] % 8)], "edge")


def compute_true_mse(estimate: FloatArray, clean: FloatArray) -> FloatArray:
    return np.square(estimate[:, DEAD_CHANNEL] - clean[:, DEAD_CHANNEL]).mean((1, 2))


def main() -> None:
    recovery = IterativeRecovery(thread_count=int(sys.argv[2]))
    clean = recovery.compute_features(sys.argv[1])[None]
    errors = [float(compute_true_mse(estimate, clean)[0]) for estimate in recovery.iterate_estimates(clean)]
    print(json.dumps(errors))


if __name__ == "__main__":
    main()
