"""Write a set as image folders, CSV or strokes, in forms that import back the same."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec
from PIL import Image

from training.data.readers import stroke_file
from training.data.readers.image_tree import LABELS_FILE, SPLIT_FOLDERS
from training.data.samples import Sample, SampleSet
from training.data.thumbnails import thumbnail
from training.errors import CharrecError
from training.folders import staged
from training.jobs import Job, Progress
from training.spreadsheet import as_text

_STROKES_AS_PIXELS = 128
_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def export_set(samples: SampleSet, target: Path) -> Job[None]:
    """The target's suffix picks the form: .csv, .jsonl, or anything else for a folder."""
    suffix = target.suffix.lower()
    write = _write_table if suffix == ".csv" else _write_images
    if suffix in stroke_file.SUFFIXES:
        write = _write_strokes
    if write is _write_images and target.exists():
        raise CharrecError(f"{target} exists already")
    if not len(samples.rows()):
        raise CharrecError(f"{samples.info.name} holds no labelled samples")
    with staged(target) as draft:
        for count, row in enumerate(write(samples, draft)):
            if count % 500 == 0:
                yield Progress(f"Exporting {samples.info.name}", row, len(samples))


def stroke_line(sample: Sample) -> bytes:
    strokes, label, split, writer, _ = sample
    points = [stroke.tolist() for stroke in strokes]
    line = {"strokes": points, "label": label or None, "split": split, "writer": writer}
    return msgspec.json.encode(line) + b"\n"


def _write_strokes(samples: SampleSet, path: Path) -> Iterator[int]:
    if samples.index["width"].any():
        raise CharrecError(f"{samples.info.name} holds pictures, which have no strokes")
    with path.open("wb") as file:
        for row in samples.rows().tolist():
            file.write(stroke_line(samples.sample(row)))
            yield row


def _write_table(samples: SampleSet, path: Path) -> Iterator[int]:
    side = int(samples.index["width"][0])
    if (
        not side
        or (samples.index["width"] != side).any()
        or (samples.index["height"] != side).any()
    ):
        raise CharrecError("CSV needs square pictures of one size: export to a folder instead")
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.writer(file)
        table.writerow(["label", "split", "writer", *(f"pixel{place}" for place in range(side**2))])
        for row in samples.rows().tolist():
            _, label, split, writer, _ = samples.sample(row)
            pixels = thumbnail(samples.glyph(row), side).ravel().tolist()
            table.writerow([as_text(label), split, writer, *pixels])
            yield row


def _write_images(samples: SampleSet, root: Path) -> Iterator[int]:
    labels = samples.info.labels
    root.mkdir()
    folders = {label: label for label in labels}
    if not all(map(_suits_a_folder, labels)) or len({each.lower() for each in labels}) < len(
        labels
    ):
        folders = {label: f"class-{place}" for place, label in enumerate(labels)}
        (root / LABELS_FILE).write_bytes(msgspec.json.encode({v: k for k, v in folders.items()}))
    for row in samples.rows().tolist():
        glyph, label, split, *_ = samples.sample(row)
        folder = root / split / folders[label]
        folder.mkdir(parents=True, exist_ok=True)
        picture = thumbnail(glyph, _STROKES_AS_PIXELS) if isinstance(glyph, list) else glyph
        Image.fromarray(picture).save(folder / f"{row}.png")
        yield row


def _suits_a_folder(label: str) -> bool:
    is_special = label.lower() in SPLIT_FOLDERS or _RESERVED_BY_WINDOWS.fullmatch(label.lower())
    return label.isalnum() and len(label) <= 60 and not is_special
