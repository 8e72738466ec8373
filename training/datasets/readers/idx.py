"""IDX, the format of MNIST and EMNIST."""

import math
import re
import struct
from collections.abc import Iterator
from itertools import chain
from typing import IO

import numpy as np

from training.datasets.readers import conventions
from training.datasets.readers.description import Description, Format, Part
from training.datasets.readers.files import File, Source
from training.datasets.readers.split_names import without_split
from training.datasets.samples import SPLITS, Sample, Split
from training.errors import CharrecError
from training.ink.glyph import Array
from training.limits import check_pixel_count, check_sample_count, check_unpacked_size
from training.messages import Message

_BYTES_AT_ONCE = 2_000_000


def _describe(source: Source, files: list[File], description: Description) -> None:
    """The user may have picked just one of a set's files, and then the others come too."""
    if len(names := sorted(set(map(_set_name, files)))) > 1:
        raise CharrecError("there are several sets ({}): pick a file of one", ", ".join(names))
    family = [file for file in source.with_suffix(*FORMAT.suffixes) if _set_name(file) in names]
    splits = description.file_splits(family)
    for split in SPLITS:
        by_rank: dict[int, File] = {}
        for file in (file for file in splits if splits[file] == split):
            # A file may be there both packed and unpacked. Its shape says what it holds.
            if by_rank.setdefault(len(_shape(file)), file) is not file:
                description.leave_out([file.key], Message("this split has such a file already"))
        images, labels = by_rank.get(3), by_rank.get(1)
        if images and labels:
            description.parts.append(_part(images, labels, split, source, description))
        elif images and description.parts:
            description.leave_out([images.key], Message("it has no labels"))
        elif images:
            raise CharrecError("{} has no file of labels beside it", images)
        elif by_rank:
            raise CharrecError("{} has no file of images beside it", *by_rank.values())


def _part(
    images: File, labels: File, split: Split, source: Source, description: Description
) -> Part:
    if (count := _shape(images)[0]) != (label_count := _shape(labels)[0]):
        raise CharrecError("{} has {:,} images, for {:,} labels", images, count, label_count)
    with labels.opened() as opened:
        numbers = np.concatenate(list(idx_parts(opened)))
    with images.opened() as opened:
        first = next(idx_parts(opened))
    classes = np.unique(numbers).tolist()
    texts = list(map(str, classes))
    is_sideways = conventions.is_sideways(images, first, texts, description)
    texts, mapping_files = conventions.mapped_labels(images, texts, source, description)
    names = dict(zip(classes, texts, strict=True))

    def read() -> Iterator[Sample]:
        key = images.key
        with images.opened() as opened:
            pictures = chain.from_iterable(idx_parts(opened))
            for number, image in zip(numbers.tolist(), pictures, strict=True):
                yield Sample(image.T if is_sideways else image, names[number], split, source=key)

    return Part([images, labels, *mapping_files], Message("the file {}", labels.key), read, count)


def idx_parts(file: IO[bytes]) -> Iterator[Array]:
    """The array in a file, a few megabytes at a time."""
    count, *shape = whole = _read_shape(file)
    size = math.prod(shape)
    fault = Message("the IDX file's length does not match its shape {}", whole)
    step = max(_BYTES_AT_ONCE // size, 1)
    for start in range(0, count, step):
        wanted = min(step, count - start) * size
        if len(content := file.read(wanted)) < wanted:
            raise CharrecError(fault)
        yield np.frombuffer(content, np.uint8).reshape(-1, *shape)
    if file.read(1):
        raise CharrecError(fault)


def _read_shape(file: IO[bytes]) -> tuple[int, ...]:
    magic = file.read(4)
    if len(magic) < 4 or magic[:3] != b"\0\0\x08" or not 1 <= magic[3] <= 3:
        raise CharrecError("not an IDX file of bytes")
    shape = struct.unpack(f">{magic[3]}I", file.read(4 * magic[3]).ljust(4 * magic[3], b"\0"))
    if 0 in shape:
        raise CharrecError("the IDX file's length does not match its shape {}", shape)
    check_sample_count(shape[0])
    check_pixel_count(math.prod(shape[1:]))
    check_unpacked_size(math.prod(shape))
    return shape


def _shape(file: File) -> tuple[int, ...]:
    with file.opened() as opened:
        return _read_shape(opened)


def _set_name(file: File) -> str:
    """What is left of a name without the words for the split and the kind of file."""
    name = re.sub(r"idx\d?|ubyte|t10k", "", file.name)
    return "-".join([*without_split(name), *re.findall(r"\d+", name)])


FORMAT = Format("idx", Message("IDX files"), ("ubyte", ".idx", ".idx1", ".idx3"), _describe)
