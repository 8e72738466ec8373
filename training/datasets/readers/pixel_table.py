"""CSV and TSV files with one square picture a row, and labels in a column or a second file."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import cast

import numpy as np

from training.datasets.readers import conventions
from training.datasets.readers.columns import (
    EXPORT_HEADER,
    FILE_NAMES,
    ID_NAMES,
    LABEL_NAMES,
    PLACEHOLDERS,
    WRITER_NAMES,
    Annotations,
    Columns,
    annotations,
    is_split_column,
    plain_name,
)
from training.datasets.readers.description import SKIP, Description, Format, Part
from training.datasets.readers.files import File, Source, on_disk
from training.datasets.readers.joining import joined_columns
from training.datasets.readers.label_table import read_label_table
from training.datasets.readers.picture_table import names_pictures
from training.datasets.readers.table_cells import Cells, read_cells
from training.datasets.readers.table_layout import Layout, find_layout, is_square
from training.datasets.readers.table_pairs import is_wide, pair_tables
from training.datasets.samples import SPLITS, Sample, Split
from training.errors import CharrecError
from training.ink.glyph import Array
from training.messages import Message

_KNOWN_NAMES = {*LABEL_NAMES, *ID_NAMES, *FILE_NAMES, *WRITER_NAMES}
_CLEAR_DIFFERENCE = 0.3
"""In the share of rows where an end column equals its neighbour."""
_MOST_UNIQUE_LABELS = 100
"""A longer column with no repeated value holds ids."""


def _describe(source: Source, files: list[File], description: Description) -> None:
    pairs = pair_tables(files, source)
    given = description.given.labels_file
    if given and len(pairs) > 1:
        raise CharrecError("one file of labels was given, for {} tables: pick one", len(pairs))
    splits = description.file_splits(pairs)
    for file in sorted(splits, key=lambda file: SPLITS.index(splits[file])):
        label_file = on_disk(given) if given else pairs[file]
        if part := _part(file, label_file, splits[file], source, description):
            description.parts.append(part)
        elif len(pairs) > 1:
            description.leave_out([file.key], Message("it has no labels"))
        else:
            raise CharrecError(
                "{} has only pixels: name its file of labels (`data import --labels-file`)", file
            )


def _part(
    file: File, label_file: File | None, split: Split, source: Source, description: Description
) -> Part | None:
    with file.opened() as opened:
        layout = find_layout(opened)
    pixels = _pixel_columns(layout)
    ends = [] if is_square(len(pixels)) else [*pixels[:2], pixels[-1]]
    with file.opened() as opened:
        if not any(is_square(len(pixels) - spare) for spare in range(3)):
            raise CharrecError("its {} columns are not a square picture and a label", layout.width)
        cells = read_cells(opened, layout, {*ends, *set(range(layout.width)) - set(pixels)})
    names = layout.names or [str(index + 1) for index in range(layout.width)]
    has_labels = label_file or any(plain_name(name) in LABEL_NAMES for name in layout.names)
    label = _take_end_columns(file, cells, names, pixels, bool(has_labels), description)
    texts = {names[index]: each for index, each in cells.texts.items() if index not in pixels}
    table = Columns(file, texts, cells.lines, bool(layout.names))

    has_own_labels = label or table.named(LABEL_NAMES) is not None
    if label_file and (description.given.labels_file or not has_own_labels):
        other = read_label_table(label_file, len(cells.lines), table.has_header)
        table, label = joined_columns(table.without(*label or ()), other, description), None
    found = annotations(table, description, label)
    if set(found.labels) <= PLACEHOLDERS:
        return None
    with file.opened():  # To name the file in an error.
        blocks = cells.pictures(pixels)
    if not layout.names:  # EMNIST and AHCD have no header, and our own exports have one.
        if conventions.is_sideways(file, blocks[0], found.labels, description):
            blocks = [block.mT for block in blocks]
        if conventions.is_ahcd(file):
            found = found._replace(writers=conventions.ahcd_writers(file, len(cells.lines)))
    files = list(dict.fromkeys([file, table.file]))
    if tuple(texts)[:3] != EXPORT_HEADER:
        labels, mapping_files = conventions.mapped_labels(file, found.labels, source, description)
        found, files = found._replace(labels=labels), files + mapping_files
    if split in found.splits:  # The file's name is then only true of the rows that are marked.
        split = "train"
    rows = [
        f"{file.key}:{line}"
        for line, match in zip(cells.lines, table.lines, strict=True)
        if not match
    ]
    description.leave_out(rows, Message("no label has this id"))
    return Part(
        files,
        found.origin,
        lambda: _samples(file, blocks, table, found, split, description),
        len(cells.lines),
    )


def _samples(
    file: File,
    blocks: Sequence[Array],
    table: Columns,
    found: Annotations,
    split: Split,
    description: Description,
) -> Iterator[Sample]:
    key = file.key
    rows = zip(chain(*blocks), table.lines, *found[1:], strict=True)
    for picture, line, label, stated_split, writer, source in rows:
        if stated_split == SKIP:
            description.leave_out([f"{table.file.key}:{line}"], Message("as you chose"))
        elif label:
            own_split = cast(Split, stated_split or split)
            yield Sample(picture, label, own_split, writer or None, False, source or key)
        elif line:
            name = Message("{}, line {}", table.file, line)
            description.skip_or_stop(name, Message("it has no label"))


def _pixel_columns(layout: Layout) -> list[int]:
    """One or two columns at the ends may still be something else."""
    numbered = layout.numbered_columns()
    if is_square(len(numbered)):
        return numbered
    known = {
        index
        for index, name in enumerate(layout.names)
        if plain_name(name) in _KNOWN_NAMES or is_split_column(name)
    }
    return [index for index in range(layout.width) if index not in known]


def _take_end_columns(
    file: File,
    cells: Cells,
    names: Sequence[str],
    pixels: list[int],
    has_labels: bool,
    description: Description,
) -> list[str] | None:
    """Removes an id and a label from `pixels`. Returns the label's column, if there is one."""
    if is_square(len(pixels)):
        return None
    first = cells.texts[pixels[0]]
    is_unique = len(set(first)) == len(first)
    is_two_spare = is_square(len(pixels) - 2)
    if is_unique and (is_two_spare or has_labels or len(first) > _MOST_UNIQUE_LABELS):
        del pixels[0]
    elif is_two_spare:
        raise CharrecError("{} has two columns besides its pixels: name them in a header", file)
    if is_square(len(pixels)):
        return None

    # A corner pixel is nearly always like the one beside it, and a label is not.
    def likeness(end: int, neighbour: int) -> float:
        column = cells.column(end)
        return -1 if np.isnan(column).all() else float(np.mean(column == cells.column(neighbour)))

    difference = likeness(pixels[0], pixels[1]) - likeness(pixels[-1], pixels[-2])
    default = "last" if difference > 0 else "first"
    if abs(difference) < _CLEAR_DIFFERENCE:
        default = Message("{}: the label could be its first or last column", file)
    options = {"first": Message("The first"), "last": Message("The last")}
    aliases = {names[pixels[0]].lower(): "first", names[pixels[-1]].lower(): "last"}
    title = Message("Label column")
    chosen = description.choose("label_column", title, options, default, aliases=aliases)
    return [names[pixels.pop(0 if chosen == "first" else -1)]]


def _holds_pixels(files: list[File]) -> bool:
    """Not if they are tables of labels, which may be wide too, but name their pictures."""
    return any(is_wide(file) and not names_pictures(file) for file in files)


FORMAT = Format("table", Message("a table of pixels"), (".csv", ".tsv"), _describe, _holds_pixels)
