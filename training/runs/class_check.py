"""Which classes hold the characters that they are named after. Classes 0 to 9 may be anything."""

from collections.abc import Collection, Sequence
from functools import cache

import numpy as np

from training.datasets.alphabets import look_alikes_of
from training.datasets.frame_cache import frames_of
from training.datasets.samples import SampleSet
from training.ink.glyph import Array
from training.jobs import Job
from training.models.lookup import SHIPPED_PATH
from training.models.model import Model

_FIRST_LOOK, _SECOND_LOOK = 5, 40
"""Samples of a class. The second look is only for a class that the first leaves in doubt."""
_CLEAR_AGREEMENT, _ENOUGH_AGREEMENT = 0.8, 0.5


def confirmed_classes(sets: Sequence[SampleSet], labels: Collection[str]) -> Job[set[str]]:
    """Those of `labels` that the shipped model mostly reads as labelled, in every set."""
    confirmed, refuted = set[str](), set[str]()
    for samples in sets:
        rows = samples.rows("train")
        # The shipped model reads only letters that stand alone.
        rows = np.random.default_rng(0).permutation(rows[~samples.index["joined"][rows]])
        classes = samples.index["label"][rows]
        for index, label in enumerate(samples.info.labels):
            if label in labels and len(own := rows[classes == index]):
                agrees = yield from _reads_as(label, samples, own)
                (confirmed if agrees else refuted).add(label)
    return confirmed - refuted


def _reads_as(label: str, samples: SampleSet, rows: Array) -> Job[bool]:
    model = _shipped_model()
    is_match = np.isin(model.card.labels, look_alikes_of(label))
    for count, enough in ((_FIRST_LOOK, _CLEAR_AGREEMENT), (_SECOND_LOOK, _ENOUGH_AGREEMENT)):
        frames = yield from frames_of(samples, model.card.framing, rows[:count])
        if is_match[model.logits(frames).argmax(axis=1)].mean() >= enough:
            return True
    return False


@cache
def _shipped_model() -> Model:
    return Model(SHIPPED_PATH)
