"""Make confidence mean what it says, using validation samples."""

from typing import NamedTuple

import numpy as np

from training.ink.glyph import Array

FEWEST_SAMPLES = 100
_SURE_PRECISION = 0.99
_SURE_SCRIBBLE_SHARE = 0.03
"""Not zero, because some scribbles do look like a character."""
_LOWEST_THRESHOLD, _HIGHEST_THRESHOLD = 0.7, 0.95
_TEMPERATURES = np.geomspace(0.4, 4, 41).tolist()
_MISLABELLED_SHARE = 1e-4
"""Added inside the logarithm, so that one wrong label cannot set the temperature."""


class Calibration(NamedTuple):
    temperature: float = 1.0
    sure_above: float = _LOWEST_THRESHOLD
    calibrated: bool = False


def softmax(logits: Array) -> Array:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))


def shape_confidence(probabilities: Array, groups: Array) -> Array:
    """Of each row's best label and its look-alikes: doubt among those is no doubt of the shape."""
    best = probabilities.argmax(axis=1)
    return np.asarray((probabilities * (groups == groups[best, None])).sum(axis=1))


def calibrate(
    logits: Array, truth: Array, weights: Array, groups: Array, scribbles: Array
) -> Calibration:
    """The temperature of least log loss, then the lowest threshold above which answers hold.

    `scribbles` are the logits of drawings that are no character. There may be none.
    """
    if len(truth) < FEWEST_SAMPLES:
        return Calibration()
    rows = np.arange(len(truth))

    def log_loss(temperature: float) -> float:
        right = softmax(logits / temperature)[rows, truth]
        return float(-np.average(np.log(right + _MISLABELLED_SHARE), weights=weights))

    temperature = min(_TEMPERATURES, key=log_loss)
    confidence = shape_confidence(softmax(logits / temperature), groups)
    is_right = groups[logits.argmax(axis=1)] == groups[truth]
    scribbled = shape_confidence(softmax(scribbles / temperature), groups)
    for threshold in np.arange(_LOWEST_THRESHOLD, _HIGHEST_THRESHOLD, 0.01).tolist():
        sure = weights * (confidence >= threshold)
        doubts_scribbles = np.sum(scribbled >= threshold) <= _SURE_SCRIBBLE_SHARE * len(scribbled)
        if doubts_scribbles and sure @ is_right >= _SURE_PRECISION * sure.sum():
            return Calibration(temperature, round(threshold, 2), calibrated=True)
    return Calibration(temperature, _HIGHEST_THRESHOLD, calibrated=True)
