"""Converts the arguments of the public functions to what the core reads."""

import json
import os
import warnings
from collections.abc import Callable, Sequence
from typing import Any, Literal

import numpy as np
import numpy.typing as npt

from . import _core
from ._definition import ModelDefinition

FilePath = str | os.PathLike[str]
Audio = npt.ArrayLike | FilePath | Sequence[FilePath]
Layout = Literal["array", "distributed"]
Model = FilePath | ModelDefinition
Progress = Callable[[str, float], object]


def serialize_json(value: Any) -> str:
    def convert_item(item: Any) -> Any:
        if isinstance(item, os.PathLike):
            return os.fspath(item)
        return item.tolist() if isinstance(item, np.generic | np.ndarray) else list(item)

    return json.dumps(value, default=convert_item, allow_nan=False)


def as_list(value: Any) -> list[Any]:
    """Return the items of `value`, which is an iterable, a single item or None."""
    if value is None:
        return []
    return list(value) if hasattr(value, "__iter__") and not isinstance(value, str) else [value]


def pack_audio(audio: Audio, sample_rate: int | None) -> dict[str, Any]:
    """Return the arguments of call_core() for an array, a path, or the paths of one mono file per channel."""
    paths = audio if isinstance(audio, list | tuple) else [audio]
    if paths and all(isinstance(path, str | os.PathLike) for path in paths):
        if sample_rate is not None:
            raise ValueError(f"sample_rate is {sample_rate}; expected None, because audio is a file.")
        return {"paths": paths}
    if sample_rate is None or sample_rate != int(sample_rate):
        raise ValueError(f"sample_rate is {sample_rate!r}; expected the array's rate in Hz, as an integer.")
    samples = np.asarray(audio)
    if samples.ndim not in (1, 2):
        raise ValueError(f"audio has shape {samples.shape}; expected frames × channels.")
    if samples.dtype in (np.int16, np.int32):
        samples = samples / -float(np.iinfo(samples.dtype).min)
    elif samples.dtype not in (np.float32, np.float64):
        raise TypeError(f"audio has dtype {samples.dtype}; expected float32, float64, int16 or int32.")
    return {
        "samples": np.require(samples if samples.ndim == 2 else samples[:, None], requirements="A"),
        "sample_rate": int(sample_rate),
        "is_float32": samples.dtype == np.float32,
    }


def call_core(
    function: Callable[[dict[str, Any]], dict[str, Any]], progress: Progress | None, **options: Any
) -> dict[str, Any]:
    """Return the result of the core's `function`, after issuing its warnings."""
    arguments = {"options": options, "samples": options.pop("samples", None), "progress": progress}
    for name in ("method", "classifier"):
        model = options.get(name)
        if not isinstance(model, str | os.PathLike | ModelDefinition | None):
            raise TypeError(
                f"{name} is {model!r}; expected a name, a path or a function with @define_{name}."
            )
        if isinstance(model, ModelDefinition) and bool(model.classes) != (name == "classifier"):
            raise TypeError(f"{name} is {model.name}, which is not decorated with @define_{name}.")
        arguments[name] = options.pop(name) if isinstance(model, ModelDefinition) else None
    if os.path.splitext(options.get("method") or "")[1]:
        options["model"] = options.pop("method")
    try:
        result = function(arguments)
    finally:
        _core.unload_user_models()  # so that the next call runs an edited file again
    for message in result.pop("warnings"):
        warnings.warn(message, stacklevel=3)
    if progress is not None:
        progress("Done", 1.0)
    return result
