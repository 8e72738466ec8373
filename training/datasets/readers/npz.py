"""NumPy archives with arrays of images and labels, such as x_train and y_train."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import numpy as np

from training.datasets import photos
from training.datasets.labels import whole_numbers
from training.datasets.readers.description import Description, Format, Part
from training.datasets.readers.files import File, Source
from training.datasets.readers.split_names import split_named, words_in
from training.datasets.readers.table_layout import is_square
from training.datasets.samples import SPLITS, Sample, Split
from training.errors import CharrecError
from training.ink.glyph import Array
from training.ink.images import array_to_picture
from training.limits import check_unpacked_size
from training.messages import Message

_FOR_IMAGES = "xs?|images?|imgs?|data|pixels|features|inputs?"
_FOR_LABELS = "ys?|labels?|lbls?|targets?"


def _describe(source: Source, files: list[File], description: Description) -> None:
    by_name = len(files) > 1 or source.is_named
    for file, file_split in description.file_splits(files, by_name).items():
        arrays = _arrays(file)
        pairs = _pairs(arrays)
        if not pairs and len(files) == 1:
            raise CharrecError(
                "{} has the arrays {}: name its images x_train and their labels y_train",
                file,
                ", ".join(arrays),
            )
        guesses = {name: split_named(name) for name in pairs}
        splits = dict.fromkeys(pairs, file_split)
        if any(guesses.values()):
            splits = description.splits_of({name: name for name in pairs}, guesses)
        for name in sorted(splits, key=lambda name: SPLITS.index(splits[name])):
            images, labels = _images(arrays[name]), _labels(file, pairs[name], arrays[pairs[name]])
            if len(images) != len(labels):
                raise CharrecError("{} does not have one label for each image of {}", file, name)
            read = partial(_samples, file, images, labels, splits[name], description)
            origin = Message("the array {} of {}", pairs[name], file.key)
            description.parts.append(Part([file], origin, read, len(labels)))
        unused = (name for name in arrays if name not in (*pairs, *pairs.values()))
        description.leave_out(
            (f"{file.key}: {name}" for name in unused),
            Message("not one of a pair of arrays, for images and their labels"),
        )


def _arrays(file: File) -> dict[str, Array]:
    with file.opened() as opened:
        try:
            with np.load(opened) as archive:
                check_unpacked_size(sum(entry.file_size for entry in archive.zip.infolist()))
                return {name: np.asarray(archive[name]) for name in archive}
        except CharrecError:
            raise
        except Exception as error:  # Zip, zlib, NumPy and its header's parser each have their own.
            raise CharrecError("it is not an .npz file of plain arrays: {}", error) from error


def _pairs(arrays: dict[str, Array]) -> dict[str, str]:
    """From the name of each array of images to that of its labels."""
    if list(arrays) == ["arr_0", "arr_1"]:  # Saved without names.
        images, labels = sorted(arrays, key=lambda name: -arrays[name].size)
        return {images: labels}
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    for name in arrays:
        words = words_in(
            re.sub(r"(?i)^([xy])(?=train|test|val)|(?<=train)|(?<=test)", r"\1_", name)
        )
        for role in (_FOR_IMAGES, _FOR_LABELS):
            rest = [split_named(word) or word for word in words if not re.fullmatch(role, word)]
            if len(rest) < len(words):
                groups[str([rest, re.findall(r"\d+", name)])].setdefault(role, name)
    return {each[_FOR_IMAGES]: each[_FOR_LABELS] for each in groups.values() if len(each) == 2}


def _images(stored: Array) -> Array:
    if stored.ndim == 2 and is_square(stored.shape[1]):  # Flattened, as for a dense network.
        side = math.isqrt(stored.shape[1])
        return stored.reshape(len(stored), side, side)
    if stored.ndim == 4 and stored.shape[1] in (1, 3) and stored.shape[3] > 4:  # As PyTorch has it.
        return np.moveaxis(stored, 1, 3)
    return np.atleast_1d(stored)


def _labels(file: File, name: str, stored: Array) -> list[str]:
    """From a column, or from one-hot rows. A missing label is empty."""
    if stored.ndim == 2 and stored.shape[1] > 1:
        is_numeric = stored.dtype.kind in "buif"
        if not is_numeric or stored.max(initial=0) > 1:
            raise CharrecError(
                "{}: the rows of {} are neither single labels nor one-hot", file, name
            )
        is_clear = (stored > 0.5).sum(axis=1) == 1
        return [
            str(n) if clear else "" for n, clear in zip(stored.argmax(1), is_clear, strict=True)
        ]
    labels = stored.ravel().tolist()
    if stored.dtype.kind == "S":
        with file.opened():  # To name the file if they are not UTF-8.
            return [label.decode() for label in labels]
    texts = list(map(str, labels))
    return whole_numbers(texts) if stored.dtype.kind == "f" else texts


def _samples(
    file: File, images: Array, labels: list[str], split: Split, description: Description
) -> Iterator[Sample]:
    key, is_grey = file.key, images.ndim == 3 and images.dtype == np.uint8 and images.size
    for number, (image, label) in enumerate(zip(images, labels, strict=True), start=1):
        if not label:
            name = Message("{}, image {}", file, number)
            description.skip_or_stop(name, Message("its label is missing, or NaN"))
            continue
        picture = image if is_grey else array_to_picture(image)
        yield Sample(picture, label, split, source=key, photo=photos.compressed(picture, None))


FORMAT = Format("npz", Message("an .npz file"), (".npz",), _describe)
