"""What the window's benchmarks share."""

import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from charrec_gui.ui.application import open_window
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.shell.preferences import Preferences
from training.process import tune_for_window


def new_window():
    QApplication([])
    window = open_window(Preferences(language="en"))
    tune_for_window()
    rest(0.3)
    return window


def wait(condition):
    loop, timer = QEventLoop(), QTimer(interval=5)
    timer.timeout.connect(lambda: condition() and loop.quit())
    timer.start()
    loop.exec()


def rest(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()


def finish_work(window):
    workers = window.findChildren(Worker)
    wait(lambda: not (window.workspace.trainer.running or any(each.busy for each in workers)))


def milliseconds(actions):
    """The 95th percentile, with the events and painting that each action causes."""
    times = []
    for action in actions:
        start = time.perf_counter()
        action()
        for _ in range(2):
            QApplication.processEvents()
        times.append(time.perf_counter() - start)
    return f"{np.percentile(times, 95) * 1000:.1f} ms"


def megabytes(field="VmRSS", process="self"):
    """On Linux. VmHWM is the peak."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) // 1000


@contextmanager
def longest_stall(title):
    beats, timer = [time.perf_counter()], QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    yield
    gaps = np.diff([*beats, time.perf_counter()])
    at = beats[gaps.argmax()] - beats[0]
    print(f"{title}: {gaps.sum():.2f} s, longest stall {gaps.max() * 1000:.0f} ms (at {at:.2f} s)")
