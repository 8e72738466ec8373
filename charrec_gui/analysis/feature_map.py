"""Lay a model's features out on a plane, so that samples it finds alike lie together."""

import numpy as np

from training.ink.glyph import Array
from training.jobs import Job, Progress

_LANDMARKS, _ROUNDS, _NEIGHBOURS = 1000, 300, 20
_CHUNK = 2000
_TASK = "Drawing the map"


def lay_out(features: Array) -> Job[Array]:
    """Points from 0 to 1. t-SNE places some landmarks, and the rest join their nearest ones."""
    rng = np.random.default_rng(0)
    landmarks = features[rng.permutation(len(features))[:_LANDMARKS]].astype(np.float32)
    anchors = yield from _t_sne(landmarks)
    points = np.empty((len(features), 2), np.float32)
    for start in range(0, len(features), _CHUNK):
        yield Progress(_TASK, start, len(features))
        likeness = features[start : start + _CHUNK].astype(np.float32) @ landmarks.T
        home = anchors[likeness.argmax(axis=1)]
        # Only landmarks near the best one count, or a doubtful sample would lie between clusters.
        apart = sum((home[:, None, axis] - anchors[:, axis]) ** 2 for axis in (0, 1))
        weights = np.exp(40 * (likeness - likeness.max(axis=1, keepdims=True)) - apart / 8)
        points[start : start + _CHUNK] = weights @ anchors / weights.sum(axis=1, keepdims=True)
    points -= points.min(axis=0)
    return np.asarray(points / points.max(axis=0).clip(min=1e-6))


def _t_sne(features: Array) -> Job[Array]:
    """Van der Maaten and Hinton's method, with each sample drawn to its nearest neighbours."""
    count = len(features)
    neighbours = np.argsort(-features @ features.T, axis=1)[:, 1 : min(_NEIGHBOURS, count // 4) + 2]
    wanted = np.zeros((count, count), np.float32)
    np.put_along_axis(wanted, neighbours, 1, axis=1)
    wanted = (wanted + wanted.T) / max(2 * wanted.sum(), 1)
    points, velocity = features[:, :2] * 0.01, np.zeros((count, 2), np.float32)
    for turn in range(_ROUNDS):
        if turn % 20 == 0:
            yield Progress(_TASK)
        squares = (points**2).sum(axis=1)
        near = 1 / (1 + squares + squares[:, None] - 2 * points @ points.T)
        pull = (wanted * (6 if turn < _ROUNDS / 4 else 1) - near / near.sum()) * near
        velocity = 0.8 * velocity + count / 6 * (pull @ points - pull.sum(axis=1)[:, None] * points)
        points = points + velocity
    return points
