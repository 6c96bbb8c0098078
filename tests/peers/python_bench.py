"""Benchmarks the Python package against the core, and a study of users' models against a plain PyTorch loop.

Usage: python_bench.py BUILD PEER_PYTHON [calls|study]. The package must be on PYTHONPATH.
"""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import soundfile

import micmend

PROGRAM_DIRECTORY = Path(sys.argv[1]).resolve() / "bin"
PEER_PYTHON = Path(sys.argv[2]).absolute()
SOURCE_DIRECTORY = Path(__file__).resolve().parent
TRIAL_COUNT = 5


def run_command(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def measure_median_seconds(workload: Callable[[], object]) -> float:
    """Measures as micmend-bench does."""
    workload()
    seconds: list[float] = []
    while sum(seconds) < 0.4 or len(seconds) < 5:
        start = time.perf_counter()
        workload()
        seconds.append(time.perf_counter() - start)
    time.sleep(0.1)  # lets the worker threads stop spin-waiting
    return statistics.median(seconds)


def benchmark_calls() -> None:
    clip = "home/audio/DevNode3_ex3_1.wav"
    run_command(
        PROGRAM_DIRECTORY / "micmend-cli", "damage", clip, "--simulate", "dead:2@3-5", "--out", "clip.wav"
    )
    samples, rate = soundfile.read("clip.wav", dtype="float32")
    calls: dict[str, Callable[..., object]] = {
        "compute_features": micmend.compute_features,
        "detect_faults": micmend.detect_faults,
        "repair_audio": micmend.repair_audio,
        "recover_features": partial(
            micmend.recover_features, faults="2", method="autoencoder", layout="array"
        ),
    }
    print("| Call on one clip | Core | Python, from an array | Overhead |\n|---|---|---|---|")
    for name, call in calls.items():
        trials = [
            (
                float(run_command(PROGRAM_DIRECTORY / "micmend-bench", name, "clip.wav", "actual.npy")),
                measure_median_seconds(partial(call, samples, rate)),
            )
            for _ in range(TRIAL_COUNT)
        ]
        core, python = 1000 * np.median(trials, axis=0)
        print(f"| `{name}` | {core:.3g} ms | {python:.3g} ms | {python / core - 1:+.0%} |", flush=True)


def measure_process(title: str, *command: str | Path) -> str:
    """Prints the wall time and CPU time of `command` with its children, and returns its output."""
    start, start_cpu = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output = run_command(*command)
    cpu_seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - start_cpu
    print(f"| {title} | {time.perf_counter() - start:.3g} s | {cpu_seconds:.3g} s |", flush=True)
    return output


def benchmark_study() -> None:
    print("| Study of 108 clips, with start-up | Wall time | CPU time |\n|---|---|---|")
    options: list[str | Path] = [
        "--layout",
        "array",
        "--simulate",
        "dead:2",
        "--python",
        PEER_PYTHON,
        "--json",
    ]
    options += [
        "--model",
        SOURCE_DIRECTORY / "user_method.py",
        "--classifier",
        SOURCE_DIRECTORY / "user_classifier.py",
    ]
    study = measure_process(
        "MicMend, with two .py files", PROGRAM_DIRECTORY / "micmend-cli", "study", "home", *options
    )
    for batch_size in ("1", "8"):
        title = f"PyTorch loop, batches of {batch_size}"
        true_mse = measure_process(
            title, PEER_PYTHON, "-B", SOURCE_DIRECTORY / "study_loop.py", "home", batch_size
        )
        np.testing.assert_allclose(
            [record["true_mse"] for record in json.loads(study)["iterations"]],
            json.loads(true_mse),
            rtol=1e-3,
        )


def main() -> None:
    benchmarks = {"calls": benchmark_calls, "study": benchmark_study}
    os.environ.pop("PYTHONPATH", None)  # the peers' interpreter cannot load this build of the package
    with tempfile.TemporaryDirectory() as directory:
        os.chdir(directory)
        run_command(
            PROGRAM_DIRECTORY / "micmend-cli", "simulate", "home", "--clips-per-class", "3", "--seed", "4"
        )
        for name in sys.argv[3:] or benchmarks:
            benchmarks[name]()
            print()


if __name__ == "__main__":
    main()
