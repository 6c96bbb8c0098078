"""The package gives the numbers of the command line."""

import dataclasses
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pytest
import soundfile
from numpy.testing import assert_allclose, assert_array_equal
from support import SOURCE_DIRECTORY, run_cli, run_program, run_python

import micmend


def test_features_match_command_line(clip: Path) -> None:
    run_cli("features", clip, "--out", "expected.npy")
    expected = np.load("expected.npy")
    assert_array_equal(micmend.compute_features(clip), expected)
    for dtype in ("float64", "float32", "int16", "int32"):
        samples, rate = soundfile.read(clip, dtype=dtype)
        assert_array_equal(micmend.compute_features(samples, rate), expected)
    assert_array_equal(micmend.compute_features(np.asfortranarray(samples / 2**31), rate), expected)
    assert_array_equal(micmend.compute_features((samples / 2**31)[:, ::-1], rate), expected[::-1])
    assert_array_equal(micmend.compute_features(samples[:, 1], rate), expected[1:2])


def test_detection_and_repair_match_command_line(real_recording: list[Path]) -> None:
    run_cli("damage", *real_recording, "--simulate", "dead:2@1-2", "--out", "damaged.wav")
    samples, rate = soundfile.read("damaged.wav")
    original = samples.copy()
    faults = micmend.detect_faults(samples, rate)
    assert [(fault.channel, round(fault.start), round(fault.end)) for fault in faults] == [(2, 1, 2)]
    assert faults == micmend.detect_faults("damaged.wav")
    assert (
        vars(faults[0]).items() - {("is_advisory", False)}
        <= run_cli("check", "damaged.wav")["faults"][0].items()
    )

    report = run_cli("recover", "damaged.wav", "--detect", "--out", "repaired.wav")
    repaired = micmend.repair_audio(samples, rate)
    assert_allclose(repaired.samples, soundfile.read("repaired.wav")[0], atol=2**-15)
    assert dataclasses.asdict(repaired.faults[0]).items() <= report["faults"][0].items()
    assert_array_equal(samples, original)

    clean = soundfile.read(real_recording[1])[0][rate : 2 * rate]
    for result in (repaired, micmend.repair_audio(samples, rate, faults=faults)):
        assert np.var(result.samples[rate : 2 * rate, 1] - clean) < 0.5 * np.var(clean)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_repair_leaves_other_samples_exact(dtype: type, clip: Path) -> None:
    samples, rate = soundfile.read(clip)
    samples = (samples * np.pi / 3).astype(dtype)
    samples[rate : 2 * rate, 2] = 0
    repaired = micmend.repair_audio(samples, rate, faults="dead:3@1-2", method="mean").samples
    assert repaired.dtype == dtype and repaired[rate : 2 * rate, 2].any()
    assert_array_equal(repaired[:, [0, 1, 3]], samples[:, [0, 1, 3]])
    assert_array_equal(repaired[3 * rate :], samples[3 * rate :])


def test_recovery_matches_command_line(clip: Path) -> None:
    options = ["--simulate", "hum:2@1-4", "--method", "autoencoder", "--iterations", "2", "--seed", "5"]
    expected = run_cli("trace", clip, *options, "--out", "expected.npy")
    history = micmend.recover_features(
        *soundfile.read(clip),
        simulate="hum:2@1-4",
        method="autoencoder",
        iterations=2,
        seed=5,
        classifier="convmixer",
    )
    assert_array_equal(history.estimates, np.load("expected.npy"))
    assert history.selected_iteration == expected["chosen"]
    for name in ("residual_mse", "true_mse"):
        assert_array_equal(
            getattr(history, name), np.array([item[name] for item in expected["iterations"]], np.float32)
        )
    probabilities = expected["iterations"][2]["probabilities"]
    assert_allclose(history.probabilities[2], [probabilities[name] for name in history.classes], rtol=1e-6)
    assert history.ground_truth is not None
    errors = (history.estimates[2] - history.ground_truth)[1][:, history.failed_frames[1]]
    assert np.mean(errors**2) == pytest.approx(history.true_mse[2], rel=1e-4)
    assert micmend.recover_features(clip, faults="2", method="mean").ground_truth is None


def test_study_matches_command_line_and_opens_in_gui(home: Path) -> None:
    options = [
        "--layout",
        "distributed",
        "--simulate",
        "dead:1",
        "--method",
        "autoencoder",
        "--iterations",
        "2",
    ]
    expected = run_cli("study", home, *options, "--table", "expected.csv")
    study = micmend.run_study(
        home, layout="distributed", simulate="dead:1", method="autoencoder", iterations=2
    )
    pd.testing.assert_frame_equal(
        pd.DataFrame(study.get_table()), pd.read_csv("expected.csv"), check_dtype=False
    )
    assert list(study.macro_f1) == [item["macro_f1"] for item in expected["iterations"]]

    study.save_file("run.mmstudy")
    with pytest.raises(micmend.Error, match="run.mmstudy"):
        study.save_file("run.mmstudy")
    assert run_cli("merge", "run.mmstudy")["iterations"] == expected["iterations"]
    assert pd.DataFrame(micmend.load_study("run.mmstudy").get_table()).equals(pd.DataFrame(study.get_table()))
    process = run_program("micmend", "run.mmstudy", "--screenshot", "study.png")
    assert process.returncode == 0, process.stderr


@pytest.mark.parametrize(
    ("arguments", "error_type", "message"),
    [
        ({"audio": "missing.wav", "sample_rate": None}, micmend.Error, "missing.wav"),
        ({"sample_rate": None}, ValueError, "sample_rate is None"),
        ({"sample_rate": 0}, micmend.Error, "sample_rate is 0"),
        ({"audio": np.zeros((4, 16000))}, micmend.Error, r"shape \(4, 16000\); expected frames × channels"),
        ({"audio": np.zeros((0, 4))}, micmend.Error, r"shape \(0, 4\)"),
        ({"audio": np.zeros((16000, 4), np.uint8)}, TypeError, "uint8"),
        ({"simulate": "dead:9"}, micmend.Error, "9"),
        ({"method": "magic"}, micmend.Error, "“magic” is not one of: mean"),
        ({"method": abs}, TypeError, "define_method"),
        ({"iterations": -1}, micmend.Error, "iterations is -1"),
    ],
)
def test_invalid_argument_is_named(
    arguments: dict[str, Any], error_type: type[Exception], message: str
) -> None:
    defaults: dict[str, Any] = {"audio": np.ones((16000, 4)), "sample_rate": 16000, "simulate": "dead:1"}
    with pytest.raises(error_type, match=message):
        micmend.recover_features(**defaults | arguments)


def test_pandas_example_plots_a_study(home: Path) -> None:
    Path("offset.py").write_text(
        "import micmend\nmethod = micmend.define_method(iterative=True)(lambda estimate, mask: estimate + 50)"
    )
    output = run_python(SOURCE_DIRECTORY / "docs/python/plot_study.py", home, "offset.py")
    assert [line.split()[-1] for line in output.splitlines()[1:]] == ["0"] * 9
    assert Path("study.png").read_bytes().startswith(b"\x89PNG")
    assert micmend.load_study("run.mmstudy").method == "user"
