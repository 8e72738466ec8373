"""Write a set as image folders, CSV or strokes, in forms that import back the same."""

import csv
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import msgspec
from PIL import Image

from training.datasets.readers import stroke_file
from training.datasets.readers.image_tree import LABELS_FILE, SPLIT_FOLDERS
from training.datasets.readers.table_layout import LARGEST_SIDE, SMALLEST_SIDE
from training.datasets.samples import Sample, SampleSet
from training.errors import CharrecError
from training.folders import staged
from training.ink.thumbnails import thumbnail
from training.jobs import Job, Progress
from training.messages import Message
from training.spreadsheet import as_text

_STROKES_AS_PIXELS = 128
_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def export_set(samples: SampleSet, target: Path) -> Job[None]:
    """The target's suffix picks the form: .csv, .jsonl, .zip, or anything else for a folder."""
    writers = {".csv": _write_table, ".zip": _write_archive}
    writers |= dict.fromkeys(stroke_file.SUFFIXES, _write_strokes)
    write = writers.get(target.suffix.lower(), _write_images)
    if write is _write_images and target.exists():
        raise CharrecError("{} exists already", target)
    if not len(samples.rows()):
        raise CharrecError("{} holds no labelled samples", samples.info.name)
    with staged(target) as draft:
        for count, row in enumerate(write(samples, draft)):
            if count % 500 == 0:
                yield Progress(Message("Exporting {}", samples.info.name), row, len(samples))


def stroke_line(sample: Sample) -> bytes:
    strokes, label, split, writer, *_ = sample
    points = [stroke.tolist() for stroke in strokes]
    line = {"strokes": points, "label": label or None, "split": split, "writer": writer}
    return msgspec.json.encode(line) + b"\n"


def _write_strokes(samples: SampleSet, path: Path) -> Iterator[int]:
    if samples.index["width"].any():
        raise CharrecError("{} holds pictures, which have no strokes", samples.info.name)
    with path.open("wb") as file:
        for row in samples.rows().tolist():
            file.write(stroke_line(samples.sample(row)))
            yield row


def _write_table(samples: SampleSet, path: Path) -> Iterator[int]:
    sizes = samples.index[samples.rows()]
    if not sizes["width"].any():
        raise CharrecError("CSV cannot hold strokes: export to a .jsonl file instead")
    side = int(sizes["width"][0])
    is_uniform = (sizes["width"] == side).all() and (sizes["height"] == side).all()
    if not (is_uniform and SMALLEST_SIDE <= side <= LARGEST_SIDE):
        raise CharrecError(
            "CSV needs square pictures of one size, from {} to {} pixels wide: "
            "export to a folder instead",
            SMALLEST_SIDE,
            LARGEST_SIDE,
        )
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.writer(file)
        table.writerow(["label", "split", "writer", *(f"pixel{place}" for place in range(side**2))])
        for row in samples.rows().tolist():
            _, label, split, writer, *_ = samples.sample(row)
            pixels = thumbnail(samples.glyph(row), side).ravel().tolist()
            table.writerow([as_text(label), split, writer, *pixels])
            yield row


def _write_archive(samples: SampleSet, path: Path) -> Iterator[int]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _write_images(samples, root := Path(folder, "images"))
        shutil.move(shutil.make_archive(str(root), "zip", root), path)


def _write_images(samples: SampleSet, path: Path) -> Iterator[int]:
    labels = samples.info.labels
    path.mkdir()
    folders = {label: label for label in labels}
    if not all(map(_suits_a_folder, labels)) or len({each.lower() for each in labels}) < len(
        labels
    ):
        folders = {label: f"class-{place}" for place, label in enumerate(labels)}
        (path / LABELS_FILE).write_bytes(msgspec.json.encode({v: k for k, v in folders.items()}))
    for row in samples.rows().tolist():
        glyph, label, split, *_ = samples.sample(row)
        folder = path / split / folders[label]
        folder.mkdir(parents=True, exist_ok=True)
        picture = thumbnail(glyph, _STROKES_AS_PIXELS) if isinstance(glyph, list) else glyph
        Image.fromarray(picture).save(folder / f"{row + 1}.png")
        yield row


def _suits_a_folder(label: str) -> bool:
    is_special = label.lower() in SPLIT_FOLDERS or _RESERVED_BY_WINDOWS.fullmatch(label.lower())
    return label.isalnum() and len(label) <= 60 and not is_special
