"""The window's hold on a run: a child process trains, and its events are read as they come."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from charrec_gui.ui.shell.jobs.child_process import Child
from training.runs.control import Command
from training.runs.events import Failed, Finished, History, Started, Step, Stopped
from training.runs.run import Run

_POLL_MILLISECONDS = 100


class Trainer(QObject):
    changed = Signal()
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.run: Run | None = None
        self.history = History(Path())
        self.outcome: Finished | Failed | None = None
        self.child = Child(self)
        self.child.ended.connect(self._conclude)
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._catch_up)
        self._asked: Command = "continue"

    @property
    def running(self) -> bool:
        return self._poll.isActive()

    @property
    def learning(self) -> bool:
        """In the training loop, not loading or exporting."""
        return self.running and isinstance(self.history.last, Started | Step)

    @property
    def paused(self) -> bool:
        return self.running and self._asked == "pause"

    def start(self, run: Run) -> None:
        self.run, self.history, self.outcome, self._asked = run, run.history(), None, "continue"
        self.history.last = None  # How a resumed run ended last time is no longer news.
        self._poll.start()
        self.changed.emit()
        self.child.launch("train", "--resume", str(run.folder), "--controlled")

    def toggle_pause(self) -> None:
        self._ask("continue" if self.paused else "pause")

    def stop(self) -> None:
        """While learning, keep the best so far. At any other time, or if asked twice, end now."""
        self.history.catch_up()
        if self.learning and self._asked != "stop":
            self._ask("stop")
        else:
            self.child.end()

    def shut_down(self) -> None:
        """Give a run the time to write its checkpoint, then end it."""
        if self.learning:
            self._ask("stop")
        for _ in range(50):
            if not self.learning or self.child.waitForFinished(_POLL_MILLISECONDS):
                break
            self.history.catch_up()
        self.child.dismiss()

    def _ask(self, command: Command) -> None:
        self._asked = command
        self.child.write(f"{command}\n".encode())
        self.changed.emit()

    def _catch_up(self) -> None:
        if self.history.catch_up():
            self.changed.emit()
        # The model is ready a good while before PyTorch has left memory.
        if isinstance(self.history.last, Finished | Failed):
            self.child.end()

    def _conclude(self, failure: str) -> None:
        self._poll.stop()
        self.history.catch_up()
        if isinstance(self.history.last, Finished | Failed):
            self.outcome = self.history.last
        elif failure:
            self.outcome = Failed(failure.removeprefix("Error: "))
        else:
            self.outcome = Stopped(None, None, 0.0)
        self.changed.emit()
        self.ended.emit()
