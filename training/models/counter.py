"""A tiny network that tells one character from several, whatever model reads them.

A model that has seen only single characters reads two of them as one, often with confidence.
scripts/train_counter.py makes this one.
"""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from training.folders import RESOURCES
from training.ink.framing import Framing
from training.ink.glyph import Array
from training.models.model import as_input
from training.models.session import INPUT, Session, open_session

COUNTER_PATH = RESOURCES / "models/counter.onnx"
SIDE = 24
SEVERAL_ABOVE = 0.4
"""Chosen on training samples: most touching pairs are caught, and 1% or less of single ones."""
_SAMPLES_PER_LABEL = 40
_MOST_FALSE_ALARMS = 0.12
"""Ordinary characters get about 1%."""


def chance_of_several(frames: Array, framing: Framing) -> Array:
    """For each frame, the probability that it holds more than one character or sign."""
    (one_or_several,) = _session().run(None, {INPUT: as_input(counter_view(frames, framing))})
    return np.asarray(one_or_several[:, -1])


def counted_labels(
    frames: Array, targets: Array, labels: Sequence[str], framing: Framing
) -> tuple[str, ...]:
    """The labels that the counter suits. A symbol such as % looks like several characters."""
    order = np.argsort(targets, kind="stable")
    starts = np.searchsorted(targets[order], np.arange(len(labels) + 1))
    suited = []
    for label, rows in zip(labels, np.split(order, starts)[1:-1], strict=True):
        some = frames[rows[:: max(1, len(rows) // _SAMPLES_PER_LABEL)]]
        alarms = chance_of_several(some, framing) > SEVERAL_ABOVE if len(some) else [True]
        if np.mean(alarms) <= _MOST_FALSE_ALARMS:
            suited.append(label)
    return tuple(suited)


def counter_view(frames: Array, framing: Framing) -> Array:
    """Each frame's box in a fixed size, so that all framings look alike."""
    margin = (framing.size - framing.box) // 2
    boxes = frames[:, margin : framing.size - margin, margin : framing.size - margin]
    if boxes.shape[1] == SIDE:
        return boxes
    return np.array([cv2.resize(box, (SIDE, SIDE), interpolation=cv2.INTER_AREA) for box in boxes])


@cache
def _session() -> Session:
    return open_session(COUNTER_PATH)
