"""The application's look: palette, style sheet, font and icon."""

from dataclasses import asdict
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication

from charrec_gui.ui.shell.preferences import Theme
from charrec_gui.ui.shell.style import Style
from charrec_gui.ui.widgets.colours import DARK, LIGHT, Colours
from charrec_gui.ui.widgets.icons import set_symbol
from training.folders import RESOURCES


def apply_theme(theme: Theme = "system") -> None:
    """Also restyles the widgets that exist already."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if theme == "dark" or (theme == "system" and is_dark) else LIGHT
    font = QFont(_font(app))
    font.setPointSizeF(font.pointSizeF() + app.isRightToLeft())  # Naskh is small for its size.
    app.setFont(font)
    app.setPalette(_palette(chosen))
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(asdict(chosen), resources=RESOURCES.as_posix()))
    for widget in app.allWidgets():
        if isinstance(widget, QAbstractButton) and (symbol := widget.property("symbol")):
            set_symbol(widget, symbol)


@cache
def _font(app: QApplication) -> QFont:
    """Sets up what no theme changes, once."""
    app.setStyle(Style())
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    for file in RESOURCES.glob("fonts/*.ttf"):
        QFontDatabase.addApplicationFont(str(file))
    font = app.font()
    font.setFamilies(["Noto Sans", "Noto Naskh Arabic"])
    font.setPointSizeF(max(font.pointSizeF(), 10))
    return font


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.surface), QColor(chosen.window))
    for roles, colour in (
        ((role.Base, role.ToolTipBase), chosen.surface),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), chosen.text),
        ((role.Highlight, role.Accent), chosen.accent),
        ((role.HighlightedText,), chosen.on_accent),
        ((role.PlaceholderText,), chosen.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.faint))
    return palette
