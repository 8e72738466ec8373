"""A head that is fitted in one step, from a few samples: linear discriminant analysis.

Each class is a mean in a space where the samples of a class vary equally in all directions. A
shape that is far from every mean gets the same logit for all classes, so it is never sure.
"""

from collections.abc import Mapping
from typing import NamedTuple

import cv2
import numpy as np

from training.ink.glyph import Array
from training.models.layers import OnnxNode
from training.models.skip_network import feature_scales

WARPS_PER_SAMPLE = 12
"""With five samples a class. They stand in for the drawings that the user did not make."""
ROOT_OFFSET = 1e-3
"""Added to features before their square root, whose slope at zero is infinite."""
_SHRINKAGE = 3.0
"""The mean variance times this is added in every direction: few samples show too few of them."""
_RADIUS = 0.29
"""A squared distance, for each feature. About nine in ten new drawings of a class lie within it."""
_SHARPNESS = 80.0
"""Turns squared distances, for each feature, into log odds."""


class DistanceHead(NamedTuple):
    projection: Array
    weight: Array
    """Each class's mean, after the projection."""
    offset: Array

    def log_odds(self, features: Array) -> Array:
        """For each class, that the shape belongs to it and is not something else."""
        points = roots(features) @ self.projection
        squares = (points**2).sum(axis=1, keepdims=True) + (self.weight**2).sum(axis=1)
        return np.asarray(self.offset + 2 * points @ self.weight.T - squares)

    def logits(self, features: Array) -> Array:
        return np.asarray(np.logaddexp(0, self.log_odds(features)))


def roots(features: Array) -> Array:
    """Activations have long tails. Their square roots are closer to a normal distribution."""
    return np.asarray(np.sqrt(features + ROOT_OFFSET))


def fit_head(products: Array, sums: Array, counts: Array) -> DistanceHead:
    """From totals over the `roots` of the samples' features, which can be kept up one by one.

    `products` sums each sample's outer product. `sums` and `counts` have a row for each class.
    """
    means, width = sums / counts.clip(min=1)[:, None], len(products)
    scales = feature_scales(width)
    covariance = (products - means.T @ sums) / counts.sum() * np.outer(scales, scales)
    covariance += np.eye(width) * (_SHRINKAGE * np.trace(covariance) / width + 1e-9)
    # NumPy's inverse would hold the GIL, and with it the window.
    whitening = cv2.invert(np.linalg.cholesky(covariance).astype(np.float32))[1].T
    projection = scales[:, None] * whitening * np.sqrt(_SHARPNESS / width)
    # The more classes share the rest, the higher the odds must be for the same confidence.
    offset = _SHARPNESS * _RADIUS + np.log(len(means))
    parts = (projection, means @ projection, offset)
    return DistanceHead(*(np.asarray(part, np.float32, order="C") for part in parts))


def head_in(weights: Mapping[str, Array]) -> DistanceHead | None:
    """None if these weights of a model have a dense head."""
    names = [f"head.{field}" for field in DistanceHead._fields]
    return DistanceHead(*(weights[name] for name in names)) if names[0] in weights else None


def onnx_nodes(source: str) -> list[OnnxNode]:
    """`DistanceHead.logits`, with the output "head"."""
    return [
        OnnxNode("Constant", (), "head.root_offset", {"value_float": ROOT_OFFSET}),
        OnnxNode("Add", (source, "head.root_offset"), "head.positive"),
        OnnxNode("Sqrt", ("head.positive",), "head.roots"),
        OnnxNode("MatMul", ("head.roots", "head.projection"), "head.points"),
        OnnxNode("Constant", (), "head.axis", {"value_ints": [1]}),
        OnnxNode("ReduceSumSquare", ("head.points", "head.axis"), "head.point_squares"),
        OnnxNode("ReduceSumSquare", ("head.weight", "head.axis"), "head.squares", {"keepdims": 0}),
        OnnxNode("Sub", ("head.offset", "head.squares"), "head.bias"),
        OnnxNode(
            "Gemm",
            ("head.points", "head.weight", "head.bias"),
            "head.linear",
            {"alpha": 2.0, "transB": 1},
        ),
        OnnxNode("Sub", ("head.linear", "head.point_squares"), "head.log_odds"),
        OnnxNode("Softplus", ("head.log_odds",), "head"),
    ]
