"""Photos and large pictures are kept compressed, the large ones with a preview for browsing."""

import io
import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from training.ink.glyph import Picture
from training.ink.thumbnails import thumbnail

PREVIEW_SIDE = 64
LONGEST_SIDE = 2048
"""Recognition reduces a picture to this size too, so it loses nothing."""
_MOST_PLAIN_PIXELS = 512 * 512
"""Smaller pictures are kept as plain bytes, which are the fastest to read."""
_MOST_PLAIN_PHOTO_PIXELS = 128 * 128
"""The same for JPEG and the like, whose plain bytes soon take many times the space of the file."""
_LOSSY_FORMS = (("JPEG", 90), ("JPEG", 75), ("WEBP", 75), ("WEBP", 40), ("WEBP", 10))
"""Format and quality, from the best to the smallest. JPEG is the faster by far."""
_SHARE_OF_FILE = 0.95
"""The rest is left for the index and the file's name."""


class Photo(NamedTuple):
    shape: tuple[int, ...]
    encoded: bytes
    preview: bytes

    @property
    def is_lossless(self) -> bool:
        return self.encoded.startswith(b"\x89PNG")


def compressed(picture: Picture, file_size: int | None) -> Photo | None:
    """In less than `file_size` bytes, or without loss if that is None. None for a small picture."""
    if picture.size <= (_MOST_PLAIN_PIXELS if file_size is None else _MOST_PLAIN_PHOTO_PIXELS):
        return None
    factor = math.ceil(max(picture.shape) / LONGEST_SIDE)
    picture = np.asarray(Image.fromarray(picture).reduce(factor))
    preview = b""
    if picture.size > _MOST_PLAIN_PIXELS:  # A smaller picture is quick enough to decode whole.
        preview = _encoded(thumbnail(picture, PREVIEW_SIDE), "JPEG", quality=85)
    if file_size is None:
        return Photo(picture.shape, _encoded(picture, "PNG"), preview)
    for form, quality in _LOSSY_FORMS:
        encoded = _encoded(picture, form, quality=quality, optimize=True)
        if len(encoded) + len(preview) <= _SHARE_OF_FILE * file_size:
            break
    return Photo(picture.shape, encoded, preview)


def decoded(encoded: bytes) -> Picture:
    with Image.open(io.BytesIO(encoded), formats=("JPEG", "PNG", "WEBP")) as image:
        return np.asarray(image.convert("L"))


def _encoded(picture: Picture, form: str, **options: int) -> bytes:
    Image.fromarray(picture).save(file := io.BytesIO(), form, **options)
    return file.getvalue()
