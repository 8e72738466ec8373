"""Small pictures of samples' ink, made off the window's thread when they first come into view."""

from functools import partial

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.widgets.colours import colours
from training.datasets.storage import drawn
from training.ink.framing import Framing, frame
from training.ink.glyph import Picture

_FRAMING = Framing(size=96, box=72, pen=4)
_BATCH = 24


class Thumbnails(QObject):
    changed = Signal()

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self._worker = worker
        self._made: dict[int, tuple[Picture | None, str]] = {}
        self._wanted: dict[int, None] = {}

    def file_name(self, sample_id: int) -> str:
        return self._made.get(sample_id, (None, ""))[1]

    def paint(self, painter: QPainter, area: QRectF, sample_id: int) -> None:
        if sample_id not in self._made:
            self._wanted[sample_id] = None
            self._make_next()
        elif (ink := self._made[sample_id][0]) is not None:
            painter.drawImage(area, in_text_colour(ink))

    def _make_next(self) -> None:
        """The latest wanted first: the earlier ones may have scrolled out of view."""
        if self._wanted and not self._worker.busy:
            ids = list(self._wanted)[-_BATCH:]
            self._worker.call(lambda: _thumbnails(ids), partial(self._keep, ids))

    def _keep(self, ids: list[int], made: dict[int, tuple[Picture | None, str]]) -> None:
        for sample_id in ids:
            del self._wanted[sample_id]
        self._made |= made
        self.changed.emit()
        self._make_next()


def in_text_colour(ink: Picture) -> QImage:
    pixels = ink.astype("uint32") << 24 | QColor(colours().text).rgb() & 0xFFFFFF
    return QImage(pixels.tobytes(), len(ink), len(ink), QImage.Format.Format_ARGB32).copy()


def _thumbnails(ids: list[int]) -> dict[int, tuple[Picture | None, str]]:
    return {
        each.id: (frame(each.glyph(), _FRAMING), each.file_name) for each in drawn.drawings(ids)
    }
