"""From a model's logits to answers, among the labels that are switched on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from charrec_gui.recognition.answer import Answer, Candidate
from charrec_gui.recognition.doubts import HINTS, Doubt
from training.datasets.alphabets import CHARACTERS, EASTERN_DIGITS, look_alikes_of
from training.ink.glyph import Array
from training.models.calibration import shape_confidence, softmax
from training.models.card import Card
from training.models.counter import SEVERAL_ABOVE, chance_of_several
from training.models.metrics import look_alike_groups

TOP = 5
DOT_ZERO = EASTERN_DIGITS[0]
_PLAUSIBLE_LOOK_ALIKE = 0.01
_OTHER_ALPHABET_BELOW = 0.03
"""The answer's share among all of the model's labels, those that are off included."""


class Verdicts(NamedTuple):
    probabilities: Array
    """A row for each frame, and a column for each label that is on."""
    best: Array
    shape_confidence: Array
    """The best label's probability with its look-alikes': they all have the same shape."""
    overall: Array
    """The same, if no label were off."""
    several: Array
    """The probability that the frame holds more than one character."""
    doubts: Array

    @property
    def sure(self) -> Array:
        return np.asarray(self.doubts == Doubt.NONE)


class Ranking:
    def __init__(self, card: Card, labels: Sequence[str]) -> None:
        self.labels = tuple(labels)
        self._card = card
        columns = {label: index for index, label in enumerate(card.labels)}
        self._columns = np.array([columns[label] for label in labels])
        self._shapes = look_alike_groups(card.labels)
        self._is_dot = np.array([label == DOT_ZERO for label in labels])
        counted = set(CHARACTERS if card.counted_labels is None else card.counted_labels)
        self._is_counted = np.array([label in counted for label in labels])

    def probabilities(self, logits: Array) -> Array:
        return softmax(logits[:, self._columns].astype(np.float64))

    def verdicts(self, logits: Array, frames: Array, flaws: Array) -> Verdicts:
        """The one rule for "sure": the ink is whole, it is one character, and the model is sure."""
        probabilities = self.probabilities(logits)
        best = probabilities.argmax(axis=1)
        shapes = self._shapes[self._columns]
        confidence = shape_confidence(probabilities, shapes)
        overall = (softmax(logits) * (self._shapes == shapes[best, None])).sum(axis=1)
        several = chance_of_several(frames, self._card.framing) * self._is_counted[best]

        # Each reason replaces the ones before it, which say less.
        doubts = np.zeros(len(best), np.uint8)
        doubts[confidence < self._card.sure_above] = Doubt.UNCLEAR
        doubts[overall < _OTHER_ALPHABET_BELOW * confidence] = Doubt.OTHER_ALPHABET
        doubts[several > SEVERAL_ABOVE] = Doubt.SEVERAL
        is_flawed = (flaws != Doubt.NONE) & ~((flaws == Doubt.SPECK) & self._is_dot[best])
        doubts[is_flawed] = flaws[is_flawed]
        return Verdicts(probabilities, best, confidence, overall, several, doubts)

    def answers(self, verdicts: Verdicts, frames: Iterable[Array]) -> list[Answer]:
        order = np.argsort(-verdicts.probabilities, axis=1, kind="stable")[:, :TOP]
        confidences = np.take_along_axis(verdicts.probabilities, order, axis=1)
        answers = []
        for indices, shares, doubt, frame in zip(
            order.tolist(), confidences.tolist(), verdicts.doubts.tolist(), frames, strict=True
        ):
            ranked = tuple(map(Candidate, (self.labels[index] for index in indices), shares))
            same_shape = look_alikes_of(ranked[0].label)
            look_alikes = tuple(
                other
                for other in ranked[1:]
                if other.label in same_shape and other.confidence >= _PLAUSIBLE_LOOK_ALIKE
            )
            hint = HINTS.get(doubt)
            answers.append(
                Answer(*ranked[0], not hint, ranked, look_alikes, frame=frame, hint=hint)
            )
        return answers
