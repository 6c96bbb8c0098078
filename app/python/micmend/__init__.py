"""Find and recover failed microphone channels.

Samples are frames × channels, as in soundfile. Channels count from 1, and times are in seconds.
"""

import os
import sys

from . import _core
from ._core import Error, __version__, set_model_timeout
from ._definition import ModelDefinition, define_classifier, define_method
from ._features import RecoveryHistory, compute_features, recover_features
from ._repair import Fault, RepairedAudio, RepairedFault, detect_faults, repair_audio
from ._study import Study, load_study, run_study

__all__ = [
    "Error",
    "Fault",
    "ModelDefinition",
    "RecoveryHistory",
    "RepairedAudio",
    "RepairedFault",
    "Study",
    "__version__",
    "compute_features",
    "define_classifier",
    "define_method",
    "detect_faults",
    "load_study",
    "recover_features",
    "repair_audio",
    "run_study",
    "set_model_timeout",
]

Error.__module__ = __name__
_core.initialize_core(os.path.dirname(os.path.abspath(__file__)), sys.executable)
# A forked process, such as a DataLoader's worker, would wait forever for its parent's OpenMP threads.
os.register_at_fork(before=_core.stop_worker_threads)
