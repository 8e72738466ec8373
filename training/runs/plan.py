"""What a run starts from, and the settings that a recipe leaves for the data to decide."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from training.datasets.alphabets import alphabets_of
from training.datasets.samples import SampleSet
from training.datasets.storage.drawn import MY_HANDWRITING
from training.errors import CharrecError
from training.models.card import card_of
from training.models.lookup import SHIPPED_PATH
from training.runs.recipe import Recipe, load_recipe
from training.runs.run import Run, create_run, list_runs

FEW_SAMPLES_A_CLASS = 40
_LOOKS_TO_ADAPT, _LOOKS_A_NEW_CLASS, _PASSES_OVER_FEW = 80_000, 4500, 80
"""Before `effort`, which fine-tuning lowers."""


def fitted_to_base(recipe: Recipe, base: Path | None) -> Recipe:
    """A recipe for fine-tuning: the base model's network and framing, and gentler steps."""
    if base is None:
        return recipe
    card = card_of(base)
    return replace(
        recipe,
        network=card.recipe.network,
        framing=card.framing,
        learning_rate=recipe.learning_rate / 3,
        effort=recipe.effort / 4,
    )


def adapting_run(model: Path) -> Run:
    """Adapt a model to My handwriting. One that is adapted already gives way to its own base."""
    for run in list_runs():
        if run.model_path == model and run.request.data == (MY_HANDWRITING,):
            model = run.base_path if run.base_path.exists() else SHIPPED_PATH
    recipe = fitted_to_base(load_recipe("adapt"), model)
    return create_run([MY_HANDWRITING], recipe, start_from=model)


def settled(
    recipe: Recipe, base: Path | None, sets: Sequence[SampleSet]
) -> tuple[Recipe, Path | None]:
    """The recipe with `network` and `keep_labels` decided, and the model to start from."""
    counts = [samples.class_counts("train") for samples in sets]
    labels = {label for each in counts for label, count in each.items() if count}
    total = sum(sum(each.values()) for each in counts)
    is_few = total <= FEW_SAMPLES_A_CLASS * len(labels)
    is_chosen = base is not None
    if not base and (recipe.keep_labels is True or (recipe.network == "auto" and is_few)):
        # A few drawings cannot teach what strokes look like. The shipped model knows that.
        base = SHIPPED_PATH
        recipe = fitted_to_base(recipe, base)
    if not base:
        network = "swift" if recipe.network == "auto" else recipe.network
        return replace(recipe, network=network, keep_labels=False), None

    card = card_of(base)
    if recipe.keep_labels == "auto":
        recipe = replace(recipe, keep_labels=is_chosen and is_few and labels <= set(card.labels))
    if recipe.keep_labels:
        if not labels & set(card.labels):
            raise CharrecError("the model to adapt knows none of the labels of this data")
        defaults = card.recipe.default_alphabets
        recipe = replace(
            recipe,
            default_alphabets=defaults and tuple(dict.fromkeys([*defaults, *alphabets_of(labels)])),
            learning_rate=recipe.learning_rate / 10,
            weaknesses=card.recipe.weaknesses,
            # Each correction is there to be learned, and so few could not tell much.
            validation_share=0 if is_few else recipe.validation_share,
        )
    if (is_few or recipe.keep_labels) and not recipe.steps and recipe.batch_size != "all":
        looks = _LOOKS_TO_ADAPT if recipe.keep_labels else _LOOKS_A_NEW_CLASS * min(len(labels), 26)
        looks = max(looks, _PASSES_OVER_FEW * total * is_few)
        recipe = replace(recipe, steps=max(looks // recipe.batch_size, 1))
    return recipe, base
