"""Stroke files: JSON Lines with one drawing a line, or plain JSON. Quick, Draw! files are such."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, cast

import msgspec

from training.datasets.labels import whole_numbers
from training.datasets.readers.columns import (
    LABEL_NAMES,
    WRITER_NAMES,
    is_split_column,
    most_held_out,
    split_in_cell,
)
from training.datasets.readers.description import SKIP, Description, Format, Part
from training.datasets.readers.files import File, Source, on_disk
from training.datasets.readers.split_names import names_only_a_split, split_named
from training.datasets.readers.table_layout import text_of
from training.datasets.samples import Sample, Split
from training.errors import CharrecError
from training.ink.glyph import Strokes, as_strokes
from training.limits import MAX_LINE_LENGTH, check_point_count, lines_of
from training.messages import Message

SUFFIXES = (".jsonl", ".ndjson", ".json")
_STROKE_KEYS = ("strokes", "drawing")
_MOST_AXES = 4
"""x, y, time and pressure. A longer list can only run along a stroke."""
_DRAWINGS_TO_LOOK_AT = 20


class Drawing(NamedTuple):
    strokes: Strokes
    fields: dict[str, Any]
    """All else that the file says of it, such as its label."""

    def text(self, names: tuple[str, ...]) -> str:
        value = next((self.fields[name] for name in names if name in self.fields), None)
        if isinstance(value, float):
            return whole_numbers([str(value)])[0]
        return str(value) if isinstance(value, str | int) else ""


def drawings_in(path: Path) -> Iterator[tuple[int, Callable[[], Drawing]]]:
    """Each drawing's line or number, and a function that parses it or raises `CharrecError`."""
    return _drawings(on_disk(path))


def _drawings(file: File) -> Iterator[tuple[int, Callable[[], Drawing]]]:
    records = _records(file)
    first = list(islice(records, _DRAWINGS_TO_LOOK_AT))
    # The layout of a short stroke is unclear, so it is taken from the file's longer ones.
    by_axis = None
    for _, record in first:
        with suppress(CharrecError):
            by_axis = _layout(_decoded(record)[1]) if by_axis is None else by_axis
    for number, record in chain(first, records):
        yield number, partial(_parsed, record, by_axis)


def _records(file: File) -> Iterator[tuple[int, Any]]:
    """Lines of JSON, or the drawings of a file that is one JSON value."""
    with file.opened() as opened:
        if whole := _as_one_value(text_of(opened).read(MAX_LINE_LENGTH) if _is_plain(file) else ""):
            yield from enumerate(whole, start=1)
            return
    with file.opened() as opened:
        lines = enumerate(lines_of(text_of(opened)), start=1)
        yield from ((number, line) for number, line in lines if line.strip())


def _is_plain(file: File) -> bool:
    """Whether it may be one JSON value. JSON Lines starts with a whole object, and then another."""
    return not re.match(rb'\W*"[^\n]*}\s*\n\s*{', file.head(1 << 16))


def _as_one_value(text: str) -> list[Any]:
    if text.count("\n") < 2 and re.match(r'\s*{[^[]*"(strokes|drawing)"', text):
        return []  # One line, which is parsed as lines are.
    try:
        whole = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        if re.match(r"\s*(\[|{\s*\n)", text) and not re.match(r"\s*\[.*\]\s*\n\s*\[", text):
            raise CharrecError("it is not valid JSON: {}", error) from error
        return []
    if isinstance(whole, dict) and not whole.keys() & _STROKE_KEYS:  # Such as {"drawings": [...]}.
        lists = {key: value for key, value in whole.items() if _are_drawings(value)}
        are_splits = any(map(split_named, lists))
        if lists:
            return [
                {"split": key} | each if are_splits and isinstance(each, dict) else each
                for key, drawings in lists.items()
                for each in drawings
            ]
    return whole if _are_drawings(whole) else [whole]


def _are_drawings(value: Any) -> bool:
    is_list = isinstance(value, list) and bool(value)
    return is_list and any(isinstance(x, dict) and x.keys() & _STROKE_KEYS for x in value)


def _decoded(record: Any) -> tuple[dict[str, Any], Any]:
    """A drawing's fields, and its strokes as they are written."""
    if isinstance(record, str):
        check_point_count(record.count("[") // 2)  # At least this many, and known before decoding.
        try:
            record = msgspec.json.decode(record)
        except (msgspec.DecodeError, RecursionError) as error:
            raise CharrecError("each line must be one drawing in JSON: {}", error) from error
    fields = record if isinstance(record, dict) else {"strokes": record}
    strokes = next((fields[key] for key in _STROKE_KEYS if key in fields), None)
    if not isinstance(strokes, list):
        raise CharrecError('a drawing must have a list of "strokes"')
    return fields, [_as_lists(stroke) for stroke in strokes]


def _as_lists(stroke: Any) -> Any:
    """A browser's canvas gives each point as {"x": 1, "y": 2}. A stroke may be an object too."""
    if isinstance(stroke, dict):
        with suppress(KeyError, TypeError, ValueError):  # What is left as it is gets refused later.
            stroke = stroke.get("points") or list(
                map(list, zip(stroke["x"], stroke["y"], strict=True))
            )
    if isinstance(stroke, list) and stroke and all(isinstance(each, dict) for each in stroke):
        return [[point.get("x"), point.get("y")] for point in stroke]
    return [] if isinstance(stroke, list) and all(axis == [] for axis in stroke) else stroke


def _layout(strokes: list[Any]) -> bool | None:
    """True for [[x, ...], [y, ...]], false for [[x, y], ...], and None if it could be either."""
    lists = [stroke for stroke in strokes if isinstance(stroke, list) and stroke]
    if any(len(stroke) > _MOST_AXES or len(stroke) == 1 for stroke in lists):
        return False
    lengths = {len(stroke[0]) for stroke in lists if isinstance(stroke[0], list)}
    return True if lengths - set(range(2, _MOST_AXES + 1)) else None


def _parsed(record: Any, usual_layout: bool | None) -> Drawing:
    fields, strokes = _decoded(record)
    by_axis = _layout(strokes)
    if by_axis is None:
        by_axis = True if usual_layout is None and "drawing" in fields else usual_layout
    is_one_stroke = not all(
        isinstance(x, list) and all(isinstance(y, list) for y in x[:1]) for x in strokes
    )
    return Drawing(as_strokes(strokes, None if is_one_stroke else by_axis), fields)


def _describe(source: Source, files: list[File], description: Description) -> None:
    files = [file for file in files if _has_strokes([file])] or files
    by_name = len(files) > 1 or source.is_named
    for file, split in description.file_splits(files, by_name).items():
        read = partial(_samples, file, split, description)
        description.parts.append(Part([file], Message("each drawing in the file"), read))


def _samples(file: File, file_split: Split, description: Description) -> Iterator[Sample]:
    for number, parse in _drawings(file):
        try:
            drawing = parse()
            if not (label := drawing.text(LABEL_NAMES)):
                raise CharrecError("the drawing has no label")
        except CharrecError as error:
            description.skip_or_stop(Message("{}, line {}", file, number), error.message)
            continue
        split = _split_of(drawing, description) or file_split
        if split == SKIP:
            description.leave_out([f"{file.key}:{number}"], Message("as you chose"))
        else:
            writer = drawing.text(WRITER_NAMES) or None
            yield Sample(drawing.strokes, label, cast(Split, split), writer, source=file.key)


def _split_of(drawing: Drawing, description: Description) -> str:
    """Empty if the drawing does not say."""
    splits = [""]
    for name in drawing.fields.keys() - {*_STROKE_KEYS, *LABEL_NAMES, *WRITER_NAMES}:
        value = drawing.text((name,))
        if is_split_column(name) or names_only_a_split(value):
            splits.append(split_in_cell(name, value, description))
    return most_held_out(splits)


def _has_strokes(files: list[File]) -> bool:
    return any(re.search(rb'"(strokes|drawing)"\s*:', file.head()) for file in files)


FORMAT = Format("strokes", Message("a stroke file"), SUFFIXES, _describe, _has_strokes)
