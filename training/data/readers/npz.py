"""NumPy archives in the Keras form: x_train, y_train, x_test, y_test."""

import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import numpy as np

from training.data.images import array_to_picture
from training.data.samples import Sample, Split
from training.errors import CharrecError


def read_npz(path: Path) -> Iterator[Sample]:
    try:
        with np.load(path) as archive:
            splits = [split for split in get_args(Split) if f"x_{split}" in archive]
            arrays = [(archive[f"x_{split}"], archive[f"y_{split}"].ravel()) for split in splits]
    except (KeyError, ValueError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise CharrecError(f"{path} is not an .npz file in the Keras form: {error}") from error
    for split, (images, labels) in zip(splits, arrays, strict=True):
        if len(images) != len(labels):
            raise CharrecError(f"{path} has {len(images)} {split} images and {len(labels)} labels")
        is_grey = images.ndim == 3 and images.dtype == np.uint8
        for image, label in zip(images, labels.tolist(), strict=True):
            yield Sample(image if is_grey else array_to_picture(image), str(label), split)
