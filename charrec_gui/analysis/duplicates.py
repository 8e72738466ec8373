"""Find samples that are the same once they are centred and scaled."""

import hashlib

import numpy as np

from training.datasets.frame_cache import frames_of
from training.datasets.samples import SampleSet
from training.ink.framing import Framing
from training.ink.glyph import Array
from training.jobs import Job, Progress, finish
from training.messages import Message

UNIQUE = -1
_CHUNK = 500


def duplicate_groups(samples: SampleSet) -> Job[Array]:
    """For each sample, the first row that is the same as it, or UNIQUE."""
    hashes = np.empty(len(samples), np.uint64)
    for start in range(0, len(samples), _CHUNK):
        yield Progress(Message("Comparing {}", samples.info.name), start, len(samples))
        rows = np.arange(start, min(start + _CHUNK, len(samples)))
        frames = finish(frames_of(samples, Framing(), rows))
        digests = b"".join(hashlib.sha256(frame.data).digest()[:8] for frame in frames)
        hashes[rows] = np.frombuffer(digests, np.uint64)
    _, first, group, sizes = np.unique(
        hashes, return_index=True, return_inverse=True, return_counts=True
    )
    return np.where(sizes[group] > 1, first[group], UNIQUE)


def duplicate_rows(samples: SampleSet, groups: Array, rows: Array) -> Array:
    """Those of `rows` that have copies, each beside its copies from any split or class."""
    found = samples.rows()
    found = found[np.isin(groups[found], groups[rows]) & (groups[found] != UNIQUE)]
    # Once all of a sample's copies are excluded, it is no longer a duplicate.
    found = found[np.bincount(groups[found])[groups[found]] > 1]
    return np.asarray(found[np.argsort(groups[found], kind="stable")])
