"""The main choices before a run: the data and the recipe."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from charrec_gui.ui.train.choices import TrainState
from charrec_gui.ui.train.setting_field import SettingField
from charrec_gui.ui.widgets.controls import chooser, column, explained, label, row
from charrec_gui.ui.widgets.translation import set_title, tr
from training.datasets.catalogue import CATALOGUE
from training.datasets.library import needs_download
from training.datasets.samples import SetInfo
from training.runs.recipe import recipe_names

_NAME = Qt.ItemDataRole.UserRole
_CHECKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class _TickList(QListWidget):
    """A click anywhere on a row ticks it."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if item := self.itemAt(event.position().toPoint()):
            item.setCheckState(_CHECKS[item.checkState() != _CHECKS[True]])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().height())


class DataAndRecipe(QWidget):
    def __init__(self, state: TrainState) -> None:
        super().__init__()
        self._state = state
        self._listed: dict[str, SetInfo] | None = None
        self._sets = explained(_TickList(), tr("The labelled samples that the model learns from."))
        self._sets.setAccessibleName(tr("Data"))
        self._sets.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self._sets.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._recipes = chooser(tr("Recipe"), {name: name for name in recipe_names()})
        self._recipes.setToolTip(tr("A recipe is a network with all the settings to train it."))
        self._description = label(role="muted", wrap=True)
        self._supplement = QCheckBox(tr("Add missing ways of writing"))
        self._supplement_text = label(role="muted", wrap=True)
        limit = SettingField(state, "max_samples", tr("Use only"))
        limit.setToolTip(tr("With few samples, a network learns them by heart: it over-fits."))
        self.setLayout(
            column(
                *(label(tr("Data"), "heading"), self._sets),
                row(label(tr("Use only")), limit, label(tr("samples")), grow=limit),
                *(label(tr("Recipe"), "heading"), self._recipes, self._description),
                *(self._supplement, self._supplement_text),
                grow=self._sets,
            )
        )
        self._sets.itemChanged.connect(self._take_data)
        self._recipes.activated.connect(lambda: state.choose_recipe(self._recipes.currentData()))
        self._supplement.clicked.connect(lambda on: state.set("supplement", on))
        state.changed.connect(self._show)
        self._show()

    def _items(self) -> list[QListWidgetItem]:
        return [self._sets.item(index) for index in range(self._sets.count())]

    def _take_data(self) -> None:
        ticked = (item for item in self._items() if item.checkState() == _CHECKS[True])
        self._state.choose(data=tuple(item.data(_NAME) for item in ticked))

    def _show(self) -> None:
        choices, plan = self._state.choices, self._state.plan
        with QSignalBlocker(self._sets):
            if self._listed is not self._state.sets:
                self._list_sets()
            for item in self._items():
                item.setCheckState(_CHECKS[item.data(_NAME) in choices.data])
        if self._recipes.findData(choices.recipe) < 0:
            self._recipes.addItem(Path(choices.recipe).name, choices.recipe)
        self._recipes.setCurrentIndex(self._recipes.findData(choices.recipe))
        if not plan:
            return
        self._description.setText(tr(plan.description))
        self._supplement.setChecked(plan.supplement)
        is_offered = plan.supplement or "supplement" in choices.changes
        self._supplement.setEnabled(is_offered)
        self._supplement_text.setText(
            tr("If the classes are characters that charrec knows, generated drawings are added.")
            if plan.supplement
            else tr("It learns from the chosen data alone.")
        )

    def _list_sets(self) -> None:
        self._listed = self._state.sets
        self._sets.clear()
        for name, info in self._listed.items():
            note = tr("synthetic") if info.synthetic else f"{info.samples:,}"
            if needs_download(name):
                note = tr("downloads {} MB").format(CATALOGUE[name].megabytes)
            about = tr(info.description) if info.credit else ""
            item = QListWidgetItem(f"{set_title(name)} · {note}\n{about}".strip(), self._sets)
            item.setData(_NAME, name)
            item.setToolTip(about)
            item.setSizeHint(QSize(0, self.fontMetrics().size(0, item.text()).height() + 16))
