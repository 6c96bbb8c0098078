"""Detection of faults, and repair of audio."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import numpy.typing as npt

from . import _core
from ._arguments import Audio, Layout, Model, Progress, as_list, call_core, pack_audio


@dataclass(frozen=True)
class Fault:
    """A detected fault or advisory. `reason` gives the measurements."""

    channel: int
    kind: str
    start: float
    end: float
    reason: str = ""
    is_advisory: bool = False


@dataclass(frozen=True)
class RepairedFault:
    """What was done about a fault. `algorithm` is None if it was not repaired, and `warning` says why."""

    channel: int
    kind: str | None
    start: float
    end: float
    reason: str
    algorithm: str | None
    warning: str | None
    modified_seconds: float
    expected_snr_db: dict[str, float | None]  # "before" and "after", from hold-out validation
    candidates: dict[str, float | None]  # the expected SNR in dB of each algorithm


@dataclass(frozen=True, eq=False)
class RepairedAudio:
    """`samples` is frames × channels: float32 if the input array was, and otherwise float64."""

    samples: npt.NDArray[np.floating[Any]]
    sample_rate: int
    faults: list[RepairedFault]


Faults = str | Fault | Iterable[str | Fault]


def pack_faults(faults: Faults | None) -> list[str]:
    return [
        f"{fault.kind}:{fault.channel}@{fault.start:.7f}-{fault.end:.7f}"
        if isinstance(fault, Fault)
        else fault
        for fault in as_list(faults)
    ]


def detect_faults(
    audio: Audio,
    sample_rate: int | None = None,
    *,
    layout: Layout | None = None,
    channels: Iterable[int] | None = None,
    include_advisories: bool = False,
    progress: Progress | None = None,
) -> list[Fault]:
    """Return the faults of `audio`, as `micmend-cli check` does.

    `layout` states that every channel is a microphone, so that a silent one is a fault. Only `channels` are
    checked, if given. An advisory is a persistent difference between channels that may be intended.
    """
    result = call_core(
        _core.detect_faults, progress, **pack_audio(audio, sample_rate), layout=layout, channels=channels
    )
    return [
        Fault(item["channel"], item["kind"], item["start"], item["end"], item["reason"], key != "faults")
        for key in (["faults", "advisories"] if include_advisories else ["faults"])
        for item in result[key]
    ]


def repair_audio(
    audio: Audio,
    sample_rate: int | None = None,
    *,
    faults: Faults | None = None,
    algorithm: str | None = None,
    method: Model | None = None,
    layout: Layout | None = None,
    channels: Iterable[int] | None = None,
    progress: Progress | None = None,
) -> RepairedAudio:
    """Return a repaired copy of `audio`, as `micmend-cli recover` does. Unmodified samples are bit-exact.

    `faults` are results of detect_faults(), or texts such as "hum:2@3.5-7". If it is None, they are detected.
    Hold-out validation selects each fault's algorithm, unless `algorithm` names one. A `method` implies
    reconstruction.
    """
    result = call_core(
        _core.repair_audio,
        progress,
        **pack_audio(audio, sample_rate),
        faults=pack_faults(faults),
        detect=faults is None,
        algorithm=algorithm,
        method=method,
        layout=layout,
        channels=channels,
    )
    names = RepairedFault.__dataclass_fields__
    repairs = [RepairedFault(**{name: item[name] for name in names}) for item in result["faults"]]
    return RepairedAudio(result["samples"], result["sample_rate"], repairs)
