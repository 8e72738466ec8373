"""A number for each sample that depends only on its content, not on its name, label or file."""

import contextlib
import hashlib

import numpy as np

from training.datasets.samples import SampleSet
from training.folders import home, staged
from training.ink.glyph import Array, Glyph
from training.jobs import Job, Progress
from training.messages import Message

_INVERTED = bytes(range(255, -1, -1))
_CHUNK = 200
_WORTH_CACHING_BYTES = 2_000_000


def fingerprints_of(samples: SampleSet) -> Job[Array]:
    """As uint64, for every row. Models store them, so their definition must never change."""
    cached = home() / "cache" / f"{samples.info.digest[:24]}-fingerprints.npy"
    with contextlib.suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(cached))
    digests = bytearray()
    for row in range(len(samples)):
        if row % _CHUNK == 0:
            yield Progress(Message("Comparing {}", samples.info.name), row, len(samples))
        digests += hashlib.sha256(_content(samples.glyph(row))).digest()[:8]
    found = np.frombuffer(digests, "<u8")
    if samples.content.size >= _WORTH_CACHING_BYTES:
        # Only a cache: a full or read-only disk must not stop the work.
        with contextlib.suppress(OSError), staged(cached) as draft:
            np.save(draft, found)
    return found


def _content(glyph: Glyph) -> bytes:
    """The same for a picture and its negative. A set keeps strokes moved to the origin."""
    if isinstance(glyph, list):
        return b"".join(stroke.astype("<f4").tobytes() for stroke in glyph)
    pixels = glyph.tobytes()
    return pixels if pixels[0] < 128 else pixels.translate(_INVERTED)
