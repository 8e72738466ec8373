"""Bring a user's files into the store: read, adjust, and keep all or nothing."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from training.datasets import photos
from training.datasets.labels import new_labels
from training.datasets.library import imported_from, known_sets
from training.datasets.readers.description import Choices, Description
from training.datasets.readers.source import describe, read
from training.datasets.samples import Sample, SampleSet, SetInfo
from training.datasets.storage import store
from training.datasets.storage.drawn import MY_HANDWRITING
from training.datasets.storage.packing import collect, with_labels
from training.errors import CharrecError
from training.ink.glyph import Glyph
from training.jobs import Job, Progress
from training.messages import Message


class Adjustments(NamedTuple):
    transpose: bool = False
    invert: bool = False
    labels: str = ""
    """As `labels.new_labels` takes it."""


class Outcome(NamedTuple):
    description: Description
    samples: SampleSet | None
    """None if the description has a problem."""


def read_source(path: Path, choices: Choices) -> Job[Outcome]:
    """What is at a path, with nothing stored yet."""
    yield Progress(Message("Reading {}", path.resolve().name))
    description = describe([path], choices)
    try:
        return Outcome(description, (yield from read(description)))
    except CharrecError as error:
        description.problem = error
        return Outcome(description, None)


def free_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name.strip())
    if not name:
        raise CharrecError("a name cannot be empty")
    if name in {MY_HANDWRITING, *(info.name for info in known_sets())}:
        raise CharrecError("the name {} is taken", name)
    return name


def adjusted(samples: SampleSet, changes: Adjustments) -> Job[SampleSet]:
    names = new_labels(samples.info.labels, changes.labels)
    if changes.transpose or changes.invert:
        info = SetInfo(name=samples.info.name, samples=len(samples))
        changed = (_adjusted_sample(samples, row, changes) for row in range(len(samples)))
        samples = yield from collect(info, changed)
    return with_labels(samples, names) if changes.labels else samples


def adjusted_thumbnails(
    samples: SampleSet, changes: Adjustments, rows: Sequence[int]
) -> Job[SampleSet]:
    """A quick preview of `adjusted`, for some rows."""
    names = new_labels(samples.info.labels, changes.labels)
    is_photo = samples.index["photo_size"] > 0
    glyphs = (
        samples.thumbnail(row, photos.PREVIEW_SIDE) if is_photo[row] else samples.glyph(row)
        for row in rows
    )
    labels = (names[samples.label(row)] for row in rows)
    changed = (_adjusted_glyph(glyph, changes) for glyph in glyphs)
    return collect(SetInfo(name=samples.info.name), map(Sample, changed, labels))


def keep(samples: SampleSet, name: str) -> Job[SetInfo]:
    kept = samples.described(name=free_name(name), description=imported_from(samples.info.name))
    yield from store.save(kept)
    return kept.info


def _adjusted_sample(samples: SampleSet, row: int, changes: Adjustments) -> Sample:
    sample, photo = samples.sample(row), samples.photo(row)
    glyph = _adjusted_glyph(sample.glyph, changes)
    if photo and not isinstance(glyph, list):
        # A tenth more than before, or the second compression would have to lower the quality.
        photo = photos.compressed(
            glyph, None if photo.is_lossless else int(1.1 * len(photo.encoded + photo.preview))
        )
    return sample._replace(glyph=glyph, photo=photo)


def _adjusted_glyph(glyph: Glyph, changes: Adjustments) -> Glyph:
    if isinstance(glyph, list):
        return [stroke[:, ::-1] for stroke in glyph] if changes.transpose else glyph
    picture = glyph.T if changes.transpose else glyph
    return 255 - picture if changes.invert else picture
