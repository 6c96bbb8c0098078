"""The decorators that define a user's model, and the validation of its output.

This module requires only NumPy. The package exports it, and so does the programs' child process to an
interpreter in which the package is not installed.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import numpy.typing as npt

FloatArray = npt.NDArray[np.float32]
BoolArray = npt.NDArray[np.bool_]


@dataclass(frozen=True)
class ModelDefinition:
    """A decorated function. Calling it calls that function."""

    function: Callable[..., Any]
    name: str
    classes: tuple[str, ...] = ()  # empty for a recovery method
    sample_rate: int = 0  # Hz; nonzero for a classifier that takes audio
    is_iterative: bool = False
    stopping_rule: str = ""

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self.function(*arguments, **options)

    def describe_model(self) -> dict[str, Any]:
        """Return the JSON object that the core's createUserModel() reads."""
        return {name: value for name, value in vars(self).items() if name != "function"}

    def run_batch(self, values: FloatArray, failed_frames: BoolArray | None) -> FloatArray:
        """Call the function on `values`, batch × channels × bands × frames, and validate its output.

        Audio has one band. `failed_frames` is batch × channels × frames, or None for a classifier, whose
        result is batch × classes × 1 × 1.
        """
        if failed_frames is None:
            logits = self.function(values[:, :, 0] if self.sample_rate else values)
            shape = (len(values), len(self.classes))
            return self._validate_output(logits, shape, "batch, classes")[:, :, None, None]
        failed_mask = np.repeat(failed_frames[:, :, None], values.shape[2], axis=2)
        estimate = self.function(values, failed_mask)
        return self._validate_output(estimate, values.shape, "batch, channels, bands, frames")

    def _validate_output(self, output: Any, expected_shape: tuple[int, ...], axes: str) -> FloatArray:
        if output is None:
            raise TypeError(f"{self.name} returned None; expected an array of shape {expected_shape}.")
        if hasattr(output, "detach"):  # a PyTorch tensor, on any device
            output = output.detach().float().cpu()
        array = np.asarray(output, dtype=np.float32, order="C")
        if array.shape != expected_shape:
            raise ValueError(f"{self.name} returned shape {array.shape}; expected {expected_shape}: {axes}.")
        if not np.isfinite(array).all():
            indices = np.argwhere(~np.isfinite(array))
            raise ValueError(
                f"{self.name} returned NaN or infinity in {len(indices)} of {array.size} values, "
                f"first at index {indices[0].tolist()}."
            )
        return array


Decorator = Callable[[Callable[..., Any]], ModelDefinition]


def _get_function_name(function: Callable[..., Any]) -> str:
    return getattr(function, "__name__", type(function).__name__)


def define_classifier(
    classes: Sequence[str],
    *,
    input_type: Literal["features", "audio"] = "features",
    sample_rate: int | None = None,
) -> Decorator:
    """Decorate a function that returns logits, batch × classes.

    It receives log-mel features in dB, batch × channels × bands × frames. If `input_type` is "audio", it
    receives batch × channels × samples instead, resampled to `sample_rate` Hz (default: 16000).
    """
    if callable(classes) or isinstance(classes, str) or len(set(classes)) < max(2, len(classes)):
        raise ValueError(f"classes is {classes!r}; expected a list of two or more distinct names.")
    if input_type not in ("features", "audio"):
        raise ValueError(f"input_type is {input_type!r}; expected 'features' or 'audio'.")
    if sample_rate is not None and (input_type != "audio" or not 1000 <= sample_rate <= 384000):
        raise ValueError(f"sample_rate is {sample_rate}; expected 1000 to 384000, with input_type='audio'.")
    rate = int(sample_rate or 16000) if input_type == "audio" else 0
    names = tuple(map(str, classes))
    return lambda function: ModelDefinition(function, _get_function_name(function), names, rate)


def define_method(*, iterative: bool = False, stop: str = "min-residual") -> Decorator:
    """Decorate a function `(estimate, failed_mask)` that returns a new estimate.

    All three are batch × channels × bands × frames, and estimates are in dB. Only the failed cells of the
    result are kept. An `iterative` method is called on its own result, and `stop` is its default stopping
    rule: "min-residual", "fixed:N" or "threshold:MSE".
    """
    return lambda function: ModelDefinition(
        function, _get_function_name(function), is_iterative=bool(iterative), stopping_rule=stop
    )
