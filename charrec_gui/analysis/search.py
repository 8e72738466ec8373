"""Which samples of a set to show, and in what order."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from charrec_gui.analysis.duplicates import duplicate_rows
from charrec_gui.analysis.predictions import Predictions
from training.datasets.samples import SampleSet
from training.errors import CharrecError
from training.ink.glyph import Array, Glyph

Kind = Literal["all", "mistakes", "wrong-labels", "duplicates", "excluded"]
Order = Literal["stored", "least-sure", "most-sure"]


@dataclass(frozen=True, eq=False)
class Search:
    kind: Kind = "all"
    split: str = "all"
    label: str | None = None
    answer: str | None = None
    """With `label`, one confusion."""
    order: Order = "stored"
    like: Glyph | None = None
    """Puts the samples most like this first."""
    among: Array | None = None
    """For each sample, whether it may be shown."""

    @property
    def needs_model(self) -> bool:
        is_ordered = self.order != "stored" or self.like is not None
        return is_ordered or self.kind in ("mistakes", "wrong-labels") or self.answer is not None

    def rows(
        self, samples: SampleSet, predictions: Predictions | None, duplicates: Array | None
    ) -> Array:
        """Needs `predictions` if it `needs_model`, and `duplicates` if that is its kind."""
        rows = samples.rows(self.split, self.label, excluded=self.kind == "excluded")
        if self.among is not None:
            rows = rows[self.among[rows]]
        if self.kind == "duplicates":
            assert duplicates is not None
            rows = duplicate_rows(samples, duplicates, rows)
        if not self.needs_model:
            return rows
        assert predictions
        if self.answer is not None:
            is_wanted = np.array([answer == self.answer for answer in predictions.answers])
            rows = rows[is_wanted[predictions.answered[rows]]]
        if self.kind == "mistakes":
            if not predictions.knows_a_label_of(samples):
                raise CharrecError(
                    "{} answers with none of the labels of {}, such as {}",
                    predictions.recognizer.name,
                    samples.info.name,
                    " ".join(samples.info.labels[:5]),
                )
            rows = predictions.mistakes(samples, rows)
        elif self.kind == "wrong-labels":
            rows = predictions.wrong_labels(samples, rows)
        if self.like is not None:
            return predictions.by_similarity(rows, self.like)
        if self.order != "stored":
            return predictions.by_confidence(rows, descending=self.order == "most-sure")
        return rows
