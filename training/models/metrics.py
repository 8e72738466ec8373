"""How answers are counted. Training, evaluation and search all take their figures from here."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import msgspec
import numpy as np

from training.datasets.alphabets import look_alikes_of
from training.ink.glyph import Array
from training.messages import Message

NO_INK = Message("(no ink)")
_Z_95 = 1.96
_NOTABLE_IMBALANCE = 0.02
"""When the mean over classes is this far below the accuracy, the user is told."""


class Score(msgspec.Struct, frozen=True):
    """An accuracy, and what it covers."""

    accuracy: float
    samples: int
    classes: int
    """How many classes those samples belong to."""
    balanced_accuracy: float
    """The mean of those classes' accuracies."""
    learned_samples: int = 0
    """How many of the samples the model was also trained on."""

    def caveats(self, all_classes: int) -> list[Message]:
        found = []
        if self.classes < all_classes:
            found.append(
                Message(
                    "The score covers only {:,} of the {:,} classes.", self.classes, all_classes
                )
            )
        if self.balanced_accuracy < self.accuracy - _NOTABLE_IMBALANCE:
            found.append(
                Message(
                    "The classes differ in size: with each counting alike, the score is {:.2%}.",
                    self.balanced_accuracy,
                )
            )
        if self.learned_samples:
            found.append(
                Message(
                    "The model learned from {:,} of these {:,} samples, "
                    "so new writing will score less.",
                    self.learned_samples,
                    self.samples,
                )
            )
        return found


class Confusion(NamedTuple):
    """Only the cells of the confusion matrix that hold samples, ordered by true label."""

    truth: Array
    answered: Array
    count: Array  # type: ignore[assignment]


@dataclass(frozen=True, eq=False)
class Metrics:
    labels: tuple[str, ...]
    """The true labels first, then any other that was answered."""
    truth: Array
    answered: Array
    """Like `truth`, an index into `labels` for each sample."""

    @cached_property
    def right(self) -> Array:
        """The one definition: the answer is the very label. A look-alike, or no ink, is wrong."""
        return np.asarray(self.truth == self.answered)

    @cached_property
    def right_or_look_alike(self) -> Array:
        groups = look_alike_groups(self.labels)
        return np.asarray(groups[self.truth] == groups[self.answered])

    @property
    def accuracy(self) -> float:
        return float(self.right.mean())

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the accuracy."""
        count, share, z = len(self.truth), self.accuracy, _Z_95
        middle = share + z**2 / (2 * count)
        reach = z * math.sqrt(share * (1 - share) / count + z**2 / (4 * count**2))
        low, high = ((middle + side * reach) / (1 + z**2 / count) for side in (-1, 1))
        return max(low, 0.0), min(high, 1.0)

    @cached_property
    def confusion(self) -> Confusion:
        cells, counts = np.unique(self.truth * len(self.labels) + self.answered, return_counts=True)
        return Confusion(*np.divmod(cells, len(self.labels)), counts)

    def score(self, learned_samples: int = 0) -> Score:
        totals, right = np.bincount(self.truth), np.bincount(self.truth, self.right)
        shares = right[totals > 0] / totals[totals > 0]
        balanced = float(shares.mean())
        return Score(self.accuracy, len(self.truth), len(shares), balanced, learned_samples)

    def classes(self) -> list[dict[str, Any]]:
        """A record for each true label."""
        totals, answers, right = (
            np.bincount(indices, minlength=len(self.labels)).tolist()
            for indices in (self.truth, self.answered, self.truth[self.right])
        )
        mistaken_for: dict[int, str] = {}
        cells = np.column_stack(self.confusion)
        for truth, answer, _ in cells[np.argsort(-self.confusion.count, kind="stable")].tolist():
            if truth != answer:
                mistaken_for.setdefault(truth, self.labels[answer])
        return [
            {
                "label": label,
                "samples": totals[index],
                "accuracy": right[index] / totals[index],
                "precision": right[index] / answers[index] if answers[index] else 0.0,
                "f1": 2 * right[index] / (totals[index] + answers[index]),
                "mistaken_for": mistaken_for.get(index, ""),
            }
            for index, label in enumerate(self.labels)
            if totals[index]
        ]


def compare(
    true_labels: Sequence[str], truth: Array, choices: Sequence[str], answered: Array
) -> Metrics:
    """`truth` indexes `true_labels`. `answered` indexes `choices`, and one past them is no ink."""
    answers = (*choices, str(NO_INK))
    labels = tuple(dict.fromkeys([*true_labels, *(answers[each] for each in np.unique(answered))]))
    indices = {label: index for index, label in enumerate(labels)}
    in_labels = np.array([indices.get(label, -1) for label in answers])
    return Metrics(labels, truth.astype(np.int64), in_labels[answered])


def look_alike_groups(labels: Sequence[str]) -> Array:
    """A number for each label. Labels that can have the same shape share theirs."""
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(look_alikes_of(each)[0], len(numbers)) for each in labels])
