"""Which ink decided an answer: hide each patch of it in turn, and see how far the answer falls."""

from typing import NamedTuple

import cv2
import numpy as np

from charrec_gui.recognition.answer import Answer
from charrec_gui.recognition.lines.pieces import union
from charrec_gui.recognition.ranking import Ranking
from charrec_gui.recognition.recognizer import Recognizer
from training.ink.framing import frame_area
from training.ink.glyph import Array, Box, Glyph, Picture, square_around

_PATCHES_ACROSS = 12
_PATCH_RADIUS = 0.09
"""Of the frame: about the size of a letter's dot."""
_LEAST_INK = 8
_EDGE_DAMPING = 0.2
"""Keeps a pixel that few patches cover from getting the whole effect of one."""
_GLOW = 1 / 30
"""Of the frame: how far heat is shown beside the ink."""
_NUMBER_SIDE = 320


class Heat(NamedTuple):
    levels: Array
    """A square of values from 0 to 1."""
    area: Box
    """Where that square lies in the drawing or picture."""


def heat_map(recognizer: Recognizer, glyph: Glyph, answer: Answer) -> Heat | None:
    if answer.characters:
        return _heat_of_number(recognizer, glyph, answer)
    area, levels = frame_area(glyph, recognizer.card.framing), _levels(recognizer, answer)
    return None if area is None or levels is None else Heat(levels, area)


def _heat_of_number(recognizer: Recognizer, glyph: Glyph, number: Answer) -> Heat | None:
    """Each digit is explained on its own. The model did not decide the signs, so they get none."""
    framing = recognizer.card.framing
    share = (framing.box - framing.pen * isinstance(glyph, list)) / framing.size
    heats = [
        Heat(levels, square_around(digit.box, share))
        for digit in number.characters
        if digit.box and any(digit.box[2:]) and (levels := _levels(recognizer, digit)) is not None
    ]
    if not heats:
        return None
    whole = square_around(union([heat.area for heat in heats]))
    joined, zoom = np.zeros((_NUMBER_SIDE, _NUMBER_SIDE)), _NUMBER_SIDE / whole.width
    for levels, area in heats:
        scale = zoom * area.width / len(levels)
        x, y = np.subtract(area[:2], whole[:2]) * zoom + (scale - 1) / 2
        placed = cv2.warpAffine(levels, np.array([[scale, 0, x], [0, scale, y]]), joined.shape)
        np.maximum(joined, placed, out=joined)
    return Heat(joined, whole)


def _levels(recognizer: Recognizer, answer: Answer) -> Array | None:
    if answer.frame is None or answer.label not in recognizer.card.labels:
        return None
    frame, patches = answer.frame, _patches(answer.frame)
    if not len(patches):
        return None
    hidden = frame * (1 - (2 * patches).clip(max=1))
    logits = recognizer.model.logits(np.concatenate([frame[None], hidden]).astype(np.uint8))

    # A number is read in digits even when they are switched off.
    labels = dict.fromkeys([answer.label, *recognizer.ranking.labels])
    share = (
        Ranking(recognizer.card, list(labels)).probabilities(logits)[:, 0].clip(1e-12, 1 - 1e-12)
    )
    # Odds, because a confidence near 1 hardly moves.
    odds = np.log(share / (1 - share))
    levels = np.tensordot((odds[0] - odds[1:]).clip(min=0), patches, 1)
    levels /= patches.sum(axis=0) + _EDGE_DAMPING
    near_ink = cv2.GaussianBlur(frame.astype(np.float32) / 255, (0, 0), len(frame) * _GLOW)
    levels *= (4 * near_ink).clip(max=1)
    return np.asarray(levels / max(levels.max(), 1e-6))


def _patches(frame: Picture) -> Array:
    """A soft spot, from 0 to 1, on each part of the frame that has ink."""
    size = len(frame)
    inked = cv2.resize(frame, (_PATCHES_ACROSS,) * 2, interpolation=cv2.INTER_AREA) > _LEAST_INK
    centres = (np.argwhere(inked) + 0.5) * size / _PATCHES_ACROSS - 0.5
    y, x = ((np.arange(size) - along[:, None]) ** 2 for along in centres.T)
    return np.asarray(np.exp(-(y[:, :, None] + x[:, None, :]) / (_PATCH_RADIUS * size) ** 2))
