"""Which ink decided an answer: hide each patch of it in turn, and see how far the answer falls."""

from typing import NamedTuple

import cv2
import numpy as np

from charrec_gui.recognition.answer import Answer
from charrec_gui.recognition.recognizer import Recognizer
from training.ink.framing import frame_area
from training.ink.glyph import Array, Box, Glyph

_PATCHES_ACROSS, _PATCH_REACH = 12, 0.09


class Heat(NamedTuple):
    levels: Array
    """From 0 to 1, for each pixel of the frame."""
    area: Box
    """Where the frame lies in the drawing or picture."""


def heat_map(recognizer: Recognizer, glyph: Glyph, answer: Answer) -> Heat | None:
    area = frame_area(glyph, recognizer.card.framing)
    if answer.frame is None or answer.label is None or area is None:
        return None
    frame, size = answer.frame, len(answer.frame)
    inked = cv2.resize(frame, (_PATCHES_ACROSS,) * 2, interpolation=cv2.INTER_AREA) > 8
    if not inked.any():
        return None
    centres = (np.argwhere(inked) + 0.5) * size / _PATCHES_ACROSS - 0.5
    y, x = ((np.arange(size) - along[:, None]) ** 2 for along in centres.T)
    patches = np.exp(-(y[:, :, None] + x[:, None, :]) / (_PATCH_REACH * size) ** 2)
    hidden = frame * (1 - (2 * patches).clip(max=1))
    logits = recognizer.model.logits(np.concatenate([frame[None], hidden]).astype(np.uint8))

    # Odds, because a confidence near 1 hardly moves.
    shares = recognizer.ranking.probabilities(logits)
    share = shares[:, recognizer.ranking.labels.index(answer.label)].clip(1e-12, 1 - 1e-12)
    odds = np.log(share / (1 - share))
    levels = np.tensordot((odds[0] - odds[1:]).clip(min=0), patches, 1) / (
        patches.sum(axis=0) + 0.2
    )
    near_ink = cv2.GaussianBlur(frame.astype(np.float32) / 255, (0, 0), size / 30)
    levels *= (4 * near_ink).clip(max=1)
    return Heat(levels / max(levels.max(), 1e-6), area)
