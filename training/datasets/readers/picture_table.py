"""Tables that label pictures by their file names, with or without the folder or the suffix."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from training.datasets.readers import label_table
from training.datasets.readers.columns import (
    FILE_NAMES,
    ID_NAMES,
    LABEL_NAMES,
    WRITER_NAMES,
    Columns,
    annotations,
    plain_name,
)
from training.datasets.readers.description import Description, listed
from training.datasets.readers.files import File, Source, on_disk
from training.datasets.readers.label_table import is_picture_name, read_label_table
from training.datasets.readers.split_names import split_named
from training.errors import CharrecError
from training.messages import Message

_SUFFIXES = (*label_table.SUFFIXES, *label_table.JSON_SUFFIXES)
_HOLDS_SAMPLES = r'(?i)pixel_?\d|([,;\t]\d{1,3}){100}|"(strokes|drawing)"\s*:'
_MOST_FOLDERS = 12
"""In a path as the table's author had it, above those that are here."""
Matches = list[list[int]]
"""For each row, the pictures that it could mean."""


class Entry(NamedTuple):
    table: File
    label: str
    split: str
    writer: str


def names_pictures(file: File) -> bool:
    """Whether this is a table with the names of pictures in it, and not pixels or strokes."""
    if not file.name.endswith(_SUFFIXES):
        return False
    # Without its zero bytes, UTF-16 is noticed too, so that the user can be told about it.
    text = file.head().replace(b"\0", b"").decode(errors="replace")
    has_names = any(map(is_picture_name, re.split(r'[\s,;"]', text)))
    return has_names and not re.search(_HOLDS_SAMPLES, text)


def table_entries(
    pictures: Sequence[File], source: Source, classes: Collection[str], description: Description
) -> dict[int, Entry]:
    """By the picture's index. If folders give `classes` too, only a clear label column counts."""
    given = description.given.labels_file
    files = [on_disk(given)] if given else _likely_tables(source)
    index = _index(pictures) if files else {}
    tables = {}
    for file in files:
        try:
            table = read_label_table(file)
        except CharrecError:
            if given or (names_pictures(file) and file.name.endswith(label_table.SUFFIXES)):
                raise
            continue  # Text or JSON of another kind.
        column, matches = _file_column(table, pictures, index)
        if column is None and given:
            raise CharrecError("{} has no column with the names of these pictures", file)
        if column is not None:
            is_chosen = given or description.given.label_column
            is_clear = is_chosen or table.named(LABEL_NAMES) or not table.has_header
            labels = None if is_clear or len(classes) < 2 else ()
            if labels == () and all(len(name) > 1 for name in classes):
                _ask_if_it_has_characters(table.without(column), description)
            found = annotations(table.without(column), description, labels)
            tables[file] = table.lines, table.cells[column], matches, found

    entries: dict[int, Entry] = {}
    named = [file for file in tables if split_named(file.path.name)]
    # Beside labels.csv, train.txt and test.txt may only list their pictures.
    are_lists = named and not any(any(tables[file][-1].labels) for file in named)
    splits: dict[File, str] = {file: "" for file in tables if are_lists and file not in named}
    splits |= description.file_splits(named if are_lists else tables)
    for file, split in splits.items():
        lines, names, matches, found = tables[file]
        missing = []
        for row, candidates in enumerate(matches):
            row_split = found.splits[row] or (split if named else "")
            entry = Entry(file, found.labels[row], row_split, found.writers[row])
            if not any(entry[1:]):
                continue
            if row_split == "train" and not found.splits[row] and "/" not in names[row]:
                # In train.csv, 1.png is not test/1.png, even if train/1.png is missing.
                candidates = [each for each in candidates if "test" not in _splits(pictures[each])]
            candidates = _narrowed(candidates, pictures, names[row], entry)
            if len(candidates) > 1:
                meant = listed([pictures[each].key for each in candidates], 3)
                raise CharrecError("{}: line {} could mean any of {}", file, lines[row], meant)
            if not candidates:
                missing.append(f"{names[row]} ({file.key}:{lines[row]})")
            else:
                _add(entries, candidates[0], entry, pictures, lines[row])
        if file in source.files or given:  # A table beside one split also lists the others.
            description.leave_out(missing, Message("the picture is not there"))
    return entries


def _ask_if_it_has_characters(table: Columns, description: Description) -> None:
    """Folders named with words may be writers or batches, with the labels in the table."""
    for column, cells in table.cells.items():
        has_characters = len(set(cells)) > 2 and all(len(cell) == 1 for cell in cells)
        is_free = plain_name(column) not in (*ID_NAMES, *WRITER_NAMES)
        if has_characters and is_free and not description.given.labels_from:
            options = {
                "table": Message("the table"),
                "folder": Message("each picture's own folder"),
            }
            question = Message("the labels could come from {} or {}", table.file, options["folder"])
            description.choose("labels_from", Message("Labels from"), options, question)


def _likely_tables(source: Source) -> list[File]:
    """Kaggle's sample_submission.csv has the form of labels, but they are made up."""
    tables = [file for file in source.files if file.name.endswith(label_table.SUFFIXES)]
    others = [file for file in source.files if file.name.endswith(label_table.JSON_SUFFIXES)]
    tables += filter(names_pictures, [*others, *source.beside])
    return [file for file in tables if not re.search("submission|prediction", file.name)]


def _add(
    entries: dict[int, Entry], index: int, entry: Entry, pictures: Sequence[File], line: int
) -> None:
    known = entries.setdefault(index, entry)
    pairs = (known.label, entry.label), (known.split, entry.split)
    if any(all(pair) and pair[0] != pair[1] for pair in pairs):
        raise CharrecError(
            "{}: line {} gives {} another label or split than it has already",
            entry.table,
            line,
            pictures[index].key,
        )
    merged = (old or new for old, new in zip(known[1:], entry[1:], strict=True))
    entries[index] = Entry(known.table, *merged)


def _parts(name: str) -> list[str]:
    name = unicodedata.normalize("NFC", name).replace("\\", "/").lower()
    parts = [part for part in name.split("/") if part not in ("", ".", "..")]
    return [part.lstrip("0") or "0" if part.isdecimal() else part for part in parts]


def _index(pictures: Sequence[File]) -> dict[str, list[int]]:
    """From each ending of a path, with and without its suffix, to the pictures that have it."""
    index = defaultdict(list)
    for number, file in enumerate(pictures):
        for parts in (_parts(file.key), _parts(file.key.rpartition(".")[0])):
            for start in range(len(parts)):
                index["/".join(parts[start:])].append(number)
    return index


def _file_column(
    table: Columns, pictures: Sequence[File], index: dict[str, list[int]]
) -> tuple[str | None, Matches]:
    """The column that names the most pictures."""
    best: tuple[float, str | None, Matches] = 0, None, []
    for column, cells in table.cells.items():
        name = plain_name(column)
        matches = [] if name in LABEL_NAMES else _matches(cells, index)
        count = len({each for found in matches for each in found})
        # Numbers may match the names of files by chance, above all those that count the rows.
        if any(map(is_picture_name, cells[:10])):
            weight = 4.0
        elif name in ("", "unnamed0"):
            weight = 0.25
        elif name in (*FILE_NAMES, *ID_NAMES):
            weight = 0.5 if name in ID_NAMES and _counts_rows(cells) else 2
        else:
            weight = count >= len(pictures) / 2 and all(len(found) < 2 for found in matches)
        if count * weight > best[0]:
            best = count * weight, column, matches
    return best[1:]


def _counts_rows(cells: Sequence[str]) -> bool:
    return any(all(cell == str(n) for n, cell in enumerate(cells, start)) for start in (0, 1))


def _matches(cells: Sequence[str], index: dict[str, list[int]]) -> Matches:
    """Leading folders are dropped, as few as will do, since the files may have been moved."""
    paths = [_parts(cell) for cell in cells]
    for dropped in range(min(max(map(len, paths), default=0), _MOST_FOLDERS)):
        names = ["/".join(parts[dropped:]) for parts in paths]
        # The pictures may have been converted since, from .bmp to .png, say.
        for keys in (names, [name.rpartition(".")[0] for name in names if is_picture_name(name)]):
            if len(keys) == len(cells) and any(key in index for key in keys):
                return [index.get(key, []) for key in keys]
    return []


def _splits(picture: File) -> set[str | None]:
    return set(map(split_named, picture.path.parts[:-1]))


def _narrowed(
    candidates: list[int], pictures: Sequence[File], name: str, entry: Entry
) -> list[int]:
    """Of several pictures with one name, those that fit the row best."""
    if len(candidates) < 2:
        return candidates
    folder = entry.table.path.parent
    fits = {
        each: (
            path.is_relative_to(folder),
            path == folder / name,
            entry.split in _splits(pictures[each]),
            entry.label in path.parts[:-1],
            name.endswith((path.name, path.stem)),
        )
        for each in candidates
        for path in [pictures[each].path]
    }
    best = max(fits.values())
    return [each for each, fit in fits.items() if fit == best]
