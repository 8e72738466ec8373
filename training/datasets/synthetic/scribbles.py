"""Drawings that are no character, so that a model learns when to be unsure."""

import numpy as np
from numpy.random import Generator

from training.datasets.alphabets import DIGITS, EASTERN_DIGITS
from training.datasets.synthetic import hand
from training.datasets.synthetic.writing import write
from training.ink.glyph import Stroke, Strokes, bounds


def scribble(rng: Generator) -> Strokes:
    kinds, shares = zip(*_SHARES.items(), strict=True)
    return hand.distorted(kinds[rng.choice(len(kinds), p=shares)](rng), rng)


def _tangle(rng: Generator) -> Strokes:
    count = rng.choice([1, 1, 2, 3])
    paths = [rng.uniform(0, 100, (rng.integers(6 // count + 1, 18), 2)) for _ in range(count)]
    return [hand.curve(path) for path in paths] if rng.random() < 0.6 else paths


def _wander(rng: Generator) -> Strokes:
    def walk() -> Stroke:
        steps = rng.integers(25, 160)
        turns = rng.normal(0, rng.uniform(0.45, 1.6), steps)
        if rng.random() < 0.4:
            turns = np.convolve(turns, np.ones(5) / 3, "same")
        heading = rng.uniform(0, 7) + np.cumsum(turns)
        pace = rng.uniform(0.3, 1.7, (steps, 1))
        path = np.cumsum(np.column_stack([np.cos(heading), np.sin(heading)]) * pace, axis=0)
        return np.asarray((path - path.mean(axis=0)) * 90 / np.ptp(path, axis=0).max())

    return [walk() + rng.normal(50, 18, 2) for _ in range(rng.choice([1, 1, 1, 2, 3]))]


def _jitter(rng: Generator) -> Strokes:
    """A pointer that is moved to and fro with no aim."""
    path = np.cumsum(rng.normal(size=(rng.integers(12, 90), 2)), axis=0)
    return [(path - path.min(axis=0)) * 100 / np.ptp(path, axis=0).max()]


def _zigzag(rng: Generator) -> Strokes:
    count = rng.integers(7, 22)
    across = np.arange(count) % 2 * rng.uniform(25, 100)
    path = np.column_stack([np.linspace(0, 100, count), across]) + rng.normal(0, 5, (count, 2))
    return [_turned(hand.curve(path) if rng.random() < 0.5 else path, rng)]


def _coil(rng: Generator) -> Strokes:
    along = np.linspace(0, 1, 140)[:, None]
    angles = along * 2 * np.pi * rng.uniform(2.5, 7)
    is_spiral = rng.random() < 0.5
    radii = 50 * (along if is_spiral else rng.uniform(0.3, 0.8))
    frequency = 1 if rng.random() < 0.7 else rng.uniform(0.4, 1.8)
    path = np.hstack([np.cos(angles), np.sin(angles * frequency)]) * radii
    return [_turned(path + along * (0 if is_spiral else rng.uniform(40, 120), 0), rng)]


def _sticks(rng: Generator) -> Strokes:
    if rng.random() < 0.5:
        return list(rng.uniform(0, 100, (rng.integers(3, 9), 2, 2)))
    if rng.random() < 0.3:
        return list(rng.uniform(0, 100, (rng.integers(4, 14), 1, 2)))
    levels = [np.array([[0, y], [100, y]]) for y in rng.uniform(10, 90, rng.integers(2, 5))]
    uprights = [np.array([[x, 0], [x, 100]]) for x in rng.uniform(10, 90, rng.integers(2, 5))]
    cross = [np.array([[0, 0], [100, 100]]), np.array([[100, 0], [0, 100]])]
    lines = cross if rng.random() < 0.3 else levels + uprights
    return [line + rng.normal(0, 4, (2, 2)) for line in lines]


def _polygon(rng: Generator) -> Strokes:
    corners, stride = ((5, 2), (7, 3), (8, 3))[rng.integers(3)]
    angles = np.arange(corners + 1) * 2 * np.pi * stride / corners
    star = np.column_stack([np.cos(angles), np.sin(angles)]) * 50
    return [_turned(star + rng.normal(0, 4, star.shape), rng)]


def _crossed_out(rng: Generator) -> Strokes:
    return write(DIGITS[rng.integers(10)], rng).strokes + _zigzag(rng)


def _number(rng: Generator) -> Strokes:
    """Two or three digits side by side, which must not be taken for one."""
    digits = DIGITS if rng.random() < 0.85 else EASTERN_DIGITS[1:]
    strokes: Strokes = []
    left = 0.0
    for _ in range(2 if rng.random() < 0.9 else 3):
        digit = write(digits[rng.integers(len(digits))], rng).strokes
        box = bounds(digit)
        shift = (left - box.x, rng.normal(0, 6))
        strokes += [stroke + shift for stroke in digit]
        left += box.width + rng.triangular(-5, 8, 60)
    return strokes


def _turned(path: Stroke, rng: Generator) -> Stroke:
    angle = rng.uniform(0, 2 * np.pi)
    cos, sin = np.cos(angle), np.sin(angle)
    return np.asarray((path - path.mean(axis=0)) @ np.array([[cos, sin], [-sin, cos]]) + 50)


# The kinds that look most like a character take longest to learn, so they come most often.
_SHARES = {
    _number: 0.35,
    _wander: 0.2,
    _jitter: 0.15,
    _tangle: 0.1,
    _sticks: 0.06,
    _zigzag: 0.04,
    _coil: 0.04,
    _polygon: 0.03,
    _crossed_out: 0.03,
}
