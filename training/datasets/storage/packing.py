"""Pack a stream of samples into a set, in memory that does not grow with their pixels."""

import hashlib
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import IO

import msgspec
import numpy as np

from training.datasets.content import TemporaryContent
from training.datasets.samples import (
    INDEX,
    UNKNOWN_WRITER,
    Sample,
    SampleSet,
    SetInfo,
    ordered_labels,
    with_fields,
)
from training.errors import CharrecError
from training.ink.glyph import Array, Strokes
from training.jobs import Job, Progress
from training.limits import MAX_CLASSES, check_sample_count, check_set_size
from training.messages import Message

# The digest covers the index as version 1 laid it out, so that the same samples keep their digest.
_DIGESTED_INDEX = np.dtype(
    {
        "names": ["label", "test", "joined", "writer", "offset", "height", "width"],
        "formats": ["<u2", "?", "?", "<i4", "<i8", "<u4", "<u4"],
    }
)
_PEN_UP = np.full((1, 2), np.nan)
_SAMPLES_PER_REPORT, _BYTES_PER_REPORT = 500, 10**6


def collect(info: SetInfo, samples: Iterable[Sample]) -> Job[SampleSet]:
    """The set of these samples, with its info completed. It has any labels that `info` lists."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile())
        packed = yield from _pack(info, samples, file)
        on_failure.pop_all()
    return with_labels(packed, {label: label for label in packed.info.labels})


def with_labels(samples: SampleSet, new_names: Mapping[str, str]) -> SampleSet:
    """The set with its classes renamed and sorted, and with a new digest."""
    labels = ordered_labels(new_names.values())
    numbers = {label: number for number, label in enumerate(labels)}
    renumbered = np.array([numbers[new_names[old]] for old in samples.info.labels])
    index = samples.index.copy()
    index["label"] = renumbered[index["label"]]

    digest = hashlib.sha256(msgspec.json.encode(labels))
    digest.update(with_fields(index, _DIGESTED_INDEX).tobytes())
    for beyond_version_1 in (index["validation"], index["label"] >> 16):
        if beyond_version_1.any():
            digest.update(beyond_version_1.tobytes())
    for block in samples.content.blocks():
        digest.update(block)
    info = msgspec.structs.replace(
        samples.info, labels=labels, samples=len(index), digest=digest.hexdigest()
    )
    return replace(samples, info=info, index=index)


def _pack(info: SetInfo, samples: Iterable[Sample], file: IO[bytes]) -> Job[SampleSet]:
    offset = reported = 0
    parts: list[Array] = []
    entries: list[Sequence[int]] = []
    labels = {label: number for number, label in enumerate(info.labels)}
    writers: dict[str | None, int] = {None: UNKNOWN_WRITER}
    sources = {"": 0}
    for count, (glyph, label, split, writer, joined, source, photo) in enumerate(samples):
        if count % _SAMPLES_PER_REPORT == 0 or offset - reported > _BYTES_PER_REPORT:
            parts.append(np.array(entries, INDEX))
            entries, reported = [], offset
            check_sample_count(count + 1)
            check_set_size(offset, count, info.samples)
            yield Progress(Message("Reading {}", info.name), count, info.samples)
        if photo:
            content = photo.encoded + photo.preview
            sizes = (*photo.shape, len(photo.encoded), len(photo.preview))
        elif isinstance(glyph, list):
            points = _as_points(glyph)
            content, sizes = points.tobytes(), (len(points), 0, 0, 0)
        else:
            content, sizes = glyph.tobytes(), (*glyph.shape, 0, 0)
        label_id = labels.setdefault(label, len(labels))
        if label_id >= MAX_CLASSES and info.task == "classification":
            raise CharrecError("{} has more than {:,} classes", info.name, MAX_CLASSES)
        writer_id = writers.setdefault(writer, len(writers) - 1)
        source_id = sources.setdefault(source, len(sources))
        flags = split == "test", split == "validation", joined
        entries.append((label_id, *flags, writer_id, source_id, offset, *sizes))
        offset += file.write(content)
    if not labels:
        raise CharrecError("{} holds no labelled samples", info.name)
    index = np.concatenate([*parts, np.array(entries, INDEX)])
    info = msgspec.structs.replace(info, labels=tuple(labels))
    return SampleSet(info, index, TemporaryContent(file), tuple(sources))


def _as_points(strokes: Strokes) -> Array:
    if not strokes:
        return np.empty((0, 2), "<f4")
    points = np.concatenate([part for stroke in strokes for part in (stroke, _PEN_UP)])
    # Moved to the origin, so that float32 keeps the detail of a drawing made far from it.
    return np.asarray(points - np.nanmin(points, axis=0), dtype="<f4")
