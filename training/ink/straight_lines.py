"""Find long straight lines, and erase them while keeping the strokes that cross them."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from training.ink.glyph import Array, Picture

MAX_SLOPE = 0.2
"""About 11 degrees."""
SEARCH_SIDE = 320
_SHORTEST = 0.44
"""Of the picture's width."""
_UNBROKEN = 0.75
"""The share of its own length that a line covers."""
_MOST_CANDIDATES = 1000

_BAND, _NARROWEST_BAND = 0.03, 5
"""How far from the rough course a line may lie: a share of its length, and pixels."""
_THICKEST, _THICKEST_PIXELS = 0.04, 4
"""A share of the length, plus pixels. Anything thicker is a stroke or a shadow."""
_LINE_EDGE, _LINE_HALO = 0.2, 0.1
"""Shares of the line's strength, at its edge and in the blur beside it."""
_DARKER, _DARKER_LEVELS = 1.4, 8
"""Ink that is this many times as strong as a line, plus grey levels, is kept."""
_THICKER, _THICKER_PIXELS = 1.1, 2
"""So is ink that is this much thicker."""


class Line(NamedTuple):
    """A nearly level line. Upright ones are handled on the transposed image."""

    left: float
    left_y: float
    right: float
    right_y: float

    @property
    def length(self) -> float:
        return self.right - self.left

    @property
    def slope(self) -> float:
        return (self.right_y - self.left_y) / self.length


def level_lines(mask: Picture) -> list[Line]:
    scale = min(1.0, SEARCH_SIDE / mask.shape[1])
    if scale < 1:
        reach = int(np.ceil(1 / scale))
        mask = cv2.dilate(mask, np.ones((reach, reach), np.uint8))
        size = (SEARCH_SIDE, max(1, round(mask.shape[0] * scale)))
        mask = cv2.resize(mask, size, interpolation=cv2.INTER_NEAREST_EXACT)
    # Each line's top edge: one pixel thick, so a bold stroke gets no more votes than a fine one.
    edges = mask.copy()
    edges[1:] &= ~mask[:-1]
    edges = cv2.dilate(edges, np.ones((3, 1), np.uint8))
    side = mask.shape[1]
    found = cv2.HoughLines(
        edges,
        rho=1,
        theta=np.pi / 360,
        threshold=int(side * _SHORTEST),
        min_theta=np.pi / 2 - MAX_SLOPE,
        max_theta=np.pi / 2 + MAX_SLOPE,
    )
    if found is None:
        return []
    lines: list[Line] = []
    xs = np.arange(side)
    wide = cv2.dilate(mask, np.ones((3, 1), np.uint8))
    for distance, angle in found.reshape(-1, 2)[:_MOST_CANDIDATES]:
        ys = (distance - xs * np.cos(angle)) / np.sin(angle)
        rows = np.rint(ys).astype(int)
        inside = (rows >= -1) & (rows <= len(mask))
        (covered,) = np.nonzero(inside & (wide[rows.clip(0, len(mask) - 1), xs] > 0))
        if len(covered) < side * _SHORTEST or len(covered) < _UNBROKEN * np.ptp(covered):
            continue
        first, last = covered[0], covered[-1]
        line = Line(first / scale, ys[first] / scale, (last + 1) / scale, ys[last] / scale)
        wide[(rows + np.arange(-3, 4)[:, None]).clip(0, len(mask) - 1), xs] = 0
        lines.append(line)
    return lines


def erased(strength: Picture, level: Sequence[Line], upright: Sequence[Line]) -> Picture:
    cleaned = strength.copy()
    _erase(cleaned, level, strength)
    _erase(cleaned.T, upright, strength.T)
    return cleaned


def _erase(cleaned: Picture, lines: Sequence[Line], strength: Picture) -> None:
    """Lines are measured on the untouched `strength`, where earlier erasing has not cut them."""
    peak = int(strength.max())
    for line in lines:
        reach = max(_NARROWEST_BAND, round(line.length * _BAND))
        xs = np.arange(
            max(0, int(line.left) - reach), min(strength.shape[1], int(line.right) + reach)
        )
        rows = _centre_rows(strength, line, xs, reach) + np.arange(-reach, reach + 1)[:, None]
        band = _band(cleaned, rows, xs)

        # The line is what most columns of the straightened band have in common.
        step = max(1, len(xs) // 200)
        sampled = _band(strength, rows[:, ::step], xs[::step])
        darkness = float(np.median(sampled.max(axis=0)))
        thickness = float(np.median((sampled > darkness * _LINE_EDGE).sum(axis=0)))
        if not 0 < thickness <= _THICKEST_PIXELS + line.length * _THICKEST:
            continue
        kept = np.where(band > darkness * _DARKER + _DARKER_LEVELS, band, 0)
        if peak > 2 * darkness:
            near = np.full(len(band), True)  # Strength alone tells a pale line from the ink.
        else:
            on_line = np.median(sampled, axis=1) > darkness * _LINE_HALO
            near = np.convolve(on_line, np.ones(3 + reach // 12 * 2), "same") > 0
            tall = np.ones((int(thickness * _THICKER + _THICKER_PIXELS) | 1, 1), np.uint8)
            kept = np.maximum(kept, cv2.morphologyEx(band, cv2.MORPH_OPEN, tall, borderValue=[0]))
        chosen = near[:, None] & (rows >= 0) & (rows < len(cleaned))
        cleaned[rows[chosen], np.broadcast_to(xs, rows.shape)[chosen]] = kept[chosen]


def _centre_rows(strength: Picture, line: Line, xs: Array, reach: int) -> Array:
    """The search gave the line roughly. Of the slopes near it, take the one that fits best."""
    along = (xs - line.left) / line.length
    rough = line.left_y + (line.right_y - line.left_y) * along
    tilts = np.linspace(-reach / 2, reach / 2, 21)[:, None] * (along - 0.5)
    courses = np.floor(rough + tilts + 0.5).astype(int)
    offsets, some = np.arange(-reach, reach + 1), slice(None, None, max(1, len(xs) // 48))
    bands = _band(strength, courses[:, None, some] + offsets[:, None], xs[some])
    profiles = np.sort(bands, axis=2)[:, :, : bands.shape[2] * 2 // 3].mean(axis=2)
    best = int((profiles**2).sum(axis=1).argmax())
    weights = profiles[best] ** 2 + 1e-6
    return np.asarray(courses[best] + round(np.average(offsets, weights=weights)))


def _band(strength: Picture, rows: Array, xs: Array) -> Picture:
    inside = (rows >= 0) & (rows < len(strength))
    return np.ascontiguousarray(strength[rows.clip(0, len(strength) - 1), xs] * inside)
