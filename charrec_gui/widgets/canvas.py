"""The drawing surface: it shows a sketch, and turns the pointer into changes to it."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QCursor,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from charrec_gui.recognition import Answer
from charrec_gui.widgets.pictures import fitted, to_qimage
from charrec_gui.widgets.sketch import Point, Sketch
from charrec_gui.widgets.theme import colours
from training.data.glyph import Glyph, bounds

PEN_WIDTH = 7
ERASER_RADIUS = 14


class Canvas(QWidget):
    changed = Signal()

    def __init__(self, sketch: Sketch) -> None:
        super().__init__()
        self.sketch = sketch
        self.setMinimumSize(320, 280)
        self.setAccessibleName(self.tr("Canvas"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.set_erasing(False)
        self._pointer: Point | None = None
        self._characters: Sequence[Answer] = ()
        # Ink dries onto this, so that a move costs the same however long the drawing is.
        self._ink = QPixmap()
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
        self._characters = ()
        self._redraw()
        self.changed.emit()

    def set_erasing(self, erasing: bool) -> None:
        self._erasing = erasing
        self.setCursor(_eraser_cursor() if erasing else Qt.CursorShape.CrossCursor)

    def outline(self, characters: Sequence[Answer]) -> None:
        self._characters = characters
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pointer = event.position().x(), event.position().y()
            self._move_to(event.position())
            self._redraw()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move_to(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._move_to(event.position())
            self._pointer = None
            self.edit(self.sketch.lift)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._ink)
            if self.sketch.is_empty:
                painter.setPen(QColor(colours().muted))
                hint = self.tr("Draw a character here,\nor drop or paste an image")
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, hint)
            for character in self._characters:
                self._paint_outline(painter, character)

    def _move_to(self, position: QPointF) -> None:
        if self._pointer is None:
            return
        start, end = self._pointer, (position.x(), position.y())
        self._pointer = end
        if self._erasing:
            self.edit(lambda: self.sketch.erase(start, end, ERASER_RADIUS))
            return
        self.sketch.draw_to(end)
        with QPainter(self._ink) as painter:
            _paint_stroke(painter, self.sketch.wet[-3:], whole=False)
        self.update()
        self.changed.emit()

    def _redraw(self) -> None:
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
                    _paint_stroke(painter, stroke.tolist(), whole=True)
            else:
                image = to_qimage(glyph)
                target = fitted(image, area.adjusted(16, 16, -16, -16))
                scale = target.width() / image.width()
                self._placement = QTransform(scale, 0, 0, scale, target.x(), target.y())
                painter.drawImage(target, image)
        self.update()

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


def _paint_stroke(painter: QPainter, raw: Sequence[Sequence[float]], whole: bool) -> None:
    """Curves run from one midpoint to the next; only a `whole` stroke reaches its very ends."""
    points = [QPointF(*point) for point in raw]
    pen = QPen(QColor(colours().text), PEN_WIDTH, c=Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if len(points) == 1:
        painter.drawPoint(points[0])
        return
    middles = [(one + other) * 0.5 for one, other in pairwise(points)]
    if whole or len(points) == 2:
        painter.drawLine(points[0], middles[0])
    # One curve at a time: Qt is slow to outline a long path that crosses itself.
    for point, (start, end) in zip(points[1:-1], pairwise(middles), strict=True):
        path = QPainterPath(start)
        path.quadTo(point, end)
        painter.drawPath(path)
    if whole:
        painter.drawLine(middles[-1], points[-1])


def _eraser_cursor() -> QCursor:
    ring = QPixmap(2 * ERASER_RADIUS + 2, 2 * ERASER_RADIUS + 2)
    ring.fill(Qt.GlobalColor.transparent)
    with QPainter(ring) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours().muted), 1.5))
        painter.drawEllipse(ring.rect().adjusted(1, 1, -1, -1))
    return QCursor(ring)
