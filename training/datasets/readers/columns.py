"""What the text columns of a table say about its rows: label, split, writer and file."""

import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from training.datasets.labels import whole_numbers
from training.datasets.readers.description import NONE, SKIP, Description
from training.datasets.readers.files import File
from training.datasets.readers.split_names import (
    names_only_a_split,
    split_named,
    without_split,
    words_in,
)
from training.messages import Message
from training.spreadsheet import from_text

# Each in the form that `plain_name` gives. Label names are in order of preference.
LABEL_NAMES = (
    *("label", "labels", "class", "target", "y", "digit", "letter", "character", "char"),
    *("classname", "category", "symbol", "word", "text", "transcription", "classid", "labelid"),
    *("groundtruth", "truelabel"),
)
ID_NAMES = (
    "id",
    "imageid",
    "imgid",
    "sampleid",
    "key",
    "index",
    "idx",
    "row",
    "no",
    "",
    "unnamed0",
)
FILE_NAMES = ("file", "filename", "filepath", "path", "image", "img", "imagepath", "imagename")
WRITER_NAMES = ("writer", "writerid", "author", "user", "userid", "person", "subject")
SPLIT_NAMES = ("split", "set", "subset", "usage", "partition", "phase")
EXPORT_HEADER = ("label", "split", "writer")
ONE_HOT = "one-hot"
PLACEHOLDERS = {"", "-1", "?", "unknown"}
"""What stands for the labels of a test set that is published without them."""
_FLAG_WORDS = {"in", "for", "use", "used", "flag"}
"""Such as in_test_set and used_for_training."""
_MOST_UNIQUE_LABELS = 10
_YES = {"1", "true", "yes", "y", "t"}
_NO = {"0", "false", "no", "n", "f"}


class Columns(NamedTuple):
    file: File
    cells: dict[str, list[str]]
    """By the column's name in the header, or by its number from 1 if there is no header."""
    lines: Sequence[int]
    has_header: bool

    def named(self, names: Iterable[str]) -> str | None:
        """The column with the first of these names that the header has."""
        present = {plain_name(column): column for column in reversed(self.cells)}
        return next((present[name] for name in names if name in present), None)

    def without(self, *columns: str | None) -> "Columns":
        return self._replace(cells={k: v for k, v in self.cells.items() if k not in columns})


class Annotations(NamedTuple):
    """Each list has an entry for each row, which is empty where the table does not say."""

    origin: Message
    labels: list[str]
    splits: list[str]
    """Or SKIP."""
    writers: list[str]
    files: list[str]


def plain_name(column: str) -> str:
    """`Image ID` gives imageid."""
    return re.sub(r"[\W_]", "", column.lower())


def annotations(
    table: Columns, description: Description, labels: Sequence[str] | None = None
) -> Annotations:
    """`labels` are the columns that hold them, if that is known already. There may be none."""
    empty = [""] * len(table.lines)
    labels = _label_columns(table, description) if labels is None else labels
    rest = table.without(*labels)
    splits = _split_columns(rest, description)
    writer, file = rest.named(WRITER_NAMES), rest.named(FILE_NAMES)
    unused = rest.without(writer, file, *splits).cells
    description.leave_out(
        (column for column in unused if plain_name(column) not in ID_NAMES),
        Message("a column that is not needed"),
    )
    stated = [_splits_in(column, table.cells[column], description) for column in splits]
    return Annotations(
        Message("the column {} of {}", labels[0], table.file.key)
        if len(labels) == 1
        else Message("the one-hot columns of {}", table.file.key),
        _labels_in(table, labels) if labels else empty,
        list(map(most_held_out, zip(*stated, strict=True))) or empty,
        empty if writer is None else table.cells[writer],
        empty if file is None else list(map(from_text, table.cells[file])),
    )


def is_split_column(column: str) -> bool:
    """By its name: `split`, or a flag such as `is_test`."""
    is_flag = split_named(column) and set(without_split(column)) <= _FLAG_WORDS
    return bool(is_flag) or plain_name(column) in SPLIT_NAMES or "split" in words_in(column)


def split_in_cell(column: str, value: str, description: Description) -> str:
    """A split or SKIP, or empty if the value says nothing. The user is asked about unknown ones."""
    flag, word = split_named(column), value.lower().removesuffix(".0")
    if flag and word in _YES | _NO:
        split = flag if word in _YES else "test" if flag == "train" else ""
        return split and description.split_of(f"{column}:{value}", split)
    return value and description.split_of(value, split_named(value))


def is_yes_or_no(cell: str) -> bool:
    return whole_numbers([cell])[0].lower() in _YES | _NO


def most_held_out(splits: Iterable[str]) -> str:
    """Of a row's columns. With is_train 0, which means test, and is_val 1, it is validation."""
    return min(splits, key=[SKIP, "validation", "test", "train", ""].index)


def _label_columns(table: Columns, description: Description) -> list[str]:
    """One column, or the several of one-hot labels."""
    other_roles = (*ID_NAMES, *FILE_NAMES, *WRITER_NAMES)
    free = [
        column
        for column, cells in table.cells.items()
        if plain_name(column) not in other_roles and not is_split_column(column) and any(cells)
    ]
    one_hot = _one_hot_columns(table.cells, free)
    named = table.named(LABEL_NAMES)
    if named not in free and table.has_header:  # Other columns with no repeats hold ids.
        free = [column for column in free if not _holds_ids(table.cells[column])]
    columns = list(table.cells)
    aliases = {each.lower(): each for each in columns}
    if not (free or one_hot or description.given.label_column.lower() in aliases.keys() - {""}):
        return []
    default: str = Message("{} has several columns that could hold the labels", table.file)
    if named in free and named not in one_hot:
        default = default if _has_rival(table, named, free) else named
    elif one_hot:
        default = ONE_HOT
    elif len(unsplit := [each for each in free if not _holds_splits(table.cells[each])]) == 1:
        default = unsplit[0]
    elif not unsplit and not description.given.label_column:
        return []

    aliases = {"first": columns[0], "last": columns[-1]} | aliases
    options: dict[str, str] = {ONE_HOT: Message("One-hot columns")} if one_hot else {}
    options |= {each: f"{each} ({_examples(table.cells[each])})" for each in columns if each}
    title = Message("Label column")
    chosen = description.choose("label_column", title, options, default, aliases=aliases)
    return one_hot if chosen == ONE_HOT else [chosen]


def _has_rival(table: Columns, named: str, free: Iterable[str]) -> bool:
    """Beside `digit`, `class` may be the writer's class at school. `label` is never in doubt."""
    cells = table.cells[named]
    rivals = (table.cells[column] for column in free if plain_name(column) in LABEL_NAMES)
    return plain_name(named) not in LABEL_NAMES[:2] and any(
        len(set(zip(cells, rival, strict=True))) > len(set(cells)) for rival in rivals
    )


def _holds_ids(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells) > _MOST_UNIQUE_LABELS


def _examples(cells: Sequence[str]) -> str:
    return ", ".join(list(dict.fromkeys(cells[:100]))[:3])


def _one_hot_columns(cells: Mapping[str, list[str]], free: Collection[str]) -> list[str]:
    binary = [column for column, each in cells.items() if all(map(is_yes_or_no, set(each)))]
    # A class may have a name such as "no", and a flag such as is_test may stand beside them.
    for columns in (binary, [column for column in binary if column in free]):
        rows = zip(*(whole_numbers(cells[column]) for column in columns), strict=True)
        if len(columns) > 1 and all(sum(x.lower() in _YES for x in row) == 1 for row in rows):
            return columns if any(column in free for column in columns) else []
    return []


def _labels_in(table: Columns, columns: Sequence[str]) -> list[str]:
    if len(columns) == 1:
        cells = table.cells[columns[0]]
        is_export = tuple(table.cells)[:3] == EXPORT_HEADER  # There, 3.0 and 3 are two classes.
        cells = cells if is_export else whole_numbers(cells)
        texts = {cell: from_text(cell) for cell in set(cells)}
        return [texts[cell] for cell in cells]
    names = [str(number) for number in range(len(columns))]
    if table.has_header:  # Such as label_a and label_b, from pandas.get_dummies.
        prefix = os.path.commonprefix(list(columns))  # noqa: RUF071
        start = prefix.rfind("_") + 1 or len(prefix) * (plain_name(prefix) in LABEL_NAMES)
        names = whole_numbers([column[start:] or column for column in columns])
    rows = zip(*(whole_numbers(table.cells[column]) for column in columns), strict=True)
    return [names[[cell.lower() in _YES for cell in row].index(True)] for row in rows]


def _holds_splits(cells: Sequence[str]) -> bool:
    values = set(cells) - {""}
    return bool(values) and sum(map(names_only_a_split, values)) >= len(values) / 2


def _split_columns(table: Columns, description: Description) -> list[str]:
    found = [c for c, cells in table.cells.items() if is_split_column(c) or _holds_splits(cells)]
    others = [column for column in table.cells if plain_name(column) not in ID_NAMES]
    if not others:
        return []
    default = " + ".join(found) or NONE
    options = {column: column for column in (default, *others)} | {NONE: Message("None")}
    chosen = description.choose("split_column", Message("Split column"), options, default)
    return found if chosen == default else [] if chosen == NONE else [chosen]


def _splits_in(column: str, cells: Sequence[str], description: Description) -> list[str]:
    splits = {value: split_in_cell(column, value, description) for value in dict.fromkeys(cells)}
    if "" in splits and "train" in splits.values():  # An empty cell is then not plainly training.
        splits[""] = description.split_of(f"{column}:empty", None)
    return [splits[cell] for cell in cells]
