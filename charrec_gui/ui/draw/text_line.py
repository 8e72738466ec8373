"""The text that drawn characters add up to."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from charrec_gui.ui.widgets.controls import button, icon_button, row
from charrec_gui.ui.widgets.translation import tr


class TextLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.edit = QLineEdit(placeholderText=tr("Press Enter to add each answer here"))
        self.edit.setObjectName("text")
        self.edit.setAccessibleName(tr("Text so far"))
        self.space = icon_button(tr("Space"), lambda: self.append(" "), "space")
        self.backspace = icon_button(tr("Backspace"), self.edit.backspace, "backspace")
        self.copy = button(tr("Copy"), self._copy, "copy")
        self.setLayout(row(self.edit, self.space, self.backspace, self.copy, spacing=6))
        self.edit.textChanged.connect(self._enable)
        self._enable()

    def append(self, text: str) -> None:
        self.edit.deselect()
        self.edit.insert(text)

    def _enable(self) -> None:
        for action in (self.backspace, self.copy):
            action.setEnabled(bool(self.edit.text()))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.edit.text())
