"""How a model did on a set: every answer, and the figures drawn from them."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from training.datasets.alphabets import look_alikes_of
from training.datasets.samples import SampleSet
from training.ink.glyph import Array
from training.messages import Message

if TYPE_CHECKING:
    import pandas as pd

NO_INK = "(no ink)"


@dataclass(frozen=True, eq=False)
class Report:
    model: str
    samples: SampleSet
    split: str
    choices: tuple[str, ...]
    """The labels that the model could answer with."""
    labels: tuple[str, ...]
    """Every label that is true or answered, the set's own first."""
    rows: Array
    """The samples judged. The arrays below run beside it."""
    truth: Array
    answered: Array
    confidence: Array
    sure: Array
    includes_learned: bool

    @cached_property
    def right(self) -> Array:
        return np.asarray(self.truth == self.answered)

    @property
    def accuracy(self) -> float:
        return float(self.right.mean())

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the accuracy."""
        count, share, z = len(self.rows), self.accuracy, 1.96
        middle = share + z**2 / (2 * count)
        reach = z * math.sqrt(share * (1 - share) / count + z**2 / (4 * count**2))
        low, high = ((middle + side * reach) / (1 + z**2 / count) for side in (-1, 1))
        return max(low, 0.0), min(high, 1.0)

    @cached_property
    def right_or_look_alike(self) -> Array:
        family = np.array([look_alikes_of(label)[0] for label in self.labels])
        return np.asarray(family[self.truth] == family[self.answered])

    @cached_property
    def confusion(self) -> Array:
        """Counts, with a row for each true label and a column for each answer."""
        size = len(self.labels)
        return np.bincount(self.truth * size + self.answered, minlength=size**2).reshape(size, size)

    @property
    def caveats(self) -> list[str]:
        caveats = []
        if self.samples.info.synthetic:
            caveats.append("These drawings are synthetic: real handwriting will score differently.")
        if self.includes_learned:
            caveats.append("The model learned from these samples, so new writing will score less.")
        present = [self.labels[place] for place in np.unique(self.truth)]
        if missing := [label for label in present if label not in self.choices]:
            caveats.append(f"The model cannot answer {' '.join(missing)}, so those count as wrong.")
        return caveats

    def cell(self, truth: int, answered: int) -> Array:
        """The places, beside `rows`, of the samples in one cell of the confusion matrix."""
        return np.flatnonzero((self.truth == truth) & (self.answered == answered))

    def confident_mistakes(self, count: int) -> Array:
        wrong = np.flatnonzero(~self.right)
        return wrong[np.argsort(-self.confidence[wrong], kind="stable")][:count]

    def random_answers(self, count: int, seed: int | None = None) -> Array:
        return np.random.default_rng(seed).permutation(len(self.rows))[:count]

    def classes(self) -> list[dict[str, Any]]:
        """A record for each true label."""
        records = []
        totals, answers = self.confusion.sum(axis=1).tolist(), self.confusion.sum(axis=0).tolist()
        for place in np.flatnonzero(totals).tolist():
            mistakes = self.confusion[place].copy()
            right, mistakes[place] = int(mistakes[place]), 0
            records.append(
                {
                    "label": self.labels[place],
                    "samples": totals[place],
                    "accuracy": right / totals[place],
                    "precision": right / answers[place] if answers[place] else 0.0,
                    "f1": 2 * right / (totals[place] + answers[place]),
                    "mistaken_for": self.labels[int(mistakes.argmax())] if mistakes.any() else "",
                }
            )
        return records

    def class_table(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.classes())

    def confusion_table(self) -> "pd.DataFrame":
        import pandas as pd

        table = pd.DataFrame(self.confusion, columns=list(self.labels))
        table.insert(0, "label", self.labels, allow_duplicates=True)
        return table.iloc[np.flatnonzero(self.confusion.any(axis=1))]

    def figures(self) -> dict[str, Any]:
        """Everything but the single answers, ready for JSON."""
        classes = self.classes()
        sure_answers = self.right_or_look_alike[self.sure]
        return {
            "samples": len(self.rows),
            "accuracy": self.accuracy,
            "per_class": {record["label"]: record["accuracy"] for record in classes},
            "confusion": {
                label: {self.labels[place]: int(row[place]) for place in np.flatnonzero(row)}
                for label, row in zip(self.labels, self.confusion, strict=True)
                if row.any()
            },
            "interval": self.interval,
            "accuracy_with_look_alikes": float(self.right_or_look_alike.mean()),
            "sure_share": float(self.sure.mean()),
            "sure_accuracy": float(sure_answers.mean()) if len(sure_answers) else None,
            "classes": classes,
            "split": self.split,
            "synthetic": self.samples.info.synthetic,
        }

    def headline(self) -> str:
        low, high = self.interval
        return Message(
            "{:.2%} of {:,} samples right (95% interval {:.2%} to {:.2%})",
            self.accuracy,
            len(self.rows),
            low,
            high,
        )

    def details(self) -> list[str]:
        figures, lines = self.figures(), []
        if (lenient := figures["accuracy_with_look_alikes"]) > self.accuracy:
            lines.append(Message("{:.2%} counting look-alikes as right.", lenient))
        if figures["sure_accuracy"] is not None:
            sure = figures["sure_share"], figures["sure_accuracy"]
            lines.append(Message("Sure of {:.1%}, and right on {:.2%} of those.", *sure))
        return [*lines, *self.caveats]
