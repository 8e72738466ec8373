"""A command is one action that a menu, a button and a key share."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton

from charrec_gui.ui.widgets.controls import button

Keys = QKeySequence.StandardKey


class Command(QAction):
    """Its key works while it is in a menu: see `Page.menus`."""

    def __init__(
        self,
        parent: QObject,
        text: str,
        run: Callable[[], object],
        key: str | Keys = "",
        symbol: str = "",
        tip: str = "",
    ) -> None:
        super().__init__(text, parent)
        self.symbol, self.tip = symbol, tip
        self._run = run
        self._applies: Callable[[], object] = lambda: True
        self.setShortcuts(
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
        self.triggered.connect(self._run_if_it_applies)

    def when(self, applies: Callable[[], object], *changes: SignalInstance) -> Self:
        """Enabled only while `applies()` is true. It is asked again after each of `changes`."""
        self._applies = applies
        for change in changes:
            change.connect(self.refresh)
        self.refresh()
        return self

    def checkable(self, checked: bool = False) -> Self:
        self.setCheckable(True)
        self.setChecked(checked)
        return self

    def refresh(self) -> None:
        self.setEnabled(bool(self._applies()))

    def button(self, role: str = "") -> QPushButton:
        """A button that follows this command. With the role "icon", it shows no text."""
        made = button("", self.trigger, self.symbol, role)

        def follow() -> None:
            made.setText("" if role == "icon" else self.text())
            made.setAccessibleName(self.text())
            made.setEnabled(self.isEnabled())
            made.setCheckable(self.isCheckable())
            made.setChecked(self.isChecked())
            made.setToolTip(self._tool_tip(shows_text=role != "icon"))

        self.changed.connect(follow)
        made.clicked.connect(follow)  # Qt unchecks the button, even if the command stays checked.
        follow()
        return made

    def _tool_tip(self, shows_text: bool) -> str:
        key = self.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        if key:
            return f"{self.tip or self.text()} ({key})"
        return self.tip or ("" if shows_text else self.text())

    def _run_if_it_applies(self) -> None:
        if self._applies():
            self._run()
