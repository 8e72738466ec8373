"""Line icons, drawn in the theme's colours."""

import tomllib
from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QPushButton

from charrec_gui.ui.widgets.colours import colours
from training.folders import RESOURCES

_MIRRORED_IN_ARABIC = ("back", "fold", "backspace", "undo", "redo")
_GRID, _GAP = 24, 6
_SIZE = 16


def set_symbol(button: QAbstractButton, name: str) -> None:
    """The button remembers it, so that a change of theme can draw it again."""
    button.setProperty("symbol", name)
    colour = colours().on_accent if button.property("role") == "primary" else colours().text
    # Qt leaves no space between an icon and its text, so the icon includes some.
    gap = _GAP if isinstance(button, QPushButton) and button.property("role") != "icon" else 0
    icon = QIcon(_render(name, colour, gap))
    icon.addPixmap(_render(name, colours().faint, gap), QIcon.Mode.Disabled)
    button.setIcon(icon)
    if gap:
        button.setIconSize(QSize(_SIZE * (_GRID + gap) // _GRID, _SIZE))


def _render(name: str, colour: str, gap: int) -> QPixmap:
    is_rtl = QGuiApplication.isRightToLeft()
    mirrored = is_rtl and name in _MIRRORED_IN_ARABIC
    svg = (
        f'<svg viewBox="{-gap * is_rtl} 0 {_GRID + gap} {_GRID}"><path d="{_paths()[name]}"'
        f' fill="none" stroke="{colour}" stroke-width="1.9" stroke-linecap="round"'
        f' transform="matrix({1 - 2 * mirrored} 0 0 1 {_GRID * mirrored} 0)"'
        ' stroke-linejoin="round"/></svg>'
    )
    picture = QPixmap(2 * (_GRID + gap), 2 * _GRID)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return picture


@cache
def _paths() -> dict[str, str]:
    return tomllib.loads((RESOURCES / "icons.toml").read_text(encoding="utf-8"))
