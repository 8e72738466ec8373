"""The text that drawn characters add up to."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from charrec_gui.ui.widgets.commands import Command, Keys
from charrec_gui.ui.widgets.controls import row
from charrec_gui.ui.widgets.translation import tr


class TextLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.edit = QLineEdit(placeholderText=tr("Press Enter to add each answer here"))
        self.edit.setObjectName("text")
        self.edit.setAccessibleName(tr("Text so far"))
        self.space = Command(self, tr("Space"), lambda: self.append(" "), symbol="space")
        self.backspace = Command(self, tr("Backspace"), self.edit.backspace, symbol="backspace")
        self.copy = Command(self, tr("Copy"), self._copy, Keys.Copy, "copy", tr("Copy the text"))
        for command in (self.backspace, self.copy):
            command.when(self.edit.text, self.edit.textChanged)
        buttons = (self.space.button("icon"), self.backspace.button("icon"), self.copy.button())
        self.setLayout(row(self.edit, *buttons, spacing=6))

    def append(self, text: str) -> None:
        self.edit.deselect()
        self.edit.insert(text)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.edit.text())
