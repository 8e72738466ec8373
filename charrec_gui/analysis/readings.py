"""Run a model over the samples of a set, with the same answers as `predict` gives."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from charrec_gui.recognition.recognizer import Recognizer
from training.datasets.frame_cache import frames_and_flaws
from training.datasets.samples import SampleSet
from training.ink.glyph import Array
from training.jobs import Job, Progress, finish
from training.messages import Message
from training.parallel import ordered_map

_CHUNK = 256


class Reading(NamedTuple):
    answered: Array
    """Indices into the ranking's labels. One past the last means no ink."""
    confidence: Array
    sure: Array
    features: Array


def readings(
    recognizer: Recognizer,
    samples: SampleSet,
    rows: Array,
    take: Callable[[Array, Reading], object],
) -> Job[None]:
    """Read `rows` on all cores, and hand them to `take` in order, a chunk at a time."""
    ranking = recognizer.ranking

    def read(chunk: Array) -> tuple[Array, Reading]:
        frames, flaws = finish(frames_and_flaws(samples, recognizer.card.framing, chunk))
        logits, features = recognizer.model.run(frames)
        verdicts = ranking.verdicts(logits, frames, flaws)
        inked = frames.any(axis=(1, 2))
        answered = np.where(inked, verdicts.best, len(ranking.labels))
        confidence = verdicts.probabilities.max(axis=1) * inked
        return chunk, Reading(answered, confidence, verdicts.sure & inked, features)

    chunks = np.split(rows, range(_CHUNK, len(rows), _CHUNK))
    for count, part in enumerate(ordered_map(read, chunks)):
        yield Progress(Message("Judging {}", samples.info.name), count * _CHUNK, len(rows))
        take(*part)
