"""Read a small table of labels, which belongs to pictures or to a table of pixels."""

import csv
from collections import Counter
from collections.abc import Sequence

import msgspec

from training.datasets.readers.columns import (
    FILE_NAMES,
    LABEL_NAMES,
    WRITER_NAMES,
    Columns,
    is_yes_or_no,
    plain_name,
)
from training.datasets.readers.files import File
from training.datasets.readers.table_layout import LONGEST_ROW, is_number, text_of, unique_names
from training.errors import CharrecError
from training.ink import images
from training.limits import check_sample_count, lines_of

SUFFIXES = (".csv", ".tsv", ".txt")
JSON_SUFFIXES = (".json", ".jsonl")
_HEADER_WORDS = {*LABEL_NAMES, *FILE_NAMES, *WRITER_NAMES, "id", "imageid"} - {"y"}
_MOST_TITLE_ROWS = 10
Row = list[str]


def read_label_table(file: File, count: int | None = None, expects_header: bool = False) -> Columns:
    """`count` is the number of rows that it should have, which may reveal a header."""
    if file.name.endswith(JSON_SUFFIXES):
        return _json_table(file)
    rows, numbers = _rows(file)
    if not rows:
        raise CharrecError("{} is empty", file)
    start = _header_row(rows)
    if start is None and len(rows) - 1 == count and _is_spare(rows, expects_header):
        start = 0
    has_header = start is not None
    header = [] if start is None else rows[start]
    first = 0 if start is None else start + 1
    rows, numbers = rows[first:], numbers[first:]

    width = len(header) or max(map(len, rows))
    for number, row in zip(numbers, rows, strict=True):
        if len(row) > width:
            raise CharrecError("{}: line {} has more than {} values", file, number, width)
    names = unique_names(header) or [str(number + 1) for number in range(width)]
    cells = {
        name: [row[index] if index < len(row) else "" for row in rows]
        for index, name in enumerate(names)
    }
    return Columns(file, cells, numbers, has_header)


def is_picture_name(cell: str) -> bool:
    return cell.lower().endswith(images.SUFFIXES)


def _json_table(file: File) -> Columns:
    """A record for each picture, as in Hugging Face's metadata.jsonl, or {"1.png": "7", ...}."""
    with file.opened() as opened:
        try:
            records = msgspec.json.Decoder().decode_lines("".join(lines_of(text_of(opened))))
        except (msgspec.DecodeError, RecursionError) as error:
            raise CharrecError("it is not valid JSON: {}", error) from error
        whole = records[0] if len(records) == 1 else None
        if isinstance(whole, list):
            records = whole
        elif isinstance(whole, dict) and all(map(is_picture_name, whole)):
            records = [{"file": name, "label": label} for name, label in whole.items()]
        try:
            rows = msgspec.convert(records, list[dict[str, str | int | float | bool | None]])
        except msgspec.ValidationError as error:
            raise CharrecError("it is not a table: {}", error) from error
    names = dict.fromkeys(name for row in rows for name in row)
    cells = {
        name: ["" if row.get(name) is None else str(row[name]) for row in rows] for name in names
    }
    return Columns(file, cells, range(1, len(rows) + 1), True)


def _rows(file: File) -> tuple[list[Row], list[int]]:
    """The rows that are not empty, and their lines."""
    rows, numbers, lines = [], [], []
    with file.opened() as opened:
        for line in lines_of(text_of(opened), LONGEST_ROW):
            lines.append(line)
            check_sample_count(len(lines))
        separator = _separator([line for line in lines[-20:] if line.strip()])
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        try:
            for cells in reader:
                row = [cell.strip() for cell in cells]
                while row and not row[-1]:
                    row.pop()
                if row:
                    rows.append(row)
                    numbers.append(reader.line_num)
        except csv.Error as error:
            raise CharrecError("it is not a table: {}", error) from error
    return rows, numbers


def _separator(lines: Sequence[str]) -> str:
    for mark in "\t;,":
        if sum(mark in line for line in lines) > len(lines) / 2:
            return mark
    words = lines[-1].split() if lines else []
    is_spaced = any(map(is_picture_name, words[:-1])) or all(map(is_number, words))
    return " " if is_spaced else ","


def _header_row(rows: Sequence[Row]) -> int | None:
    """Any rows above it are a title."""
    counts = Counter(cell for row in rows for cell in row)
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if any(map(is_picture_name, row)):
            return None
        if len(row) < width:
            continue
        below = rows[index + 1 : index + 1000]
        is_known = any(plain_name(cell) in _HEADER_WORDS and counts[cell] == 1 for cell in row)
        is_unlike = len(below) > 1 and any(
            not is_kind(cell) and all(is_kind(each[column]) for each in below if each[column:])
            for column, cell in enumerate(row[:width])
            for is_kind in (is_number, is_picture_name)
        )
        is_above_one_hot = width > 1 and _is_binary(below) and not _is_binary([row])
        if is_known or is_unlike or is_above_one_hot:
            return index
        if width > 1:
            return None
    return None


def _is_binary(rows: Sequence[Row]) -> bool:
    return bool(rows) and all(map(is_yes_or_no, {cell for row in rows for cell in row}))


def _is_spare(rows: Sequence[Row], expects_header: bool) -> bool:
    """Whether the first row is the one too many. pandas names columns 0, 1, 2 and so on."""
    first = rows[0]
    if first == [str(number) for number in range(len(first))]:
        return expects_header or first not in rows[1:]
    return not any(map(is_number, first)) and all(row[-1] != first[-1] for row in rows[1:])
