"""A control for each choice that a source's description offers."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from charrec_gui.ui.widgets.controls import chooser, label
from charrec_gui.ui.widgets.translation import tr, translated
from training.datasets.readers.description import Choice, Choices, Description

_MOST_CHOICES = 40
"""A column that was mistaken for the splits could have a value in every row."""
_LONG_NAME = 30
"""In characters. A longer path on one line would push its control out of sight."""


class ChoiceForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.choices = Choices()
        """Only what the user has set. The rest is worked out anew each time."""
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)

    def show_description(self, description: Description) -> None:
        while self._form.rowCount():
            self._form.removeRow(0)
        offered = [
            each for each in description.choices.values() if len(each.options) > 1 or not each.value
        ]
        for choice in offered[-_MOST_CHOICES:]:
            title = label(translated(choice.title), wrap=len(choice.subject) > _LONG_NAME)
            self._form.addRow(title, self._control(choice))

    def use_labels_file(self, path: Path) -> None:
        self.choices = replace(self.choices, labels_file=path, label_column="", labels_from="")
        self.changed.emit()

    def _control(self, choice: Choice) -> QComboBox:
        box = chooser(translated(choice.title))
        for value, text in choice.options.items():
            box.addItem(translated(text), value)
        box.setPlaceholderText(tr("Choose…"))
        box.setCurrentIndex(box.findData(choice.value))
        box.activated.connect(lambda: self._choose(choice, box.currentData()))
        if choice.value is None:
            box.setFocus()
        return box

    def _choose(self, choice: Choice, value: str) -> None:
        changes: dict[str, Any] = {choice.name: value}
        if choice.subject:
            changes = {choice.name: {**self.choices.split_as, choice.subject: value}}
        elif choice.name == "split_column":  # The earlier splits were for another column's values.
            changes["split_as"] = {}
        elif choice.name == "form":  # The earlier choices were about other files.
            self.choices = Choices(zip_encoding=self.choices.zip_encoding)
        self.choices = replace(self.choices, **changes)
        self.changed.emit()
