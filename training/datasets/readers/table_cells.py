"""Read a table's cells: pixels as numbers, and the columns that may not be pixels as text."""

import csv
import math
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import IO, NamedTuple

import numpy as np

from training.datasets.readers.table_layout import LONGEST_ROW, Layout, is_number, text_of
from training.errors import CharrecError
from training.ink.glyph import Array
from training.limits import check_sample_count, check_unpacked_size, lines_of

_CELLS_AT_ONCE = 1_000_000
_MOST_LINES_IN_A_CELL = 100
_SWAP_DECIMAL_MARKS = str.maketrans(",.", ".,")


class Cells(NamedTuple):
    lines: list[int]
    """Each row's line in the file, from 1."""
    texts: dict[int, list[str]]
    blocks: list[Array]
    """The numbers, a few rows at a time. They are zero in the columns of `texts`."""

    def column(self, index: int) -> Array:
        """As numbers, with NaN where a cell is not one."""
        if index not in self.texts:
            return np.concatenate([block[:, index] for block in self.blocks])
        cells = self.texts[index]
        values = {x: float(x.replace(",", ".")) if is_number(x) else np.nan for x in set(cells)}
        return np.array([values[cell] for cell in cells])

    def pictures(self, columns: Sequence[int]) -> list[Array]:
        """Block by block. The pixels run from 0 to 255, or from 0 or -1 to 1."""
        ends = {columns.index(each): self.column(each) for each in self.texts if each in columns}
        for pixels in ends.values():
            _check_pixels(pixels[:, None], self.lines)
        brightest = max(each.max() for each in (*self.blocks, *ends.values()))
        black = -1 if any(each.min() < 0 for each in (*self.blocks, *ends.values())) else 0
        if black and brightest > 1:
            raise CharrecError("its pixels must run from 0 to 255, or from 0 or -1 to 1")
        scale = np.float32(255 / (1 - black) if brightest <= 1 else 1)
        side = math.isqrt(len(columns))
        pictures, start = [], 0
        for block in self.blocks:
            pixels = block.take(columns, axis=1)
            if block.dtype != np.uint8 or scale != 1:
                pixels = ((pixels - black) * scale).round().astype(np.uint8)
            for index, column in ends.items():
                pixels[:, index] = ((column[start : start + len(block)] - black) * scale).round()
            pictures.append(pixels.reshape(-1, side, side))
            start += len(block)
        return pictures


def read_cells(file: IO[bytes], layout: Layout, as_text: Collection[int]) -> Cells:
    cells = Cells([], {index: [] for index in sorted(as_text)}, [])
    rows = _rows(text_of(file), layout)
    while block := dict(islice(rows, _CELLS_AT_ONCE // layout.width + 1)):
        numbers, texts = _parsed(block, layout, as_text)
        _check_pixels(numbers, list(block))
        cells.blocks.append(numbers.astype(np.uint8) if numbers.dtype.kind == "i" else numbers)
        cells.lines.extend(block)
        for index, column in texts.items():
            cells.texts[index] += column
        check_sample_count(len(cells.lines))
        check_unpacked_size(len(cells.lines) * layout.width)
    if not cells.lines:
        raise CharrecError("it has no rows of pixels")
    return cells


def _rows(file: IO[str], layout: Layout) -> Iterator[tuple[int, str]]:
    """The rows that are not empty, each with the number of its first line."""
    lines = enumerate(lines_of(file, LONGEST_ROW), start=1)
    for number, row in islice(lines, layout.skipped_lines, None):
        if '"' in row and row.count('"') % 2:  # A quoted label runs over several lines.
            for _, line in islice(lines, _MOST_LINES_IN_A_CELL):
                row += line
                if line.count('"') % 2:
                    break
        if row.strip(layout.separator + ' "\n'):
            yield number, row


def _parsed(
    rows: dict[int, str], layout: Layout, as_text: Collection[int]
) -> tuple[Array, dict[int, list[str]]]:
    """Whole numbers are tried first, because they are read almost twice as fast."""
    has_decimal_comma = layout.decimal == ","
    lines = [
        row.translate(_SWAP_DECIMAL_MARKS) if has_decimal_comma else row for row in rows.values()
    ]
    texts: dict[int, list[str]] = {}

    def keep(index: int, cell: str) -> int:
        cell = cell.translate(_SWAP_DECIMAL_MARKS) if has_decimal_comma else cell
        texts[index].append(cell.strip())
        return 0

    def load(lines: Sequence[str], kind: type, columns: range | None) -> Array | None:
        texts.update({index: [] for index in as_text})
        try:
            numbers: Array = np.loadtxt(
                lines,
                kind,
                comments=None,
                delimiter=layout.separator,
                quotechar='"',
                usecols=columns,
                converters={index: partial(keep, index) for index in as_text},
                ndmin=2,
            )
        except ValueError:
            return None
        return numbers if numbers.shape == (len(lines), layout.width) else None

    for kind in (np.int32, np.float32):
        if (numbers := load(lines, kind, None)) is not None:
            return numbers, texts
    # Some programs end rows with spare separators, which are harmless while they hold no values.
    columns = range(layout.width)
    for number, line in zip(rows, lines, strict=True):
        if load([line], np.float32, columns) is None:
            raise CharrecError("line {} has a pixel missing or not a number", number)
        if "".join(next(csv.reader([line], delimiter=layout.separator))[layout.width :]).strip():
            raise CharrecError("line {} has more than {} values", number, layout.width)
    if (numbers := load(lines, np.float32, columns)) is None:
        raise CharrecError("a quotation mark after line {} is never closed", min(rows))
    return numbers, texts


def _check_pixels(pixels: Array, lines: Sequence[int]) -> None:
    darkest, brightest = pixels.min(), pixels.max()
    is_signed = pixels.dtype.kind == "f" and -1 <= darkest <= brightest <= 1
    if is_signed or 0 <= darkest <= brightest <= 255:
        return
    row = int(((pixels >= 0) & (pixels <= 255)).all(axis=1).argmin())
    if np.isnan(pixels[row]).any():
        raise CharrecError("line {} has a pixel missing or not a number", lines[row])
    raise CharrecError("line {} has a pixel outside 0–255", lines[row])
