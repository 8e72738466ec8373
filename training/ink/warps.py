"""Vary frames as another hand and pen would, without PyTorch. Training has its own, on tensors."""

from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

from training.ink.glyph import Array, Picture

# The largest changes, as shares of half the frame.
_ROTATION, _SLANT, _STRETCH, _BEND, _SHIFT = 0.24, 0.24, 0.18, 0.12, 0.05
_ZOOM = (0.98, 1.14)
_KNOTS_ACROSS, _KNOT_REACH = 4, 0.5
_INK = 64
"""The grey level from which a pixel counts as ink."""


def warped(frame: Picture, count: int, rng: Generator) -> Array:
    """`count` random variants, each framed again so that no ink leaves the frame."""
    size = len(frame)
    grid, fields = _fields(size)
    moves = np.tensordot(rng.uniform(-1, 1, (count, len(fields))).astype(np.float32), fields, 1)
    inked = frame.ravel() >= min(_INK, frame.max())
    side = max(np.ptp(grid[:, inked], axis=1).max(), 2 / size)
    variants = np.empty((count, size, size), np.uint8)
    for variant, move in zip(variants, moves, strict=True):
        points = (grid - move)[:, inked]
        low, high = points.min(axis=1), points.max(axis=1)
        zoom = (high - low).max() / side * rng.uniform(*_ZOOM)
        middle = (low + high) / 2 + rng.uniform(-_SHIFT, _SHIFT, 2)
        source = ((grid * zoom + middle[:, None] + move + 1) * size - 1) / 2
        x, y = source.reshape(2, size, size).astype(np.float32)
        variant[:] = _with_another_pen(cv2.remap(frame, x, y, cv2.INTER_LINEAR), rng)
    return variants


def _with_another_pen(frame: Picture, rng: Generator) -> Array:
    """Softer, finer or bolder, so that drawn samples also teach scanned ones."""
    blur, floor, ceiling = rng.random(3) ** (2, 2, 1) * (1, 0.3, 0.6)
    levels = cv2.addWeighted(frame, 1 - blur, cv2.blur(frame, (3, 3)), blur, 0) / 255
    return np.asarray(255 * np.clip((levels - floor) / (1 - ceiling - floor), 0, 1))


@cache
def _fields(size: int) -> tuple[Array, Array]:
    """Each pixel's x and y from -1 to 1, and the displacements that a warp mixes at random."""
    axis = (np.arange(size) * 2 + 1) / size - 1
    x, y = (along.ravel() for along in np.meshgrid(axis, axis))
    knots, zero = np.linspace(-0.9, 0.9, _KNOTS_ACROSS), np.zeros_like(x)
    bumps = [
        _BEND * np.exp(-((x - across) ** 2 + (y - down) ** 2) / _KNOT_REACH**2)
        for across in knots
        for down in knots
    ]
    fields = [
        (-_ROTATION * y, _ROTATION * x),
        (_SLANT * y, zero),
        (_STRETCH * x, zero),
        (zero, _STRETCH * y),
        *((bump, zero) for bump in bumps),
        *((zero, bump) for bump in bumps),
    ]
    return np.array([x, y], np.float32), np.array(fields, np.float32)
