"""Work out how a CSV or TSV is laid out, from its first lines."""

import csv
import io
import math
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import IO, NamedTuple

from training.datasets.samples import natural_key
from training.errors import CharrecError
from training.limits import lines_of

SMALLEST_SIDE, LARGEST_SIDE = 4, 512
LONGEST_ROW = 4 * 10**6
_LINES_TO_LOOK_AT, _CHARACTERS_TO_LOOK_AT = 60, 2 * LONGEST_ROW


class Layout(NamedTuple):
    separator: str
    decimal: str
    skipped_lines: int
    """Of title and header."""
    width: int
    names: list[str]
    """Empty without a header."""

    def numbered_columns(self) -> list[int]:
        """The largest family of names such as pixel0, pixel1, in the order of their numbers."""
        families = defaultdict(list)
        for index, name in sorted(
            enumerate(self.names), key=lambda pair: natural_key(pair[1].lower())
        ):
            families[re.sub(r"\d+", "#", name.lower())].append(index)
        return max(families.values(), key=len, default=[])


def text_of(file: IO[bytes]) -> io.TextIOWrapper:
    return io.TextIOWrapper(file, encoding="utf-8-sig")


def find_layout(file: IO[bytes]) -> Layout:
    lines: list[str] = []
    for line in islice(lines_of(text_of(file), LONGEST_ROW), _LINES_TO_LOOK_AT):
        lines.append(line)
        if sum(map(len, lines)) > _CHARACTERS_TO_LOOK_AT:
            break
    longest = max(lines, key=len, default="")
    # Beside tabs or semicolons, a comma is a decimal one.
    separator = next((mark for mark in "\t;" if longest.count(mark) >= SMALLEST_SIDE**2 - 1), ",")
    try:
        rows = [_cells(line, separator) for line in lines]
    except csv.Error as error:
        raise CharrecError("it is not a table: {}", error) from error
    widths = sorted(len(row) for row in rows if sum(map(bool, row)) >= SMALLEST_SIDE**2)
    if not widths:
        raise CharrecError("it has no rows of pixels, separated by commas, semicolons or tabs")
    if widths[-1] > (LARGEST_SIDE + 1) ** 2:
        raise CharrecError("a table's pictures may be at most {} pixels wide", LARGEST_SIDE)
    first = next(index for index, row in enumerate(rows) if not _is_title(row))
    is_header = _is_header(rows[first])
    body = "".join(lines[first + is_header :])
    decimal = "," if separator != "," and "," in body and "." not in body else "."
    names, width = unique_names(rows[first]) if is_header else [], widths[len(widths) // 2]
    if names and len(names) == width - 1:
        names = ["", *names]  # R does not name the column that holds the rows' names.
    if 0 < len(names) < width:
        raise CharrecError("its header has {} names, for {} columns", len(names), width)
    return Layout(separator, decimal, first + is_header, len(names) or width, names)


def unique_names(header: Sequence[str]) -> list[str]:
    """A name that is repeated gets its column's number, as in label (3)."""
    first = {name: index for index, name in reversed(list(enumerate(header)))}
    return [
        name if first[name] == index else f"{name} ({index + 1})"
        for index, name in enumerate(header)
    ]


def is_square(count: int) -> bool:
    return count >= SMALLEST_SIDE**2 and math.isqrt(count) ** 2 == count


def is_number(cell: str) -> bool:
    try:
        return math.isfinite(float(cell.replace(",", ".")))
    except ValueError:
        return False


def _cells(line: str, separator: str) -> list[str]:
    cells = [cell.strip() for cell in next(csv.reader([line], delimiter=separator), [])]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _is_title(row: Sequence[str]) -> bool:
    """A short line is a title, unless it is all numbers: that is a broken row."""
    cells = list(filter(None, row))
    return len(cells) < SMALLEST_SIDE**2 and not (len(cells) > 1 and all(map(is_number, cells)))


def _is_header(row: Sequence[str]) -> bool:
    """Only what cannot be pixels is a header: names, or the column numbers that pandas writes."""
    middle = row[3:-3]
    numbers = list(filter(is_number, middle))
    if len(numbers) < len(middle) / 2:
        return True
    if len(numbers) < SMALLEST_SIDE:
        return False
    start = int(numbers[0]) if numbers[0].isdecimal() else 0
    return any(
        numbers == [str(start + index * step) for index in range(len(numbers))] for step in (1, -1)
    )
