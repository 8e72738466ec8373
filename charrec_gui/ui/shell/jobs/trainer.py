"""Control a run from the window: a child process trains, and its events are read as they come."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from charrec_gui.ui.shell.jobs.child_process import Child
from training.runs.control import Command, Order, Prepare, Start, decode_failure, encode
from training.runs.events import Failed, Finished, History, Started, Step, Stopped
from training.runs.recipe import Recipe
from training.runs.run import DeviceChoice, Run

_POLL_MILLISECONDS = 40
_CHECKPOINT_MILLISECONDS = 5000
_IDLE_MILLISECONDS = 120_000
"""A waiting process holds hundreds of megabytes, so it is ended this long after `cool_down`."""


class Trainer(QObject):
    changed = Signal()
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.run: Run | None = None
        self.history = History(Path())
        self.outcome: Finished | Failed | None = None
        self.child = Child(self)
        self.child.ended.connect(self._on_child_ended)
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._catch_up)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MILLISECONDS)
        self._idle.timeout.connect(self.child.dismiss)
        self._last_command: Command = "continue"

    @property
    def running(self) -> bool:
        return self._poll.isActive()

    @property
    def learning(self) -> bool:
        """In the training loop, not loading or exporting."""
        return self.running and isinstance(self.history.last, Started | Step)

    @property
    def paused(self) -> bool:
        return self.running and self._last_command == "pause"

    def warm_up(self, data: Sequence[str], recipe: Recipe, device: DeviceChoice) -> None:
        """Have a process load PyTorch and this data now, so that such a run starts at once."""
        self._idle.stop()
        if not self.running:
            self._send(Prepare(tuple(data), recipe, device))

    def cool_down(self) -> None:
        if self.child.running and not self.running:
            self._idle.start()

    def start(self, run: Run) -> None:
        run.check_resumable()
        self._idle.stop()
        self.run, self.history, self.outcome = run, run.history(), None
        self._last_command = "continue"
        self.history.last = None  # Or a resumed run would seem to have ended already.
        self._poll.start()
        self._send(Start(str(run.folder)))
        self.changed.emit()

    def toggle_pause(self) -> None:
        if self._last_command != "stop":  # A run that is stopping would wait, and never end.
            self._send_command("continue" if self.paused else "pause")

    def stop(self) -> None:
        """While learning, keep the best so far. At any other time, or if asked twice, end now."""
        self.history.catch_up()
        if self.learning and self._last_command != "stop":
            self._send_command("stop")
        else:
            self.child.end()

    def shut_down(self) -> None:
        """Give a run the time to write its checkpoint, then end it."""
        self._idle.stop()
        if self.learning:
            self._send_command("stop")
        for _ in range(_CHECKPOINT_MILLISECONDS // _POLL_MILLISECONDS):
            if not self.learning or self.child.waitForFinished(_POLL_MILLISECONDS):
                break
            self.history.catch_up()
        self.child.dismiss()

    def _send(self, order: Order) -> None:
        if not self.child.running:
            self.child.launch("trainer")
        self.child.write(encode(order))

    def _send_command(self, command: Command) -> None:
        self._last_command = command
        self.child.write(encode(command))
        self.changed.emit()

    def _catch_up(self) -> None:
        if self.history.catch_up():
            self.changed.emit()
        # The model is ready a good while before PyTorch has left memory.
        if isinstance(self.history.last, Finished | Failed):
            self.child.end()

    def _on_child_ended(self, failure: str) -> None:
        if not self.running:
            return  # It was only waiting. The next run starts another, and reports any fault.
        self._poll.stop()
        self.history.catch_up()
        if isinstance(self.history.last, Finished | Failed):
            self.outcome = self.history.last
        elif failure:
            self.outcome = Failed(decode_failure(failure))
        else:
            self.outcome = Stopped(None, None, 0.0)
        self.changed.emit()
        self.ended.emit()
