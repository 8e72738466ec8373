"""NumPy arrays of images and labels, such as x_train and y_train, in one file or in several."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import cast

import numpy as np

from training.datasets import photos
from training.datasets.labels import whole_numbers
from training.datasets.readers.columns import PLACEHOLDERS, Annotations, Columns, annotations
from training.datasets.readers.description import SKIP, Description, Format, Part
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
_FOR_SELECTIONS = "(?i)idx|ind(ex|ices)|mask"
"""An array such as test_idx lists or marks the samples of one split."""


def _describe(source: Source, files: list[File], description: Description) -> None:
    stored = {file: _arrays(file) for file in files}
    # An array that has a file to itself, as in x_train.npy, goes by the name of that file.
    alone = {file.key: file for file in files if len(stored[file]) == 1}
    arrays = {key: each for key, file in alone.items() for each in stored[file].values()}
    pairs = _pairs(arrays)
    for file, split in description.file_splits(alone[key] for key in pairs).items():
        both = [file, alone[pairs[file.key]]]
        labels = _labels(both[1], both[1].key, arrays[both[1].key])
        origin = Message("the file {}", both[1].key)
        _add_part(both, file.key, arrays[file.key], labels, origin, split, {}, description)

    archives = [file for file in files if file.key not in (*pairs, *pairs.values())]
    by_name = len(files) > 1 or source.is_named
    for file, split in description.file_splits(archives, by_name).items():
        if len(files) == 1 and alone:
            raise CharrecError("{} is one array: pick the folder with the images and labels", file)
        if len(files) == 1 and not _pairs(stored[file]):
            raise CharrecError(
                "{} has the arrays {}: name its images x_train and their labels y_train",
                file,
                ", ".join(stored[file]),
            )
        _describe_archive(file, stored[file], split, description)


def _describe_archive(
    file: File, arrays: dict[str, Array], file_split: Split, description: Description
) -> None:
    pairs = _pairs(arrays)
    others = {name: each for name, each in arrays.items() if name not in (*pairs, *pairs.values())}
    guesses = {name: split_named(name) for name in pairs}
    splits = dict.fromkeys(pairs, file_split)
    if any(guesses.values()):
        splits = description.splits_of({name: name for name in pairs}, guesses)
    for name in sorted(splits, key=lambda name: SPLITS.index(splits[name])):
        labels = _labels(file, pairs[name], arrays[pairs[name]])
        columns = _take_columns(file, others, len(labels)) if len(pairs) == 1 else {}
        origin = Message("the array {} of {}", pairs[name], file.key)
        _add_part([file], name, arrays[name], labels, origin, splits[name], columns, description)
    description.leave_out(
        (f"{file.key}: {name}" for name in others),
        Message("not one of a pair of arrays, for images and their labels"),
    )


def _take_columns(file: File, arrays: dict[str, Array], count: int) -> dict[str, list[str]]:
    """Removes the arrays that say something of each sample, such as its split or its writer."""
    columns = {}
    for name, each in list(arrays.items()):
        split = split_named(name) if re.search(_FOR_SELECTIONS, name) else None
        if split and each.dtype.kind in "iu" and 1 < each.max(initial=0) < count:
            each = np.isin(np.arange(count), each)
        if each.shape == (count,):
            columns[split or name] = _labels(file, name, each)
            del arrays[name]
    return columns


def _add_part(
    files: list[File],
    name: str,
    stored: Array,
    labels: list[str],
    origin: Message,
    split: Split,
    columns: dict[str, list[str]],
    description: Description,
) -> None:
    file, images = files[0], _images(stored)
    if len(images) != len(labels):
        raise CharrecError("{} does not have one label for each image of {}", file, name)
    if labels and set(labels) <= PLACEHOLDERS:
        description.leave_out([name], Message("it has no labels"))
        return
    found = annotations(Columns(file, columns, range(len(labels)), True), description, ())
    found = found._replace(labels=labels)
    read = partial(_samples, file, images, found, split, description)
    description.parts.append(Part(files, origin, read, len(labels)))


def _arrays(file: File) -> dict[str, Array]:
    with file.opened() as opened:
        try:
            if file.name.endswith(".npy"):
                return {file.path.stem: np.lib.format.read_array(opened)}
            with np.load(opened) as archive:
                check_unpacked_size(sum(entry.file_size for entry in archive.zip.infolist()))
                return {name: np.asarray(archive[name]) for name in archive}
        except CharrecError:
            raise
        except Exception as error:  # Zip, zlib, NumPy and its header's parser each have their own.
            raise CharrecError("it is not a NumPy file of plain arrays: {}", error) from error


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
    file: File, images: Array, found: Annotations, split: Split, description: Description
) -> Iterator[Sample]:
    key, is_grey = file.key, images.ndim == 3 and images.dtype == np.uint8 and images.size
    rows = zip(images, *found[1:], strict=True)
    for number, (image, label, stated_split, writer, source) in enumerate(rows, start=1):
        if stated_split == SKIP:
            description.leave_out([f"{key}:{number}"], Message("as you chose"))
        elif label:
            picture = image if is_grey else array_to_picture(image)
            own_split, photo = cast(Split, stated_split or split), photos.compressed(picture, None)
            yield Sample(picture, label, own_split, writer or None, False, source or key, photo)
        else:
            name = Message("{}, image {}", file, number)
            description.skip_or_stop(name, Message("its label is missing, or NaN"))


def _hold_a_set(files: list[File]) -> bool:
    """One .npy file cannot hold both images and labels."""
    return len(files) > 1 or files[0].name.endswith(".npz")


FORMAT = Format("npz", Message("NumPy arrays"), (".npz", ".npy"), _describe, _hold_a_set)
