"""Settings for a handful of samples a class, which cannot teach what strokes look like."""

from msgspec.structs import replace

from training.runs.recipe import Recipe
from training.runs.statistics import DataStatistics

FEW_SAMPLES_A_CLASS = 40
# Training lengths, in samples seen, before `effort` scales them.
_SEEN_FOR_EACH_CLASS = 4500
_MOST_CLASSES_COUNTED = 26
FEWEST_EPOCHS = 80


def has_few_samples(data: DataStatistics) -> bool:
    return data.samples <= FEW_SAMPLES_A_CLASS * len(data.class_counts)


def for_new_classes(recipe: Recipe, data: DataStatistics) -> Recipe:
    """Takes a recipe that is already set up to fine-tune a model."""
    if recipe.steps or recipe.batch_size == "all":
        return recipe
    classes = min(len(data.class_counts), _MOST_CLASSES_COUNTED)
    samples_seen = max(_SEEN_FOR_EACH_CLASS * classes, FEWEST_EPOCHS * data.samples)
    return replace(recipe, steps=max(samples_seen // recipe.batch_size, 1))
