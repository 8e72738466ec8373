"""Pack a stream of samples into a set, in memory that does not grow with their pixels."""

import hashlib
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from typing import IO

import msgspec
import numpy as np
from numpy.lib.recfunctions import require_fields

from training.datasets.content import Content
from training.datasets.samples import (
    INDEX,
    UNKNOWN_WRITER,
    Sample,
    SampleSet,
    SetInfo,
    ordered_labels,
)
from training.errors import CharrecError
from training.ink.glyph import Array, Strokes
from training.jobs import Job, Progress
from training.limits import MAX_CLASSES, check_sample_count, check_unpacked_size
from training.messages import Message

_VERSION_1_INDEX = np.dtype(
    {
        "names": ["label", "test", "joined", "writer", "offset", "height", "width"],
        "formats": ["<u2", "?", "?", "<i4", "<i8", "<u4", "<u4"],
    }
)
_PEN_UP = np.full((1, 2), np.nan)
_SAMPLES_A_REPORT, _BYTES_A_REPORT = 500, 10**7


def collect(info: SetInfo, samples: Iterable[Sample]) -> Job[SampleSet]:
    """The set of these samples, with its info completed. It has any labels that `info` lists."""
    with ExitStack() as on_failure:
        spool = on_failure.enter_context(tempfile.TemporaryFile())
        index, labels, sources = yield from _spooled(info, samples, spool)
        content = Content(spool, 0, spool.tell())
        on_failure.pop_all()
    digest = hashlib.sha256(msgspec.json.encode(labels) + _digested(index))
    for block in content.blocks():
        digest.update(block)
    info = msgspec.structs.replace(
        info, labels=labels, samples=len(index), digest=digest.hexdigest()
    )
    return SampleSet(info, index, content, sources)


def _digested(index: Array) -> bytes:
    """As version 1 laid it out, so that the same samples keep their digest, and their fixes."""
    old = require_fields(index, _VERSION_1_INDEX).tobytes()
    return bytes(old + (index["validation"].tobytes() if index["validation"].any() else b""))


def _spooled(
    info: SetInfo, samples: Iterable[Sample], spool: IO[bytes]
) -> Job[tuple[Array, tuple[str, ...], tuple[str, ...]]]:
    offset = reported = count = 0
    parts: list[Array] = []
    entries: list[Sequence[int]] = []
    labels = {label: place for place, label in enumerate(info.labels)}
    writers: dict[str | None, int] = {None: UNKNOWN_WRITER}
    sources = {"": 0}
    for glyph, label, split, writer, joined, source in samples:
        if count % _SAMPLES_A_REPORT == 0 or offset - reported > _BYTES_A_REPORT:
            parts.append(np.array(entries, INDEX))
            entries, reported = [], offset
            check_unpacked_size(offset)
            yield Progress(Message("Reading {}", info.name), count, info.samples)
        if isinstance(glyph, list):
            packed = _packed(glyph)
            shape = (len(packed), 0)
        else:
            packed, shape = glyph, glyph.shape
        label_id = labels.setdefault(label, len(labels))
        if label_id >= MAX_CLASSES:
            raise CharrecError("{} has more than {:,} classes", info.name, MAX_CLASSES)
        writer_id = writers.setdefault(writer, len(writers) - 1)
        flags = split == "test", split == "validation", joined
        source_id = sources.setdefault(source, len(sources))
        entries.append((label_id, *flags, writer_id, offset, *shape, source_id))
        offset += spool.write(packed.tobytes())
        check_sample_count(count := count + 1)
    if not labels:
        raise CharrecError("{} holds no labelled samples", info.name)

    index = np.concatenate([*parts, np.array(entries, INDEX)])
    ordered = ordered_labels(labels)
    places = {label: place for place, label in enumerate(ordered)}
    index["label"] = np.array([places[label] for label in labels])[index["label"]]
    return index, ordered, tuple(sources)


def _packed(strokes: Strokes) -> Array:
    if not strokes:
        return np.empty((0, 2), "<f4")
    points = np.concatenate([part for stroke in strokes for part in (stroke, _PEN_UP)])
    # Moved to the origin, so that float32 keeps the detail of a drawing made far from it.
    return np.asarray(points - np.nanmin(points, axis=0), dtype="<f4")
