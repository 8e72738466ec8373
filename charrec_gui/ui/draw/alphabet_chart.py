"""A chart of the characters that can be drawn."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from charrec_gui.ui.widgets.translation import character_title, tr
from training.datasets.alphabets import joined_forms

_CELL = 42


class Chart(QListWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("chart")
        self.setAccessibleName(tr("Alphabet"))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(lambda item: self.picked.emit(item.text()))

    def show_labels(self, labels: Sequence[str]) -> None:
        self.clear()
        self.ensurePolished()
        for label in labels:
            item = QListWidgetItem(label, self)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            width = self.fontMetrics().horizontalAdvance(label) + 20 if len(label) > 1 else 0
            item.setSizeHint(QSize(min(max(width, _CELL), 5 * _CELL), _CELL))
            item.setToolTip(
                "\n".join([character_title(label), "   ".join(joined_forms(label))]).strip()
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if event.key() in keys and self.currentItem():
            self.picked.emit(self.currentItem().text())
        else:
            super().keyPressEvent(event)
