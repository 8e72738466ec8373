"""Find samples that are the same once they are centred and scaled."""

import hashlib

import numpy as np

from training.datasets.frame_cache import frames_of
from training.datasets.samples import SampleSet
from training.ink.framing import Framing
from training.ink.glyph import Array
from training.jobs import Job, Progress, finish
from training.messages import Message

ALONE = -1
_CHUNK = 500


def find_twins(samples: SampleSet) -> Job[Array]:
    """For each sample, the first row of those that are the same as it, or ALONE."""
    prints = np.empty(len(samples), np.uint64)
    for start in range(0, len(samples), _CHUNK):
        yield Progress(Message("Comparing {}", samples.info.name), start, len(samples))
        rows = np.arange(start, min(start + _CHUNK, len(samples)))
        frames = finish(frames_of(samples, Framing(), rows))
        digests = b"".join(hashlib.sha256(frame.data).digest()[:8] for frame in frames)
        prints[rows] = np.frombuffer(digests, np.uint64)
    _, first, group, sizes = np.unique(
        prints, return_index=True, return_inverse=True, return_counts=True
    )
    return np.where(sizes[group] > 1, first[group], ALONE)


def duplicate_rows(samples: SampleSet, twins: Array, rows: Array) -> Array:
    """Each group side by side: those of `rows`, with their twins of any split or class."""
    counted = samples.rows()
    counted = counted[np.isin(twins[counted], twins[rows]) & (twins[counted] != ALONE)]
    # A pair of which one has been excluded is settled.
    counted = counted[np.bincount(twins[counted])[twins[counted]] > 1]
    return np.asarray(counted[np.argsort(twins[counted], kind="stable")])
