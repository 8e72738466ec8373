"""The drawing surface: it shows a sketch, and turns the pointer into changes to it."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QCursor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPointingDevice,
    QResizeEvent,
    QTabletEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from charrec_gui.recognition import Answer
from charrec_gui.recognition.explain.heat_map import Heat
from charrec_gui.ui.widgets.colours import colours
from charrec_gui.ui.widgets.pen import PEN_WIDTH, paint_stroke
from charrec_gui.ui.widgets.pictures import fitted, to_qimage
from charrec_gui.ui.widgets.sketch import Point, Sketch
from charrec_gui.ui.widgets.translation import tr
from training.ink.glyph import Box, Glyph, bounds, densified, fitted_into

ERASER_RADIUS = 14
_HEAT_COLOUR = 0xFF5A1F


class Canvas(QWidget):
    changed = Signal()

    def __init__(self, sketch: Sketch, hint: str) -> None:
        super().__init__()
        self.sketch = sketch
        self.hint = hint
        self.setMinimumSize(280, 220)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setAccessibleName(tr("Canvas"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.set_erasing(False)
        self._pointer: Point | None = None
        self._characters: Sequence[Answer] = ()
        self.heat: tuple[QImage, Box] | None = None
        self._is_pen_reversed = False
        # Finished ink is kept as pixels, so that a move costs the same however long the drawing is.
        self._ink = QPixmap()
        self._is_ink_stale = True
        self._placement = QTransform()

    def glyph(self) -> Glyph:
        """The drawing as it looks: a squiggle no larger than the pen's tip is a dot."""
        glyph = self.sketch.glyph
        if isinstance(glyph, list) and glyph and max(bounds(glyph)[2:]) <= PEN_WIDTH * 1.5:
            return [glyph[0][:1]]
        return glyph

    def edit(self, change: Callable[[], object]) -> None:
        """Change the sketch, and show the result."""
        change()
        self._characters, self.heat = (), None
        self._invalidate()
        self.changed.emit()

    def take(self, glyph: Glyph) -> None:
        """Show a glyph from elsewhere, whose strokes may be in any units."""
        if isinstance(glyph, list) and glyph:
            # With few points, smoothing would round off the corners that the model sees.
            placed = fitted_into(glyph, self._central_area())
            glyph = [densified(stroke, PEN_WIDTH) for stroke in placed]
        self.edit(lambda: self.sketch.replace(glyph))

    def show_heat(self, heat: Heat | None) -> None:
        self.heat = None
        if heat:
            pixels = (heat.levels * 200).astype(np.uint32) << 24 | _HEAT_COLOUR
            image = QImage(pixels.tobytes(), len(pixels), len(pixels), QImage.Format.Format_ARGB32)
            self.heat = image.copy(), heat.area
        self.update()

    def set_erasing(self, erasing: bool) -> None:
        self._erasing = erasing
        self.setCursor(_eraser_cursor() if erasing else Qt.CursorShape.CrossCursor)

    def outline(self, characters: Sequence[Answer]) -> None:
        if characters or self._characters:
            self._characters = characters
            self.update()

    def tabletEvent(self, event: QTabletEvent) -> None:
        self._is_pen_reversed = event.pointerType() == QPointingDevice.PointerType.Eraser
        event.ignore()  # Qt then sends it again as a mouse event, as it does a touch.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pointer = event.position().x(), event.position().y()
            self._move_to(event.position())
            if not isinstance(self.sketch.content, list):
                self._invalidate()  # Ink takes the picture's place.

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move_to(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._move_to(event.position())
            self._pointer, self._is_pen_reversed = None, False
            if self.sketch.active_stroke:
                self._paint_active(self.sketch.active_stroke[-2:], ends=True)
            self.sketch.lift()
            self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        strokes = self.sketch.strokes
        if strokes and not self.sketch.active_stroke and not self._contains(bounds(strokes)):
            self.sketch.content = fitted_into(strokes, self._central_area())
            self.edit(self.sketch.lift)
        self._invalidate()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange):
            self._invalidate()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_ink_stale:
            self._redraw()
        with QPainter(self) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.drawPixmap(0, 0, self._ink)
            if self.sketch.is_empty:
                painter.setPen(QColor(colours().muted))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.hint)
            if self.heat:
                image, area = self.heat
                painter.drawImage(self._placement.mapRect(QRectF(*area)), image)
            for character in self._characters:
                self._paint_outline(painter, character)

    def _contains(self, box: Box) -> bool:
        return box.x + box.width <= self.width() and box.y + box.height <= self.height()

    def _central_area(self) -> Box:
        width, height = self.width(), self.height()
        return Box(0.15 * width, 0.15 * height, 0.7 * width, 0.7 * height)

    def _paint_active(self, points: list[Point], ends: bool) -> None:
        if not self._is_ink_stale:
            with QPainter(self._ink) as painter:
                paint_stroke(
                    painter, points, colours().text, len(self.sketch.active_stroke) <= 2, ends
                )
        self.update()

    def _move_to(self, position: QPointF) -> None:
        if self._pointer is None:
            return
        start, end = self._pointer, (position.x(), position.y())
        self._pointer = end
        if self._erasing or self._is_pen_reversed:
            self.edit(lambda: self.sketch.erase(start, end, ERASER_RADIUS))
            return
        self.sketch.draw_to(end)
        self._paint_active(self.sketch.active_stroke[-3:], ends=False)
        self.changed.emit()

    def _invalidate(self) -> None:
        """The ink is redrawn at the next paint, so a burst of eraser moves redraws it once."""
        self._is_ink_stale = True
        self.update()

    def _redraw(self) -> None:
        self._is_ink_stale = False
        ratio = self.devicePixelRatioF()
        self._ink = QPixmap(self.size() * ratio)
        self._ink.setDevicePixelRatio(ratio)
        self._ink.fill(colours().window)
        glyph, area = self.sketch.glyph, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        self._placement = QTransform()
        with QPainter(self._ink) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.setPen(QColor(colours().line))
            painter.setBrush(QColor(colours().surface))
            painter.drawRoundedRect(area, 10, 10)
            if isinstance(glyph, list):
                for stroke in glyph:
                    is_finished = stroke is not glyph[-1] or not self.sketch.active_stroke
                    paint_stroke(painter, stroke.tolist(), colours().text, ends=is_finished)
            else:
                image = to_qimage(glyph)
                target = fitted(image, area.adjusted(16, 16, -16, -16))
                scale = target.width() / image.width()
                self._placement = QTransform(scale, 0, 0, scale, target.x(), target.y())
                painter.drawImage(target, image)

    def _paint_outline(self, painter: QPainter, character: Answer) -> None:
        assert character.box
        box = self._placement.mapRect(QRectF(*character.box)).adjusted(-7, -7, 7, 7)
        style = Qt.PenStyle.SolidLine if character.sure else Qt.PenStyle.DashLine
        painter.setPen(QPen(QColor(colours().accent), 1.5, style))
        painter.drawRoundedRect(box, 5, 5)
        for text, y in (
            (character.label, box.top() - 24),
            (f"{character.confidence:.0%}", box.bottom()),
        ):
            line = QRectF(box.center().x() - 40, y, 80, 24)
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, text or "")


def _eraser_cursor() -> QCursor:
    ring = QPixmap(2 * ERASER_RADIUS + 2, 2 * ERASER_RADIUS + 2)
    ring.fill(Qt.GlobalColor.transparent)
    with QPainter(ring) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours().muted), 1.5))
        painter.drawEllipse(ring.rect().adjusted(1, 1, -1, -1))
    return QCursor(ring)
