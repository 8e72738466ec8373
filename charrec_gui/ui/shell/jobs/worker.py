"""Run jobs off the window's thread, one at a time: a new job cancels the stale one."""

import contextlib
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from charrec_gui.ui.widgets.problems import problem_of
from training.jobs import Job, Progress, finish

T = TypeVar("T")
# How long a cancelled job gets to remove its unfinished files when the window closes.
_SHUTDOWN_SECONDS = 2


def as_job(work: Callable[[], T]) -> Job[T]:
    yield Progress("")
    return work()


class _Cancelled(Exception):
    pass


class Worker(QObject):
    started = Signal()
    progressed = Signal(Progress)
    failed = Signal(object, str)
    """With the message and the details of a Problem."""
    busy_changed = Signal(bool)
    _posted = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job_id: object = None
        """Identifies the current job. What an older job posts is dropped."""
        self._threads: list[threading.Thread] = []
        self._posted.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._job_id is not None

    def start(self, job: Job[T], then: Callable[[T], object]) -> None:
        self._job_id = job_id = object()
        # A daemon, so that a silent server cannot keep the app from closing.
        thread = threading.Thread(target=self._work, args=(job_id, job, then), daemon=True)
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        self.started.emit()
        self.busy_changed.emit(True)
        thread.start()

    def call(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        self.start(as_job(work), then)

    def cancel(self) -> None:
        if self.busy:
            self._job_id = None
            self.busy_changed.emit(False)

    def shut_down(self) -> None:
        self.cancel()
        for thread in self._threads:
            thread.join(_SHUTDOWN_SECONDS)

    def _work(self, job_id: object, job: Job[T], then: Callable[[T], object]) -> None:
        def post(action: Callable[[], object]) -> None:
            if self._job_id is not job_id:
                raise _Cancelled
            self._posted.emit(job_id, action)

        with contextlib.suppress(_Cancelled):
            try:
                result = finish(job, lambda step: post(lambda: self.progressed.emit(step)))
            except Exception as error:
                problem = problem_of(error)
                post(lambda: self._end(lambda parts: self.failed.emit(*parts), problem))
            else:
                post(lambda: self._end(then, result))

    def _deliver(self, job_id: object, action: Callable[[], object]) -> None:
        if job_id is self._job_id:
            action()

    def _end(self, receiver: Callable[[Any], object], outcome: object) -> None:
        self.cancel()
        receiver(outcome)
