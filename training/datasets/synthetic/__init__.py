"""Synthetic handwriting: templates of how people write, drawn by an unsteady hand."""

from collections.abc import Iterator, Sequence

import numpy as np

from training.datasets.samples import Sample
from training.datasets.synthetic.writing import write


def generated_samples(labels: Sequence[str], train: int, test: int) -> Iterator[Sample]:
    """The same drawings every time: `train` and `test` of them for each label."""
    rng = np.random.default_rng(0)
    for turn in range(train + test):
        for label in labels:
            yield Sample(write(label, rng).strokes, label, "train" if turn < train else "test")
