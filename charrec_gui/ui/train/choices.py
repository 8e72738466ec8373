"""What the user has chosen for the next run, and the plan that this leads to."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtCore import QObject, Signal

from charrec_gui.ui.shell.model_ref import ModelRef
from charrec_gui.ui.shell.workspace import Workspace
from training.datasets.library import needs_download
from training.errors import CharrecError, describe
from training.messages import Message
from training.models.card import card_of
from training.models.lookup import model_names, shipped_card
from training.models.network import Network
from training.runs.plan import Plan, make_plan
from training.runs.recipe import DEFAULT_RECIPE, Recipe, load_recipe, recipe_names, with_changes
from training.runs.run import DeviceChoice, Run, create_run
from training.runs.statistics import estimated_statistics


@dataclass(frozen=True)
class Choices:
    data: tuple[str, ...]
    recipe: str = DEFAULT_RECIPE
    """A built-in recipe's name, or a file's path."""
    changes: dict[str, Any] = field(default_factory=dict)
    """The settings that the user has set, as typed."""
    network: Network | None = None
    """None leaves it to the recipe."""
    base: ModelRef | None = None
    """The model to fine-tune."""
    device: DeviceChoice = "auto"


class TrainState(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, preferences = workspace, workspace.preferences
        self.plan: Plan | None = None
        """As far as it is known before the data is opened. None while there is a problem."""
        self.problem: Message | None = None
        recipe = preferences.recipe if preferences.recipe in recipe_names() else DEFAULT_RECIPE
        self.choices = Choices(tuple(preferences.data), recipe)
        self._drop_what_is_gone()
        if not self.choices.data:
            self.choose(data=(next(iter(self.sets)),))
        workspace.sets_changed.connect(self._drop_what_is_gone)
        workspace.models_changed.connect(self._drop_what_is_gone)

    def choose(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        self.plan = self.problem = None
        try:
            self.plan = self._planned()
        except (CharrecError, OSError) as error:
            self.problem = describe(error)
        self.changed.emit()

    def choose_recipe(self, recipe: str) -> None:
        self.choose(recipe=recipe, changes={}, network=None)

    def set(self, name: str, value: object) -> None:
        """None gives the setting back to the recipe."""
        changes = self.choices.changes | {name: value}
        self.choose(changes={key: each for key, each in changes.items() if each is not None})

    def recipe(self) -> Recipe:
        choices = self.choices
        layers = msgspec.structs.asdict(choices.network) if choices.network else {}
        return with_changes(load_recipe(choices.recipe), **choices.changes, **layers)

    def network(self) -> Network | None:
        """The one to show: the plan's, or else the one that was asked for and may be broken."""
        if self.plan:
            return self.plan.built_network()
        try:
            recipe = load_recipe(self.choices.recipe)
        except (CharrecError, OSError):
            return self.choices.network
        return self.choices.network or (recipe.chosen_network() if recipe.layers else None)

    def local_data(self) -> list[str]:
        """The chosen sets that can be opened without a download."""
        chosen = self.choices.data
        return [name for name in chosen if self.sets[name].samples and not needs_download(name)]

    def new_run(self) -> Run:
        choices, preferences = self.choices, self._workspace.preferences
        preferences.data, preferences.recipe = list(choices.data), choices.recipe
        return create_run(
            choices.data, self.recipe(), device=choices.device, start_from=self._base()
        )

    def _base(self) -> Path | None:
        return self.choices.base.path if self.choices.base else None

    def _planned(self) -> Plan:
        if not self.choices.data:
            raise CharrecError("Tick at least one data set.")
        data, base = (
            estimated_statistics([self.sets[name] for name in self.choices.data]),
            self._base(),
        )
        return make_plan(self.recipe(), data, card_of(base) if base else None, shipped_card())

    def _drop_what_is_gone(self) -> None:
        self.sets, self.models = self._workspace.sets, model_names()
        self.choose(
            data=tuple(name for name in self.choices.data if name in self.sets),
            base=self.choices.base.latest() if self.choices.base else None,
        )
