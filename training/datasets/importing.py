"""Bring a user's files into the store: read, adjust, and keep all or nothing."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from training.datasets.alphabets import ALPHABETS
from training.datasets.library import known_sets
from training.datasets.readers import read_path
from training.datasets.readers.pixel_table import Hints
from training.datasets.samples import Sample, SampleSet, SetInfo
from training.datasets.storage import store
from training.datasets.storage.drawn import MY_HANDWRITING
from training.datasets.storage.packing import collect
from training.errors import CharrecError
from training.jobs import Job


class Adjustments(NamedTuple):
    transpose: bool = False
    invert: bool = False
    labels: str = ""
    """An alphabet's name, or new names with commas between, in the order of the old ones."""


def read_source(path: Path, hints: Hints) -> Job[SampleSet]:
    """The samples at a path, with nothing stored yet."""
    if not path.exists():
        raise CharrecError("{} does not exist", path)
    return collect(SetInfo(name=path.resolve().name), read_path(path, hints))


def free_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name.strip())
    if not name:
        raise CharrecError("a name cannot be empty")
    if name in {MY_HANDWRITING, *(info.name for info in known_sets())}:
        raise CharrecError("the name {} is taken", name)
    return name


def new_labels(old: Sequence[str], wanted: str) -> dict[str, str]:
    """Giving two classes one name merges them."""
    alphabet = ALPHABETS.get(wanted.strip())
    names = list(alphabet.members) if alphabet else [name.strip() for name in wanted.split(",")]
    if not wanted.strip():
        names = list(old)
    if len(names) != len(old) or not all(names):
        raise CharrecError(
            "{} label names were given, for {} classes", sum(map(bool, names)), len(old)
        )
    return dict(zip(old, (unicodedata.normalize("NFC", name) for name in names), strict=True))


def adjusted_part(samples: SampleSet, changes: Adjustments, rows: Sequence[int]) -> Job[SampleSet]:
    info = SetInfo(name=samples.info.name, samples=len(rows))
    return collect(info, _adjusted_samples(samples, changes, rows))


def _adjusted_samples(
    samples: SampleSet, changes: Adjustments, rows: Sequence[int]
) -> Iterator[Sample]:
    labels = new_labels(samples.info.labels, changes.labels)
    for sample in map(samples.sample, rows):
        glyph = sample.glyph
        if isinstance(glyph, list):
            glyph = [stroke[:, ::-1] for stroke in glyph] if changes.transpose else glyph
        else:
            glyph = glyph.T if changes.transpose else glyph
            glyph = 255 - glyph if changes.invert else glyph
        yield sample._replace(glyph=glyph, label=labels[sample.label])


def adjusted(samples: SampleSet, changes: Adjustments) -> Job[SampleSet]:
    if changes == Adjustments():
        return samples
    return (yield from adjusted_part(samples, changes, range(len(samples))))


def keep(samples: SampleSet, name: str) -> Job[SetInfo]:
    kept = samples.described(name=free_name(name), description=f"Imported from {samples.info.name}")
    yield from store.save(kept)
    return kept.info
