"""A model's answer for every sample of a set, and the mistakes and similar samples they show."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from charrec_gui.analysis.readings import Reading, readings
from charrec_gui.recognition.recognizer import Recognizer
from training.datasets.alphabets import ALPHABETS, alphabets_of
from training.datasets.samples import SampleSet
from training.errors import CharrecError
from training.ink.framing import frame
from training.ink.glyph import Array, Glyph
from training.jobs import Job, finish
from training.models.card import card_of
from training.models.lookup import SHIPPED, find_model
from training.models.metrics import NO_INK, Metrics, compare, look_alike_groups

# Features are reduced by PCA and kept as float16, so that 600,000 samples take under 40 MB.
_COMPONENTS, _SAMPLES_FOR_PCA = 32, 1000
_CHUNK = 50_000


@dataclass(frozen=True, eq=False)
class Predictions:
    """They hold none of the set's labels, so relabelling and excluding leave them valid."""

    recognizer: Recognizer
    answered: Array
    """For each sample, an index into `answers`."""
    confidence: Array
    sure: Array
    features: Array
    """Reduced to the principal components, and scaled to length 1."""
    mean: Array
    components: Array

    @property
    def answers(self) -> tuple[str, ...]:
        return (*self.recognizer.ranking.labels, NO_INK)

    def answer(self, row: int) -> str:
        return self.answers[int(self.answered[row])]

    def knows_a_label_of(self, samples: SampleSet) -> bool:
        return not set(self.recognizer.ranking.labels).isdisjoint(samples.info.labels)

    def mistakes(self, samples: SampleSet, rows: Array) -> Array:
        return np.asarray(rows[~self._metrics(samples, rows).right])

    def wrong_labels(self, samples: SampleSet, rows: Array) -> Array:
        """Blank samples, and those that the model is sure have another label. Surest first."""
        labels, metrics = samples.info.labels, self._metrics(samples, rows)
        # A digit that is read as an Arabic letter is badly written, not wrongly labelled.
        members = [each for name in alphabets_of(labels) for each in ALPHABETS[name].members]
        shapes = look_alike_groups([*metrics.labels, *labels, *members])
        is_plausible = np.isin(shapes, shapes[len(metrics.labels) :])[metrics.answered]
        is_known = np.isin(metrics.labels, self.answers)[metrics.truth]
        is_other = ~metrics.right_or_look_alike & is_known & is_plausible & self.sure[rows]
        is_blank = self.answered[rows] == len(self.answers) - 1
        return self.by_confidence(rows[is_other | is_blank], descending=True)

    def by_confidence(self, rows: Array, descending: bool) -> Array:
        confidence = self.confidence[rows]
        order = np.argsort(-confidence if descending else confidence, kind="stable")
        return np.asarray(rows[order])

    def by_similarity(self, rows: Array, glyph: Glyph) -> Array:
        framed = frame(glyph, self.recognizer.card.framing)
        if framed is None:
            raise CharrecError("there is no writing to compare with")
        features = self.recognizer.model.run(framed[None]).features
        (wanted,) = _reduced(features, self.mean, self.components).astype(np.float32)
        parts = np.split(self.features, range(_CHUNK, len(self.features), _CHUNK))
        similarity = np.concatenate([part.astype(np.float32) @ wanted for part in parts])
        return np.asarray(rows[np.argsort(-similarity[rows])])

    def _metrics(self, samples: SampleSet, rows: Array) -> Metrics:
        truth, choices = samples.index["label"][rows], self.recognizer.ranking.labels
        return compare(samples.info.labels, truth, choices, self.answered[rows])


def predict_all(recognizer: Recognizer, samples: SampleSet) -> Job[Predictions]:
    count = len(samples)
    if not count:
        raise CharrecError("{} holds no labelled samples", samples.info.name)
    some = np.sort(np.random.default_rng(0).permutation(count)[:_SAMPLES_FOR_PCA])
    parts: list[Array] = []
    finish(readings(recognizer, samples, some, lambda _, part: parts.append(part.features)))
    features = np.concatenate(parts)
    mean = features.mean(axis=0)
    _, eigenvectors = np.linalg.eigh((features - mean).T @ (features - mean))
    components = eigenvectors[:, ::-1][:, :_COMPONENTS]

    found = Predictions(
        recognizer,
        np.empty(count, np.int16),
        np.empty(count, np.float32),
        np.empty(count, bool),
        np.empty((count, components.shape[1]), np.float16),
        mean,
        components,
    )

    def keep(rows: Array, part: Reading) -> None:
        found.answered[rows], found.confidence[rows], found.sure[rows] = part[:3]
        found.features[rows] = _reduced(part.features, mean, components)

    yield from readings(recognizer, samples, np.arange(count), keep)
    return found


def best_model_for(samples: SampleSet, names: Iterable[str]) -> str:
    """The first model that knows the most of the set's labels. If none knows any, the shipped."""
    labels, best, most = set(samples.info.labels), SHIPPED, 0
    for name in names:
        try:
            known = len(labels.intersection(card_of(find_model(name)).labels))
        except CharrecError:  # The Models page shows it as damaged.
            continue
        if known > most:
            best, most = name, known
        if most == len(labels):
            break
    return best


def _reduced(features: Array, mean: Array, components: Array) -> Array:
    reduced = (features - mean) @ components
    return np.asarray(reduced / np.linalg.norm(reduced, axis=1, keepdims=True).clip(min=1e-6))
