"""A whole set as a model sees it, cached so that training starts at once."""

import contextlib

import numpy as np

from training.datasets.samples import SampleSet
from training.folders import home, staged
from training.ink.framing import REVISION, Framing, frame_with_flaw
from training.ink.glyph import Array
from training.jobs import Job, Progress
from training.messages import Message

_WORTH_CACHING = 5000


def frames_of(samples: SampleSet, framing: Framing, rows: Array | None = None) -> Job[Array]:
    """Frames of shape (n, size, size), for `rows` or all samples. One with no ink is all zero."""
    frames, _ = yield from frames_and_flaws(samples, framing, rows)
    return frames


def frames_and_flaws(
    samples: SampleSet, framing: Framing, rows: Array | None = None
) -> Job[tuple[Array, Array]]:
    """Also each frame's `Flaw`, without which an answer cannot be called sure."""
    key = f"{samples.info.digest[:24]}-{framing.size}-{framing.box}-{framing.pen:g}-{REVISION}"
    cached = home() / "cache" / f"{key}.npy"
    with contextlib.suppress(OSError, ValueError, EOFError, IndexError):
        known = np.load(cached, mmap_mode="r")
        chosen = known if rows is None else known[rows]
        return np.array(chosen["frame"]), np.array(chosen["flaw"])

    chosen = np.arange(len(samples)) if rows is None else rows
    records = np.zeros(len(chosen), [("frame", "u1", (framing.size,) * 2), ("flaw", "u1")])
    for index, row in enumerate(chosen.tolist()):
        if index % 200 == 0:
            yield Progress(Message("Preparing {}", samples.info.name), index, len(chosen))
        if framed := frame_with_flaw(samples.glyph(row), framing):
            records[index] = framed
    if rows is None and len(records) >= _WORTH_CACHING:
        # Only a cache: a full or read-only disk must not stop the work.
        with contextlib.suppress(OSError), staged(cached) as draft:
            np.save(draft, records)
    return np.ascontiguousarray(records["frame"]), records["flaw"].copy()
