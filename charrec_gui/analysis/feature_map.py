"""Project a model's features onto a plane, so that samples it finds similar lie together."""

import numpy as np

from training.ink.glyph import Array
from training.jobs import Job, Progress
from training.messages import Message

# Exact t-SNE takes quadratic time, so it runs on a random subset: the landmarks.
_LANDMARKS, _ITERATIONS, _NEIGHBOURS = 1000, 300, 20
_EARLY_EXAGGERATION, _MOMENTUM, _LEARNING_RATE_PER_POINT = 6, 0.8, 1 / 6
# Every sample goes to a weighted mean of the landmarks. A landmark's weight falls as its features
# differ, and as it lies further from the best one, so that no sample lands between two clusters.
_SIMILARITY_SHARPNESS, _SQUARED_REACH = 40, 8
_CHUNK = 2000
_TASK = Message("Drawing the map")


def map_points(features: Array) -> Job[Array]:
    """An x and a y from 0 to 1 for each row of features, which have length 1."""
    rng = np.random.default_rng(0)
    landmarks = features[rng.permutation(len(features))[:_LANDMARKS]].astype(np.float32)
    positions = yield from _t_sne(landmarks)
    points = np.empty((len(features), 2), np.float32)
    for start in range(0, len(features), _CHUNK):
        yield Progress(_TASK, start, len(features))
        similarity = features[start : start + _CHUNK].astype(np.float32) @ landmarks.T
        best = positions[similarity.argmax(axis=1)]
        squared_distance = sum((best[:, None, axis] - positions[:, axis]) ** 2 for axis in (0, 1))
        similarity -= similarity.max(axis=1, keepdims=True)
        weights = np.exp(_SIMILARITY_SHARPNESS * similarity - squared_distance / _SQUARED_REACH)
        points[start : start + _CHUNK] = weights @ positions / weights.sum(axis=1, keepdims=True)
    points -= points.min(axis=0)
    return np.asarray(points / points.max(axis=0).clip(min=1e-6))


def _t_sne(features: Array) -> Job[Array]:
    """Van der Maaten and Hinton's t-SNE, with equal affinities to the nearest neighbours."""
    count = len(features)
    neighbours = np.argsort(-features @ features.T, axis=1)[:, 1 : min(_NEIGHBOURS, count // 4) + 2]
    affinities = np.zeros((count, count), np.float32)
    np.put_along_axis(affinities, neighbours, 1, axis=1)
    affinities = (affinities + affinities.T) / max(2 * affinities.sum(), 1)
    # It starts from the first two principal components, scaled down as is usual.
    points, velocity = features[:, :2] * 0.01, np.zeros((count, 2), np.float32)
    for iteration in range(_ITERATIONS):
        if iteration % 20 == 0:
            yield Progress(_TASK)
        squares = (points**2).sum(axis=1)
        kernel = 1 / (1 + squares + squares[:, None] - 2 * points @ points.T)
        exaggeration = _EARLY_EXAGGERATION if iteration < _ITERATIONS / 4 else 1
        forces = (affinities * exaggeration - kernel / kernel.sum()) * kernel
        gradient = forces.sum(axis=1)[:, None] * points - forces @ points
        velocity = _MOMENTUM * velocity - _LEARNING_RATE_PER_POINT * count * gradient
        points = points + velocity
    return points
