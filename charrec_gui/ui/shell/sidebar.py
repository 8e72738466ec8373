"""The column of tabs, one for each page."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QToolButton

from charrec_gui.ui.widgets.commands import Command
from charrec_gui.ui.widgets.controls import STRETCH, column
from charrec_gui.ui.widgets.icons import set_symbol


class Sidebar(QFrame):
    def __init__(self, commands: Iterable[Command]) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        layout = column(*map(_tab, commands), STRETCH, spacing=4)
        layout.setContentsMargins(6, 16, 6, 8)
        self.setLayout(layout)


def _tab(command: Command) -> QToolButton:
    tab = QToolButton()
    tab.setCheckable(True)
    tab.setAutoExclusive(True)
    tab.setText(command.text())
    tab.setToolTip(command.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
    set_symbol(tab, command.symbol)
    tab.setIconSize(QSize(24, 24))
    tab.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    tab.setFixedWidth(70)
    tab.clicked.connect(command.trigger)
    command.toggled.connect(tab.setChecked)
    return tab
