"""A whole set as a model sees it, cached so that training starts at once."""

import contextlib

import numpy as np

from training.datasets.samples import SampleSet
from training.folders import home, staged
from training.ink.framing import REVISION, Framing, frame
from training.ink.glyph import Array
from training.jobs import Job, Progress
from training.messages import Message

_WORTH_CACHING = 5000


def frames_of(samples: SampleSet, framing: Framing, rows: Array | None = None) -> Job[Array]:
    """Frames of shape (n, size, size), for `rows` or all samples. One with no ink is all zero."""
    key = f"{samples.info.digest[:24]}-{framing.size}-{framing.box}-{framing.pen:g}-{REVISION}"
    cached = home() / "cache" / f"{key}.npy"
    with contextlib.suppress(OSError, ValueError, EOFError):
        known = np.load(cached, mmap_mode="r")
        return np.array(known if rows is None else known[rows])

    chosen = np.arange(len(samples)) if rows is None else rows
    frames = np.zeros((len(chosen), framing.size, framing.size), np.uint8)
    for place, row in enumerate(chosen.tolist()):
        if place % 200 == 0:
            yield Progress(Message("Preparing {}", samples.info.name), place, len(chosen))
        if (framed := frame(samples.glyph(row), framing)) is not None:
            frames[place] = framed
    if rows is None and len(frames) >= _WORTH_CACHING:
        # Only a cache: a full or read-only disk must not stop the work.
        with contextlib.suppress(OSError), staged(cached) as draft:
            np.save(draft, frames)
    return frames
