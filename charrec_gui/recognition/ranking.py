"""From a model's logits to answers, among the labels that are switched on."""

from collections.abc import Sequence

import numpy as np

from charrec_gui.recognition.answer import Answer, Candidate
from training.datasets.alphabets import look_alikes_of
from training.ink.glyph import Array
from training.messages import Message
from training.models.calibration import softmax
from training.models.card import Card

TOP = 5
_PLAUSIBLE_LOOK_ALIKE = 0.01


class Ranking:
    def __init__(self, card: Card, labels: Sequence[str]) -> None:
        self.labels = tuple(labels)
        self._sure_above = card.sure_above
        places = {label: place for place, label in enumerate(card.labels)}
        self._columns = np.array([places[label] for label in labels])
        families = [look_alikes_of(label)[0] for label in labels]
        self._families = np.unique(families, return_inverse=True)[1]

    def probabilities(self, logits: Array) -> Array:
        return softmax(logits[:, self._columns].astype(np.float64))

    def shape_confidence(self, probabilities: Array, best: Array) -> Array:
        """Look-alikes share one shape, so doubt between them is no doubt about the drawing."""
        return np.asarray(
            (probabilities * (self._families == self._families[best, None])).sum(axis=1)
        )

    def verdicts(self, probabilities: Array) -> tuple[Array, Array]:
        """For each row, the place of the best label, and whether it is sure."""
        best = probabilities.argmax(axis=1)
        return best, self.shape_confidence(probabilities, best) >= self._sure_above

    def answers(self, logits: Array, frames: Array) -> list[Answer]:
        probabilities = self.probabilities(logits)
        _, is_sure = self.verdicts(probabilities)
        order = np.argsort(-probabilities, axis=1, kind="stable")[:, :TOP]
        confidences = np.take_along_axis(probabilities, order, axis=1)
        answers = []
        for places, shares, sure, frame in zip(
            order.tolist(), confidences.tolist(), is_sure.tolist(), frames, strict=True
        ):
            ranked = tuple(map(Candidate, (self.labels[place] for place in places), shares))
            family = look_alikes_of(ranked[0].label)
            twins = tuple(
                other
                for other in ranked[1:]
                if other.label in family and other.confidence >= _PLAUSIBLE_LOOK_ALIKE
            )
            hint = None if sure else Message("The shape is unclear.")
            answers.append(Answer(*ranked[0], sure, ranked, twins, frame=frame, hint=hint))
        return answers
