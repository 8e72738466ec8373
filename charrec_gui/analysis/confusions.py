"""Ways to show confusions. A matrix grows with the square of the classes, so many get a list."""

import numpy as np

from training.ink.glyph import Array
from training.messages import Message
from training.models.metrics import Confusion, Metrics

MAX_MATRIX_LABELS = 100
"""A larger matrix is mostly empty, and too wide to read."""
LISTED_CONFUSIONS = 200


def fits_matrix(metrics: Metrics) -> bool:
    return len(metrics.labels) <= MAX_MATRIX_LABELS


def matrix(metrics: Metrics) -> tuple[Array, Array]:
    """The true labels' indices, and their counts: a row for each, and a column for every label."""
    truth, answered, counts = metrics.confusion
    present, rows = np.unique(truth, return_inverse=True)
    cells = np.zeros((len(present), len(metrics.labels)), np.int64)
    cells[rows, answered] = counts
    return present, cells


def most_frequent(metrics: Metrics) -> tuple[Confusion, Message]:
    """The largest cells of mistakes, and a sentence that says what is left out."""
    truth, answered, counts = metrics.confusion
    wrong = np.flatnonzero(truth != answered)
    listed = wrong[np.argsort(-counts[wrong], kind="stable")[:LISTED_CONFUSIONS]]
    note = Message(
        "{:,} labels are too many for a matrix. These are the {:,} most frequent of {:,} "
        "confusions.",
        len(metrics.labels),
        len(listed),
        len(wrong),
    )
    return Confusion(truth[listed], answered[listed], counts[listed]), note
