"""Between arrays and Qt's images."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from charrec_gui.ui.widgets.colours import colours
from training.errors import CharrecError
from training.folders import staged
from training.ink.glyph import Array, Picture
from training.messages import Message
from training.outputs import FileKind, check_output, starts_like

_PNG = FileKind(Message("a PNG picture"), starts_like(rb"\x89PNG"))


def to_qimage(picture: Picture) -> QImage:
    height, width = picture.shape
    return QImage(picture.tobytes(), width, height, width, QImage.Format.Format_Grayscale8).copy()


def to_array(image: QImage) -> Array:
    rgba = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(rgba.constBits(), np.uint8).reshape(rgba.height(), rgba.width(), 4)


def fitted(image: QImage, area: QRectF) -> QRectF:
    """The largest rectangle of the image's shape in the middle of `area`."""
    target = QRectF(area)
    target.setSize(QSizeF(image.size()).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
    target.moveCenter(area.center())
    return target


def save_image(image: QImage, path: Path, inputs: Iterable[Path | None] = ()) -> None:
    check_output(path, _PNG, inputs)
    with staged(path) as draft:
        if not image.save(str(draft), "PNG"):  # type: ignore[call-overload]
            raise CharrecError("could not write {}", path)


class PictureView(QWidget):
    """Enlarged without smoothing, so that each pixel can be seen."""

    def __init__(self, height: int) -> None:
        super().__init__()
        self.setFixedHeight(height)
        self.setMinimumWidth(height)
        self.image = QImage()

    def show_picture(self, picture: Picture | None) -> None:
        self.image = QImage() if picture is None else to_qimage(picture)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image.isNull():
                side = self.height()
                painter.fillRect((self.width() - side) // 2, 0, side, side, colours().window)
            else:
                painter.drawImage(fitted(self.image, QRectF(self.rect())), self.image)
