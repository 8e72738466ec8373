"""Settings for a handful of samples a class, which cannot teach what strokes look like."""

import math

from msgspec.structs import replace

from training.models.card import Card
from training.models.network import named_network
from training.models.skip_network import PLAIN, WITH_SKIP
from training.runs.recipe import Recipe, with_network
from training.runs.statistics import DataStatistics

FEW_SAMPLES_PER_CLASS = 40
# Training lengths, in samples seen, before `effort` scales them.
_SEEN_FOR_EACH_CLASS = 4500
_MOST_CLASSES_COUNTED = 26
FEWEST_EPOCHS = 80
# A distance head needs far less: it is fitted in one step, after the loop.
_SEEN_BEFORE_FITTING, _EPOCHS_BEFORE_FITTING = 200, 16
_BATCH_SIZE, _FEWEST_STEPS = 64, 24
_AUGMENTATION = 1.5
"""Strong, because a handful of samples shows so few ways of drawing a class."""


def has_few_samples(data: DataStatistics) -> bool:
    return data.samples <= FEW_SAMPLES_PER_CLASS * len(data.class_counts)


def suits_distance_head(recipe: Recipe, base: Card) -> bool:
    """Its constants were measured on the shipped model's network. A chosen network is kept."""
    return not recipe.chosen_network() and base.network().name in (PLAIN, WITH_SKIP)


def for_distance_head(draft: Recipe, recipe: Recipe, data: DataStatistics) -> Recipe:
    """`draft` is the user's `recipe`, already set up to fine-tune a model."""
    draft = replace(with_network(draft, named_network(WITH_SKIP)), supplement=False)
    if draft.augmentation == "auto":
        draft = replace(draft, augmentation=_AUGMENTATION)
    if draft.batch_size == Recipe().batch_size and "batch_size" not in recipe.fixed:
        draft = replace(draft, batch_size=_BATCH_SIZE)
    if draft.steps:
        return draft
    seen = max(_SEEN_BEFORE_FITTING * len(data.class_counts), _EPOCHS_BEFORE_FITTING * data.samples)
    steps = math.ceil(seen / (data.samples if draft.batch_size == "all" else draft.batch_size))
    return replace(draft, steps=max(steps, _FEWEST_STEPS), effort=recipe.effort)


def for_dense_head(draft: Recipe, data: DataStatistics) -> Recipe:
    if draft.steps or draft.batch_size == "all":
        return draft
    classes = min(len(data.class_counts), _MOST_CLASSES_COUNTED)
    samples_seen = max(_SEEN_FOR_EACH_CLASS * classes, FEWEST_EPOCHS * data.samples)
    return replace(draft, steps=max(samples_seen // draft.batch_size, 1))
