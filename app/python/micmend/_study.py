"""Studies: a method, a simulated fault and a classifier, evaluated over a data set."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal

import numpy as np
import numpy.typing as npt

from . import _core
from ._arguments import FilePath, Layout, Model, Progress, as_list, call_core


class Study:
    """The result of run_study() or load_study(). F1 scores are in percent, and NaN without labels."""

    def __init__(self, result: _core.StudyResult) -> None:
        summary = result.summarize_study()
        self._result = result
        self.method: str = summary["method"]
        self.classes: list[str] = summary["classes"]
        self.data: str = summary["data"]  # the provenance of the data set, which says if it is simulated
        self.models: list[str] = summary["models"]
        self.warnings: list[str] = summary["warnings"]
        self.macro_f1: npt.NDArray[np.float64] = np.array(summary["macro_f1"], float)  # per iteration
        self.clean_macro_f1 = float(np.array(summary["clean_macro_f1"], float))
        self.failed_macro_f1 = float(np.array(summary["failed_macro_f1"], float))
        self.stopped_macro_f1 = float(np.array(summary["stopped_macro_f1"], float))

    def __repr__(self) -> str:
        return f"<Study of {self.method} on {self.data}: macro F1 {self.stopped_macro_f1:.1f}% when stopped>"

    def get_table(self) -> dict[str, list[Any]]:
        """Return the columns of `micmend-cli study --table`, for pandas.DataFrame().

        There is one row per clip and iteration. A missing text is None, and a missing number is NaN.
        """
        return self._result.build_table()

    def save_file(self, path: FilePath, *, overwrite: bool = False) -> None:
        """Save a .mmstudy file, which the GUI opens."""
        self._result.save_file(os.fspath(path), overwrite)


def run_study(
    directory: FilePath | None,
    *,
    layout: Layout,
    simulate: str | Iterable[str],
    method: Model | None = None,
    classifier: Model | None = None,
    iterations: int | None = None,
    start: Literal["mean", "zero"] = "mean",
    stop: str | None = None,
    split: str | None = None,
    seed: int = 1,
    nodes: Iterable[int] | None = None,
    labels: FilePath | None = None,
    label_column: str | int | None = None,
    session_column: str | int | None = None,
    class_map: Mapping[str, str] | None = None,
    progress: Progress | None = None,
) -> Study:
    """Run a study over the data set in `directory`, or over the simulated demo if that is None.

    The other parameters are the options of `micmend-cli study`. Clips are evaluated in parallel, so several
    threads may call a decorated function at once.
    """
    result = call_core(
        _core.run_study,
        progress,
        directory=None if directory is None else os.path.abspath(directory),
        layout=layout,
        simulate=as_list(simulate),
        method=method,
        classifier=classifier,
        iterations=iterations,
        start=start,
        stop=stop,
        split=split,
        seed=seed,
        nodes=nodes,
        labels=None if labels is None else os.path.abspath(labels),
        label_column=label_column,
        session_column=session_column,
        class_map=[f"{source}={target}" for source, target in (class_map or {}).items()],
    )
    return Study(result["study"])


def load_study(path: FilePath, *other_shards: FilePath) -> Study:
    """Load a .mmstudy file, or merge the shards of one study. This runs no model."""
    return Study(_core.load_study([os.fspath(shard) for shard in (path, *other_shards)]))
