"""IDX, the format of MNIST and EMNIST."""

import math
import re
import struct
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import IO

import numpy as np

from training.datasets.readers.files import File
from training.datasets.samples import Sample
from training.errors import CharrecError
from training.ink.glyph import Array
from training.limits import check_pixel_count, check_sample_count, check_unpacked_size

_BYTES_AT_ONCE = 2_000_000


def is_idx(file: File) -> bool:
    return bool(re.search(r"(ubyte|\.idx\d?)$", file.name))


def family_of(chosen: File, beside: Sequence[File]) -> list[File]:
    """The images and labels, of both splits, that belong with one file."""
    return [file for file in beside if is_idx(file) and _set_name(file) == _set_name(chosen)]


def read_idx(files: Sequence[File]) -> Iterator[Sample]:
    if len(names := sorted(set(map(_set_name, files)))) > 1:
        raise CharrecError("there are several sets ({}): pick a file of one", ", ".join(names))
    for split in ("train", "test"):
        # A file may be there both packed and unpacked; its shape says what it holds.
        found = {_role(file): file for file in files if file.split == split}
        by_rank = {len(_shape(file)): file for file in found.values()}
        if not by_rank:
            continue
        if by_rank.keys() != {1, 3}:
            missing = "labels" if 3 in by_rank else "images"
            raise CharrecError(
                "{} has no file of {} beside it", next(iter(found.values())), missing
            )
        images, labels = by_rank[3], by_rank[1]
        if (count := _shape(images)[0]) != (label_count := _shape(labels)[0]):
            raise CharrecError("{} has {:,} images, for {:,} labels", images, count, label_count)
        with labels.opened() as opened:
            names = [str(label) for part in idx_parts(opened) for label in part.tolist()]
        with images.opened() as opened:
            for name, image in zip(names, chain.from_iterable(idx_parts(opened)), strict=True):
                yield Sample(image.T if "emnist" in images.name else image, name, images.split)


def idx_parts(file: IO[bytes]) -> Iterator[Array]:
    """The array in a file, a few megabytes at a time."""
    count, *shape = whole = _read_shape(file)
    size, fault = math.prod(shape), f"the IDX file's length does not match its shape {whole}"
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


def _role(file: File) -> str:
    return file.name.replace(".", "-")


def _set_name(file: File) -> str:
    return re.split(r"train|test|t10k|image|label", file.name)[0].strip("-_ ")
