"""Read a table's cells: pixels as bytes, and the few columns that may be something else as text."""

import io
import math
import re
from collections.abc import Collection, Generator, Iterator
from functools import partial
from itertools import islice
from typing import IO, NamedTuple

import numpy as np

from training.datasets.readers.table_layout import LONGEST_ROW, Layout, text_of
from training.errors import CharrecError
from training.ink.glyph import Array
from training.limits import lines_of
from training.parallel import ordered_map

_CHARACTERS_AT_ONCE = 6_000_000
_THREADS = 2
"""Each holds some 80 MB, and more of them would mostly wait for the GIL."""


class Chunk(NamedTuple):
    lines: Array
    """Each row's line in the file, from 1."""
    numbers: Array
    """NaN where a cell is not a number."""
    texts: dict[int, list[str]]


class _Block(NamedTuple):
    first_line: int
    text: str


def read_chunks(
    file: IO[bytes], layout: Layout, stated: Collection[int]
) -> Generator[Chunk, None, None]:
    """The `stated` columns are known to be no pixels. Those at the ends might be."""
    blocks = _blocks(text_of(file), layout.skipped_lines)
    for chunk in ordered_map(partial(_parsed, layout, stated), blocks, _THREADS):
        if len(chunk.lines):
            yield chunk


def _blocks(file: IO[str], skipped_lines: int) -> Iterator[_Block]:
    lines, number = lines_of(file, LONGEST_ROW), skipped_lines + 1
    for _ in range(skipped_lines):
        next(lines)
    while text := file.read(_CHARACTERS_AT_ONCE) + next(lines, ""):
        if text.count('"') % 2:  # A quoted label runs over several lines.
            for line in islice(lines, 100):
                text += line
                if line.count('"') % 2:
                    break
        yield _Block(number, text)
        number += text.count("\n")


def _parsed(layout: Layout, stated: Collection[int], block: _Block) -> Chunk:
    as_text = {0, 1, layout.width - 1, *stated}
    return _whole_numbers(layout, as_text, stated, block) or _any_cells(layout, as_text, block)


def _whole_numbers(
    layout: Layout, as_text: Collection[int], stated: Collection[int], block: _Block
) -> Chunk | None:
    """Most tables have no other pixels, and NumPy reads those twice as fast as pandas."""
    rows = block.text.removesuffix("\n").split("\n")
    texts: dict[int, list[str]] = {place: [] for place in as_text}

    def keep(place: int, cell: str) -> int:
        texts[place].append(cell.strip())
        return 0 if place in stated else int(cell)

    if not all(rows) or '"' in block.text:
        return None
    try:
        numbers = np.loadtxt(
            rows,
            np.int32,
            comments=None,
            delimiter=layout.separator,
            converters={place: partial(keep, place) for place in as_text},
            ndmin=2,
        )
    except ValueError:
        return None
    lines = np.arange(len(rows)) + block.first_line
    return Chunk(lines, numbers, texts) if numbers.shape == (len(rows), layout.width) else None


def _any_cells(layout: Layout, as_text: Collection[int], block: _Block) -> Chunk:
    import pandas as pd

    # pandas would cut a first row that is too long down to size, so one of zeros goes before it.
    zeros = f"0{layout.separator}" * layout.width
    try:
        table = pd.read_csv(
            io.BytesIO(f"{zeros}\n{block.text}".encode()),
            sep=layout.separator,
            decimal=layout.decimal,
            # One spare column takes the separator that some programs end each row with.
            names=range(layout.width + 1),
            index_col=False,
            converters=dict.fromkeys(as_text, str.strip),
            keep_default_na=False,
            na_values=[""],
            skip_blank_lines=False,
            skipinitialspace=True,
            low_memory=False,
        )
    except pd.errors.ParserError as error:
        cause = str(error).split("C error: ")[-1].strip()
        cause = re.sub(r"(?<=line )\d+", lambda n: str(int(n[0]) + block.first_line - 2), cause)
        raise CharrecError(cause) from error
    texts = {place: table[place].to_numpy(object, na_value="")[1:] for place in as_text}
    for place, kind in table.dtypes.items():
        if kind.kind not in "iuf":
            cells = table[place].astype(str).str.replace(layout.decimal, ".")
            table[place] = pd.to_numeric(cells, errors="coerce")
    numbers = table.to_numpy(np.float32)[1:]
    lines = np.arange(len(numbers)) + block.first_line
    _refuse(lines, ~np.isnan(numbers[:, -1:]), f"has more than {layout.width} values")
    used = ~np.isnan(numbers).all(axis=1) | np.any([text != "" for text in texts.values()], 0)
    kept = {place: text[used].tolist() for place, text in texts.items()}
    return Chunk(lines[used], numbers if used.all() else numbers[used], kept)


def as_pictures(chunks: Iterator[Chunk], columns: list[int]) -> tuple[list[Array], list[Chunk]]:
    """Each chunk's pictures, and the chunks without their numbers. Pixels run 0–255 or 0–1."""
    side = math.isqrt(len(columns))
    pictures, fractional, rest = [], [], []
    for chunk in chunks:
        pixels = chunk.numbers.take(columns, axis=1)
        brightest = pixels.max()
        if not 0 <= pixels.min() <= brightest <= 255:
            _refuse(chunk.lines, np.isnan(pixels), "has a pixel missing or not a number")
            _refuse(chunk.lines, (pixels < 0) | (pixels > 255), "has a pixel outside 0–255")
        fractional.append(brightest <= 1)
        scaled = pixels * 255 if fractional[-1] else pixels
        pictures.append(scaled.round().astype(np.uint8).reshape(-1, side, side))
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
        raise CharrecError("line {} {}", lines[is_bad.any(axis=1).argmax()], fault)
