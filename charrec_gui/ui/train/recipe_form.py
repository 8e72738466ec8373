"""A recipe's settings, as a form."""

from collections.abc import Sequence
from typing import Any, get_args

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QFormLayout, QWidget

from charrec_gui.ui.widgets.controls import chooser
from charrec_gui.ui.widgets.translation import tr
from training.models.network import network_names
from training.runs.recipe import MAX_AUGMENTATION, OptimiserName, Recipe, with_changes


class _Number(QDoubleSpinBox):
    """With a `word`, one step below the lowest number stands for that word."""

    def __init__(self, low: float, high: float, step: float, word: str = "") -> None:
        super().__init__(decimals=0 if step >= 1 else 8, singleStep=step)
        self.word = word
        self.setLocale(QLocale.c())
        self.setRange(low - step if word else low, high)
        self.setSpecialValueText({"auto": tr("auto"), "all": tr("all")}.get(word, ""))
        self.setMinimumWidth(90)

    def textFromValue(self, value: float) -> str:
        return f"{value:.8f}".rstrip("0").rstrip(".")

    def setting(self) -> str | float:
        if self.word and self.value() == self.minimum():
            return self.word
        return self.value() if self.decimals() else int(self.value())

    def show_setting(self, setting: Any) -> None:
        self.setValue(self.minimum() if setting == self.word else setting)


class RecipeForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, QComboBox | _Number] = {}
        self.form = QFormLayout(self)
        self.form.setContentsMargins(0, 0, 0, 0)
        self._base = Recipe()
        for name, title, field, tip in (
            (
                "network",
                tr("Network"),
                chooser(tr("Network"), ["auto", *network_names()]),
                tr("The layers that turn pixels into an answer."),
            ),
            (
                "epochs",
                tr("Epochs"),
                _Number(1, 100_000, 1, "auto"),
                tr("How many times training goes through the data."),
            ),
            (
                "batch_size",
                tr("Batch size"),
                _Number(2, 1_000_000, 1, "all"),
                tr("How many samples each step learns from."),
            ),
            (
                "optimiser",
                tr("Optimiser"),
                chooser(tr("Optimiser"), get_args(OptimiserName)),
                tr("The rule that turns mistakes into changes of the weights."),
            ),
            (
                "learning_rate",
                tr("Learning rate"),
                _Number(1e-8, 1e6, 0.001),
                tr("How far the weights move in one step."),
            ),
            (
                "weight_decay",
                tr("Weight decay"),
                _Number(0, 1, 0.001),
                tr("Pulls weights towards zero, against learning by heart."),
            ),
            (
                "validation_share",
                tr("Validation share"),
                _Number(0, 0.5, 0.01),
                tr("The part of the data kept back to check on progress."),
            ),
            (
                "seed",
                tr("Seed"),
                _Number(0, 2**53, 1),
                tr("The same seed gives the same model on the CPU."),
            ),
            (
                "augmentation",
                tr("Augmentation"),
                _Number(0, MAX_AUGMENTATION, 0.1, "auto"),
                tr("How much each sample is bent and re-inked whenever it is shown."),
            ),
        ):
            self.fields[name] = field
            self.add_row(title, field, tip)
            edited = field.valueChanged if isinstance(field, _Number) else field.currentIndexChanged
            edited.connect(self.changed)

    def add_row(self, title: str, field: QWidget, tip: str) -> None:
        self.form.addRow(title, field)
        field.setAccessibleName(title)
        field.setToolTip(tip)
        self.form.labelForField(field).setToolTip(tip)

    def show_recipe(self, recipe: Recipe, only: Sequence[str] = ()) -> None:
        """With `only`, the other fields keep what the user put there."""
        self._base = recipe
        for name in only or self.fields:
            field = self.fields[name]
            if isinstance(field, _Number):
                field.show_setting(getattr(recipe, name))
            else:
                field.setCurrentText(getattr(recipe, name))

    def recipe(self) -> Recipe:
        settings = {
            name: field.setting() if isinstance(field, _Number) else field.currentText()
            for name, field in self.fields.items()
        }
        return with_changes(
            self._base, **{k: v for k, v in settings.items() if v != getattr(self._base, k)}
        )
