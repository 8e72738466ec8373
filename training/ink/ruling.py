"""Remove printed lines, of ruled paper or a form's box, and keep the strokes that cross them."""

import cv2
import numpy as np

from training.ink.combs import without_combs
from training.ink.glyph import Array, Picture
from training.ink.paper import SMALLEST_PHOTO
from training.ink.straight_lines import MAX_SLOPE, Line, erased, level_lines

_LONG, _EDGE_TO_EDGE = 0.55, 0.92
"""Shares of the picture's side."""
_REPEATS = 4
"""No character has this many long lines of one length."""

# Shares of the strongest ink.
_ANY_MARK, _ANY_INK, _CLEAR_INK = 0.1, 0.2, 0.45
_PALER = 1.5
"""Lines that are this many times weaker than the writing are not part of it."""

_OVERSHOOT = 0.08
"""An underline is longer than the writing by this share of itself, at both ends."""
_MARGIN = 0.06
"""Of the picture. Writing that comes closer to the edge is tightly cropped."""

_SMALLEST_BOX, _BLANK_CELL = 0.04, 0.75
"""Shares of the picture's area, and of its sides."""
_CORNER_TOLERANCE = 0.006
"""Of the outline's length. A drawn 0 is never this close to four straight sides."""
_TILTED_BOX_AREA = 0.6
"""Of the upright rectangle around it."""
_FEWEST_INK_PIXELS = 8


def without_ruling(strength: Picture, line: bool = False) -> Picture:
    """`line` says that the picture holds a row of characters, which may be in a form's cells."""
    if min(strength.shape) < SMALLEST_PHOTO:
        return strength
    mask = _marked(strength)
    if line and (combed := without_combs(strength, mask)) is not strength:
        strength, mask = combed, _marked(combed)
    _, _, width, height = cv2.boundingRect(mask)
    if width >= _LONG * mask.shape[1] or height >= _EDGE_TO_EDGE * mask.shape[0]:
        unruled = _without_rules(strength, mask, height)
        if unruled is not strength:
            strength, mask = unruled, _marked(unruled)
    return _without_boxes(strength, mask)


def _marked(strength: Picture) -> Picture:
    return cv2.threshold(strength, float(strength.max()) * _ANY_MARK, 255, cv2.THRESH_BINARY)[1]


def _without_rules(strength: Picture, mask: Picture, height: int) -> Picture:
    level = level_lines(mask)
    is_tall = height >= _LONG * mask.shape[0]
    upright = level_lines(cv2.transpose(mask)) if is_tall else []
    rules, columns = _printed(level, mask.shape[1]), _printed(upright, mask.shape[0])
    underline = level if len(level) == 1 and not rules else []
    if not (rules or columns or underline):
        return strength
    cleaned = erased(strength, rules or underline, columns)
    is_paler = cleaned.max() > _PALER * cv2.subtract(strength, cleaned).max()
    if len(rules) + len(columns) > 2 or (is_paler and not underline):
        return cleaned

    # One or two lines could be the glyph's own, as in a tightly cropped 1, 7 or ب.
    x, y, rest_width, rest_height = cv2.boundingRect(
        (cleaned > strength.max() * _CLEAR_INK).view("u1")
    )
    if rest_width == 0:
        return cleaned if len(rules) == 2 else strength
    if underline:
        line = underline[0]
        overshoot = min(x - line.left, line.right - x - rest_width)
        return (
            cleaned
            if overshoot > _OVERSHOOT * line.length and line.length > 2 * rest_width
            else strength
        )
    across = min(x, mask.shape[1] - x - rest_width) / mask.shape[1]
    down = min(y, mask.shape[0] - y - rest_height) / mask.shape[0]
    return cleaned if min(across, down) > _MARGIN else strength


def _printed(lines: list[Line], side: float) -> list[Line]:
    """Lines are printed when they repeat at one length, or run from edge to edge."""
    if len(lines) >= _REPEATS:
        side = min(side, float(np.median([line.length for line in lines])))
    return [line for line in lines if line.length >= _EDGE_TO_EDGE * side]


def _without_boxes(strength: Picture, mask: Picture) -> Picture:
    for outline in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if len(outline) < 4 or cv2.contourArea(outline) < _SMALLEST_BOX * mask.size:
            continue
        # Opening removes any stroke that sticks out of the box.
        x, y, width, height = cv2.boundingRect(outline)
        solid: Picture = np.zeros((height, width), np.uint8)
        cv2.drawContours(solid, [outline], -1, [255], cv2.FILLED, offset=(-x, -y))
        reach = max(3, min(width, height) // 8) | 1
        solid = cv2.morphologyEx(
            solid, cv2.MORPH_OPEN, np.ones((reach, reach), np.uint8), borderValue=[0]
        )
        body = cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(x, y))[0]
        if len(body) != 1:
            continue
        corners = cv2.approxPolyDP(
            body[0], _CORNER_TOLERANCE * cv2.arcLength(body[0], True) + 1, True
        )
        if len(corners) != 4 or cv2.contourArea(corners) < _TILTED_BOX_AREA * width * height:
            continue
        cleaned = _without_box(strength, corners.reshape(4, 2))
        holds_ink = (
            cleaned[y : y + height, x : x + width] > strength.max() * _ANY_INK
        ).sum() > _FEWEST_INK_PIXELS
        # An empty rectangle is a blank cell only when it fills the image; else it is a square 0.
        if holds_ink or min(width / mask.shape[1], height / mask.shape[0]) > _BLANK_CELL:
            strength = cleaned
    return strength


def _without_box(strength: Picture, corners: Array) -> Picture:
    level: list[Line] = []
    upright: list[Line] = []
    for start, end in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        across, down = np.abs(end - start)
        if min(across, down) > MAX_SLOPE * max(across, down):
            return strength
        order = slice(None, None, 1 if across > down else -1)
        first, last = sorted([start[order].tolist(), end[order].tolist()])
        (level if across > down else upright).append(Line(*first, *last))
    return erased(strength, level, upright)
