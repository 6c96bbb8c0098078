"""Fixtures. CTest puts the package on PYTHONPATH, and the programs' directory in MICMEND_PROGRAMS."""

import os
from pathlib import Path

import pytest
from support import SOURCE_DIRECTORY, run_cli


@pytest.fixture(scope="session")
def home(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A simulated data set of 9 scenes, each recorded by 4 nodes."""
    directory = tmp_path_factory.mktemp("data") / "home"
    run_cli("simulate", directory, "--clips-per-class", "1", "--seed", "77")
    return directory


@pytest.fixture(scope="session")
def clip(home: Path) -> Path:
    """One node's four channels."""
    return sorted(home.glob("audio/*.wav"))[2]


@pytest.fixture
def real_recording() -> list[Path]:
    paths = sorted(SOURCE_DIRECTORY.parent.glob("shared/recordings/kinect/*.wav"))
    if not paths and not os.environ.get("CI"):
        pytest.skip("The directory ../shared does not exist")
    return paths


@pytest.fixture(autouse=True)
def use_temporary_directory(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
