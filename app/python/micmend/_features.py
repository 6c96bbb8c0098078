"""Log-mel features and their recovery."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from . import _core
from ._arguments import Audio, Layout, Model, Progress, as_list, call_core, pack_audio
from ._definition import BoolArray, FloatArray
from ._repair import Faults, pack_faults


@dataclass(frozen=True, eq=False)
class RecoveryHistory:
    """Every iteration of a recovery, from 0. Features are channels × bands × frames, in dB."""

    method: str
    selected_iteration: int  # by the stopping rule, which never sees the ground truth
    residual_mse: FloatArray  # dB², per iteration; NaN at iteration 0
    true_mse: FloatArray  # dB², per iteration; NaN without ground truth
    classes: list[str]  # empty without a classifier
    models: list[str]  # the provenance of each model
    estimates: FloatArray = field(repr=False)  # iterations × channels × bands × frames
    probabilities: FloatArray = field(repr=False)  # iterations × classes
    observed: FloatArray = field(repr=False)
    ground_truth: FloatArray | None = field(repr=False)  # None unless every fault is simulated
    failed_frames: BoolArray = field(repr=False)  # channels × frames


def compute_features(
    audio: Audio, sample_rate: int | None = None, *, progress: Progress | None = None
) -> FloatArray:
    """Return log-mel features in dB: channels × 40 bands × frames of 20 ms, from 0 to 8 kHz."""
    result = call_core(_core.compute_features, progress, **pack_audio(audio, sample_rate))
    features: FloatArray = result["features"]
    return features


def recover_features(
    audio: Audio,
    sample_rate: int | None = None,
    *,
    simulate: str | Iterable[str] | None = None,
    faults: Faults | None = None,
    method: Model | None = None,
    classifier: Model | None = None,
    iterations: int | None = None,
    start: Literal["mean", "zero"] = "mean",
    stop: str | None = None,
    layout: Layout | None = None,
    seed: int = 1,
    progress: Progress | None = None,
) -> RecoveryHistory:
    """Recover the failed channels' features and keep every iteration, as `micmend-cli trace` does.

    `simulate` injects faults such as "dead:2@1-4" and keeps the ground truth; `faults` marks real ones.
    `method` and `classifier` are each a name, a model file or a decorated function.
    """
    return RecoveryHistory(
        **call_core(
            _core.recover_features,
            progress,
            **pack_audio(audio, sample_rate),
            simulate=as_list(simulate),
            faults=pack_faults(faults),
            method=method,
            classifier=classifier,
            iterations=iterations,
            start=start,
            stop=stop,
            layout=layout,
            seed=seed,
        )
    )
