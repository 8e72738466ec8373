"""What a model makes of every sample of a set, and the faults and likenesses that this shows."""

from dataclasses import dataclass

import numpy as np

from charrec_gui.analysis.evaluation import recognizer_for
from charrec_gui.analysis.readings import Reading, readings
from charrec_gui.recognition.recognizer import Recognizer
from training.datasets.alphabets import look_alikes_of
from training.datasets.samples import SampleSet
from training.errors import CharrecError
from training.ink.framing import frame
from training.ink.glyph import Array, Glyph
from training.jobs import Job, finish
from training.models.metrics import NO_INK

_DIMENSIONS, _SAMPLES_FOR_AXES = 32, 1000
_CHUNK = 50_000


@dataclass(frozen=True, eq=False)
class Survey:
    """Holds no labels of the set, so it stays true while they are being fixed."""

    recognizer: Recognizer
    answered: Array
    """For each sample, a place in `answers`."""
    confidence: Array
    sure: Array
    features: Array
    """Along their main axes only, and of length 1."""
    centre: Array
    axes: Array

    @property
    def answers(self) -> tuple[str, ...]:
        return (*self.recognizer.ranking.labels, NO_INK)

    def answer(self, row: int) -> str:
        return self.answers[int(self.answered[row])]

    def mistakes(self, samples: SampleSet, rows: Array) -> Array:
        places = {answer: place for place, answer in enumerate(self.answers)}
        wanted = np.array([places.get(label, len(places)) for label in samples.info.labels])
        return np.asarray(rows[wanted[samples.index["label"][rows]] != self.answered[rows]])

    def suspects(self, samples: SampleSet, rows: Array) -> Array:
        """Blank samples, and those that the model is sure have another label. Surest first."""
        labels, rows = samples.info.labels, self.mistakes(samples, rows)
        truth, answered = samples.index["label"][rows], self.answered[rows]
        families = [
            np.array([look_alikes_of(label)[0] for label in side])
            for side in (labels, self.answers)
        ]
        differs = np.isin(labels, self.answers)[truth] & (
            families[0][truth] != families[1][answered]
        )
        is_blank = answered == len(self.answers) - 1
        return self.by_confidence(rows[(differs & self.sure[rows]) | is_blank], falling=True)

    def by_confidence(self, rows: Array, falling: bool) -> Array:
        confidence = self.confidence[rows]
        return np.asarray(rows[np.argsort(-confidence if falling else confidence, kind="stable")])

    def by_likeness(self, rows: Array, glyph: Glyph) -> Array:
        framed = frame(glyph, self.recognizer.card.framing)
        if framed is None:
            raise CharrecError("there is no writing to compare with")
        features = self.recognizer.model.run(framed[None]).features
        (wanted,) = _reduced(features, self.centre, self.axes).astype(np.float32)
        parts = np.split(self.features, range(_CHUNK, len(self.features), _CHUNK))
        likeness = np.concatenate([part.astype(np.float32) @ wanted for part in parts])
        return np.asarray(rows[np.argsort(-likeness[rows])])


def survey(recognizer: Recognizer, samples: SampleSet) -> Job[Survey]:
    count = len(samples)
    recognizer = recognizer_for(recognizer, samples)
    if not count:
        raise CharrecError("{} holds no labelled samples", samples.info.name)
    some = np.sort(np.random.default_rng(0).permutation(count)[:_SAMPLES_FOR_AXES])
    parts: list[Array] = []
    finish(readings(recognizer, samples, some, lambda _, part: parts.append(part.features)))
    features = np.concatenate(parts)
    centre = features.mean(axis=0)
    axes = np.linalg.eigh((features - centre).T @ (features - centre))[1][:, ::-1][:, :_DIMENSIONS]

    found = Survey(
        recognizer,
        np.empty(count, np.int16),
        np.empty(count, np.float32),
        np.empty(count, bool),
        np.empty((count, axes.shape[1]), np.float16),
        centre,
        axes,
    )

    def keep(rows: Array, part: Reading) -> None:
        found.answered[rows], found.confidence[rows], found.sure[rows] = part[:3]
        found.features[rows] = _reduced(part.features, centre, axes)

    yield from readings(recognizer, samples, np.arange(count), keep)
    return found


def _reduced(features: Array, centre: Array, axes: Array) -> Array:
    along = (features - centre) @ axes
    return np.asarray(along / np.linalg.norm(along, axis=1, keepdims=True).clip(min=1e-6))
