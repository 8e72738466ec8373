"""What "auto" means for a recipe's network, length and augmentation."""

import math

from training.runs.recipe import Recipe
from training.runs.statistics import DataStatistics


def auto_network(recipe: Recipe, data: DataStatistics) -> str:
    return "swift"


def auto_samples_seen(samples: int, classes: int) -> float:
    """More classes need longer, and a large set deserves to be seen for the most part."""
    return max(350 * min(max(classes, 8), 36) ** 2, 0.6 * samples)


def auto_augmentation(epochs: float, samples: int, classes: int) -> float:
    """The more often each sample is shown, the more it has to be varied."""
    strength = 0.5 if epochs < 2 else 0.4 + 0.2 * math.log(epochs)
    # Strong warps blur what many samples could teach, but a handful shows too few writers.
    strongest = min(max(2 - 0.21 * math.log(samples / classes), 0.7), 1.5)
    return round(min(strength, strongest), 1)
