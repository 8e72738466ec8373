"""Save a plot as a picture for a slide or a report: titled, light, and with no controls."""

from html import escape
from pathlib import Path

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPen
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
_MARGIN = 20


class Figure(pg.GraphicsLayoutWidget):
    """A page that is never shown. Add plots to `body`, then `save`."""

    def __init__(self, title: str, size: QSize, caption_html: str = "") -> None:
        super().__init__()
        self._title = title
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setBackground(LIGHT.surface)
        self.setAntialiasing(True)
        self.resize(size)
        self.ci.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        self._add_text(f"<b>{escape(title)}</b>", "14pt")
        self.body = self.addLayout(row=1, col=0)
        self.ci.layout.setRowStretchFactor(1, 100)
        self._add_text(caption_html, "11pt", row=2)

    def save(self, path: Path) -> None:
        """As SVG or PNG, by the path's suffix."""
        self.show()
        self.grab()  # Axes measure their texts while they are first painted.
        self.ci.layout.activate()
        try:
            (self._save_svg if path.suffix.lower() == ".svg" else self._save_png)(path)
        finally:
            self.close()

    def _add_text(self, html: str, size: str, row: int = 0) -> None:
        text = self.addLabel(row=row, col=0, color=LIGHT.text, size=size)
        text.item.setTextWidth(self.width() - 2 * _MARGIN)
        text.setText(f"<center>{html}</center>")

    def _save_png(self, path: Path) -> None:
        image = QImage(self.size() * _PNG_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PNG_SCALE)
        image.setText("Comment", _MARK)
        self._paint(image)
        save_image(image, path)

    def _save_svg(self, path: Path) -> None:
        svg, content = QSvgGenerator(), QBuffer()
        svg.setOutputDevice(content)
        svg.setResolution(self.logicalDpiX())
        svg.setSize(self.size())
        svg.setViewBox(self.rect())
        svg.setTitle(self._title)
        svg.setDescription(_MARK)
        self._paint(svg)
        write_whole(path, bytes(content.data().data()))

    def _paint(self, device: QImage | QSvgGenerator) -> None:
        for item in self.scene().items():
            if isinstance(item, pg.GraphicsItem):
                item.setExportMode(True, {"antialias": True})
            if isinstance(item, pg.PlotCurveItem):
                self._redraw_in_page_units(item)
        with QPainter(device) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.render(painter, self.rect(), self.rect())

    def _redraw_in_page_units(self, curve: pg.PlotCurveItem) -> None:
        """In the plot's own units, many SVG readers would stretch the pen with the axes."""
        pen = QPen(curve.opts["pen"])
        pen.setCosmetic(False)
        self.scene().addPath(curve.mapToScene(curve.getPath()), pen)
        curve.setOpacity(0)  # Hiding it would change the range of the axes.
