"""Inside the model: each layer's activations, from the first to the answer."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame

from charrec_gui.ui.widgets.colours import colours
from charrec_gui.ui.widgets.pictures import fitted, to_qimage
from charrec_gui.ui.widgets.translation import tr
from training.ink.glyph import Array, Picture

_MARGIN, _CAPTION = 8, 20
_CHANNELS_ACROSS, _CHANNELS_DOWN = 2, 4
_GAP_GREY = 70


class ActivationsView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setAccessibleName(tr("Inside the model"))
        self.setToolTip(
            tr(
                "Each layer passes on what it has found, bright where it responds: "
                "first edges, then parts, and last one unit for each answer."
            )
        )
        self.images: list[QImage] = []

    def show_layers(self, layers: Sequence[Array]) -> None:
        self.images = [to_qimage(_mosaic(layer)) for layer in layers]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setPen(QColor(colours().muted))
            if not self.images:
                hint = tr("Draw a character to see each layer respond")
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, hint)
                return
            width = (self.width() - _MARGIN) / len(self.images)
            for index, image in enumerate(self.images):
                area = QRectF(_MARGIN + index * width, _MARGIN, width - _MARGIN, self.height())
                area.setBottom(self.height() - _MARGIN - _CAPTION)
                painter.drawImage(fitted(image, area), image)
                caption = tr("Out") if index == len(self.images) - 1 else str(index + 1)
                strip = QRectF(area.left() - _MARGIN, area.bottom(), width + _MARGIN, _CAPTION + 4)
                painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, caption)


def _mosaic(layer: Array) -> Picture:
    """A convolution's first channels as tiles, or a dense layer's units as one pixel each."""
    if layer.ndim == 3:
        across, down = _CHANNELS_ACROSS, _CHANNELS_DOWN
        tiles = np.pad(layer[: across * down], ((0, 0), (0, 1), (0, 1)), constant_values=_GAP_GREY)
    else:
        across = math.ceil(math.sqrt(len(layer) / 2))
        down, tiles = math.ceil(len(layer) / across), layer.reshape(-1, 1, 1)
    tiles = np.pad(tiles, ((0, across * down - len(tiles)), (0, 0), (0, 0)))
    return np.vstack([np.hstack(list(row)) for row in np.split(tiles, down)])
