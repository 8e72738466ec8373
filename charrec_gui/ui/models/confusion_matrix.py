"""The confusion matrix, on the screen or as a picture. Choosing a cell asks for its samples."""

import math
from pathlib import Path

import numpy as np
from PySide6.QtCore import QLineF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from charrec_gui.analysis.confusions import matrix
from charrec_gui.ui.widgets.colours import LIGHT, Colours, colours
from charrec_gui.ui.widgets.figures import save_figure
from charrec_gui.ui.widgets.translation import tr
from training.models.metrics import Metrics

# In pixels.
_MIN_CELL, _MAX_CELL, _AXIS_TITLE = 15, 80, 22
_PRINTED_CELL, _MAX_PRINTED_WIDTH = 40, 2000
_MOVES: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class ConfusionMatrix(QWidget):
    cell_chosen = Signal(int, int)
    """Indices into the labels: the true one, and the answer."""

    def __init__(self, metrics: Metrics) -> None:
        super().__init__()
        self.setAccessibleName(tr("Confusion matrix"))
        self.setToolTip(tr("Each cell counts the samples of one class that got one answer."))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._labels = metrics.labels
        self._truths, self._counts = matrix(metrics)
        self._chosen: tuple[int, int] | None = None
        self.setMinimumSize(self._size_with(_MIN_CELL))

    def cell_area(self, row: int, column: int, size: QSize | None = None) -> QRectF:
        """Row and column -1 hold the labels."""
        (rows, columns), size = self._counts.shape, size or self.size()
        width = min((size.width() - _AXIS_TITLE - 1) / (columns + 1), _MAX_CELL)
        height = min((size.height() - _AXIS_TITLE - 1) / (rows + 1), max(width, 2 * _MIN_CELL))
        left, top = _AXIS_TITLE + (column + 1) * width, _AXIS_TITLE + (row + 1) * height
        return QRectF(left, top, width, height)

    def save(self, title: str, path: Path) -> None:
        has_words = max(map(len, self._labels)) > 3
        cell = _MAX_CELL if has_words else _PRINTED_CELL
        size = self._size_with(min(cell, _MAX_PRINTED_WIDTH // len(self._labels)))
        save_figure(path, title, size, lambda painter: self._paint(painter, size, LIGHT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        first = self.cell_area(0, 0)
        offset = event.position() - first.topLeft()
        self._choose(*map(math.floor, (offset.y() / first.height(), offset.x() / first.width())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _MOVES:
            super().keyPressEvent(event)
        elif self._chosen:
            self._choose(*np.add(self._chosen, _MOVES[event.key()]).tolist())
        else:
            self._choose(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter, self.size(), colours())
            if self._chosen:
                painter.setPen(QPen(QColor(colours().text), 2))
                painter.drawRect(self.cell_area(*self._chosen))

    def _paint(self, painter: QPainter, size: QSize, theme: Colours) -> None:
        def area(row: int, column: int) -> QRectF:
            return self.cell_area(row, column, size)

        def write(where: QRectF, text: str) -> None:
            if len(text) > 1 and not text.isdigit():
                elide = painter.fontMetrics().elidedText
                text = elide(text, Qt.TextElideMode.ElideRight, int(where.width()))
            painter.drawText(where, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)

        (rows, columns), counts = self._counts.shape, self._counts
        grid = area(0, 0).united(area(rows - 1, columns - 1))
        painter.fillRect(grid, theme.surface)
        painter.setPen(QColor(theme.line))
        for x in np.linspace(grid.left(), grid.right(), columns + 1):
            painter.drawLine(QLineF(x, grid.top(), x, grid.bottom()))
        for y in np.linspace(grid.top(), grid.bottom(), rows + 1):
            painter.drawLine(QLineF(grid.left(), y, grid.right(), y))

        painter.setPen(QColor(theme.muted))
        write(QRectF(grid.x(), 0, grid.width(), _AXIS_TITLE), tr("Answer"))
        painter.rotate(-90)
        write(QRectF(-grid.bottom(), 0, grid.height(), _AXIS_TITLE), tr("True label"))
        painter.rotate(90)

        painter.setPen(QColor(theme.text))
        for column, label in enumerate(self._labels):
            write(area(-1, column), label)
        for row, truth in enumerate(self._truths):
            write(area(row, -1), self._labels[truth])
        font = painter.font()
        font.setPixelSize(min(12, int(area(0, 0).width() * 0.45) + 1))  # Room for three digits.
        painter.setFont(font)
        # The square root keeps a rare mistake visible beside the diagonal.
        strengths = np.sqrt(counts / counts.sum(axis=1, keepdims=True))
        for row, column in np.argwhere(counts).tolist():
            shade = QColor(theme.accent if self._truths[row] == column else theme.wrong)
            shade.setAlphaF(0.1 + 0.5 * strengths[row, column])
            painter.fillRect(area(row, column), shade)
            write(area(row, column), str(counts[row, column]))

    def _choose(self, row: int, column: int) -> None:
        if 0 <= row < len(self._truths) and 0 <= column < len(self._labels):
            self._chosen = row, column
            self.update()
            self.cell_chosen.emit(int(self._truths[row]), column)

    def _size_with(self, cell: int) -> QSize:
        rows, columns = self._counts.shape
        return QSize(_AXIS_TITLE + cell * (columns + 1), _AXIS_TITLE + cell * (rows + 1))
