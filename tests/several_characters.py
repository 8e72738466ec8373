"""Pairs of characters, and numbers with signs, put together from real samples.

Lengths are in heights of a character.
"""

from typing import NamedTuple

import cv2
import numpy as np

from tests.drawings import arc
from training.ink.extraction import extract_ink
from training.ink.glyph import bounds, densified

SIGNS = ".,-/:+"
_BINS_A_HEIGHT = 12


class Part(NamedTuple):
    """A character's strokes, or its ink and the matrix that places that ink."""

    strokes: list
    ink: np.ndarray | None = None
    placement: np.ndarray | None = None

    def moved(self, matrix):
        if self.ink is not None:
            return self._replace(placement=matrix @ self.placement)
        return Part([stroke @ matrix[:2, :2].T + matrix[:2, 2] for stroke in self.strokes])

    def points(self):
        if self.ink is None:
            return np.concatenate([densified(stroke, 0.04) for stroke in self.strokes])
        pixels = np.argwhere(self.ink > 100)[:, ::-1]
        return pixels @ self.placement[:2, :2].T + self.placement[:2, 2]


class Hand:
    """Writes with the samples of one split of a set."""

    def __init__(self, samples, split, seed=0):
        self.rng = np.random.default_rng(seed)
        self._samples, self._rows = samples, samples.rows(split)
        self.has_strokes = isinstance(samples.glyph(0), list)

    def character(self):
        row = self.rng.choice(self._rows)
        glyph = self._samples.glyph(row)
        if self.has_strokes:
            part, (x, y, width, height) = Part(glyph), bounds(glyph)
        elif ink := extract_ink(glyph):
            part, (x, y), (height, width) = (
                Part([], ink.pixels, np.eye(3)),
                (0, 0),
                ink.pixels.shape,
            )
        else:
            return self.character()
        scale = self.rng.uniform(0.9, 1.1) / max(height, 0.8 * width)
        middle = 0.5 + self.rng.normal(0, 0.04)
        placed = placing(-x * scale, middle - (y + height / 2) * scale, scale)
        return self._samples.label(row), part.moved(placed)

    def sign(self, sign):
        between = self.rng.uniform
        radius, level, half = between(0, 0.04), between(0.4, 0.62), between(0.15, 0.36)
        tall, foot = between(1, 1.4), between(0.88, 1.02)
        bar = [[-half, level], [half, level + between(-0.2, 0.2) * half]]
        strokes = {
            ".": [arc(0, foot, radius, radius, 0, 360)],
            ",": [
                [[0, foot - 0.08], [0, foot + 0.02], [between(-0.12, 0), foot + between(0.1, 0.3)]]
            ],
            "-": [bar],
            "/": [[[tall * between(0.2, 0.6), 0.5 - tall / 2], [0, 0.5 + tall / 2]]],
            ":": [
                arc(0, y, radius, radius, 0, 360) for y in (between(0.2, 0.4), between(0.65, 0.9))
            ],
            "+": [bar, [[between(-0.04, 0.04), level - half], [0, level + half]]],
        }[sign]
        return Part([np.array(stroke, float) for stroke in strokes])

    def pair(self, gap, stacked=False):
        """A gap of 0 or less makes them touch."""
        (first, one), (second, other) = self.character(), self.character()
        return first + second, lay_out([one, other], [gap], stacked)

    def number(self, pattern, gaps=(0.08, 0.4)):
        """Each 9 of a pattern, such as 99.9, becomes a digit."""
        written = [
            (each, self.sign(each)) if each in SIGNS else self.character() for each in pattern
        ]
        labels, parts = zip(*written, strict=True)
        return "".join(labels), lay_out(parts, self.rng.uniform(*gaps, len(parts) - 1))

    def pattern(self, sign):
        """A number with this sign, or a date."""
        digits = ["9" * self.rng.integers(1, 4) for _ in range(2)]
        if sign in "-+" and self.rng.random() < 0.5:
            return sign + digits[0]
        return sign.join(["9", "9", "9999"] if sign in "/." and self.rng.random() < 0.3 else digits)

    def picture(self, parts, heights=(20, 90)):
        """Dark on white, in a random size and pen, with a random margin."""
        height = self.rng.uniform(*heights)
        pen = self.rng.uniform(0.025, 0.13) if self.has_strokes else self.rng.uniform(0.07, 0.15)
        points = np.concatenate([part.points() for part in parts])
        margin = pen / 2 + self.rng.uniform(0.03, 0.8)
        left, top = points.min(axis=0) - margin
        size = ((np.ptp(points, axis=0) + 2 * margin) * height).astype(int) + 2
        page = np.zeros(size[::-1], np.uint8)
        for part in parts:
            strokes, ink, placement = part.moved(placing(-left * height, -top * height, height))
            if ink is not None:
                np.maximum(page, cv2.warpAffine(ink, placement[:2], size.tolist()), out=page)
            lines = [np.rint(np.vstack([each, each[-1]]) * 8).astype(np.int32) for each in strokes]
            cv2.polylines(page, lines, False, 255, max(1, round(pen * height)), cv2.LINE_AA, 3)
        return 255 - page


def strokes_of(parts):
    return [stroke * 100 for part in parts for stroke in part.strokes]


def lay_out(parts, gaps, stacked=False):
    """A gap above 0 is between boxes. At 0 the inks meet, and below it they overlap."""
    axis, placed = int(stacked), [parts[0]]
    for part, gap in zip(parts[1:], gaps, strict=True):
        before, points = placed[-1].points(), part.points()
        shift = np.zeros(2)
        if stacked:
            shift[0] = before[:, 0].mean() - points[:, 0].mean()
        shift[axis] = before[:, axis].max() - points[:, axis].min()
        if gap <= 0:
            ends, starts = (_profile(each, axis) for each in (before, points + shift))
            slack = [starts[key][0] - ends[key][1] for key in ends.keys() & starts.keys()]
            shift[axis] -= min(slack, default=0)
        shift[axis] += gap
        placed.append(part.moved(placing(*shift)))
    return placed


def _profile(points, axis):
    """Where the ink starts and ends along `axis`, for each band across it."""
    bands = np.floor(points[:, 1 - axis] * _BINS_A_HEIGHT)
    found = {band: points[bands == band, axis] for band in set(bands.tolist())}
    return {band: (along.min(), along.max()) for band, along in found.items()}


def placing(x, y, scale=1.0):
    return np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]])
