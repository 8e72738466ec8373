"""Says what went wrong, without getting in the way.

It goes when its cause does: at the next attempt, or when the user has seen it and leaves the page.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QHideEvent
from PySide6.QtWidgets import QFrame

from charrec_gui.ui.widgets.controls import button, icon_button, label, row
from charrec_gui.ui.widgets.problems import problem_of
from charrec_gui.ui.widgets.translation import tr, translated
from training.errors import CharrecError


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._details = ""
        self._cause: object = None
        self.copy = button(tr("Copy details"), self._copy_details, "copy")
        dismiss = icon_button(tr("Dismiss"), self.hide, "close", "flat")
        layout = row(self.message, self.copy, dismiss, grow=self.message)
        layout.setContentsMargins(12, 4, 8, 4)
        self.setLayout(layout)
        self.hide()

    def complain(self, message: str, details: str = "", cause: object = None) -> None:
        self.message.setText(translated(message))
        self._details, self._cause = details, cause
        self.copy.setVisible(bool(details))
        self.show()

    def resolve(self, *causes: object) -> None:
        """Hide the message if it came from one of these causes."""
        if self._cause in causes:
            self.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # Its page was left. A minimised window is spontaneous.
            self.hide()

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Show an error from the block here, and carry on."""
        self.hide()
        try:
            yield
        except (CharrecError, OSError) as error:
            self.complain(*problem_of(error))

    def guarded(self, action: Callable[[], object]) -> Callable[[], None]:
        def guarded_action() -> None:
            with self.catching():
                action()

        return guarded_action

    def _copy_details(self) -> None:
        QGuiApplication.clipboard().setText(self._details)
