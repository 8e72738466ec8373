"""Colours, fonts and icons."""

from dataclasses import asdict, dataclass
from string import Template

import qtawesome
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontDatabase, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from training.folders import RESOURCES


@dataclass(frozen=True)
class Colours:
    window: str = "#f4f6fa"
    surface: str = "#ffffff"
    line: str = "#dde2ec"
    text: str = "#1c2330"
    muted: str = "#5f6b80"
    faint: str = "#b4bccb"
    accent: str = "#2f6bed"
    accent_wash: str = "#e5edff"
    on_accent: str = "#ffffff"
    right: str = "#17803d"
    wrong: str = "#c62f2f"
    wrong_wash: str = "#fdeeee"


_DARK = Colours(
    window="#14171e",
    surface="#1e222c",
    line="#333a49",
    text="#e8ebf2",
    muted="#9aa4b8",
    faint="#566075",
    accent="#6c9bff",
    accent_wash="#263450",
    on_accent="#10141c",
    right="#56c880",
    wrong="#ff7b7b",
    wrong_wash="#3a2327",
)
SERIES = ("#2f7bed", "#e8820c", "#1a9e6e", "#c44fb0", "#8a63e8", "#c9a50a", "#d64545", "#2aa5b8")


def colours() -> Colours:
    is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return _DARK if is_dark else Colours()


def icon(name: str, colour: str | None = None) -> QIcon:
    """One of the Material Design icons."""
    drawn: QIcon = qtawesome.icon(f"mdi6.{name}", color=colour or colours().text)
    return drawn


def apply_theme(app: QApplication) -> None:
    chosen, role = colours(), QPalette.ColorRole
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
    app.setStyle("Fusion")
    app.setPalette(palette)

    arabic = QFontDatabase.addApplicationFont(str(RESOURCES / "fonts/NotoNaskhArabic-Regular.ttf"))
    font = app.font()
    font.setFamilies([font.family(), *QFontDatabase.applicationFontFamilies(arabic)])
    font.setPointSizeF(max(font.pointSizeF(), 10))
    app.setFont(font)
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(asdict(chosen)))
