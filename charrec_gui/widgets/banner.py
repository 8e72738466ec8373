"""Says what went wrong, without getting in the way."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from charrec_gui.widgets.controls import button, label, row
from training.errors import CharrecError, describe


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        dismiss = button("", self.hide, "close", "flat")
        dismiss.setAccessibleName(self.tr("Dismiss"))
        layout = row(self.message, dismiss, grow=self.message)
        layout.setContentsMargins(12, 4, 8, 4)
        self.setLayout(layout)
        self.hide()

    def complain(self, message: str) -> None:
        self.message.setText(message)
        self.show()

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Show an error from the block here, and carry on."""
        self.hide()
        try:
            yield
        except (CharrecError, OSError) as error:
            self.complain(describe(error))
