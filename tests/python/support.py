import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

SOURCE_DIRECTORY = Path(__file__).parents[2]


def run_program(name: str, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    command = [Path(os.environ["MICMEND_PROGRAMS"], name), *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def run_cli(*arguments: str | Path) -> Any:
    """Return the JSON output of micmend-cli."""
    process = run_program("micmend-cli", *arguments, "--json")
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


def run_python(*arguments: str | Path) -> str:
    """Return the standard output of a new interpreter."""
    process = subprocess.run([sys.executable, "-B", *arguments], capture_output=True, text=True, timeout=500)
    assert process.returncode == 0, process.stderr
    return process.stdout
