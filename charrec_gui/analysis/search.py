"""Which samples of a set to show, and in what order."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from charrec_gui.analysis.duplicates import duplicate_rows
from charrec_gui.analysis.predictions import Survey
from training.datasets.samples import SampleSet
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
    """A mark for each sample that may be shown."""

    @property
    def needs_model(self) -> bool:
        is_ordered = self.order != "stored" or self.like is not None
        return is_ordered or self.kind in ("mistakes", "wrong-labels") or self.answer is not None

    def rows(self, samples: SampleSet, survey: Survey | None, twins: Array | None) -> Array:
        """Takes a `survey` if it `needs_model`, and `twins` to find duplicates."""
        rows = samples.rows(self.split, self.label, excluded=self.kind == "excluded")
        if self.among is not None:
            rows = rows[self.among[rows]]
        if self.kind == "duplicates":
            assert twins is not None
            rows = duplicate_rows(samples, twins, rows)
        if not self.needs_model:
            return rows
        assert survey
        if self.answer is not None:
            is_wanted = np.array([answer == self.answer for answer in survey.answers])
            rows = rows[is_wanted[survey.answered[rows]]]
        if self.kind == "mistakes":
            rows = survey.mistakes(samples, rows)
        elif self.kind == "wrong-labels":
            rows = survey.suspects(samples, rows)
        if self.like is not None:
            return survey.by_likeness(rows, self.like)
        if self.order != "stored":
            return survey.by_confidence(rows, falling=self.order == "most-sure")
        return rows
