"""Choose the samples that validate, and those that train when their number is limited."""

import numpy as np

from training.datasets.samples import UNKNOWN_WRITER
from training.ink.glyph import Array
from training.runs.recipe import Recipe

_FEWEST_WRITERS = 5
_FEWEST_TO_SPARE_ONE = 10
"""A class with fewer samples needs them all for learning."""


def held_out(index: Array, recipe: Recipe) -> Array:
    """Marks whole writers where they are known, else a share of each class."""
    rng = np.random.default_rng(recipe.seed)
    share, labels = recipe.validation_share, index["label"]
    writers = np.unique(index["writer"])
    has_writers = len(writers) >= _FEWEST_WRITERS and UNKNOWN_WRITER not in writers
    if recipe.validate_by_writer and share and has_writers:
        chosen = rng.permutation(writers)[: max(1, round(share * len(writers)))]
        held = np.isin(index["writer"], chosen)
        if len(np.unique(labels[~held])) == len(np.unique(labels)):
            return held
    held = np.full(len(index), False)
    for label in np.unique(labels):
        rows = np.flatnonzero(labels == label)
        count = max(int(share * len(rows)), share > 0 and len(rows) >= _FEWEST_TO_SPARE_ONE)
        held[rng.permutation(rows)[:count]] = True
    return held


def limited(targets: Array, count: int, seed: int) -> Array:
    """At most `count` random rows. The classes take turns, so that each gets its share."""
    shuffled = np.random.default_rng(seed).permutation(len(targets))
    by_class = shuffled[np.argsort(targets[shuffled], kind="stable")]
    turn = np.arange(len(targets)) - np.searchsorted(targets[by_class], targets[by_class])
    return np.sort(by_class[np.argsort(turn, kind="stable")[:count]])
