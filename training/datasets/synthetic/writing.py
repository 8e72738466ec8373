"""Write one character, in one of its variants."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from training.datasets.alphabets import Variant, variants_of
from training.datasets.synthetic import hand
from training.datasets.synthetic.dots import draw_dots
from training.datasets.synthetic.templates import Shape, shapes_named
from training.ink.glyph import Array, Strokes

DOT_SIZE = 0.3
"""A variant that is smaller than this is only a dot."""
_DOT_CLEARANCE = 9


class Writing(NamedTuple):
    strokes: Strokes
    size: float = 1


def write(label: str, rng: Generator) -> Writing:
    variants = variants_of(label)
    weights = np.cumsum([variant.weight for variant in variants])
    variant = variants[int(np.searchsorted(weights, rng.uniform(0, weights[-1])))]
    return Writing(write_variant(variant, rng), variant.size)


def write_variant(variant: Variant, rng: Generator) -> Strokes:
    shape = _any_shape(variant.shape, rng)
    sloppiness = rng.uniform(0.5, 3.2)
    strokes = [hand.trace(path, rng, sloppiness) + rng.normal(0, 1.5, 2) for path in shape.paths]
    if rng.random() < 0.25:
        strokes[0] = hand.with_hook(strokes[0], rng)
    if rng.random() < 0.06:
        strokes.append(hand.retraced(strokes[0], rng))
    if rng.random() < 0.05:
        strokes[:1] = hand.with_gap(strokes[0], rng)
    if rng.random() < 0.4:
        tremor = rng.uniform(0.3, 1.5)
        strokes = [hand.shaken(stroke, rng, tremor) for stroke in strokes]
    anchor = shape.below if variant.below else shape.above
    if anchor is not None and (variant.dots or variant.mark):
        strokes += _marks(variant, anchor, np.concatenate(strokes), rng)
    return hand.distorted(strokes, rng)


def _any_shape(name: str, rng: Generator) -> Shape:
    shapes = shapes_named(name)
    return shapes[rng.integers(len(shapes))]


def _marks(variant: Variant, anchor: Array, body: Array, rng: Generator) -> Strokes:
    """Dots or a hamza near their place, and clear of the body if a few tries allow it."""
    is_outside = not body[:, 1].min() < anchor[1] < body[:, 1].max()
    outward = (1 if variant.below else -1) * is_outside
    for _ in range(8):
        centre = anchor + rng.standard_t(5, 2) * (9, 4.5) + (0, outward * (rng.exponential(6) - 3))
        if variant.dots:
            marks = draw_dots(variant.dots, centre, rng)
        else:
            size = rng.uniform(0.22, 0.42) * (1.4 if variant.mark == "madda" else 1)
            paths = _any_shape(variant.mark, rng).paths
            marks = [(hand.trace(path, rng, 6) - 50) * size + centre for path in paths]
        if np.linalg.norm(np.concatenate(marks)[:, None] - body, axis=2).min() > _DOT_CLEARANCE:
            break
    return marks
