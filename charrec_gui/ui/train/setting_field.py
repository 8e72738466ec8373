"""A field for one number of a recipe."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from charrec_gui.ui.train.choices import TrainState
from charrec_gui.ui.widgets.translation import tr


class SettingField(QLineEdit):
    """While it is empty, it shows the planned value in grey.

    It takes any text, so that a value out of range is explained, not changed into another.
    """

    def __init__(self, state: TrainState, name: str, title: str) -> None:
        super().__init__()
        self._state, self._name = state, name
        self._words = {"auto": tr("auto"), "all": tr("all")}
        self.setAccessibleName(title)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.textEdited.connect(lambda: state.set(name, self._value()))
        state.changed.connect(self._show)
        self._show()

    def _value(self) -> float | str | None:
        text = self.text().strip()
        try:
            return int(text) if text.isdecimal() else float(text)
        except ValueError:
            return next(
                (word for word, shown in self._words.items() if shown == text), text or None
            )

    def _show(self) -> None:
        chosen = self._state.choices.changes.get(self._name)
        if str(chosen) != str(self._value()):
            self.setText("" if chosen is None else str(chosen))
        if self._state.plan:
            planned = getattr(self._state.plan, self._name)
            self.setPlaceholderText(
                f"{planned:g}"
                if isinstance(planned, float)
                else self._words.get(planned, str(planned))
            )
