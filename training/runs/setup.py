"""Open a run's data and make its plan: all that comes before the task and PyTorch."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from training.datasets.library import open_sets
from training.datasets.samples import SampleSet
from training.datasets.storage.fixes import state_of
from training.jobs import Job
from training.messages import Message, first_few
from training.models.card import Card, card_of
from training.models.lookup import SHIPPED_PATH, shipped_card
from training.runs.events import Started
from training.runs.few_shot import has_few_samples
from training.runs.plan import Plan, make_plan, plan_notes
from training.runs.recipe import Recipe, with_changes
from training.runs.run import Run
from training.runs.statistics import statistics_of


@dataclasses.dataclass(frozen=True)
class Setup:
    sets: list[SampleSet]
    plan: Plan
    base_path: Path | None
    base: Card | None
    """The model that training starts from."""
    notes: list[Message]
    can_check_data: bool = True
    """Whether `digest` can be compared with that of the run's checkpoint."""

    @property
    def digest(self) -> str:
        """Changes whenever the samples, or the fixes on them, do."""
        return "".join(map(state_of, self.sets))


def set_up(
    sets: Sequence[SampleSet],
    recipe: Recipe,
    base_path: Path | None = None,
    plan: Plan | None = None,
) -> Setup:
    """A run that is resumed brings its `plan`."""
    base = card_of(base_path) if base_path else None
    plan = plan or make_plan(recipe, statistics_of(sets), base, shipped_card())
    if plan.start == "shipped model":
        base_path, base = SHIPPED_PATH, shipped_card()
    notes = [*(note for samples in sets for note in samples.notes), *plan_notes(recipe, plan)]
    if empty := _empty_classes(sets, plan):
        named = first_few(empty)
        notes.append(
            Message("These classes have no samples, so the model leaves them out: {}", named)
        )
    return Setup(list(sets), plan, base_path, base, notes)


def set_up_run(run: Run) -> Job[Setup]:
    sets = yield from open_sets(run.request.data)
    recipe, base_path = run.recipe(), run.base_path if run.base_path.exists() else None
    has_checkpoint = run.checkpoint_path.exists()
    if run.request.version == 1:
        started = run.history().started if has_checkpoint else None
        recipe, base_path = _from_version_1(recipe, base_path, started, sets)
    setup = set_up(sets, recipe, base_path, run.plan() if has_checkpoint else None)
    run.save_plan(setup.plan)
    if run.request.version == 1 and has_checkpoint and any(map(_only_photos_differ, sets)):
        note = Message("Photos are read differently now, so changes to them cannot be noticed.")
        return dataclasses.replace(setup, notes=[*setup.notes, note], can_check_data=False)
    return setup


def _only_photos_differ(samples: SampleSet) -> bool:
    """Version 1 did not compress photos. It also trained on a validation split, which is worse."""
    return bool(samples.index["photo_size"].any() and not samples.index["validation"].any())


def _empty_classes(sets: Sequence[SampleSet], plan: Plan) -> list[str]:
    """Such as a class that was named on the Teach page, but never drawn."""
    empty: list[str] = []
    for samples in (each.unfixed or each for each in sets):
        counts = np.bincount(samples.index["label"], minlength=len(samples.info.labels))
        empty += [samples.info.labels[index] for index in np.flatnonzero(counts == 0)]
    return [label for label in dict.fromkeys(empty) if label not in plan.labels]


def _from_version_1(
    recipe: Recipe, base_path: Path | None, started: Started | None, sets: Sequence[SampleSet]
) -> tuple[Recipe, Path | None]:
    """Such a run has no plan. Give it the recipe and base that lead to what it was training."""
    if base_path:  # Its recipe was stored already scaled for fine-tuning.
        recipe = replace(recipe, learning_rate=recipe.learning_rate * 3, effort=recipe.effort * 4)
    elif recipe.keep_labels is not True:
        recipe = with_changes(recipe, validation_share=recipe.validation_share)
        if recipe.network == "auto" and has_few_samples(statistics_of(sets)):
            recipe, base_path = replace(recipe, keep_labels=False, network="deep"), SHIPPED_PATH
        elif recipe.network == "auto":
            recipe = replace(recipe, network="swift")
    if started and recipe.epochs == "auto":
        recipe = with_changes(recipe, steps=started.steps)
    return recipe, base_path
