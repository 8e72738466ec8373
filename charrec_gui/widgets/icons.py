"""Line icons, drawn in the theme's colours."""

import tomllib
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton

from charrec_gui.widgets.colours import colours
from training.folders import RESOURCES

_FOLLOW_THE_TEXT = ("back", "fold", "backspace", "undo", "redo")
_PIXELS = 48


def set_symbol(button: QAbstractButton, name: str) -> None:
    """The button remembers it, so that a change of theme can draw it anew."""
    button.setProperty("symbol", name)
    colour = colours().on_accent if button.property("role") == "primary" else colours().text
    mirrored = name in _FOLLOW_THE_TEXT and QGuiApplication.isRightToLeft()
    icon = QIcon(_drawn(name, colour, mirrored))
    icon.addPixmap(_drawn(name, colours().faint, mirrored), QIcon.Mode.Disabled)
    button.setIcon(icon)


def _drawn(name: str, colour: str, mirrored: bool) -> QPixmap:
    svg = (
        f'<svg viewBox="0 0 24 24"><path d="{_paths()[name]}" fill="none" stroke="{colour}"'
        ' stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"'
        f' transform="matrix({-1 if mirrored else 1} 0 0 1 {24 * mirrored} 0)"/></svg>'
    )
    picture = QPixmap(_PIXELS, _PIXELS)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return picture


@cache
def _paths() -> dict[str, str]:
    return tomllib.loads((RESOURCES / "icons.toml").read_text(encoding="utf-8"))
