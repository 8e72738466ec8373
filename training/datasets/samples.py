"""A data set: an index of labelled glyphs, and their bytes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

import msgspec
import numpy as np

from training.datasets import photos
from training.datasets.alphabets import CHARACTERS
from training.datasets.content import Content
from training.errors import UsageError
from training.ink.glyph import Array, Glyph, Picture
from training.ink.thumbnails import thumbnail
from training.messages import Message

Split = Literal["train", "validation", "test"]
SPLITS: tuple[Split, ...] = get_args(Split)
UNKNOWN_WRITER = -1

# docs/formats.md says what each field means, and how the content is laid out.
INDEX = np.dtype(
    [
        ("label", "<u4"),
        ("test", "?"),
        ("validation", "?"),
        ("joined", "?"),
        ("writer", "<i4"),
        ("source", "<u4"),
        ("offset", "<i8"),
        ("height", "<u4"),
        ("width", "<u4"),
        ("photo_size", "<u4"),
        ("preview_size", "<u2"),
    ]
)
_KNOWN_ORDER = {label: rank for rank, label in enumerate(CHARACTERS)}


class Sample(NamedTuple):
    glyph: Glyph
    label: str
    split: Split = "train"
    writer: str | None = None
    joined: bool = False
    """A letter in the form that it takes inside a word."""
    source: str = ""
    """The file that it came from, as a path within the imported folder."""
    photo: photos.Photo | None = None
    """If given, this is stored in place of the glyph."""


class SetInfo(msgspec.Struct, frozen=True, kw_only=True):
    """What is known of a set without opening it."""

    name: str
    task: str = "classification"
    """What a label is. In any other task it is a text, of which a set may have any number."""
    labels: tuple[str, ...] = ()
    samples: int = 0
    description: str = ""
    credit: str = ""
    synthetic: bool = False
    digest: str = ""
    """SHA-256 of the decoded samples."""
    revision: int = 0
    """Of a drawn set: changes with each edit of its classes or samples."""

    @property
    def about(self) -> str:
        return ". ".join(filter(None, (self.description, self.credit)))


@dataclass(frozen=True, eq=False)
class SampleSet:
    info: SetInfo
    index: Array
    content: Content
    sources: tuple[str, ...] = ("",)
    """File names, by the index's `source`."""
    notes: tuple[Message, ...] = ()
    """What was left out or guessed when the set was read from a path, to tell the user."""
    ids: Array | None = None
    """Stable ids for the rows of a set that can grow and shrink."""
    excluded: Array | None = None
    """Marks the rows that a fix has left out."""
    unfixed: "SampleSet | None" = None
    """The set as it is stored, if fixes have been applied to it."""

    def __len__(self) -> int:
        return len(self.index)

    def label(self, row: int) -> str:
        return self.info.labels[int(self.index["label"][row])]

    def split(self, row: int) -> Split:
        entry = self.index[row]
        return "test" if entry["test"] else "validation" if entry["validation"] else "train"

    def source(self, row: int) -> str:
        """The file that a sample came from. Empty if it was drawn, or is in the catalogue."""
        return self.sources[int(self.index["source"][row])]

    def glyph(self, row: int) -> Glyph:
        *_, offset, height, width, photo_size, _ = self.index[row].item()
        if photo_size:
            return photos.decoded(self.content.read(offset, photo_size))
        if width:
            pixels = self.content.read(offset, height * width)
            return np.frombuffer(pixels, np.uint8).reshape(height, width)
        points = np.frombuffer(self.content.read(offset, height * 8), "<f4").reshape(-1, 2)
        ends = np.flatnonzero(np.isnan(points[:, 0])) + 1
        return [stroke[:-1].astype(np.float64) for stroke in np.split(points, ends)[:-1]]

    def photo(self, row: int) -> photos.Photo | None:
        """A large picture as it is stored."""
        *_, offset, height, width, size, preview_size = self.index[row].item()
        if not size:
            return None
        both = self.content.read(offset, size + preview_size)
        return photos.Photo((height, width), both[:size], both[size:])

    def thumbnail(self, row: int, side: int) -> Picture:
        """Up to `photos.PREVIEW_SIDE`, this is fast even for a photo."""
        *_, offset, _, _, size, preview_size = self.index[row].item()
        if preview_size and side <= photos.PREVIEW_SIDE:
            return thumbnail(photos.decoded(self.content.read(offset + size, preview_size)), side)
        return thumbnail(self.glyph(row), side)

    def sample(self, row: int) -> Sample:
        _, _, _, joined, writer, *_ = self.index[row].item()
        who = None if writer == UNKNOWN_WRITER else str(writer)
        return Sample(
            self.glyph(row), self.label(row), self.split(row), who, joined, self.source(row)
        )

    def described(self, **changes: str) -> "SampleSet":
        return replace(self, info=msgspec.structs.replace(self.info, **changes))

    def summary(self) -> str:
        counts = len(self.rows()), len(self.info.labels)
        validation, test = len(self.rows("validation")), len(self.rows("test"))
        if not validation:
            return Message("{:,} samples in {} classes ({:,} for testing)", *counts, test)
        return Message(
            "{:,} samples in {} classes ({:,} for validation, {:,} for testing)",
            *counts,
            validation,
            test,
        )

    def rows(self, split: str = "all", label: str | None = None, excluded: bool = False) -> Array:
        """The samples that count, or with `excluded` those that do not."""
        if split not in ("all", *SPLITS):
            raise UsageError("there is no split {!r}: choose train, validation, test or all", split)
        chosen = np.full(len(self), not excluded)
        if self.excluded is not None:
            chosen = self.excluded == excluded
        if split == "train":
            chosen &= ~(self.index["test"] | self.index["validation"])
        elif split != "all":
            chosen &= self.index[split]
        if label is not None:
            if label not in self.info.labels:
                raise UsageError("{} has no class {}", self.info.name, label)
            chosen &= self.index["label"] == self.info.labels.index(label)
        return np.flatnonzero(chosen)

    def class_counts(self, split: str = "all") -> dict[str, int]:
        labels = self.info.labels
        counts = np.bincount(self.index["label"][self.rows(split)], minlength=len(labels))
        return dict(zip(labels, counts.tolist(), strict=True))


def with_fields(index: Array, fields: np.dtype) -> Array:
    """A copy of an index in the layout of another version. Fields that it lacks are zero."""
    copy = np.zeros(len(index), fields)
    for name in set(fields.names or ()) & set(index.dtype.names or ()):
        copy[name] = index[name]
    return copy


def natural_key(text: str) -> list[str | int]:
    """Sorts 1, 2, 10."""
    parts = re.split(r"(\d{1,18})", text)
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def ordered_labels(labels: Iterable[str]) -> tuple[str, ...]:
    """Known alphabets first, each in its own order."""
    last = len(_KNOWN_ORDER)
    return tuple(
        sorted(
            set(labels), key=lambda text: (_KNOWN_ORDER.get(text, last), natural_key(text), text)
        )
    )
