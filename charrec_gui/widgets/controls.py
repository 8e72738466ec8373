"""Short ways to make the usual widgets and layouts."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFileDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from charrec_gui.widgets.theme import colours, icon

STRETCH = None
Part: TypeAlias = QWidget | QLayout | None
Box = TypeVar("Box", bound=QBoxLayout)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text: labels and file names come from users."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    # Absolute, or a label that starts with an Arabic letter would jump to the right.
    made.setAlignment(
        Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
    )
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
        made.setIcon(icon(symbol, colours().on_accent if role == "primary" else None))
    if action:
        made.clicked.connect(lambda: action())
    return made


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


def chooser(name: str, choices: Iterable[str] = ()) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(10)
    made.addItems(list(choices))
    return made


def refill(box: QComboBox, choices: Iterable[str], current: str | None = None) -> None:
    """Replace the choices, silently, and keep the chosen one if it is still there."""
    current = current or box.currentText()
    with QSignalBlocker(box):
        box.clear()
        box.addItems(list(choices))
        box.setCurrentText(current)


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


def confirm(parent: QWidget, question: str, action: str) -> bool:
    box = QMessageBox(QMessageBox.Icon.Question, "charrec", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    yes = box.addButton(action, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is yes


def ask_to_open(parent: QWidget, title: str, suffixes: Iterable[str]) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    chosen, _ = QFileDialog.getOpenFileName(parent, title, "", f"{title} ({patterns});;(*)")
    return Path(chosen) if chosen else None


def ask_to_save(parent: QWidget, title: str, suggestion: str) -> Path | None:
    dialog = QFileDialog(parent, title, "", f"*{Path(suggestion).suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(suggestion).suffix)
    dialog.selectFile(suggestion)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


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
