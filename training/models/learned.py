"""Which samples a model learned from, known by their content and kept inside its file."""

import math
import zlib
from collections.abc import Sequence

import msgspec
import numpy as np

from training.datasets.fingerprints import fingerprints_of
from training.datasets.library import known_sets, needs_download, open_set
from training.errors import CharrecError
from training.ink.glyph import Array
from training.jobs import Job
from training.limits import MAX_SAMPLES
from training.models.model import Model

METADATA_KEY = "charrec.learned"
_SLOTS_PER_SAMPLE = 2**17
"""A new sample matches by chance once in this many. Each sample then takes about 19 bits."""
_FEWEST_SLOTS = 2**32
_CHANCE_TO_IGNORE = 1e-3


class SampleFilter(msgspec.Struct, frozen=True):
    """A set of fingerprints, shortened to their remainders after division by `slots`."""

    slots: int
    gaps: bytes
    """Between the sorted remainders, as uint64 with bytes of equal rank together, compressed."""

    @classmethod
    def of(cls, fingerprints: Array) -> "SampleFilter":
        slots = max(len(fingerprints) * _SLOTS_PER_SAMPLE, _FEWEST_SLOTS)
        gaps = np.diff(np.sort(fingerprints % np.uint64(slots)), prepend=np.uint64(0))
        by_rank = gaps.astype("<u8").view(np.uint8).reshape(-1, 8).T.tobytes()
        packer = zlib.compressobj(strategy=zlib.Z_RLE)
        return cls(slots, packer.compress(by_rank) + packer.flush())

    def remainders(self) -> Array:
        by_rank = np.frombuffer(zlib.decompressobj().decompress(self.gaps, 8 * MAX_SAMPLES), "u1")
        return np.cumsum(by_rank.reshape(8, -1).T.copy().view("<u8"))


def count_learned(filters: Sequence[SampleFilter], fingerprints: Array) -> int:
    """How many of these samples are in the filters; none if chance explains the matches."""
    is_learned, expected = np.full(len(fingerprints), False), 0.0
    try:
        for each in filters:
            remainders, sought = each.remainders(), fingerprints % np.uint64(each.slots)
            # They are sorted already. `np.isin` would hold the GIL long enough to stall the window.
            is_learned |= remainders.searchsorted(sought, "right") > remainders.searchsorted(sought)
            expected += len(fingerprints) * len(remainders) / each.slots
    except (zlib.error, ValueError, ArithmeticError) as error:
        raise CharrecError("the model's list of learned samples is damaged") from error
    count = int(is_learned.sum())
    if count <= expected:
        return 0
    log_chance = count * math.log(expected) - expected - math.lgamma(count + 1)  # Poisson.
    return count if log_chance < math.log(_CHANCE_TO_IGNORE) else 0


def learned_samples(model: Model) -> Job[list[SampleFilter]]:
    """A version 1 model only names its sets, so those that are here stand in for the list."""
    if text := model.metadata.get(METADATA_KEY):
        try:
            return msgspec.json.decode(text, type=list[SampleFilter])
        except msgspec.DecodeError as error:
            raise CharrecError("the model's list of learned samples is damaged") from error
    card, filters = model.card, []
    for name in [
        info.name for info in known_sets() if info.name in card.learned_sets and info.samples
    ]:
        if not needs_download(name):
            samples = yield from open_set(name)
            fingerprints = yield from fingerprints_of(samples)
            filters.append(SampleFilter.of(fingerprints[samples.rows("train")]))
    return filters
