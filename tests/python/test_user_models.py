"""Models of users, as functions and as .py and .onnx files. UserModelWorkflowTest covers the GUI."""

import json
import runpy
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pytest
import soundfile
import torch
from numpy.testing import assert_allclose, assert_array_equal
from support import run_cli, run_program

import micmend

PYTHON = ["--python", sys.executable]
METHOD = """@micmend.define_method(iterative=True, stop="fixed:2")
def update_estimate(estimate, failed_mask):
    print("The protocol survives this line.")
    return np.where(failed_mask, 0.5 * estimate + 0.5 * estimate[:, 1:2], 999)
"""
CLASSIFIER = """@micmend.define_classifier(classes=["absence", "cooking"])
def compute_logits(features):
    print(len(features), file=open(__file__ + ".batches", "a"))
    return features[:, :2].mean((2, 3)) / 10
"""


def write_model(name: str, definition: str) -> Path:
    path = Path(name).absolute()
    path.write_text("import ctypes, os, sys, time\nimport micmend, numpy as np\n" + definition)
    return path


def test_method_changes_only_failed_cells(clip: Path) -> None:
    path = write_model("method.py", METHOD)
    report = run_cli(
        "trace", clip, "--simulate", "dead:1@2-5", "--model", path, *PYTHON, "--out", "actual.npy"
    )
    assert (report["method"], report["chosen"], len(report["iterations"])) == ("user", 2, 31)
    for method in (path, runpy.run_path(str(path))["update_estimate"]):
        history = micmend.recover_features(clip, simulate="dead:1@2-5", method=method)
        assert_array_equal(history.estimates, np.load("actual.npy"))
    start = history.estimates[0]
    assert_allclose(
        history.estimates[1], np.where(history.failed_frames[:, None], (start + start[1]) / 2, start)
    )


def test_single_pass_method_runs_once_and_sees_no_ground_truth(clip: Path) -> None:
    inputs = []

    @micmend.define_method()
    def update_estimate(estimate: Any, failed_mask: Any) -> Any:
        inputs.append(estimate.copy())
        return torch.from_numpy(estimate).requires_grad_() + 1

    samples, rate = soundfile.read(clip)
    history = micmend.recover_features(samples, rate, simulate="gain:2", method=update_estimate, iterations=3)
    assert history.selected_iteration == 1 and len(inputs) == 1
    assert_allclose(history.residual_mse[1:], [1, 0, 0], atol=1e-4)
    samples[:, 1] = np.random.default_rng(1).normal(0, 0.1, len(samples))
    micmend.recover_features(samples, rate, simulate="gain:2", method=update_estimate)
    assert_array_equal(*inputs)


def test_study_of_files_matches_study_of_functions(home: Path) -> None:
    method, classifier = write_model("method.py", METHOD), write_model("classifier.py", CLASSIFIER)
    options = [
        "--layout",
        "distributed",
        "--simulate",
        "dead:1",
        "--iterations",
        "4",
        "--table",
        "expected.csv",
    ]
    run_cli("study", home, *options, "--model", method, "--classifier", classifier, *PYTHON)
    assert np.loadtxt("classifier.py.batches").max() >= 5
    with pytest.warns(UserWarning, match="can never predict"):
        study = micmend.run_study(
            home,
            layout="distributed",
            simulate="dead:1",
            iterations=4,
            method=runpy.run_path(str(method))["update_estimate"],
            classifier=runpy.run_path(str(classifier))["compute_logits"],
        )
    pd.testing.assert_frame_equal(
        pd.DataFrame(study.get_table()), pd.read_csv("expected.csv"), check_dtype=False
    )
    study.save_file("run.mmstudy")
    assert run_program("micmend", "run.mmstudy", "--screenshot", "study.png").returncode == 0


def test_audio_classifier_receives_its_sample_rate(clip: Path) -> None:
    batches = []

    @micmend.define_classifier(["a", "b"], input_type="audio", sample_rate=32000)
    def compute_logits(audio: Any) -> Any:
        batches.append(audio)
        return np.zeros((len(audio), 2))

    samples, rate = soundfile.read(clip)
    samples += 0.1 * np.sin(2 * np.pi * 1000 * np.arange(len(samples)) / rate)[:, None]
    micmend.recover_features(samples, rate, simulate="dead:2", method="mean", classifier=compute_logits)
    failed, clean, recovered = np.concatenate(batches)
    assert clean.shape == (4, 320000) and np.abs(np.fft.rfft(clean[1])).argmax() == 10000
    assert failed[1].std() < 0.01 * clean[1].std()
    assert recovered[1].std() == pytest.approx(clean[1].std(), rel=0.3)


def test_model_runs_without_the_package(clip: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("PYTHONPATH", raising=False)
    report = run_cli("classify", clip, "--classifier", write_model("classifier.py", CLASSIFIER), *PYTHON)
    logits = micmend.compute_features(clip)[:2].mean((1, 2)) / 10
    assert report["probabilities"]["absence"] == pytest.approx(
        1 / (1 + np.exp(logits[1] - logits[0])), abs=1e-5
    )
    assert report["in_distribution"] is None


def test_onnx_models_match_pytorch(clip: Path) -> None:
    torch.manual_seed(1)
    method = torch.nn.Conv2d(4, 4, 1)
    classifier = torch.nn.Sequential(torch.nn.AdaptiveAvgPool2d(1), torch.nn.Flatten(), torch.nn.Linear(4, 3))
    for name, network in (("method.onnx", method), ("classifier.onnx", classifier)):
        torch.onnx.export(network, (torch.zeros(1, 4, 40, 497),), name)
    key, value = b"classes", json.dumps(["a", "b", "c"]).encode()
    entry = bytes([0x0A, len(key), *key, 0x12, len(value), *value])
    with open("classifier.onnx", "ab") as file:  # appends to ModelProto.metadata_props, field 14
        file.write(bytes([0x72, len(entry), *entry]))

    options: dict[str, Any] = {"simulate": "dead:2", "iterations": 2}
    actual = micmend.recover_features(clip, method="method.onnx", classifier="classifier.onnx", **options)
    expected = micmend.recover_features(
        clip,
        method=micmend.define_method(iterative=True)(lambda values, _: method(torch.from_numpy(values))),
        classifier=micmend.define_classifier(["a", "b", "c"])(
            lambda values: classifier(torch.from_numpy(values))
        ),
        **options,
    )
    assert actual.classes == expected.classes
    assert_allclose(actual.estimates, expected.estimates, atol=1e-3)
    assert_allclose(actual.probabilities, expected.probabilities, atol=1e-4)


@pytest.mark.parametrize(
    ("statement", "messages"),
    [
        ("return estimate[0]", ["returned shape (4, 40, 497); expected (1, 4, 40, 497)"]),
        ("return estimate * np.nan", ["returned NaN or infinity in 79520 of 79520 values"]),
        ("pass", ["returned None"]),
        ("1 / 0", ["ZeroDivisionError", 'model.py", line 5, in update_estimate']),
        ("sys.exit(3)", ["SystemExit: 3"]),
        ("os._exit(3)", ["ended with exit code 3"]),
        ("ctypes.string_at(0)", ["crashed", "Segmentation fault", 'model.py", line 5 in update_estimate']),
        ("time.sleep(1e6)", ["did not respond within 10 s", 'model.py", line 5 in update_estimate']),
        ("return (", ["SyntaxError"]),
        ("pass\nimport missing_module", ["No module named 'missing_module'", "line 6"]),
        ("pass\nother = micmend.define_method()(abs)", ["has 2 functions"]),
        ("pass\nupdate_estimate = micmend.define_classifier(['a', 'b'])(abs)", ["is a classifier"]),
    ],
)
def test_failure_is_reported_and_keeps_the_output(statement: str, messages: list[str], clip: Path) -> None:
    definition = f"@micmend.define_method()\ndef update_estimate(estimate, failed_mask):\n    {statement}\n"
    timeout = "10" if "sleep" in statement else "300"
    options = ["--model", str(write_model("model.py", definition)), *PYTHON, "--model-timeout", timeout]
    Path("old.wav").write_text("old")
    process = run_program(
        "micmend-cli", "recover", clip, "--fail", "2", *options, "--out", "old.wav", "--force"
    )
    error = process.stderr[
        process.stderr.rfind("rror: " + ("The model" if "classifier" not in statement else "")) :
    ]
    assert process.returncode == 1 and all(message in error for message in messages), process.stderr
    assert Path("old.wav").read_text() == "old"


def test_study_resumes_after_a_crash(home: Path) -> None:
    path = write_model(
        "model.py",
        """@micmend.define_method()
def update_estimate(estimate, failed_mask):
    print("x" * len(estimate), end="", file=open("calls", "a"))
    if os.path.getsize("calls") > 6 and not os.path.exists("fixed"):
        os.abort()
    return estimate
""",
    )
    arguments = ["study", str(home), "--layout", "distributed", "--simulate", "dead:1", "--model", str(path)]
    arguments += [*PYTHON, "--out", "run.mmstudy"]
    assert "crashed" in run_program("micmend-cli", *arguments).stderr
    Path("fixed").touch()
    Path("calls").write_text("")
    run_cli(*arguments)
    assert 3 <= len(Path("calls").read_text()) < 9
    assert len(set(micmend.load_study("run.mmstudy").get_table()["clip"])) == 9


def test_exception_of_a_function_keeps_its_type_and_traceback(home: Path) -> None:
    @micmend.define_method()
    def update_estimate(estimate: Any, failed_mask: Any) -> Any:
        raise KeyError("weights")

    with pytest.raises(KeyError, match="weights") as information:
        micmend.run_study(home, layout="distributed", simulate="dead:1", method=update_estimate)
    assert information.traceback[-1].name == "update_estimate"
