"""What "auto" means for a recipe's network, length and augmentation."""

import math

from training.ink.framing import Framing
from training.runs.recipe import Recipe
from training.runs.statistics import DataStatistics

_MOST_CLASSES_FOR_NIMBLE = 16
"""With more, classes differ in small details, and the run is long enough for more layers."""
_SEEN_PER_CLASS_SQUARED = 330
_FEWEST_CLASSES_COUNTED, _MOST_CLASSES_COUNTED = 8, 36
_BRISK_DIVISOR = 2.14
"""`brisk` takes longer for each sample, so it is shown this many times fewer."""
_LEAST_EPOCHS = 0.55
_MILD_STRENGTH = 0.5
_EPOCHS_TO_MEMORISE = 12


def auto_network(recipe: Recipe, data: DataStatistics) -> str:
    # Only at this size does the last pooling of `brisk` cover the frame exactly.
    fits = recipe.framing.size == Framing().size
    return "brisk" if fits and len(data.labels) > _MOST_CLASSES_FOR_NIMBLE else "nimble"


def auto_samples_seen(network: str, samples: int, classes: int) -> float:
    """More classes need longer, and a large set deserves to be seen for the most part."""
    counted = min(max(classes, _FEWEST_CLASSES_COUNTED), _MOST_CLASSES_COUNTED)
    divisor = _BRISK_DIVISOR if network == "brisk" else 1
    return max(_SEEN_PER_CLASS_SQUARED * counted**2 / divisor, _LEAST_EPOCHS * samples)


def auto_augmentation(epochs: float, samples: int, classes: int) -> float:
    """The more often each sample is shown, the more it has to be varied."""
    if epochs < _EPOCHS_TO_MEMORISE:
        return _MILD_STRENGTH
    # Strong warps blur what many samples could teach, but a handful shows too few writers.
    strongest = min(max(2 - 0.21 * math.log(samples / classes), 0.7), 1.5)
    return round(min(0.4 + 0.2 * math.log(epochs), strongest), 1)
