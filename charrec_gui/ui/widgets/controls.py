"""Short ways to make the usual widgets and layouts."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from charrec_gui.ui.widgets.icons import set_symbol

STRETCH = None
Part: TypeAlias = QWidget | QLayout | None
Widget = TypeVar("Widget", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)


def leading() -> Qt.AlignmentFlag:
    """The side where lines start. It is absolute, so Arabic and Latin text share one side."""
    flags = Qt.AlignmentFlag
    side = flags.AlignRight if QGuiApplication.isRightToLeft() else flags.AlignLeft
    return side | flags.AlignAbsolute | flags.AlignVCenter


def plain(text: str) -> str:
    """Escape a user's text for a button or menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text: labels and file names come from users."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    made.setAlignment(leading())
    return made


def centred(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    made = label(text, role, wrap)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def button(
    text: str, action: Callable[[], object] | None = None, symbol: str = "", role: str = ""
) -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if symbol:
        set_symbol(made, symbol)
    if action:
        made.clicked.connect(lambda: action())
    return made


def icon_button(
    name: str, action: Callable[[], object] | None, symbol: str, role: str = "icon"
) -> QPushButton:
    made = button("", action, symbol, role)
    made.setAccessibleName(name)
    made.setToolTip(name)
    return made


def explained(widget: Widget, tip: str) -> Widget:
    widget.setToolTip(tip)
    return widget


def toggle(
    text: str, action: Callable[[], object], symbol: str = "", role: str = ""
) -> QPushButton:
    made = button(text, action, symbol, role)
    made.setCheckable(True)
    return made


def menu_button(text: str, symbol: str, actions: Mapping[str, Callable[[], object]]) -> QPushButton:
    made = button(text, symbol=symbol)
    menu = QMenu(made)
    for name, action in actions.items():
        menu.addAction(name, action)
    made.setMenu(menu)
    return made


def chooser(name: str, choices: Iterable[str] | Mapping[str, object] = ()) -> QComboBox:
    """A mapping gives each text its value."""
    made = QComboBox()
    made.setItemDelegate(QStyledItemDelegate(made))  # The default ignores style sheets.
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(10)
    for text in choices:
        made.addItem(text, choices[text] if isinstance(choices, Mapping) else None)
    return made


def refill(box: QComboBox, choices: Iterable[str], current: str | None = None) -> None:
    """Replace the choices without a signal, and keep the chosen one if it is still there."""
    current = current or box.currentText()
    with QSignalBlocker(box):
        box.clear()
        box.addItems(list(choices))
        box.setCurrentText(current)


def show_value(box: QComboBox, value: object) -> None:
    """Select the choice that has this value, or else the first."""
    box.setCurrentIndex(max(box.findData(value), 0))


def row(*parts: Part, grow: Part = None, spacing: int = 8) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, grow, spacing)


def column(*parts: Part, grow: Part = None, spacing: int = 8) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, grow, spacing)


def panel(layout: QLayout, width: int = 0, card: bool = False) -> QFrame:
    made = QFrame()
    made.setLayout(layout)
    if card:
        made.setObjectName("card")
        layout.setContentsMargins(14, 14, 14, 14)
    if width:
        made.setFixedWidth(width)
    return made


def _filled(layout: Box, parts: Iterable[Part], grow: Part, spacing: int) -> Box:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, int(part is grow))
        else:
            layout.addLayout(part, int(part is grow))
    return layout
