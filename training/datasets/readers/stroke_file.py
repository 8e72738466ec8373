"""Stroke files: JSON Lines, one drawing a line."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from training.datasets.samples import Sample, Split
from training.errors import CharrecError
from training.ink.glyph import Strokes, as_strokes
from training.limits import check_point_count, lines_of

SUFFIXES = (".jsonl", ".ndjson", ".json")


class _Line(msgspec.Struct):
    strokes: list[Any]
    label: str | int | None = None
    writer: str | int | None = None
    split: Split = "train"


class Drawing(NamedTuple):
    strokes: Strokes
    label: str | None
    writer: str | None
    split: Split


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            lines = enumerate(lines_of(file), start=1)
            yield from ((number, line) for number, line in lines if line.strip())
    except UnicodeDecodeError as error:
        raise CharrecError("{} is not UTF-8 text", path) from error


def parse_drawing(line: str) -> Drawing:
    check_point_count(line.count("[") // 2)  # At least this many, and known before any is decoded.
    try:
        raw = msgspec.json.decode(line, type=_Line)
    except (msgspec.DecodeError, RecursionError) as error:
        raise CharrecError("each line must be one drawing in JSON: {}", error) from error
    label, writer = (None if text in (None, "") else str(text) for text in (raw.label, raw.writer))
    label = label and unicodedata.normalize("NFC", label)
    return Drawing(as_strokes(raw.strokes), label, writer, raw.split)


def drawings_in(path: Path) -> Iterator[tuple[int, Callable[[], Drawing]]]:
    """Each drawing's line or number, and a function that parses it or raises `CharrecError`."""
    for number, line in numbered_lines(path):
        yield number, partial(parse_drawing, line)


def read_stroke_samples(path: Path) -> Iterator[Sample]:
    for number, line in numbered_lines(path):
        try:
            strokes, label, writer, split = parse_drawing(line)
        except CharrecError as error:
            raise CharrecError("{}, line {}: {}", path, number, error) from error
        if label is None:
            raise CharrecError("{}, line {}: the drawing has no label", path, number)
        yield Sample(strokes, label, split, writer)
