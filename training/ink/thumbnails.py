"""Small pictures of samples, for grids and reports."""

import cv2
import numpy as np

from training.ink.framing import Framing, frame_strokes
from training.ink.glyph import Glyph, Picture


def thumbnail(glyph: Glyph, side: int) -> Picture:
    """A picture as it was stored, at most `side` pixels long; strokes dark on light."""
    if not isinstance(glyph, list):
        scale = side / max(glyph.shape)
        if scale >= 1:
            return glyph
        size = [max(1, round(length * scale)) for length in glyph.shape[::-1]]
        return cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
    if not glyph:
        return np.full((side, side), 255, np.uint8)
    return 255 - frame_strokes(glyph, Framing(side, round(side * 0.8), max(2.0, side / 40)))
