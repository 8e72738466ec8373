"""Reads `resources/templates.toml`, whose header explains the notation."""

from functools import cache
from typing import NamedTuple

import msgspec
import numpy as np

from training.data.glyph import Array
from training.folders import RESOURCES


class Path(NamedTuple):
    points: Array
    corners: list[int]


class Shape(NamedTuple):
    paths: list[Path]
    above: Array | None
    below: Array | None


class Style(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    shape: str
    weight: float = 1
    dots: int = 0
    mark: str = ""
    below: bool = False
    size: float = 1


class _File(msgspec.Struct):
    shapes: dict[str, list[str]]
    characters: dict[str, list[Style]]


@cache
def _file() -> _File:
    return msgspec.toml.decode((RESOURCES / "templates.toml").read_bytes(), type=_File)


def styles_of(label: str) -> list[Style]:
    """Empty for a label that the generator cannot write."""
    return _file().characters.get(label, [])


@cache
def variants_of(shape: str) -> list[Shape]:
    return [_parsed(text) for text in _file().shapes[shape]]


def _parsed(text: str) -> Shape:
    anchors = {word[0]: _point(word) for word in text.split() if word[0] in "@_"}
    paths = []
    for stroke in text.split(";"):
        words = [word for word in stroke.split() if word[0] not in "@_"]
        corners = [place for place, word in enumerate(words) if word.endswith("!")]
        paths.append(Path(np.array([_point(word) for word in words]), corners))
    return Shape(paths, anchors.get("@"), anchors.get("_"))


def _point(word: str) -> Array:
    return np.array(word.strip("@_!").split(","), dtype=float)
