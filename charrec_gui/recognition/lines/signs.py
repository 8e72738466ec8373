"""Guess the signs in a number from their size and position, since no model has learned them.

Lengths are in line heights, and levels run from 0 at the digits' top to 1 at their foot.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from charrec_gui.recognition.lines.pieces import is_dot, union
from training.ink.glyph import Box, Picture

_DIGIT_HEIGHT = 0.6
_HIGH, _LOW = 0.25, 0.78
"""A dash lies between these levels, and a point or a comma below them."""
_POINT_SIZE, _COMMA_HEIGHT, _COMMA_WIDTH = 0.3, 0.8, 0.45
_COMMA_ASPECT, _SHORTEST_COMMA = 1.35, 0.17
_COMMA_TOP = 0.62
"""The loose stem of a 4 starts higher."""
_DASH_ASPECT, _SHORTEST_DASH, _TALLEST_DASH = 1.6, 0.14, 0.35
_COLON_HEIGHT = 0.3
_PLUS_HEIGHT, _PLUS_ASPECT = 0.9, 1.6
_PLUS_ARM = 0.15
_MAYBE_PLUS, _LIKELY_PLUS = 0.9, 0.96
"""The share of the ink that lies within `_PLUS_ARM` of the frame's middle row or column."""
_PLUS_BALANCE = 0.04
"""Of a frame. The arms of a 4 are unequal, so its ink is further off centre."""

_STRAIGHT = 0.22
"""A stroke's spread across itself, as a share of its spread along itself."""
_LEAST_SLANT = 0.08
_MAYBE_SLASH, _LIKELY_SLASH = 0.2, 0.55
"""For a stroke's slant plus its height above the digits'. Many people slant their 1 this far."""
_SLASH_HEIGHT = 1.17


def sign_of(parts: Sequence[Box], others: Sequence[Box], height: float, frame: Picture) -> str:
    """The sign that these pieces could be, beside the line's other pieces. Empty for none."""
    box = union(parts)
    digits = [other for other in others if other.height >= _DIGIT_HEIGHT * height]
    if not digits or box.height > height:
        return ""
    nearest = sorted(digits, key=lambda other: abs(other.centre[0] - box.centre[0]))[:2]
    level = 0.5 + (box.centre[1] - sum(each.centre[1] for each in nearest) / len(nearest)) / height
    wide, tall = box.width / height, box.height / height
    if level > _LOW:
        if (
            max(_COMMA_ASPECT * wide, _SHORTEST_COMMA) < tall < _COMMA_HEIGHT
            and wide < _COMMA_WIDTH
        ):
            return "," if level - tall / 2 > _COMMA_TOP else ""
        return "." if max(wide, tall) < _POINT_SIZE else ""
    if level < _HIGH:
        return ""
    if wide > max(_DASH_ASPECT * tall, _SHORTEST_DASH) and tall < _TALLEST_DASH:
        return "-"
    if len(parts) == 2 and all(is_dot(part, height) for part in parts):
        return ":" if tall > _COLON_HEIGHT and tall > 2 * wide else ""
    is_plus = _POINT_SIZE < tall < _PLUS_HEIGHT and _share_on_a_cross(box, frame) > _LIKELY_PLUS
    return "+" if is_plus else ""


def could_be_plus(box: Box, frame: Picture) -> bool:
    return _share_on_a_cross(box, frame) > _MAYBE_PLUS


def could_be_slash(box: Box, others: Sequence[Box], frame: Picture) -> tuple[bool, bool]:
    """Whether a character may be a slash, and whether it is more likely that than a 1."""
    moments = cv2.moments(frame)
    spread = [[moments["mu20"], moments["mu11"]], [moments["mu11"], moments["mu02"]]]
    across, along = np.linalg.eigvalsh(spread)
    if across > _STRAIGHT**2 * along or -moments["mu11"] <= _LEAST_SLANT * moments["mu02"]:
        return False, False
    tall = box.height / max(float(np.median([other.height for other in others])), 1e-9)
    score = -moments["mu11"] / moments["mu02"] + tall - 1
    return score > _MAYBE_SLASH, score > _LIKELY_SLASH and tall > _SLASH_HEIGHT


def _share_on_a_cross(box: Box, frame: Picture) -> float:
    if max(box.width, box.height) >= _PLUS_ASPECT * min(box.width, box.height):
        return 0.0
    offsets, ink = np.linspace(-0.5, 0.5, len(frame)), max(int(frame.sum()), 1)
    if np.hypot(frame.sum(axis=0) @ offsets, frame.sum(axis=1) @ offsets) > _PLUS_BALANCE * ink:
        return 0.0
    is_middle = abs(offsets) < _PLUS_ARM
    return float(frame[is_middle | is_middle[:, None]].sum() / ink)
