"""A data set in memory, or mapped from disk: labelled glyphs in two flat arrays."""

import hashlib
import re
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import IO, Literal, NamedTuple

import msgspec
import numpy as np

from training.data.alphabets import ALPHABETS
from training.data.glyph import Array, Glyph
from training.errors import CharrecError, UsageError
from training.jobs import Job, Progress

Split = Literal["train", "test"]
UNKNOWN_WRITER = -1
MAX_CLASSES = 4000

# A picture is `height` rows of `width` bytes. Strokes have width 0: `height` pairs of
# little-endian float32, with a pair of NaN after each stroke.
INDEX = np.dtype(
    [
        ("label", "<u2"),
        ("test", "?"),
        ("joined", "?"),
        ("writer", "<i4"),
        ("offset", "<i8"),
        ("height", "<u4"),
        ("width", "<u4"),
    ]
)
_PEN_UP = np.full((1, 2), np.nan)
_KNOWN_ORDER = {label: rank for rank, label in enumerate(sum(ALPHABETS.values(), ()))}


class Sample(NamedTuple):
    glyph: Glyph
    label: str
    split: Split = "train"
    writer: str | None = None
    joined: bool = False
    """A letter in the form that it takes inside a word."""


class SetInfo(msgspec.Struct, frozen=True, kw_only=True):
    """What is known of a set without opening it."""

    name: str
    labels: tuple[str, ...] = ()
    samples: int = 0
    description: str = ""
    credit: str = ""
    synthetic: bool = False
    digest: str = ""
    """SHA-256 of the decoded samples."""

    @property
    def about(self) -> str:
        return ". ".join(filter(None, (self.description, self.credit)))


@dataclass(frozen=True, eq=False)
class SampleSet:
    info: SetInfo
    index: Array
    content: Array

    def __len__(self) -> int:
        return len(self.index)

    def label(self, row: int) -> str:
        return self.info.labels[int(self.index["label"][row])]

    def glyph(self, row: int) -> Glyph:
        *_, offset, height, width = self.index[row].item()
        if width:
            return self.content[offset : offset + height * width].reshape(height, width)
        points = self.content[offset : offset + height * 8].copy().view("<f4").reshape(-1, 2)
        ends = np.flatnonzero(np.isnan(points[:, 0])) + 1
        return [stroke[:-1].astype(np.float64) for stroke in np.split(points, ends)[:-1]]

    def sample(self, row: int) -> Sample:
        _, is_test, joined, writer, *_ = self.index[row].item()
        who = None if writer == UNKNOWN_WRITER else str(writer)
        return Sample(self.glyph(row), self.label(row), "test" if is_test else "train", who, joined)

    def described(self, **changes: str) -> "SampleSet":
        return SampleSet(msgspec.structs.replace(self.info, **changes), self.index, self.content)

    def summary(self) -> str:
        tests = len(self.rows("test"))
        return f"{len(self):,} samples in {len(self.info.labels)} classes ({tests:,} for testing)"

    def rows(self, split: str = "all", label: str | None = None) -> Array:
        if split not in ("all", "train", "test"):
            raise UsageError(f"there is no split {split!r}: choose train, test or all")
        chosen = np.full(len(self), True)
        if split != "all":
            chosen &= self.index["test"] == (split == "test")
        if label is not None:
            chosen &= self.index["label"] == self.info.labels.index(label)
        return np.flatnonzero(chosen)

    def class_counts(self, split: str = "all") -> dict[str, int]:
        labels = self.info.labels
        counts = np.bincount(self.index["label"][self.rows(split)], minlength=len(labels))
        return dict(zip(labels, counts.tolist(), strict=True))


def natural_key(text: str) -> list[str | int]:
    """Sorts 1, 2, 10."""
    parts = re.split(r"(\d{1,18})", text)
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def ordered_labels(labels: Iterable[str]) -> tuple[str, ...]:
    """Known alphabets first, each in its own order."""
    last = len(_KNOWN_ORDER)
    return tuple(
        sorted(
            set(labels), key=lambda text: (_KNOWN_ORDER.get(text, last), natural_key(text), text)
        )
    )


def collect(info: SetInfo, samples: Iterable[Sample]) -> Job[SampleSet]:
    """Pack samples into a set, and complete its info."""
    # Through a file, so that a folder of photos need not fit in memory.
    with tempfile.TemporaryFile() as spool:
        index, ordered = yield from _spooled(info, samples, spool)
        spool.write(b"\0" * (spool.tell() == 0))
        spool.flush()
        content = np.asarray(np.memmap(spool, np.uint8, "r"))
    digest = hashlib.sha256(msgspec.json.encode(ordered) + index.tobytes())
    digest.update(content.data)
    info = msgspec.structs.replace(
        info, labels=ordered, samples=len(index), digest=digest.hexdigest()
    )
    return SampleSet(info, index, content)


def _spooled(
    info: SetInfo, samples: Iterable[Sample], spool: IO[bytes]
) -> Job[tuple[Array, tuple[str, ...]]]:
    offset = reported = 0
    entries: list[Sequence[int]] = []
    labels: dict[str, int] = {}
    writers: dict[str | None, int] = {None: UNKNOWN_WRITER}
    for glyph, label, split, writer, joined in samples:
        if len(entries) % 500 == 0 or offset - reported > 10**7:
            reported = offset
            yield Progress(f"Reading {info.name}", len(entries), info.samples)
        if isinstance(glyph, list):
            packed = _packed(glyph)
            shape = (len(packed), 0)
        else:
            packed, shape = glyph, glyph.shape
        label_id = labels.setdefault(label, len(labels))
        if label_id >= MAX_CLASSES:
            raise CharrecError(f"{info.name} has more than {MAX_CLASSES:,} classes")
        writer_id = writers.setdefault(writer, len(writers) - 1)
        entries.append((label_id, split == "test", joined, writer_id, offset, *shape))
        offset += spool.write(packed.tobytes())
    if not entries:
        raise CharrecError(f"{info.name} holds no labelled samples")

    index = np.array(entries, dtype=INDEX)
    ordered = ordered_labels(labels)
    places = {label: place for place, label in enumerate(ordered)}
    index["label"] = np.array([places[label] for label in labels])[index["label"]]
    return index, ordered


def _packed(strokes: list[Array]) -> Array:
    if not strokes:
        return np.empty((0, 2), "<f4")
    points = np.concatenate([part for stroke in strokes for part in (stroke, _PEN_UP)])
    # Moved to the origin, so that float32 keeps the detail of a drawing made far from it.
    return np.asarray(points - np.nanmin(points, axis=0), dtype="<f4")
