"""A map of a set's samples. Dragging a rectangle over it selects some.

The points are painted as one image. pyqtgraph's scatter plot is several times slower with this
many, and the map is redrawn after every fix.
"""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame

from charrec_gui.ui.widgets.colours import colours
from charrec_gui.ui.widgets.translation import tr
from training.ink.glyph import Array

_MARGIN = 18
_RASTER = 300, 130
_MOST_NAMES, _MOST_POINTS = 60, 40_000
_CLICK_REACH = 4
# The golden ratio spreads any number of hues evenly.
_HUE_STEP = 0.618


class MapView(QFrame):
    selected = Signal(object)
    """For each point, whether it is selected. None once nothing is."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setAccessibleName(tr("Map"))
        self.setToolTip(tr("Samples that the model finds alike lie together. Drag to select."))
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.points: Array = np.empty((0, 2))
        self._image = QImage()
        self._names: list[tuple[str, list[float]]] = []
        self._corners: list[QPointF] = []

    def show_points(self, points: Array, classes: Array, labels: Sequence[str]) -> None:
        """Points run from 0 to 1. Of very many, only some are drawn; all can be selected."""
        if points is not self.points:
            self._corners = []
        self.points = points
        some = np.random.default_rng(0).permutation(len(points))[:_MOST_POINTS]
        points, classes = points[some], classes[some]
        hues = (QColor.fromHsvF(n * _HUE_STEP % 1, 0.7, 0.85).rgb() for n in range(len(labels)))
        raster = np.zeros(_RASTER[::-1], np.uint32)
        x, y = np.rint(points * np.subtract(_RASTER, 1)).astype(int).T
        raster[y, x] = np.fromiter(hues, np.uint32)[classes]
        self._image = QImage(raster.tobytes(), *_RASTER, QImage.Format.Format_ARGB32).copy()
        self._names = [
            (labels[index], np.median(points[classes == index], axis=0).tolist())
            for index in np.unique(classes)[:_MOST_NAMES]
        ]
        self.update()

    def clear_selection(self) -> None:
        self._corners = []
        self.update()

    def position(self, point: Sequence[float]) -> QPointF:
        area = self._area()
        return area.topLeft() + QPointF(point[0] * area.width(), point[1] * area.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._corners = [self._to_map(event.position())] * 2

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._corners[1:] = [self._to_map(event.position())]
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        drag = self._rubber_band()
        if max(drag.width(), drag.height()) < _CLICK_REACH:
            self._corners = []
            self.selected.emit(None)
            return
        corners = np.array([(corner.x(), corner.y()) for corner in self._corners])
        inside = (self.points >= corners.min(axis=0)) & (self.points <= corners.max(axis=0))
        self.selected.emit(inside.all(axis=1))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self._area(), self._image)
            backing = QColor(colours().surface)
            backing.setAlphaF(0.75)
            painter.setPen(QColor(colours().text))
            for text, point in self._names:
                box = QRectF(0, 0, min(self.fontMetrics().horizontalAdvance(text), 110) + 8, 20)
                box.moveCenter(self.position(point))
                painter.fillRect(box, backing)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
            if self._corners:
                painter.setPen(QPen(QColor(colours().accent), 1.5))
                painter.drawRect(self._rubber_band())

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)

    def _to_map(self, position: QPointF) -> QPointF:
        area = self._area()
        offset = position - area.topLeft()
        return QPointF(offset.x() / area.width(), offset.y() / area.height())

    def _rubber_band(self) -> QRectF:
        ends = [self.position((corner.x(), corner.y())) for corner in self._corners]
        return QRectF(ends[0], ends[-1]).normalized()
