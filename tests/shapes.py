"""Shapes that people teach, and that are no character, drawn by an unsteady hand."""

import json

import numpy as np

from tests.drawings import arc


def polygon(corners, stride=1, radii=(50,)):
    turns = np.arange(corners + 1)
    angles = turns * 2 * np.pi * stride / corners
    return 50 + np.column_stack([np.sin(angles), -np.cos(angles)]) * np.resize(
        radii, (corners + 1, 1)
    )


_T = np.linspace(0, 2 * np.pi, 80)
_SQUARE = [[0, 0], [100, 0], [100, 100], [0, 100], [0, 0]]
SHAPES = {
    "star": [polygon(5, stride=2)],
    "spiral": [50 + np.column_stack([np.cos(3 * _T), np.sin(3 * _T)]) * _T[:, None] * 8],
    "cross": [[[0, 0], [100, 100]], [[100, 0], [0, 100]]],
    "zigzag": [[[turn * 14, 30 + turn % 2 * 45] for turn in range(8)]],
    "grid": [line for at in (33, 67) for line in ([[at, 0], [at, 100]], [[0, at], [100, at]])],
    "asterisk": [[[50, 0], [50, 100]], [[7, 25], [93, 75]], [[93, 25], [7, 75]]],
    "coil": [np.column_stack([_T * 14 + 14 * np.cos(4 * _T), 50 + 22 * np.sin(4 * _T)])],
    "heart": [
        np.column_stack(
            [
                50 + 48 * np.sin(_T) ** 3,
                45 - 39 * np.cos(_T) + 15 * np.cos(2 * _T) + 6 * np.cos(3 * _T),
            ]
        )
    ],
    "triangle": [polygon(3)],
    "square": [_SQUARE],
    "circle": [arc(50, 50, 50, 50, 0, 360)],
    "smiley": [arc(50, 50, 50, 50, 0, 360), arc(50, 55, 27, 22, 20, 160), [[33, 35]], [[67, 35]]],
    "arrow": [[[0, 50], [100, 50]], [[70, 25], [100, 50], [70, 75]]],
    "house": [[[10, 45], [10, 100], [90, 100], [90, 45], [50, 0], [10, 45], [90, 45]]],
    "envelope": [np.multiply(_SQUARE, (1, 0.65)), [[0, 0], [50, 38], [100, 0]]],
    "sun": [
        arc(50, 50, 22, 22, 0, 360),
        *np.stack([polygon(8, radii=(32,)), polygon(8)], axis=1)[:8],
    ],
    "plus": [[[50, 0], [50, 100]], [[0, 50], [100, 50]]],
    "outlined star": [polygon(10, radii=(50, 21))],
    "window": [_SQUARE, [[50, 0], [50, 100]], [[0, 50], [100, 50]]],
    "infinity": [np.column_stack([50 + 50 * np.sin(_T), 50 + 22 * np.sin(2 * _T)])],
}


def drawn_shape(name, rng):
    """Each drawing has its own proportions, tilt and wobble, and strokes that miss each other."""
    waves, phases, sizes = (
        rng.normal(0, 0.035, (2, 5)),
        rng.uniform(0, 7, 5),
        rng.normal(0, 2.5, (5, 2)),
    )
    pose = np.eye(2) + rng.normal(0, 0.1, (2, 2))
    strokes = []
    for ideal in SHAPES[name]:
        points = np.asarray(ideal, float)
        points = points + rng.normal(0, 3 if len(points) < 12 else 0.4, points.shape)
        steps = np.linspace(0, len(points) - 1, max(len(points), 6 * len(points) - 5))
        points = np.column_stack([np.interp(steps, range(len(points)), axis) for axis in points.T])
        points += np.sin(points @ waves + phases) @ sizes + rng.normal(0, 1.5, 2)
        strokes.append(points @ pose)
    return strokes


def shape_file(path, names, each=5, seed=0):
    rng = np.random.default_rng(seed)
    records = (
        {"strokes": [stroke.tolist() for stroke in drawn_shape(name, rng)], "label": name}
        for name in [*names] * each
    )
    path.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    return path
