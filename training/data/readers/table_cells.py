"""Read a table's cells: pixels as bytes, and the few columns that may be something else as text."""

import io
import math
from collections.abc import Collection, Iterator
from itertools import islice
from typing import IO, NamedTuple, cast

import numpy as np

from training.data.glyph import Array
from training.data.limits import lines_of
from training.data.readers.table_layout import LONGEST_ROW, Layout, text_of
from training.errors import CharrecError

_CELLS_AT_ONCE = 2_000_000


class Chunk(NamedTuple):
    lines: Array
    """Each row's line in the file, from 1."""
    numbers: Array
    """NaN where a cell is not a number."""
    texts: dict[int, list[str]]


class _BoundedLines(io.TextIOBase):
    """pandas would hold a line of any length in memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self._lines = lines_of(text_of(file), LONGEST_ROW)

    def read(self, size: int | None = -1) -> str:
        return "".join(islice(self._lines, 50))


def read_chunks(file: IO[bytes], layout: Layout, as_text: Collection[int]) -> Iterator[Chunk]:
    import pandas as pd

    # One spare column takes the separator that some programs end each row with.
    columns = list(range(layout.width + 1))
    try:
        for table in pd.read_csv(
            cast(IO[str], _BoundedLines(file)),
            sep=layout.separator,
            decimal=layout.decimal,
            skiprows=layout.skipped_lines,
            names=columns,
            index_col=False,
            dtype=dict.fromkeys(as_text, object),
            keep_default_na=False,
            na_values=[""],
            skip_blank_lines=False,
            skipinitialspace=True,
            low_memory=False,
            chunksize=max(_CELLS_AT_ONCE // layout.width, 60),
        ):
            texts = {place: table[place].fillna("").str.strip().to_numpy() for place in as_text}
            for place, kind in table.dtypes.items():
                if kind.kind not in "iuf":
                    cells = table[place].astype(str).str.replace(layout.decimal, ".")
                    table[place] = pd.to_numeric(cells, errors="coerce")
            numbers = table.to_numpy(np.float32)
            lines = table.index.to_numpy() + layout.skipped_lines + 1
            _refuse(lines, ~np.isnan(numbers[:, -1:]), f"has more than {layout.width} values")
            used = ~np.isnan(numbers).all(axis=1) | np.any(
                [text != "" for text in texts.values()], 0
            )
            if used.any():
                kept = {place: text[used].tolist() for place, text in texts.items()}
                yield Chunk(lines[used], numbers[used], kept)
    except pd.errors.EmptyDataError:
        return
    except pd.errors.ParserError as error:
        raise CharrecError(str(error).split("C error: ")[-1].strip()) from error


def as_pictures(chunks: Iterator[Chunk], columns: list[int]) -> tuple[list[Array], list[Chunk]]:
    """Each chunk's pictures, and the chunks without their numbers. Pixels run 0–255 or 0–1."""
    side = math.isqrt(len(columns))
    pictures, fractional, rest = [], [], []
    for chunk in chunks:
        pixels = chunk.numbers[:, columns]
        _refuse(chunk.lines, np.isnan(pixels), "has a pixel missing or not a number")
        _refuse(chunk.lines, (pixels < 0) | (pixels > 255), "has a pixel outside 0–255")
        fractional.append(pixels.max() <= 1)
        scaled = pixels * (255 if fractional[-1] else 1) + 0.5
        pictures.append(scaled.astype(np.uint8).reshape(-1, side, side))
        rest.append(chunk._replace(numbers=np.empty(0)))
    if not all(fractional):
        # Those chunks were merely dark.
        pictures = [
            each // 255 if dark else each for each, dark in zip(pictures, fractional, strict=True)
        ]
    return pictures, rest


def _refuse(lines: Array, is_bad: Array, fault: str) -> None:
    """`is_bad` has a row of cells for each line."""
    if is_bad.any():
        raise CharrecError(f"line {lines[is_bad.any(axis=1).argmax()]} {fault}")
