"""IDX, the format of MNIST and EMNIST."""

import math
import re
import struct
from collections.abc import Iterator, Sequence

import numpy as np

from training.data.glyph import Array
from training.data.readers.files import File
from training.data.samples import Sample
from training.errors import CharrecError


def is_idx(file: File) -> bool:
    return bool(re.search(r"(ubyte|\.idx\d?)$", file.name))


def family_of(chosen: File, beside: Sequence[File]) -> list[File]:
    """The images and labels, of both splits, that belong with one file."""
    return [file for file in beside if is_idx(file) and _set_name(file) == _set_name(chosen)]


def read_idx(files: Sequence[File]) -> Iterator[Sample]:
    if len(names := sorted(set(map(_set_name, files)))) > 1:
        raise CharrecError(f"there are several sets ({', '.join(names)}): pick a file of one")
    for split in ("train", "test"):
        # A file may be there both packed and unpacked; its shape says what it holds.
        found = {_role(file): file for file in files if file.split == split}
        arrays = {array.ndim: (file, array) for file, array in map(_read, found.values())}
        if not arrays:
            continue
        if arrays.keys() != {1, 3}:
            missing = "labels" if 3 in arrays else "images"
            raise CharrecError(f"{next(iter(found.values()))} has no file of {missing} beside it")
        (file, images), (_, labels) = arrays[3], arrays[1]
        if len(images) != len(labels):
            raise CharrecError(f"{file} has {len(images):,} images, for {len(labels):,} labels")
        for image, label in zip(
            images.mT if "emnist" in file.name else images, labels, strict=True
        ):
            yield Sample(image, str(label), file.split)


def parse_idx(content: bytes) -> Array:
    if len(content) < 4 or content[:3] != b"\0\0\x08" or not 1 <= content[3] <= 3:
        raise CharrecError("not an IDX file of bytes")
    start = 4 + 4 * content[3]
    shape = struct.unpack(f">{content[3]}I", content[4:start].ljust(start - 4, b"\0"))
    if len(content) != start + math.prod(shape) or 0 in shape:
        raise CharrecError(f"the IDX file's length does not match its shape {shape}")
    return np.frombuffer(content, np.uint8, offset=start).reshape(shape)


def _read(file: File) -> tuple[File, Array]:
    with file.opened() as opened:
        return file, parse_idx(opened.read())


def _role(file: File) -> str:
    return file.name.replace(".", "-")


def _set_name(file: File) -> str:
    return re.split(r"train|test|t10k|image|label", file.name)[0].strip("-_ ")
