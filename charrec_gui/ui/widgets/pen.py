"""Paint strokes as smooth ink."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from training.ink.glyph import Strokes, bounds

PEN_WIDTH = 7
_PAPER_MARGIN = 40


def paint_stroke(
    painter: QPainter,
    raw: Sequence[Sequence[float]],
    colour: str,
    starts: bool = True,
    ends: bool = True,
) -> None:
    """Curves join the midpoints. `starts` and `ends` add the lines to the first and last point."""
    points = [QPointF(*point) for point in raw]
    pen = QPen(QColor(colour), PEN_WIDTH, c=Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if len(points) == 1:
        painter.drawPoint(points[0])
        return
    middles = [(one + other) * 0.5 for one, other in pairwise(points)]
    if starts:
        painter.drawLine(points[0], middles[0])
    # One curve at a time: Qt is slow to outline a long path that crosses itself.
    for point, (start, end) in zip(points[1:-1], pairwise(middles), strict=True):
        path = QPainterPath(start)
        path.quadTo(point, end)
        painter.drawPath(path)
    if ends:
        painter.drawLine(middles[-1], points[-1])


def on_paper(strokes: Strokes) -> QImage:
    """Black on white, whatever the theme."""
    x, y, width, height = bounds(strokes)
    margins = 2 * _PAPER_MARGIN
    image = QImage(int(width) + margins, int(height) + margins, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.translate(_PAPER_MARGIN - x, _PAPER_MARGIN - y)
        for stroke in strokes:
            paint_stroke(painter, stroke.tolist(), "black")
    return image
