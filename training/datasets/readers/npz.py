"""NumPy archives in the Keras form: x_train, y_train, x_test, y_test."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import numpy as np

from training.datasets.readers.table_layout import is_square
from training.datasets.samples import Sample, Split
from training.errors import CharrecError
from training.ink.glyph import Array
from training.ink.images import array_to_picture
from training.limits import check_unpacked_size


def read_npz(path: Path) -> Iterator[Sample]:
    try:
        with np.load(path) as archive:
            check_unpacked_size(sum(entry.file_size for entry in archive.zip.infolist()))
            splits = [split for split in get_args(Split) if f"x_{split}" in archive]
            arrays = [(archive[f"x_{split}"], _labels(archive[f"y_{split}"])) for split in splits]
    except Exception as error:  # Zip, zlib, NumPy and the parser of its header each have their own.
        raise CharrecError("{} is not an .npz file in the Keras form: {}", path, error) from error
    for split, (images, labels) in zip(splits, arrays, strict=True):
        if not images.ndim or len(images) != len(labels):
            raise CharrecError("{} does not have one label for each image of x_{}", path, split)
        if images.ndim == 2 and is_square(images.shape[1]):  # Flattened, as for a dense network.
            images = images.reshape(len(images), math.isqrt(images.shape[1]), -1)
        is_grey = images.ndim == 3 and images.dtype == np.uint8 and images.size
        for image, label in zip(images, labels.tolist(), strict=True):
            yield Sample(image if is_grey else array_to_picture(image), str(label), split)


def _labels(stored: Array) -> Array:
    """From a column, or from one-hot rows."""
    labels = stored.argmax(axis=1) if stored.ndim == 2 and stored.shape[1] > 1 else stored.ravel()
    is_whole = labels.dtype.kind == "f" and (labels % 1 == 0).all()
    return np.asarray(labels.astype(int) if is_whole else labels)
