"""The colours of the light and the dark theme."""

from dataclasses import dataclass

from PySide6.QtGui import QGuiApplication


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


LIGHT = Colours()
DARK = Colours(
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
    """Those of the theme in use."""
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT
