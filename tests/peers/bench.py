"""Benchmarks MicMend against PyTorch, ONNX Runtime, librosa and pyroomacoustics, and compares the outputs.

Usage: bench.py BUILD [BENCHMARK…]. Runs are interleaved and use the same weights, inputs and threads.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import librosa
import numpy as np
import pyroomacoustics
import soundfile
import torch
from numpy.typing import ArrayLike
from torch import nn

import networks
from networks import NormalizedModel
from recover import (
    DEAD_CHANNEL,
    ITERATION_COUNT,
    FloatArray,
    IterativeRecovery,
    compute_true_mse,
    create_session,
    pad_frames,
)

BUILD_DIRECTORY = Path(sys.argv[1]).resolve()
CLI_PATH = BUILD_DIRECTORY / "bin/micmend-cli"
CLIP_PATH = "home/audio/DevNode3_ex3_1.wav"
RECOVERY_OPTIONS = [
    "--simulate",
    f"dead:{DEAD_CHANNEL + 1}",
    "--method",
    "autoencoder",
    "--iterations",
    str(ITERATION_COUNT),
]
THREAD_COUNT = int(os.environ.get("OMP_NUM_THREADS", len(os.sched_getaffinity(0))))
TRIAL_COUNT = 7

Peers = dict[str, Callable[[], ArrayLike]]


def run_command(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def measure_median_seconds(workload: Callable[[], ArrayLike]) -> float:
    seconds: list[float] = []
    while sum(seconds) < 0.3 or len(seconds) < 3:
        start = time.perf_counter()
        workload()
        seconds.append(time.perf_counter() - start)
    time.sleep(0.1)  # lets the worker threads stop spin-waiting
    return statistics.median(seconds)


def print_result_row(
    title: str, micmend_seconds: float, peer_seconds: dict[str, float], max_error: str
) -> None:
    def format_duration(seconds: float) -> str:
        return f"{seconds:.3g} s" if seconds >= 1 else f"{1000 * seconds:.3g} ms"

    peers = ", ".join(f"{name} {format_duration(seconds)}" for name, seconds in peer_seconds.items())
    speedup = min(peer_seconds.values()) / micmend_seconds
    print(
        f"| {title} | {format_duration(micmend_seconds)} | {peers} | {speedup:.1f}× | {max_error} |",
        flush=True,
    )


def verify_max_difference(actual: ArrayLike, expected: ArrayLike, tolerance: float) -> str:
    difference = float(np.abs(np.ravel(actual) - np.ravel(expected)).max())
    if not difference <= tolerance:
        sys.exit(f"The outputs differ by {difference}; the tolerance is {tolerance}.")
    return f"{difference:.0e}"


def compare_with_peers(
    title: str, workload: str, peers: Peers, verify_output: Callable[[FloatArray], str]
) -> None:
    micmend_times: list[float] = []
    peer_times: dict[str, list[float]] = {name: [] for name in peers}
    for _ in range(TRIAL_COUNT):
        micmend_times.append(
            float(run_command(BUILD_DIRECTORY / "bin/micmend-bench", workload, CLIP_PATH, "actual.npy"))
        )
        for name, peer in peers.items():
            peer_times[name].append(measure_median_seconds(peer))
    medians = {name: statistics.median(seconds) for name, seconds in peer_times.items()}
    print_result_row(title, statistics.median(micmend_times), medians, verify_output(np.load("actual.npy")))


def make_output_verifier(peers: Peers, tolerance: float) -> Callable[[FloatArray], str]:
    return lambda actual: max(
        (verify_max_difference(actual, peer(), tolerance) for peer in peers.values()), key=float
    )


def export_onnx(model: nn.Module, path: str, example: FloatArray) -> None:
    batched = {"input_names": ["decibels"], "dynamic_axes": {"decibels": [0]}, "opset_version": 20}
    torch.onnx.export(model, (torch.from_numpy(example),), path, dynamo=False, **batched)


def extract_features(name: str) -> FloatArray:
    classifier_options = [] if name == "autoencoder" else ["--classifier", name, "--layout", "array"]
    run_command(CLI_PATH, "features", CLIP_PATH, *classifier_options, "--out", "features.npy", "--force")
    features: FloatArray = np.load("features.npy")
    return features[:, None] if name == "dcase-baseline" else features[None]


def create_network_peers(name: str, features: FloatArray) -> Peers:
    model = NormalizedModel(name)
    export_onnx(model, "timed.onnx", features)
    session = create_session("timed.onnx", THREAD_COUNT)
    tensor = torch.from_numpy(features).contiguous(memory_format=torch.channels_last)
    model = model.to(memory_format=torch.channels_last)
    return {
        "ONNX Runtime": lambda: session.run(None, {"decibels": features})[0],
        "PyTorch": lambda: torch.inference_mode()(model)(tensor).numpy(),
    }


def create_autoencoder_peers() -> Peers:
    return create_network_peers(
        "autoencoder", np.ascontiguousarray(extract_features("autoencoder")[..., :496])
    )


def benchmark_autoencoder() -> None:
    peers = create_autoencoder_peers()
    compare_with_peers("One autoencoder pass", "autoencoder", peers, make_output_verifier(peers, 0.05))


def benchmark_masked() -> None:
    def run_eight_passes(peer: Callable[[], ArrayLike]) -> ArrayLike:
        return [peer() for _ in range(8)][-1]

    peers: Peers = {
        name: partial(run_eight_passes, peer) for name, peer in create_autoencoder_peers().items()
    }
    compare_with_peers("`masked`, against 8 autoencoder passes", "masked", peers, lambda _: "another method")


def benchmark_classifier(name: str) -> None:
    features = extract_features(name)
    peers = create_network_peers(name, pad_frames(features) if name == "convmixer" else features)
    compare_with_peers(f"`{name}`", name, peers, make_output_verifier(peers, 1e-3))


def create_mel_filterbank() -> FloatArray:
    return np.asarray(librosa.filters.mel(sr=16000, n_fft=1024, n_mels=40))


def benchmark_log_mel() -> None:
    samples = np.ascontiguousarray(soundfile.read(CLIP_PATH, dtype="float32")[0].T)
    bank, window, tensor = create_mel_filterbank(), torch.hann_window(1024), torch.from_numpy(samples)

    def compute_with_torch() -> ArrayLike:
        centered = tensor - tensor.mean(1, keepdim=True)
        spectra = torch.stft(centered, 1024, 320, window=window, center=False, return_complex=True)
        return 20 * (torch.from_numpy(bank) @ spectra.abs()).clamp_min_(1e-7).log10_().numpy()

    def compute_with_librosa() -> ArrayLike:
        centered = samples - samples.mean(1, keepdims=True)
        spectra = librosa.stft(centered, n_fft=1024, hop_length=320, center=False)
        return 20 * np.log10(np.maximum(bank @ np.abs(spectra), 1e-7))

    peers: Peers = {"PyTorch": compute_with_torch, "librosa": compute_with_librosa}
    compare_with_peers("Log-mel of one clip", "log-mel", peers, make_output_verifier(peers, 0.01))


def benchmark_room() -> None:
    """Compares energy decay: pyroomacoustics limits image sources by order, and MicMend by distance."""
    size, reverb_seconds = [6, 5, 2.7], 0.4
    absorption, _ = pyroomacoustics.inverse_sabine(reverb_seconds, size)
    _, order = pyroomacoustics.inverse_sabine(0.75 * reverb_seconds, size)  # MicMend's response length
    pyroomacoustics.constants.set("num_threads", THREAD_COUNT)
    pyroomacoustics.constants.set("rir_hpf_fc", 70)

    def compute_impulse_response() -> ArrayLike:
        walls = pyroomacoustics.Material(absorption)
        room = pyroomacoustics.ShoeBox(size, fs=16000, materials=walls, max_order=order)
        room.add_source([4, 3, 1.5])
        room.add_microphone_array(np.array([[1 + 0.05 * index, 1, 1.2] for index in range(4)]).T)
        room.compute_rir()
        return np.asarray(room.rir[0][0][pyroomacoustics.constants.get("frac_delay_length") // 2 :])

    def compute_decay_db(response: ArrayLike) -> ArrayLike:
        return 10 * np.log10(np.square(np.ravel(response)[:3200]).reshape(4, -1).sum(1))

    def verify_output(actual: FloatArray) -> str:
        return verify_max_difference(
            compute_decay_db(actual[0]), compute_decay_db(compute_impulse_response()), 2
        )

    compare_with_peers(
        "Room responses of one node", "room", {"pyroomacoustics": compute_impulse_response}, verify_output
    )


def prepare_recovery() -> None:
    model = NormalizedModel("autoencoder")
    example = pad_frames(extract_features("autoencoder"))
    export_onnx(model, "autoencoder.onnx", example)
    export_onnx(NormalizedModel("convmixer"), "convmixer.onnx", example)
    np.savez(
        "constants.npz",
        bank=create_mel_filterbank(),
        window=torch.hann_window(1024),
        mean=model.mean,
        unit=model.unit,
    )


def measure_process(*command: str | Path) -> tuple[float, Any]:
    """Returns the wall time of `command` in seconds, and its parsed JSON output."""
    start = time.perf_counter()
    output = run_command(*command)
    return time.perf_counter() - start, json.loads(output)


def measure_peak_megabytes(*command: str | Path) -> float:
    run_command("time", "--format=%M", "--output=peak", *command)
    return int(Path("peak").read_text()) / 1024


def benchmark_cold_start() -> None:
    prepare_recovery()
    commands: list[list[str | Path]] = [
        [CLI_PATH, "recover", CLIP_PATH, *RECOVERY_OPTIONS, "--layout", "array", "--json"],
        [sys.executable, Path(__file__).with_name("recover.py"), CLIP_PATH, str(THREAD_COUNT)],
    ]
    peak, peer_peak = (measure_peak_megabytes(*command) for command in commands)
    trials = [[measure_process(*command) for command in commands] for _ in range(9 * TRIAL_COUNT)]
    seconds, peer_seconds = (statistics.median(trial[side][0] for trial in trials) for side in (0, 1))
    (_, result), (_, peer_result) = trials[0]
    difference = verify_max_difference(
        [record["true_mse"] for record in result["iterations"]], peer_result, 0.01
    )
    title = f"Cold start to 30 iterations ({peak:.0f} MB against {peer_peak:.0f} MB)"
    print_result_row(title, seconds, {"ONNX Runtime": peer_seconds}, difference)


def run_peer_study(paths: list[Path], worker_count: int, batch_size: int) -> tuple[float, FloatArray]:
    """Returns the wall time in seconds, and the true MSE of each iteration averaged over `paths`."""
    start = time.perf_counter()
    recovery = IterativeRecovery(THREAD_COUNT // worker_count)
    classifier = create_session("convmixer.onnx", THREAD_COUNT // worker_count)

    def classify_features(features: FloatArray) -> FloatArray:
        return np.asarray(classifier.run(None, {"decibels": pad_frames(features)})[0].argmax(1))

    def score_batch(start_index: int) -> FloatArray:
        clean = np.stack(
            [recovery.compute_features(str(path)) for path in paths[start_index : start_index + batch_size]]
        )
        failed = clean.copy()
        failed[:, DEAD_CHANNEL] = -140
        labels, errors = [classify_features(clean), classify_features(failed)], []
        for estimate in recovery.iterate_estimates(clean):
            labels.append(classify_features(estimate))
            errors.append(compute_true_mse(estimate, clean))
        return np.stack(errors, 1)

    with ThreadPoolExecutor(worker_count) as pool:
        errors = np.concatenate(list(pool.map(score_batch, range(0, len(paths), batch_size))))
    return time.perf_counter() - start, errors.mean(0)


def benchmark_study() -> None:
    prepare_recovery()
    run_command(CLI_PATH, "simulate", "large", "--clips-per-class", "14", "--seed", "4")
    paths = sorted(Path("large/audio").iterdir())
    configurations = [
        (worker_count, batch_size) for worker_count in (1, THREAD_COUNT) for batch_size in (1, 4)
    ]
    best = min(configurations, key=lambda configuration: run_peer_study(paths[:16], *configuration)[0])
    seconds, result = measure_process(
        CLI_PATH, "study", "large", "--layout", "array", *RECOVERY_OPTIONS, "--json"
    )
    peer_seconds, errors = run_peer_study(paths, *best)
    difference = verify_max_difference([record["true_mse"] for record in result["iterations"]], errors, 0.01)
    print_result_row(
        f"Study of {len(paths)} clips, 30 iterations", seconds, {"ONNX Runtime": peer_seconds}, difference
    )


def benchmark_training() -> None:
    """Derives the time per step from two runs that differ only in their step count."""
    batch_size, steps = 8, 20
    trainer = [str(BUILD_DIRECTORY.with_name("build-current") / "bin/micmend-train"), "autoencoder", "home"]
    trainer += ["--preset", "paper", "--batch", str(batch_size), "--cache", "cache", "--report-json"]
    model = networks.create_network("autoencoder", 4, 0).to(memory_format=torch.channels_last)
    optimizer = torch.optim.Adam(model.parameters(), 1e-4, fused=True)
    clips = torch.randn(batch_size, 4, 40, 496).contiguous(memory_format=torch.channels_last)

    def run_training_step() -> ArrayLike:
        loss = nn.functional.mse_loss(model(clips), clips)
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        return float(loss)

    def measure_training_seconds(step_count: int) -> float:
        """Returns the seconds until step `step_count` is reported, excluding stopping-rule selection."""
        start = time.perf_counter()
        options = ["--out", f"{time.time_ns()}.safetensors", "--steps", str(step_count)]
        options += ["--report-every", str(step_count)]
        with subprocess.Popen(
            [*trainer, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            next(line for line in process.stdout or () if json.loads(line)["stage"] == "training")
            process.kill()
            return time.perf_counter() - start

    measure_training_seconds(1)  # fills the cache
    micmend_times, peer_times = [], []
    for _ in range(TRIAL_COUNT):
        micmend_times.append((measure_training_seconds(2 + steps) - measure_training_seconds(2)) / steps)
        peer_times.append(statistics.median(measure_median_seconds(run_training_step) for _ in range(3)))
    title = f"One training step of the autoencoder, {batch_size} clips"
    print_result_row(
        title, statistics.median(micmend_times), {"PyTorch": statistics.median(peer_times)}, "not compared"
    )


BENCHMARKS: dict[str, Callable[[], None]] = {
    "autoencoder": benchmark_autoencoder,
    "log-mel": benchmark_log_mel,
    "cold-start": benchmark_cold_start,
    "study": benchmark_study,
    **{name: partial(benchmark_classifier, name) for name in networks.CLASSIFIERS},
    "masked": benchmark_masked,
    "training": benchmark_training,
    "room": benchmark_room,
}


def main() -> None:
    warnings.simplefilter("ignore")
    torch.set_num_threads(THREAD_COUNT)
    print("| Benchmark | MicMend | Peers | Ratio | Largest difference |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as directory:
        os.chdir(directory)
        run_command(CLI_PATH, "simulate", "home", "--clips-per-class", "5", "--seed", "4")
        for name in sys.argv[2:] or BENCHMARKS:
            BENCHMARKS[name]()


if __name__ == "__main__":
    main()
