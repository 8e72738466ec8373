"""One sample of a drawn set, in the form that it is stored in."""

import io
from typing import NamedTuple

import msgspec
import numpy as np
from PIL import Image

from training.datasets.photos import decoded
from training.ink.glyph import Glyph

_LONGEST_SIDE = 1024
"""A pen line in a phone's photo of one character is still two pixels wide at this size."""
_JPEG_QUALITY = 90


class Drawing(NamedTuple):
    label: str
    strokes: str | None = None
    """As JSON."""
    picture: bytes | None = None
    """As PNG, or as JPEG if it had to be shrunk."""
    file_name: str = ""
    id: int = 0
    """Zero until it is stored."""

    @classmethod
    def of(cls, label: str, glyph: Glyph, file_name: str = "") -> "Drawing":
        if isinstance(glyph, list):
            points = msgspec.json.encode([stroke.tolist() for stroke in glyph])
            return cls(label, points.decode(), None, file_name)
        image, file = Image.fromarray(np.ascontiguousarray(glyph)), io.BytesIO()
        form = "JPEG" if max(image.size) > _LONGEST_SIDE else "PNG"
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BOX)
        image.save(file, form, quality=_JPEG_QUALITY)
        return cls(label, None, file.getvalue(), file_name)

    def glyph(self) -> Glyph:
        if self.picture:
            return decoded(self.picture)
        return [
            np.array(points, np.float64) for points in msgspec.json.decode(self.strokes or "[]")
        ]
