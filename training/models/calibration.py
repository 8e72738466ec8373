"""Make confidence mean what it says, using validation samples."""

from typing import NamedTuple

import numpy as np

from training.ink.glyph import Array

_SURE_PRECISION = 0.99
_LOWEST_THRESHOLD, _HIGHEST_THRESHOLD = 0.7, 0.95
_FEWEST_SAMPLES = 100


class Calibration(NamedTuple):
    temperature: float = 1.0
    sure_above: float = _LOWEST_THRESHOLD


def softmax(logits: Array) -> Array:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))


def calibrate(logits: Array, truth: Array, weights: Array) -> Calibration:
    """The temperature of least log loss, then the lowest threshold above which answers hold."""
    if len(truth) < _FEWEST_SAMPLES:
        return Calibration()
    rows = np.arange(len(truth))

    def log_loss(temperature: float) -> float:
        right = softmax(logits / temperature)[rows, truth]
        return float(-np.average(np.log(right + 1e-4), weights=weights))

    temperature = min(np.geomspace(0.4, 4, 41).tolist(), key=log_loss)
    confidence = softmax(logits / temperature).max(axis=1)
    is_right = logits.argmax(axis=1) == truth
    for threshold in np.arange(_LOWEST_THRESHOLD, _HIGHEST_THRESHOLD, 0.01).tolist():
        sure = weights * (confidence >= threshold)
        if sure @ is_right >= _SURE_PRECISION * sure.sum():
            return Calibration(temperature, round(threshold, 2))
    return Calibration(temperature, _HIGHEST_THRESHOLD)
