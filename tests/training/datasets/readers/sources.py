"""Small files to read, and short ways to see what came back."""

import numpy as np
import pandas as pd
import pytest

from tests.training.datasets.readers.layouts import save_picture
from training.datasets.readers import source
from training.datasets.readers.description import Choices
from training.errors import CharrecError
from training.jobs import finish

PICTURES = np.pad(
    np.random.default_rng(0).integers(0, 256, (12, 4, 4), np.uint8), [(0, 0), (1, 1), (1, 1)]
)
LABELS = [3, 1, 10, 2] * 3
PIXELS = pd.DataFrame(PICTURES.reshape(12, -1))
BARE = {"header": False, "index": False}


def read(path, **choices):
    return finish(source.read(source.describe([path], Choices(**choices))))


def refusal(path, **choices):
    with pytest.raises(CharrecError) as caught:
        read(path, **choices)
    return str(caught.value)


def pictures_at(folder, names):
    """`names` has spaces between them, or is a list."""
    for number, name in enumerate(names.split() if isinstance(names, str) else names):
        save_picture(PICTURES[number % len(PICTURES)], folder / name)
    return folder


def labels_of(samples):
    return [samples.label(row) for row in range(len(samples))]


def by_file(samples):
    return {samples.source(n): (samples.label(n), samples.split(n)) for n in range(len(samples))}


def notes_of(samples):
    return "\n".join(samples.notes)


def contents(samples):
    return sorted(
        (each.label, each.split, np.asarray(each.glyph).tolist())
        for each in map(samples.sample, range(len(samples)))
    )


def expected(pictures=PICTURES, split="train"):
    return sorted(
        (str(label), split, each.tolist()) for label, each in zip(LABELS, pictures, strict=True)
    )
