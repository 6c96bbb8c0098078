"""spectra.py OUTPUT.json: write SciPy's measurements of the signal that MeasurementTest generates too."""

import json
import sys
from pathlib import Path
from typing import TypeAlias

import numpy as np
import scipy
from numpy.typing import NDArray
from scipy import signal

SAMPLE_RATE = 48_000
SAMPLE_COUNT = 600_000  # more than one of measureChannels()'s blocks
WINDOW_LENGTH = 1024
BAND_NUMBERS = range(27, 44)  # 500 Hz to 20 kHz

Array: TypeAlias = NDArray[np.float64]


def generate_noise(seed: int) -> Array:
    """Return C++'s std::minstd_rand, scaled to the range -0.5 to 0.5."""
    samples = np.empty(SAMPLE_COUNT)
    for index in range(SAMPLE_COUNT):
        seed = seed * 48_271 % 2_147_483_647
        samples[index] = seed / 2_147_483_647 - 0.5
    return samples


def generate_channels() -> list[Array]:
    """Return a source; it low-passed and delayed; it inverted and offset; and an unrelated tone in noise."""
    source, first_noise, second_noise = (generate_noise(seed) for seed in (1, 2_000_003, 3_000_017))
    tone = np.sin(2 * np.pi * 1000 * np.arange(SAMPLE_COUNT) / SAMPLE_RATE)
    return [
        source,
        0.25 * (np.roll(source, 7) + np.roll(source, 8)) + 0.1 * first_noise,
        -0.01 * np.roll(source, -20) + 0.005 * first_noise + 0.1,
        0.5 * tone + 0.001 * second_noise,
    ]


def integrate_third_octaves(frequencies: Array, density: Array) -> Array:
    """Return each band's power, with the density constant across each bin."""
    cumulative_power = np.cumsum(density) * frequencies[1]
    edges = 10 ** (np.arange(BAND_NUMBERS.start - 0.5, BAND_NUMBERS.stop) / 10)
    return np.diff(np.interp(edges, frequencies + frequencies[1] / 2, cumulative_power))


def measure_channel(samples: Array, reference: Array) -> dict[str, object]:
    frequencies, density = signal.welch(samples, SAMPLE_RATE, nperseg=WINDOW_LENGTH)
    coherence = signal.coherence(reference, samples, SAMPLE_RATE, nperseg=WINDOW_LENGTH)[1]
    block_levels = 20 * np.log10(samples.reshape(-1, SAMPLE_RATE // 20).std(axis=1))
    return {
        "level_db": 20 * np.log10(samples.std()),
        "peak_db": 20 * np.log10(abs(samples).max()),
        "dc_offset": samples.mean(),
        "noise_floor_db": np.quantile(block_levels, 0.1),
        "density_db": (10 * np.log10(density)).round(3).tolist(),
        "third_octave_db": (10 * np.log10(integrate_third_octaves(frequencies, density))).round(3).tolist(),
        "coherence": coherence.round(4).tolist(),
    }


if __name__ == "__main__":
    channels = generate_channels()
    results = {"scipy": scipy.__version__, "channels": [measure_channel(x, channels[0]) for x in channels]}
    Path(sys.argv[1]).write_text(json.dumps(results, separators=(",", ":")) + "\n")
