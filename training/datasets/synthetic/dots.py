"""The dots of a letter, in the ways that people make them."""

import numpy as np
from numpy.random import Generator

from training.datasets.synthetic.hand import curve
from training.ink.glyph import Array, Stroke, Strokes


def draw_dots(count: int, anchor: Array, rng: Generator) -> Strokes:
    spacing = rng.triangular(8, 15, 32)
    span = np.array([max(spacing, 17) * rng.uniform(0.55, 0.8), rng.normal(0, 1.5)])
    rise = np.array([rng.normal(0, 2), -max(spacing, 11) * rng.uniform(0.65, 1.1)])
    joined = rng.random()
    if count == 2 and joined < 0.28:
        return [_dash(anchor, span, rng)]
    if count == 3 and joined < 0.28:
        caret = np.array([anchor - span, anchor + rise, anchor + span]) + rng.normal(0, 1.5, (3, 2))
        caret[1, 1] -= 3
        if joined < 0.03:
            return [caret[[0, 1, 2, 0]]]
        return [curve(caret) if joined < 0.12 else caret]

    kind = rng.choice(["click", "speck", "tick", "ring"], p=[0.4, 0.28, 0.2, 0.12])
    size = rng.uniform(3, 7.5 if count == 1 else 5.5)
    if kind != "click":
        spacing = max(spacing, 2 * size + 7 if kind == "ring" else size + 8)
        rise[1] = -spacing * 0.9
    if count == 3 and joined < 0.36:
        return [_dash(anchor, span, rng), _dot(kind, anchor + rise, size, rng)]
    side = np.array([spacing / 2, rng.normal(0, 2)])
    offsets = {1: [0 * side], 2: [-side, side], 3: [-side, side, rise]}[count]
    if count == 3 and joined > 0.96:
        offsets = [-1.6 * side, 0 * side, 1.6 * side]
    return [
        _dot(kind, anchor + offset + rng.normal(0, spacing / 14, 2), size, rng)
        for offset in offsets
    ]


def _dash(middle: Array, span: Array, rng: Generator) -> Stroke:
    along = np.linspace(-1, 1, rng.integers(3, 6))[:, None]
    return curve(middle + along * span * rng.uniform(1, 1.4) + rng.normal(0, 1.3, (len(along), 2)))


def _dot(kind: str, centre: Array, size: float, rng: Generator) -> Stroke:
    if kind == "click":
        return centre[None]
    if kind == "speck":
        return np.asarray(centre + rng.uniform(-0.7, 0.7, (rng.integers(2, 5), 2)) * size)
    if kind == "tick":
        # Never level: that would be the dash that stands for two dots.
        reach = np.array([rng.uniform(-0.7, 0.7), rng.uniform(0.6, 1.2)]) * size
        return np.array([centre - reach, centre + reach])
    angles = rng.uniform(0, 7) + np.linspace(0, rng.uniform(5.3, 7), 10)
    radii = size * rng.uniform(0.75, 1.15, 2)
    return np.asarray(centre + np.column_stack([np.cos(angles), np.sin(angles)]) * radii)
