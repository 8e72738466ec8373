"""CSV and TSV files with one square picture a row, and labels in a column or a second file."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.datasets.alphabets import ARABIC
from training.datasets.readers.files import File, files_beside
from training.datasets.readers.table_cells import Chunk, as_pictures, read_chunks
from training.datasets.readers.table_layout import Layout, find_layout, is_square, text_of
from training.datasets.samples import Sample, Split
from training.errors import CharrecError
from training.limits import MAX_CLASSES

SUFFIXES = (".csv", ".tsv")
_AHCD = re.compile(r"csv(train|test)images \d+x1024")
_AHCD_ROWS_A_WRITER = {"train": 224, "test": 56}
_AHCD_LETTERS = {str(number): letter for number, letter in enumerate(ARABIC, start=1)}


class Hints(NamedTuple):
    """A user's answers to what a table leaves open."""

    label_column: str | None = None
    """first, last, or a name in the header."""
    labels_file: Path | None = None


def is_table(file: File) -> bool:
    return file.name.endswith(SUFFIXES)


def family_of(chosen: File, beside: Sequence[File]) -> list[File]:
    """A table with its file of labels, if it has one. AHCD's four files come together."""
    tables = list(filter(is_table, beside))
    if re.match(r"csv(train|test)(images|label) ", chosen.name):
        return [file for file in tables if re.match(r"csv(train|test)(images|label) ", file.name)]
    return [
        file
        for file in tables
        if file is chosen or (_key(file) == _key(chosen) and _is_labels(file) != _is_labels(chosen))
    ]


def read_tables(files: Sequence[File], hints: Hints) -> Iterator[Sample]:
    label_files = {_key(file): file for file in files if _is_labels(file)}
    tables = [file for file in files if not _is_labels(file)]
    if not tables:  # Only a name, such as labels.csv, made it seem to hold no pixels.
        tables, label_files = list(files), {}
    for table in sorted(tables, key=lambda file: file.split == "test"):
        given = hints.labels_file and files_beside(hints.labels_file)[0]
        yield from _read_table(table, given or label_files.get(_key(table)), hints.label_column)


def _is_labels(file: File) -> bool:
    return bool(re.search(r"labels?(?![a-z])|^y[_.-]|[_-]y\.", file.name))


def _key(file: File) -> str:
    """What is left of a name without the words for pixels or labels."""
    words = r"images?|labels?|pixels|data|features|\d+x\d+|\b[xy]\b|[ct]sv|\W"
    return str(file.path.parent) + re.sub(words, "", file.name.replace("_", " "))


def _read_table(file: File, label_file: File | None, wanted: str | None) -> Iterator[Sample]:
    with file.opened() as opened:
        layout = find_layout(opened)
        label_column = _stated_label_column(layout, wanted)
    named = {role: layout.column_named(role) for role in ("split", "writer")}
    stated = {place for place in (label_column, *named.values()) if place is not None}
    with file.opened() as opened, closing(read_chunks(opened, layout, stated)) as chunks:
        if (first := next(chunks, None)) is None:
            raise CharrecError("it has no rows of pixels")
        columns = [place for place in range(layout.width) if place not in stated]
        needs_label = label_column is None and label_file is None
        numbered = [place for place in layout.numbered_columns() if place not in stated]
        if not needs_label and is_square(len(numbered)):
            columns = numbered
        elif is_square(len(columns) - needs_label - 1) and (
            layout.has_named_index or _counts(first)
        ):
            del columns[0]
        if needs_label and is_square(len(columns)):
            raise CharrecError("it has only pixels: name its file of labels (--labels-file)")
        if not is_square(len(columns) - needs_label):
            raise CharrecError("its {} columns are not a square picture and a label", layout.width)
        if needs_label:
            label_column = _likely_label_column(first, columns)
            columns.remove(label_column)
        pictures, rest = as_pictures(chain([first], chunks), columns)

    lines = np.concatenate([chunk.lines for chunk in rest])

    def cells(column: int | None) -> list[str]:
        texts = (chunk.texts[column] for chunk in rest if column is not None)
        return list(chain.from_iterable(texts)) or [""] * len(lines)

    labels = cells(label_column)
    if label_file and label_column is None:
        labels = _read_labels(label_file, len(lines), expects_header=bool(layout.names))
    is_ahcd, file_split = _AHCD.match(file.name), file.split
    is_transposed = is_ahcd or "emnist" in file.name
    rows = zip(chain(*pictures), labels, cells(named["split"]), cells(named["writer"]), strict=True)
    for row, (picture, text, stated_split, writer) in enumerate(rows):
        if not (label := _label(text)):
            raise CharrecError("{}: line {} has no label", file, lines[row])
        split: Split = "test" if (stated_split.lower() or file_split) == "test" else "train"
        if is_ahcd:  # Both splits hold the same writers, in equal blocks of rows.
            label, writer = _AHCD_LETTERS.get(label, label), str(row // _AHCD_ROWS_A_WRITER[split])
        yield Sample(picture.T if is_transposed else picture, label, split, writer or None)


def _stated_label_column(layout: Layout, wanted: str | None) -> int | None:
    if not wanted:
        return layout.label_column
    ends = {"first": 0, "last": layout.width - 1}
    column = layout.column_named(wanted.lower())
    if column is None and (column := ends.get(wanted)) is None:
        raise CharrecError("it has no column named {}", wanted)
    return column


def _counts(chunk: Chunk) -> bool:
    """Whether the first column numbers the rows."""
    first = chunk.numbers[:, 0]
    return bool(len(first) > 2 and (np.diff(first) == 1).all())


def _likely_label_column(chunk: Chunk, columns: Sequence[int]) -> int:
    """A corner pixel is nearly always like the one beside it, and a label is not."""

    def likeness(end: int, neighbour: int) -> float:
        pixel, beside = chunk.numbers[:, end], chunk.numbers[:, neighbour]
        is_pixel = not np.isnan(pixel).all()
        return float(np.mean(pixel == beside)) if is_pixel else -1

    first, last = likeness(*columns[:2]), likeness(columns[-1], columns[-2])
    if abs(first - last) < 0.3:
        raise CharrecError(
            "the label could be its first or last column: say which (--label-column)"
        )
    return columns[0] if first < last else columns[-1]


def _read_labels(file: File, count: int, expects_header: bool) -> list[str]:
    with file.opened() as opened:
        lines = text_of(opened).read().replace(";", ",").replace("\t", ",").split("\n")
    rows = [row for row in csv.reader(lines) if any(map(str.strip, row))]
    labels = [[cell.strip() for cell in row if cell.strip()][-1] for row in rows]
    if len(labels) == count + 1:
        # pandas heads a column that has no name with 0, which reads like a label.
        is_unnamed = rows[0] == ["", "0"] or (expects_header and rows[0] == ["0"])
        if is_unnamed or labels[0] not in labels[1:]:
            del labels[0]
    if len(labels) != count:
        raise CharrecError("{} has {:,} labels, for {:,} pictures", file, len(labels), count)
    return labels


@lru_cache(MAX_CLASSES)
def _label(text: str) -> str:
    """3.0 and 3.0e+00 are 3, and an apostrophe before a formula is no part of it."""
    if re.fullmatch(r"\d+[.,]0+|\d(\.\d+)?[eE]\+0\d", text):
        text = f"{float(text.replace(',', '.')):.12g}"
    return unicodedata.normalize("NFC", re.sub(r"^'(?=[=+@-].)", "", text))
