"""What a hand does to an ideal shape. Lengths are in hundredths of a glyph."""

from functools import cache
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from training.datasets.synthetic.templates import Path
from training.ink.glyph import Array, Stroke, Strokes

_STEPS = 6


def curve(points: Array) -> Stroke:
    """A smooth line through the points."""
    return _catmull_rom(len(points)) @ points if len(points) > 1 else points


@cache
def _catmull_rom(count: int) -> Array:
    t = np.linspace(0, 1, _STEPS, endpoint=False)[:, None]
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = t ** np.arange(4) @ basis
    padded = np.eye(count)[[0, *range(count), count - 1]]
    return np.vstack(
        [weights @ padded[span : span + 4] for span in range(count - 1)] + [padded[-1]]
    )


def trace(path: Path, rng: Generator, sloppiness: float) -> Stroke:
    """Follow a path, missing each point a little and sometimes rounding a corner off."""
    points = path.points + rng.normal(0, sloppiness, path.points.shape)
    if len(points) > 2:
        for end, inner in ((0, 1), (-1, -2)):
            points[end] += (points[end] - points[inner]) * rng.uniform(-0.35, 0.35)
    cuts = [0, *(corner for corner in path.corners if rng.random() < 0.8), len(points) - 1]
    return np.vstack([curve(points[start : end + 1]) for start, end in pairwise(cuts)])


def with_hook(stroke: Stroke, rng: Generator) -> Stroke:
    """The flick that a pen leaves as it lands or lifts."""
    flick = rng.normal(0, 5, 2)
    if rng.random() < 0.5:
        return np.vstack([stroke[0] + flick, stroke])
    return np.vstack([stroke, stroke[-1] + flick])


def retraced(stroke: Stroke, rng: Generator) -> Stroke:
    """Part of a stroke, gone over a second time."""
    start = rng.integers(len(stroke) // 2 + 1)
    part = stroke[start : start + rng.integers(len(stroke) // 3, len(stroke)) + 1]
    return np.asarray(part + np.linspace(rng.normal(0, 3, 2), rng.normal(0, 3, 2), len(part)))


def with_gap(stroke: Stroke, rng: Generator) -> Strokes:
    """Where the pen skipped."""
    if len(stroke) < 20:
        return [stroke]
    cut = rng.integers(6, len(stroke) - 8)
    return [stroke[:cut], stroke[cut + rng.integers(1, 3) :]]


def shaken(stroke: Stroke, rng: Generator, tremor: float) -> Stroke:
    """A mouse's line: it drifts, jitters, and is sampled coarsely when it moves fast."""
    if len(stroke) < 8:
        return stroke
    drift = np.cumsum(rng.normal(0, tremor * 0.5, stroke.shape), axis=0)
    drift -= np.linspace(0, 1, len(stroke))[:, None] * drift[-1]
    moved = stroke + drift + rng.normal(0, tremor * 0.5, stroke.shape)
    return np.vstack([moved[: -1 : rng.integers(1, 4)], moved[-1]])


def distorted(strokes: Strokes, rng: Generator) -> Strokes:
    """One writer's proportions, slant and tilt."""
    points = np.concatenate(strokes) - 50
    waves = rng.normal(0, 0.022, (2, 4))
    points = points + np.sin(points @ waves + rng.uniform(0, 7, 4)) @ rng.normal(0, 3.2, (4, 2))
    stretch, slant, tilt = np.exp(rng.normal(0, 0.17)), rng.normal(0, 0.13), rng.normal(0, 0.08)
    cos, sin = np.cos(tilt), np.sin(tilt)
    points = points @ np.array([[stretch, 0], [-slant, 1]]) @ np.array([[cos, sin], [-sin, cos]])
    return np.split(points + 50, np.cumsum([len(stroke) for stroke in strokes])[:-1])


def hurried(strokes: Strokes, rng: Generator) -> Strokes:
    """Digits written fast are narrow and lean to the right, and their waist moves up or down."""
    width, slant, waist = np.exp(rng.normal(-0.1, 0.14)), rng.normal(0.1, 0.15), rng.normal(0, 9)

    def moved(x: Array, y: Array) -> Stroke:
        y = y + waist * np.sin(np.pi * y.clip(0, 100) / 100)
        return np.column_stack([x * width - y * slant, y])

    return [moved(*stroke.T) for stroke in strokes]
