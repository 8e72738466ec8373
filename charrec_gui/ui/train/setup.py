"""The choices before a run: data, recipe, and the rest folded under Advanced."""

from pathlib import Path
from typing import cast, get_args

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QScrollArea

from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.train.augmentation_preview import AugmentationPreview
from charrec_gui.ui.train.recipe_form import RecipeForm
from charrec_gui.ui.widgets import controls, dialogs
from charrec_gui.ui.widgets.banner import Banner
from charrec_gui.ui.widgets.controls import STRETCH, button, chooser, column, label, panel, row
from charrec_gui.ui.widgets.icons import set_symbol
from charrec_gui.ui.widgets.translation import set_title, tr
from training.datasets.catalogue import CATALOGUE
from training.datasets.library import needs_download
from training.errors import CharrecError
from training.models.lookup import find_model, model_names, shipped_card
from training.runs import recipe as recipes
from training.runs.plan import make_plan
from training.runs.run import DeviceChoice, Run, create_run
from training.runs.statistics import estimated_statistics

_KEY = Qt.ItemDataRole.UserRole
_CHECKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class TrainSetup(QScrollArea):
    def __init__(self, workspace: Workspace, banner: Banner) -> None:
        super().__init__(widgetResizable=True)
        self._workspace, self._banner = workspace, banner
        self.sets = QListWidget()
        self.sets.setAccessibleName(tr("Data"))
        self.sets.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.sets.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recipes = chooser(tr("Recipe"), recipes.recipe_names())
        self.recipes.setToolTip(tr("A recipe is a network with all the settings to train it."))
        self.recipes.setCurrentText(workspace.preferences.recipe)
        self.sets.setToolTip(tr("The labelled samples that the model learns from."))
        self._description = label(role="muted", wrap=True)
        self.advanced = controls.toggle(tr("Advanced"), self._fold, "fold", "flat")
        self.form, self.preview = RecipeForm(), AugmentationPreview()
        self.base, self.device = (
            chooser(tr("Start from")),
            chooser(tr("Device"), get_args(DeviceChoice)),
        )
        self.form.form.addRow(self.preview)
        self.form.add_row(
            tr("Start from"), self.base, tr("Fine-tune a model that has already learned.")
        )
        self.form.add_row(tr("Device"), self.device, tr("Auto takes a graphics card if one works."))
        self.form.form.addRow(row(button(tr("Load…"), self._load), button(tr("Save…"), self._save)))
        self.form.hide()

        data, recipe = label(tr("Data"), "heading"), label(tr("Recipe"), "heading")
        parts = (data, self.sets, recipe, self.recipes, self._description, self.advanced, self.form)
        content = column(*parts, STRETCH)
        content.setContentsMargins(0, 0, 4, 0)
        self.setWidget(panel(content))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.recipes.currentIndexChanged.connect(self._show_recipe)
        self.base.currentIndexChanged.connect(self._show_base)
        self.form.changed.connect(self._update_preview)
        self.sets.itemChanged.connect(self._update_preview)
        workspace.sets_changed.connect(self._list_sets)
        workspace.models_changed.connect(self._list_models)
        self._list_sets()
        remembered = [key for key in workspace.preferences.data if key in workspace.sets]
        self.choose_data(remembered or [next(iter(workspace.sets))])
        self._list_models()
        self._show_recipe()

    def chosen_data(self) -> list[str]:
        return [item.data(_KEY) for item in self._items() if item.checkState() == _CHECKS[True]]

    def choose_data(self, keys: list[str]) -> None:
        for item in self._items():
            item.setCheckState(_CHECKS[item.data(_KEY) in keys])

    def choose_defaults(self, data: str) -> None:
        self.choose_data([data])
        self.base.setCurrentIndex(0)
        self.recipes.setCurrentText(recipes.DEFAULT_RECIPE)
        self._show_recipe()

    def new_run(self) -> Run:
        if not self.chosen_data():
            raise CharrecError(tr("Tick at least one data set."))
        preferences = self._workspace.preferences
        preferences.data, preferences.recipe = self.chosen_data(), self.recipes.currentText()
        device = cast(DeviceChoice, self.device.currentText())
        return create_run(
            self.chosen_data(), self.form.recipe(), device=device, start_from=self._base()
        )

    def _items(self) -> list[QListWidgetItem]:
        return [self.sets.item(place) for place in range(self.sets.count())]

    def _base(self) -> Path | None:
        return find_model(self.base.currentText()) if self.base.currentIndex() > 0 else None

    def _list_sets(self) -> None:
        chosen = self.chosen_data()
        with QSignalBlocker(self.sets):
            self.sets.clear()
            for key, info in self._workspace.sets.items():
                note = tr("synthetic") if info.synthetic else f"{info.samples:,}"
                if needs_download(key):
                    note = tr("downloads {} MB").format(CATALOGUE[key].megabytes)
                QListWidgetItem(f"{set_title(key)} · {note}", self.sets).setData(_KEY, key)
            self.choose_data(chosen)
        self.sets.ensurePolished()
        self.sets.setFixedHeight(self.sets.sizeHintForRow(0) * min(self.sets.count(), 9) + 12)

    def _list_models(self) -> None:
        before = self.base.currentText()
        controls.refill(self.base, [tr("nothing"), *model_names()])
        if before not in ("", self.base.currentText()):
            self._show_base()

    def _recipe(self) -> recipes.Recipe:
        recipe = recipes.load_recipe(self.recipes.currentData() or self.recipes.currentText())
        return recipe

    def _show_recipe(self) -> None:
        with self._banner.catching():
            recipe = self._recipe()
            self._description.setText(tr(recipe.description))
            self.form.show_recipe(recipe)

    def _show_base(self) -> None:
        with self._banner.catching():
            self.form.show_recipe(self._recipe(), only=("network", "learning_rate"))
            self.form.fields["network"].setEnabled(self._base() is None)

    def _fold(self) -> None:
        is_open = self.advanced.isChecked()
        set_symbol(self.advanced, "unfold" if is_open else "fold")
        self.form.setVisible(is_open)
        if is_open:  # Once the layout has made room.
            QTimer.singleShot(0, self, lambda: self.verticalScrollBar().setValue(self.advanced.y()))
        self._update_preview()

    def _update_preview(self) -> None:
        if not self.advanced.isChecked():
            return
        sets = self._workspace.sets
        # A preview is no reason to download anything.
        here = [key for key in self.chosen_data() if sets[key].samples and not needs_download(key)]
        self.preview.show_set([*here, *sets][0])
        chosen = [sets[key] for key in self.chosen_data() or sets]
        with self._banner.catching():
            plan = make_plan(self.form.recipe(), estimated_statistics(chosen), None, shipped_card())
            self.preview.show_strength(plan.augmentation)

    def _load(self) -> None:
        if path := dialogs.ask_to_open(self, tr("Recipes"), [".toml"]):
            with self._banner.catching():
                recipes.load_recipe(path)
                self.recipes.addItem(path.name, str(path))
                self.recipes.setCurrentIndex(self.recipes.count() - 1)

    def _save(self) -> None:
        if path := dialogs.ask_to_save(self, tr("Save the recipe"), "recipe.toml"):
            with self._banner.catching():
                recipes.save_recipe(self.form.recipe(), path)
