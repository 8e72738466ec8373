"""Reads `resources/templates.toml`, whose header explains the notation."""

import tomllib
from functools import cache
from typing import NamedTuple

import numpy as np

from training.folders import RESOURCES
from training.ink.glyph import Array


class Path(NamedTuple):
    points: Array
    corners: list[int]


class Shape(NamedTuple):
    paths: list[Path]
    above: Array | None
    below: Array | None


@cache
def _templates() -> dict[str, list[str]]:
    shapes: dict[str, list[str]] = tomllib.loads((RESOURCES / "templates.toml").read_text("utf-8"))[
        "shapes"
    ]
    return shapes


@cache
def shapes_named(name: str) -> list[Shape]:
    return [_parsed(text) for text in _templates()[name]]


def _parsed(text: str) -> Shape:
    anchors = {word[0]: _point(word) for word in text.split() if word[0] in "@_"}
    paths = []
    for stroke in text.split(";"):
        words = [word for word in stroke.split() if word[0] not in "@_"]
        corners = [index for index, word in enumerate(words) if word.endswith("!")]
        paths.append(Path(np.array([_point(word) for word in words]), corners))
    return Shape(paths, anchors.get("@"), anchors.get("_"))


def _point(word: str) -> Array:
    return np.array(word.strip("@_!").split(","), dtype=float)
