"""The Draw page's state: the answer to what is on the canvas, kept up to date."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from charrec_gui.recognition import Answer, Recognizer
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.shell.workspace import Workspace
from training.ink.glyph import Glyph


class Reading(NamedTuple):
    """An answer with what it was read from, so that no view can mix two drawings or models."""

    glyph: Glyph
    recognizer: Recognizer
    line: bool
    answer: Answer


class LiveReader(QObject):
    answered = Signal(object)
    """With the new Reading."""

    def __init__(self, workspace: Workspace, worker: Worker, glyph: Callable[[], Glyph]) -> None:
        super().__init__(worker)
        self._workspace, self._worker, self._glyph = workspace, worker, glyph
        self.line = False
        """Whether the drawing is read as a number."""
        self.latest = Reading([], workspace.recognizer, self.line, Answer())
        self._is_outdated = False
        # Many pointer events can arrive at once, and they share one reading.
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._read)
        worker.failed.connect(self._give_up)
        workspace.model_changed.connect(self.read_again)

    def read_again(self) -> None:
        self._is_outdated = True
        self._timer.start()

    def set_line(self, line: bool) -> None:
        self.line = line
        self.read_again()

    def answer_now(self) -> Answer:
        """`latest` can be a moment behind the canvas. This is not."""
        is_behind = self._is_outdated or self._worker.busy
        return self._work()().answer if is_behind else self.latest.answer

    def _work(self) -> Callable[[], Reading]:
        glyph, recognizer, line = self._glyph(), self._workspace.recognizer, self.line
        return lambda: Reading(glyph, recognizer, line, *recognizer.read([glyph], line=line))

    def _read(self) -> None:
        """A drawn character is read at once. Pictures and numbers are slower, so use a thread."""
        glyph = self._glyph()
        is_quick = isinstance(glyph, list) and not (self.line and glyph)
        if self._worker.busy and not is_quick:
            return  # `_take` comes back here, so answers keep coming while the pen moves.
        self._is_outdated = False
        take = partial(self._take, time.perf_counter())
        if is_quick:
            self._worker.cancel()
            take(self._work()())
        else:
            self._worker.call(self._work(), take)

    def _take(self, asked_at: float, reading: Reading) -> None:
        self._publish(reading)
        if reading.answer.label is not None:
            self._workspace.answered.emit(time.perf_counter() - asked_at)

    def _give_up(self) -> None:
        self._publish(Reading([], self._workspace.recognizer, self.line, Answer()))

    def _publish(self, reading: Reading) -> None:
        self.latest = reading
        self.answered.emit(reading)
        if self._is_outdated:
            self._timer.start()
