"""How a model did on a set: every answer, and the figures drawn from them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from training.datasets.samples import SampleSet
from training.ink.glyph import Array
from training.messages import Message, first_few
from training.models.metrics import Metrics


@dataclass(frozen=True, eq=False, kw_only=True)
class Report(Metrics):
    model: str
    samples: SampleSet
    split: str
    choices: tuple[str, ...]
    """The labels that the model could answer with."""
    rows: Array
    """The samples that were scored. The other arrays have an entry for each."""
    confidence: Array
    sure: Array
    learned_samples: int
    """How many of them the model was trained on."""

    @property
    def caveats(self) -> list[Message]:
        classes = sum(map(bool, self.samples.class_counts().values()))
        caveats = [*self.samples.notes, *self.score(self.learned_samples).caveats(classes)]
        if self.samples.info.synthetic:
            caveats.append(
                Message("These drawings are synthetic: real handwriting will score differently.")
            )
        present, choices = (
            [self.labels[index] for index in np.unique(self.truth)],
            set(self.choices),
        )
        if missing := [label for label in present if label not in choices]:
            named = first_few(missing)
            caveats.append(Message("The model cannot answer {}, so those count as wrong.", named))
        return caveats

    def cell(self, truth: int, answered: int) -> Array:
        """The indices, into `rows`, of the samples in one cell of the confusion matrix."""
        return np.flatnonzero((self.truth == truth) & (self.answered == answered))

    def confident_mistakes(self, count: int) -> Array:
        wrong = np.flatnonzero(~self.right)
        return wrong[np.argsort(-self.confidence[wrong], kind="stable")][:count]

    def random_answers(self, count: int, seed: int | None = None) -> Array:
        return np.random.default_rng(seed).permutation(len(self.rows))[:count]

    def figures(self) -> dict[str, Any]:
        """Everything but the single answers, ready for JSON."""
        classes = self.classes()
        confusion: dict[str, dict[str, int]] = {}
        for truth, answer, count in np.column_stack(self.confusion).tolist():
            confusion.setdefault(self.labels[truth], {})[self.labels[answer]] = count
        return {
            "samples": len(self.rows),
            "accuracy": self.accuracy,
            "per_class": {record["label"]: record["accuracy"] for record in classes},
            "confusion": confusion,
            "interval": self.interval,
            "balanced_accuracy": self.score().balanced_accuracy,
            "accuracy_with_look_alikes": float(self.right_or_look_alike.mean()),
            "sure_share": float(self.sure.mean()),
            "sure_accuracy": self._among_sure(self.right_or_look_alike),
            "sure_accuracy_strict": self._among_sure(self.right),
            "classes": classes,
            "split": self.split,
            "synthetic": self.samples.info.synthetic,
            "learned_samples": self.learned_samples,
            "caveats": self.caveats,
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

    def details(self) -> list[Message]:
        lines = []
        if (lenient := self.right_or_look_alike.mean()) > self.accuracy:
            lines.append(Message("{:.2%} counting look-alikes as right.", lenient))
        share, strict = self.sure.mean(), self._among_sure(self.right)
        if strict != (with_look_alikes := self._among_sure(self.right_or_look_alike)):
            lines.append(
                Message(
                    "Sure of {:.1%}, and right on {:.2%} of those, or {:.2%} counting look-alikes.",
                    *(share, strict, with_look_alikes),
                )
            )
        elif strict is not None:
            lines.append(Message("Sure of {:.1%}, and right on {:.2%} of those.", share, strict))
        return lines + self.caveats

    def _among_sure(self, is_right: Array) -> float | None:
        return float(is_right[self.sure].mean()) if self.sure.any() else None
