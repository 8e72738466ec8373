"""Save a chart for a slide or a report: titled, on white, and with no controls."""

from collections.abc import Callable
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QImage, QPainter, QTextDocument
from PySide6.QtSvg import QSvgGenerator

from charrec_gui.ui.widgets.colours import LIGHT
from charrec_gui.ui.widgets.pictures import save_image
from training.folders import write_whole
from training.messages import Message
from training.outputs import FileKind, starts_like

_MARK = "Made by charrec"
"""Tells our pictures from the user's own, which are never replaced."""
FIGURE = FileKind(
    Message("a chart that charrec exported"), starts_like(rb"(\x89PNG|<\?xml).*" + _MARK.encode())
)
_PNG_SCALE = 2  # Sharp on a projector and in print.
_MARGIN, _MIN_WIDTH = 20, 400
_DOTS_PER_INCH = 96


def save_figure(
    path: Path,
    title: str,
    size: QSize,
    paint: Callable[[QPainter], object],
    caption_html: str = "",
) -> None:
    """As SVG or PNG, by the path's suffix. `paint` draws the chart, of that `size`, at (0, 0)."""
    width = max(size.width(), _MIN_WIDTH)
    above, below = _text(f"<h3>{escape(title)}</h3>", width), _text(caption_html, width)
    top, bottom = (round(text.size().height()) for text in (above, below))
    page = QSize(width + 2 * _MARGIN, top + size.height() + bottom + 2 * _MARGIN)

    def paint_page(device: QImage | QSvgGenerator) -> None:
        with QPainter(device) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRect(0, 0, page.width(), page.height()), LIGHT.surface)
            for draw, x, y in (
                (above.drawContents, 0, 0),
                (paint, (width - size.width()) // 2, top),
                (below.drawContents, 0, top + size.height()),
            ):
                painter.save()
                painter.translate(_MARGIN + x, _MARGIN + y)
                draw(painter)
                painter.restore()

    if path.suffix.lower() == ".svg":
        svg, content = QSvgGenerator(), QBuffer()
        svg.setOutputDevice(content)
        svg.setResolution(_DOTS_PER_INCH)
        svg.setSize(page)
        svg.setViewBox(QRect(0, 0, page.width(), page.height()))
        svg.setTitle(title)
        svg.setDescription(_MARK)
        paint_page(svg)
        write_whole(path, bytes(content.data().data()))
    else:
        image = QImage(page * _PNG_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PNG_SCALE)
        image.setText("Comment", _MARK)
        paint_page(image)
        save_image(image, path)


def _text(html: str, width: int) -> QTextDocument:
    text = QTextDocument()
    text.setHtml(f'<center style="color:{LIGHT.text}">{html}</center>')
    text.setTextWidth(width)
    return text
