"""Remove printed lines, of ruled paper or a form's box, and keep the strokes that cross them."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from training.ink.glyph import Array, Picture

_SMALLEST_SIDE = 48
_SEARCH_SIDE = 320
_MAX_SLOPE = 0.2
_LONG = 0.55
_EDGE_TO_EDGE = 0.92


class Line(NamedTuple):
    """A nearly level line. Upright ones are handled on the transposed image."""

    left: float
    left_y: float
    right: float
    right_y: float

    @property
    def length(self) -> float:
        return self.right - self.left


def without_ruling(strength: Picture) -> Picture:
    if min(strength.shape) < _SMALLEST_SIDE:
        return strength
    mask = _marked(strength)
    _, _, width, height = cv2.boundingRect(mask)
    if width >= _LONG * mask.shape[1] or height >= _EDGE_TO_EDGE * mask.shape[0]:
        unruled = _without_rules(strength, mask, height)
        if unruled is not strength:
            strength, mask = unruled, _marked(unruled)
    return _without_boxes(strength, mask)


def _marked(strength: Picture) -> Picture:
    return cv2.threshold(strength, float(strength.max()) * 0.1, 255, cv2.THRESH_BINARY)[1]


def _without_rules(strength: Picture, mask: Picture, height: int) -> Picture:
    level = _long_lines(mask)
    is_tall = height >= _LONG * mask.shape[0]
    upright = _long_lines(cv2.transpose(mask)) if is_tall else []
    rules, columns = _printed(level, mask.shape[1]), _printed(upright, mask.shape[0])
    underline = level if len(level) == 1 and not rules else []
    if not (rules or columns or underline):
        return strength
    cleaned = _erased_both_ways(strength, rules or underline, columns)
    is_paler = cleaned.max() > 1.5 * cv2.subtract(strength, cleaned).max()
    if len(rules) + len(columns) > 2 or (is_paler and not underline):
        return cleaned

    # One or two lines could be the glyph's own, as in a tightly cropped 1, 7 or ب.
    x, y, rest_width, rest_height = cv2.boundingRect((cleaned > strength.max() * 0.45).view("u1"))
    if rest_width == 0:
        return cleaned if len(rules) == 2 else strength
    if underline:
        line = underline[0]
        overshoot = min(x - line.left, line.right - x - rest_width)
        return cleaned if overshoot > 0.08 * line.length > 0.16 * rest_width else strength
    across = min(x, mask.shape[1] - x - rest_width) / mask.shape[1]
    down = min(y, mask.shape[0] - y - rest_height) / mask.shape[0]
    return cleaned if min(across, down) > 0.06 else strength


def _printed(lines: list[Line], side: float) -> list[Line]:
    """Lines are printed when they repeat at one length, or run from edge to edge."""
    if len(lines) >= 4:
        side = min(side, float(np.median([line.length for line in lines])))
    return [line for line in lines if line.length >= _EDGE_TO_EDGE * side]


def _long_lines(mask: Picture) -> list[Line]:
    scale = min(1.0, _SEARCH_SIDE / mask.shape[1])
    if scale < 1:
        reach = int(np.ceil(1 / scale))
        mask = cv2.dilate(mask, np.ones((reach, reach), np.uint8))
        size = (_SEARCH_SIDE, max(1, round(mask.shape[0] * scale)))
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
        threshold=int(side * _LONG * 0.8),
        min_theta=np.pi / 2 - _MAX_SLOPE,
        max_theta=np.pi / 2 + _MAX_SLOPE,
    )
    if found is None:
        return []
    lines: list[Line] = []
    xs = np.arange(side)
    wide = cv2.dilate(mask, np.ones((3, 1), np.uint8))
    for distance, angle in found.reshape(-1, 2)[:1000]:
        ys = (distance - xs * np.cos(angle)) / np.sin(angle)
        rows = np.rint(ys).astype(int)
        inside = (rows >= -1) & (rows <= len(mask))
        (covered,) = np.nonzero(inside & (wide[rows.clip(0, len(mask) - 1), xs] > 0))
        if len(covered) < side * _LONG * 0.8 or len(covered) < 0.75 * np.ptp(covered):
            continue
        first, last = covered[0], covered[-1]
        line = Line(first / scale, ys[first] / scale, (last + 1) / scale, ys[last] / scale)
        wide[(rows + np.arange(-3, 4)[:, None]).clip(0, len(mask) - 1), xs] = 0
        lines.append(line)
    return lines


def _without_boxes(strength: Picture, mask: Picture) -> Picture:
    for outline in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if len(outline) < 4 or cv2.contourArea(outline) < 0.04 * mask.size:
            continue
        # Opening sheds any stroke that sticks out of the box.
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
        corners = cv2.approxPolyDP(body[0], 0.006 * cv2.arcLength(body[0], True) + 1, True)
        if len(corners) != 4 or cv2.contourArea(corners) < 0.85 * width * height * 0.7:
            continue
        cleaned = _without_box(strength, corners.reshape(4, 2))
        holds_ink = (cleaned[y : y + height, x : x + width] > strength.max() * 0.2).sum() > 8
        # An empty rectangle is a blank cell only when it fills the image; else it is a square 0.
        if holds_ink or min(width / mask.shape[1], height / mask.shape[0]) > 0.75:
            strength = cleaned
    return strength


def _without_box(strength: Picture, corners: Array) -> Picture:
    level: list[Line] = []
    upright: list[Line] = []
    for start, end in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        across, down = np.abs(end - start)
        if min(across, down) > _MAX_SLOPE * max(across, down):
            return strength
        order = slice(None, None, 1 if across > down else -1)
        first, last = sorted([start[order].tolist(), end[order].tolist()])
        (level if across > down else upright).append(Line(*first, *last))
    return _erased_both_ways(strength, level, upright)


def _erased_both_ways(strength: Picture, level: Sequence[Line], upright: Sequence[Line]) -> Picture:
    cleaned = strength.copy()
    _erase(cleaned, level, strength)
    _erase(cleaned.T, upright, strength.T)
    return cleaned


def _erase(cleaned: Picture, lines: Sequence[Line], strength: Picture) -> None:
    """Lines are measured on the untouched `strength`, where earlier erasing has not cut them."""
    peak = int(strength.max())
    for line in lines:
        reach = max(5, round(line.length * 0.03))
        xs = np.arange(
            max(0, int(line.left) - reach), min(strength.shape[1], int(line.right) + reach)
        )
        rows = _centre_rows(strength, line, xs, reach) + np.arange(-reach, reach + 1)[:, None]
        band = _band(cleaned, rows, xs)

        # The line is what most columns of the straightened band have in common.
        step = max(1, len(xs) // 200)
        sampled = _band(strength, rows[:, ::step], xs[::step])
        darkness = float(np.median(sampled.max(axis=0)))
        thickness = float(np.median((sampled > darkness * 0.2).sum(axis=0)))
        if not 0 < thickness <= 4 + line.length * 0.04:
            continue
        kept = np.where(band > darkness * 1.4 + 8, band, 0)
        if peak > 2 * darkness:
            near = np.full(len(band), True)  # Level alone tells a pale line from the ink.
        else:
            on_line = np.median(sampled, axis=1) > darkness * 0.1
            near = np.convolve(on_line, np.ones(3 + reach // 12 * 2), "same") > 0
            tall = np.ones((int(thickness * 1.1 + 2) | 1, 1), np.uint8)
            kept = np.maximum(kept, cv2.morphologyEx(band, cv2.MORPH_OPEN, tall, borderValue=[0]))
        chosen = near[:, None] & (rows >= 0) & (rows < len(cleaned))
        cleaned[rows[chosen], np.broadcast_to(xs, rows.shape)[chosen]] = kept[chosen]


def _centre_rows(strength: Picture, line: Line, xs: Array, reach: int) -> Array:
    """The search gave the line roughly. Of the slopes near it, take the one that runs truest."""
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
