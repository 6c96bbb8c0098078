"""The package coexists with threads, signals, forks and other libraries."""

import os
import signal
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest
from support import run_python

import micmend

USAGE = {
    "micmend": "import micmend\n"
    "micmend.recover_features(sys.argv[1], simulate='dead:2', method='autoencoder', iterations=1)",
    "torch": "import torch\nassert torch.conv1d(torch.ones(8, 4, 999), torch.ones(4, 4, 3)).mean() == 12",
    "PySide6": "from PySide6 import QtCore, __version__\n"
    "application = QtCore.QCoreApplication.instance() or QtCore.QCoreApplication([])\n"
    "QtCore.QTimer.singleShot(0, application.quit)\n"
    "assert application.exec() == 0 and QtCore.qVersion() == __version__",
}


@pytest.mark.parametrize("order", [("micmend", "torch", "PySide6"), ("PySide6", "torch", "micmend")])
def test_import_beside_pytorch_and_pyside(order: tuple[str, ...], clip: Path) -> None:
    script = "\n".join(["import sys", *(USAGE[name] for name in order * 2), "print('done')"])
    assert run_python("-c", script, clip) == "done\n"


def test_package_loads_neither_widgets_nor_libtorch() -> None:
    libraries = run_python("-c", "import micmend; print(open('/proc/self/maps').read())")
    assert "libdnnl" in libraries
    assert not any(name in libraries for name in ("libtorch", "Qt6Gui", "Qt6Widgets"))


def test_forked_process_computes_features(clip: Path) -> None:
    script = """import micmend, multiprocessing, sys
expected = micmend.compute_features(sys.argv[1])
with multiprocessing.get_context("fork").Pool(1) as pool:
    print((pool.apply_async(micmend.compute_features, sys.argv[1:]).get(100) == expected).all())"""
    assert run_python("-c", script, clip) == "True\n"


def test_other_thread_runs_and_interrupts_a_study(home: Path) -> None:
    fractions: dict[str, float] = {}

    def send_interrupt() -> None:
        while "Studying" not in fractions:
            time.sleep(0.001)
        os.kill(os.getpid(), signal.SIGINT)

    # The callback runs no bytecode, so only the core can release the GIL and handle the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits SIG_IGN
    switch_interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    thread = threading.Thread(target=send_interrupt, daemon=True)
    thread.start()
    with pytest.raises(KeyboardInterrupt):
        micmend.run_study(
            home, layout="array", simulate="dead:1", method="autoencoder", progress=fractions.__setitem__
        )
    sys.setswitchinterval(switch_interval)
    assert 0 < fractions["Studying"] < 0.9


def test_progress_is_reported_on_calling_thread_and_can_cancel(clip: Path) -> None:
    calls: list[tuple[int, float]] = []
    micmend.detect_faults(clip, progress=lambda _, fraction: calls.append((threading.get_ident(), fraction)))
    assert {thread for thread, _ in calls} == {threading.get_ident()} and calls[-1][1] == 1
    with pytest.raises(ZeroDivisionError):
        micmend.compute_features(np.zeros((16000, 2)), 16000, progress=lambda _, fraction: 1 // 0)
