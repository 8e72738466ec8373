"""The catalogue's sets, each read with the quirks that its publisher gave it."""

import gzip
import re
import zipfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import IO, cast

from training.datasets.alphabets import ARABIC, EASTERN_DIGITS
from training.datasets.readers.idx import idx_parts
from training.datasets.readers.unipen import parse_unipen
from training.datasets.samples import Sample, Split
from training.ink.images import read_picture

HAMZA = "ء"
_SPLITS: tuple[Split, Split] = ("train", "test")
_HIJJA_CELLS_PER_SHEET = 108
_HIJJA_FIRST_TEST_SHEET = 374
_HIJJA_ALSO_ALONE = {(1, 3), (1, 4), (26, 4)}  # أ, إ and the ring ه
_MADBASE_FIRST_TEST_ID = 8001


def mnist(*files: IO[bytes]) -> Iterator[Sample]:
    arrays = [
        chain.from_iterable(idx_parts(cast(IO[bytes], gzip.GzipFile(fileobj=file))))
        for file in files
    ]
    for split, images, labels in zip(_SPLITS, arrays[::2], arrays[1::2], strict=True):
        for image, label in zip(images, labels, strict=True):
            yield Sample(image, str(label), split)


def ahcd(file: IO[bytes]) -> Iterator[Sample]:
    # Imported here, because every start of the program loads the catalogue.
    from training.datasets.readers import pixel_table
    from training.datasets.readers.description import Choices, Description
    from training.datasets.readers.files import Source, add_archive

    add_archive(source := Source(), zipfile.ZipFile(file), Path(), PurePosixPath())
    tables = source.with_suffix(".csv")
    pixel_table.FORMAT.describe(source, tables, description := Description("ahcd", Choices()))
    return (each._replace(source="") for part in description.parts for each in part.read())


def hijja(file: IO[bytes]) -> Iterator[Sample]:
    archive = zipfile.ZipFile(file)
    pattern = r"[^/]+/\d+ [^/]+/(\d+)\.(\d+)/(\d+)\.png"
    cells = sorted(_numbered(archive, pattern), key=lambda cell: cell[0][-1])
    for (letter, form, number), name in cells:
        sheet = (number - 1) // _HIJJA_CELLS_PER_SHEET
        yield Sample(
            read_picture(archive.open(name)),
            (*ARABIC, HAMZA)[letter - 1],
            "test" if sheet >= _HIJJA_FIRST_TEST_SHEET else "train",
            writer=str(sheet),
            joined=form != 1 and (letter, form) not in _HIJJA_ALSO_ALONE,
        )


def madbase(file: IO[bytes]) -> Iterator[Sample]:
    archive = zipfile.ZipFile(file)
    for (number, digit), name in _numbered(archive, r"[^/]+/id_(\d+)_label_(\d)\.png"):
        yield Sample(
            read_picture(archive.open(name)),
            EASTERN_DIGITS[digit],
            "test" if number >= _MADBASE_FIRST_TEST_ID else "train",
            writer=str((number - 1) // 100),
        )


def pendigits(*files: IO[bytes]) -> Iterator[Sample]:
    for split, file in zip(_SPLITS, files, strict=True):
        yield from parse_unipen(file.read().decode("ascii"), split)


def _numbered(archive: zipfile.ZipFile, pattern: str) -> list[tuple[tuple[int, ...], str]]:
    """The members that match, with the numbers in their names, ordered by those numbers."""
    matches = filter(None, (re.fullmatch(pattern, name) for name in archive.namelist()))
    return sorted((tuple(map(int, match.groups())), match.string) for match in matches)
