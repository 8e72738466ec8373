"""Work that must finish, such as a download or an export. Tasks run side by side."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from charrec_gui.ui.shell.jobs.worker import Worker
from training.errors import CharrecError
from training.jobs import Job

T = TypeVar("T")


class Task(NamedTuple):
    title: str
    worker: Worker


class Tasks(QObject):
    started = Signal(object)
    """With the Task."""
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._latest: dict[Hashable, Task] = {}

    @property
    def running(self) -> list[Task]:
        return [task for task in self._latest.values() if task.worker.busy]

    def is_running(self, target: Hashable) -> bool:
        return target in self._latest and self._latest[target].worker.busy

    def start(self, target: Hashable, title: str, job: Job[T], then: Callable[[T], object]) -> None:
        """`target` is what the job writes: a path, or a set's name. It has one task at a time."""
        if self.is_running(target):
            raise CharrecError("Wait until this has finished: {}", self._latest[target].title)
        worker = Worker(self)
        self._latest[target] = task = Task(title, worker)
        worker.busy_changed.connect(self.changed)
        worker.start(job, then)
        self.started.emit(task)
