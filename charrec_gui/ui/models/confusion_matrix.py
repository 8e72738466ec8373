"""The confusion matrix. A click on a cell asks for its samples."""

import math

import numpy as np
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from charrec_gui.analysis.report import Report
from charrec_gui.ui.widgets.colours import colours
from charrec_gui.ui.widgets.translation import tr

_SMALLEST_CELL, _LARGEST_CELL = 15, 80
_TITLE = 22
_MOVES: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class ConfusionMatrix(QWidget):
    cell_chosen = Signal(int, int)
    """Places in the report's labels: the true one, and the answer."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Confusion matrix"))
        self.setToolTip(tr("Each cell counts the samples of one class that got one answer."))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._report: Report | None = None
        self._shape = 0, 0
        self._chosen: tuple[int, int] | None = None

    def show_report(self, report: Report) -> None:
        self._report, self._chosen = report, None
        # Answers from outside the set have a column, but no row.
        self._shape = len(report.samples.info.labels), len(report.labels)
        self.setMinimumSize(*(_TITLE + _SMALLEST_CELL * (count + 1) for count in self._shape[::-1]))
        self.update()

    def cell_area(self, truth: int, answer: int) -> QRectF:
        """Row and column -1 hold the labels."""
        width, height = self._cell_size()
        return QRectF(_TITLE + (answer + 1) * width, _TITLE + (truth + 1) * height, width, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        offset, (width, height) = (
            event.position() - self.cell_area(0, 0).topLeft(),
            self._cell_size(),
        )
        self._choose(math.floor(offset.y() / height), math.floor(offset.x() / width))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _MOVES:
            super().keyPressEvent(event)
        elif self._chosen:
            self._choose(*np.add(self._chosen, _MOVES[event.key()]).tolist())
        else:
            self._choose(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._report:
            return
        labels, counts, theme = self._report.labels, self._report.confusion, colours()
        middle = Qt.AlignmentFlag.AlignCenter
        whole = self.cell_area(0, 0).united(self.cell_area(self._shape[0] - 1, len(labels) - 1))
        with QPainter(self) as painter:
            painter.fillRect(whole, theme.surface)
            painter.setPen(QColor(theme.muted))
            painter.drawText(QRectF(whole.x(), 0, whole.width(), _TITLE), middle, tr("Answer"))
            painter.rotate(-90)
            painter.drawText(
                QRectF(-whole.bottom(), 0, whole.height(), _TITLE), middle, tr("True label")
            )
            painter.rotate(90)

            painter.setPen(QColor(theme.text))
            for place, text in enumerate(labels):
                flags = middle | Qt.TextFlag.TextDontClip if len(text) == 1 else middle
                if place < self._shape[0]:
                    painter.drawText(self.cell_area(place, -1), flags, text)
                painter.drawText(self.cell_area(-1, place), flags, text)
            font = painter.font()
            font.setPixelSize(min(12, int(self._cell_size()[0] * 0.45) + 1))
            painter.setFont(font)
            totals = counts.sum(axis=1)
            for truth, answer in np.argwhere(counts).tolist():
                shade = QColor(theme.accent if truth == answer else theme.wrong)
                shade.setAlphaF(0.1 + 0.5 * (counts[truth, answer] / totals[truth]) ** 0.5)
                painter.fillRect(self.cell_area(truth, answer), shade)
                painter.drawText(self.cell_area(truth, answer), middle, str(counts[truth, answer]))
            if self._chosen:
                painter.setPen(QPen(QColor(theme.text), 2))
                painter.drawRect(self.cell_area(*self._chosen))

    def _choose(self, truth: int, answer: int) -> None:
        if 0 <= truth < self._shape[0] and 0 <= answer < self._shape[1]:
            self._chosen = truth, answer
            self.update()
            self.cell_chosen.emit(truth, answer)

    def _cell_size(self) -> tuple[float, float]:
        rows, columns = self._shape
        width = min((self.width() - _TITLE) / (columns + 1), _LARGEST_CELL)
        return width, min((self.height() - _TITLE) / (rows + 1), max(width, 30))
