"""The Advanced tab: a recipe's other settings, and loading and saving it."""

from typing import get_args

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QWidget

from charrec_gui.ui.shell.model_ref import ModelRef
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.train.augmentation_preview import AugmentationPreview
from charrec_gui.ui.train.choices import TrainState
from charrec_gui.ui.train.setting_field import SettingField
from charrec_gui.ui.widgets import dialogs
from charrec_gui.ui.widgets.controls import STRETCH, chooser, column, label, refill, row
from charrec_gui.ui.widgets.translation import tr
from training.outputs import check_output
from training.runs.recipe import RECIPE_FILE_KIND, OptimiserName, load_recipe, save_recipe
from training.runs.run import DeviceChoice

_NARROWEST_FIELD = 90


class RecipeForm(QWidget):
    def __init__(self, state: TrainState, page: Page) -> None:
        super().__init__()
        self._state = state
        self._optimiser = chooser(tr("Optimiser"), get_args(OptimiserName))
        self._base, self._device = (
            chooser(tr("Start from")),
            chooser(tr("Device"), get_args(DeviceChoice)),
        )
        self._preview = AugmentationPreview()
        left, right = QFormLayout(), QFormLayout()
        for form, name, title, tip in (
            (left, "epochs", tr("Epochs"), tr("How many times training goes through the data.")),
            (left, "batch_size", tr("Batch size"), tr("How many samples each step learns from.")),
            (
                left,
                "learning_rate",
                tr("Learning rate"),
                tr("How far the weights move in one step."),
            ),
            (
                left,
                "weight_decay",
                tr("Weight decay"),
                tr("Pulls weights towards zero, against learning by heart."),
            ),
            (
                left,
                "augmentation",
                tr("Augmentation"),
                tr("How much each sample is bent and re-inked whenever it is shown."),
            ),
            (
                right,
                "validation_share",
                tr("Validation share"),
                tr("The part of the data kept back to check on progress."),
            ),
            (right, "seed", tr("Seed"), tr("The same seed gives the same model on the CPU.")),
        ):
            _add_row(form, SettingField(state, name, title), tip)
        _add_row(
            right, self._optimiser, tr("The rule that turns mistakes into changes of the weights.")
        )
        _add_row(right, self._base, tr("Fine-tune a model that has already learned."))
        _add_row(right, self._device, tr("Auto takes a graphics card if one works."))
        load = page.command(tr("Load a recipe…"), self._load, symbol="import")
        save = page.command(tr("Save the recipe…"), self._save, symbol="save")
        self.commands = load, save
        forms = row(left, right, spacing=24)
        forms.setStretch(0, 1)
        forms.setStretch(1, 1)
        advice = label(
            tr("Grey values are estimated from the recipe and the data. Type a value to fix it."),
            "muted",
            wrap=True,
        )
        files = row(load.button(), save.button(), STRETCH)
        self.setLayout(column(advice, forms, self._preview, STRETCH, files, spacing=12))

        self._optimiser.textActivated.connect(lambda name: state.set("optimiser", name))
        self._device.textActivated.connect(lambda name: state.choose(device=name))
        self._base.activated.connect(self._take_base)
        state.changed.connect(self._show)

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _take_base(self, index: int) -> None:
        base = ModelRef.named(self._base.currentText()) if index else None
        self._state.choose(base=base, network=None)

    def _show(self) -> None:
        state = self._state
        if not self.isVisible():
            return  # The preview takes a process of its own.
        base = state.choices.base
        refill(self._base, [tr("nothing"), *state.models], base.name if base else tr("nothing"))
        self._device.setCurrentText(state.choices.device)
        self._preview.show_set([*state.local_data(), *state.sets][0])
        if state.plan:
            self._optimiser.setCurrentText(state.plan.optimiser)
            self._preview.show_strength(state.plan.augmentation)

    def _load(self) -> None:
        if path := dialogs.ask_to_open(self, tr("Recipes"), [".toml"]):
            load_recipe(path)
            self._state.choose_recipe(str(path))

    def _save(self) -> None:
        recipe = self._state.recipe()
        if path := dialogs.ask_to_save(self, tr("Save the recipe"), "recipe.toml"):
            check_output(path, RECIPE_FILE_KIND)
            save_recipe(recipe, path)


def _add_row(form: QFormLayout, field: QWidget, tip: str) -> None:
    form.setSpacing(8)
    field.setMinimumWidth(_NARROWEST_FIELD)
    form.addRow(field.accessibleName(), field)
    for part in (field, form.labelForField(field)):
        part.setToolTip(tip)
