"""Write a set as image folders, CSV or strokes, in forms that import back the same."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath

import msgspec
from PIL import Image

from training.datasets.readers import stroke_file
from training.datasets.readers.columns import EXPORT_HEADER
from training.datasets.readers.label_table import is_picture_name
from training.datasets.readers.picture_folders import is_plain_class_name
from training.datasets.readers.picture_labels import label_in_name
from training.datasets.readers.pictures import LABELS_FILE
from training.datasets.readers.table_layout import LARGEST_SIDE, SMALLEST_SIDE
from training.datasets.samples import Sample, SampleSet
from training.errors import CharrecError
from training.folders import staged
from training.ink.thumbnails import thumbnail
from training.jobs import Job, Progress
from training.messages import Message
from training.outputs import FileKind, check_output, starts_like
from training.spreadsheet import as_text

Writer = Callable[[SampleSet, Path], Iterator[int]]
"""Yields each row that it has written."""
_STROKES_AS_PIXELS = 128
_RESERVED_BY_WINDOWS = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")
_LONGEST_NAME = 60
_ZIP_COMMENT = b"Exported by charrec"
_FILE_SUFFIX = re.compile(r"\.(?!v\d)(7z|[a-z][a-z0-9]{1,6})")
"""Such a path is meant as a file, while mnist.v2 and scans.2024 may be folders."""


def check_export(target: Path, inputs: Iterable[str | Path] = ()) -> Writer:
    """The target's suffix picks the form: .csv, .jsonl, .zip, or none for a folder."""
    suffix, export = target.suffix.lower(), Message("a data set that charrec exported")
    forms: dict[str, tuple[Writer, Callable[[Path], bool]]] = {
        ".csv": (_write_table, starts_like(b"label,split,writer,(file,)?pixel0,")),
        ".zip": (_write_archive, _is_our_archive),
        **dict.fromkeys(stroke_file.SUFFIXES, (_write_strokes, _is_our_stroke_file)),
    }
    if suffix not in forms and _FILE_SUFFIX.fullmatch(suffix):
        raise CharrecError(
            "a set cannot be exported as {}: use .csv, .jsonl or .zip, or no suffix for a folder",
            suffix,
        )
    if suffix not in forms and target.exists():
        raise CharrecError("{} exists already", target)
    write, is_ours = forms.get(suffix, (_write_folder, bool))
    check_output(target, FileKind(export, is_ours), inputs)
    return write


def export_set(samples: SampleSet, target: Path) -> Job[None]:
    write = check_export(target)
    if not len(samples.rows()):
        raise CharrecError("{} holds no labelled samples", samples.info.name)
    rows_a_report = 1 if samples.index["photo_size"].any() else 500
    with staged(target) as draft:
        for count, row in enumerate(write(samples, draft)):
            if count % rows_a_report == 0:
                yield Progress(Message("Exporting {}", samples.info.name), row, len(samples))


def stroke_line(sample: Sample) -> bytes:
    strokes, label, split, writer, *_ = sample
    points = [stroke.tolist() for stroke in strokes]
    line = {"strokes": points, "label": label or None, "split": split, "writer": writer}
    return msgspec.json.encode(line) + b"\n"


def _is_our_stroke_file(path: Path) -> bool:
    with path.open("rb") as file:
        first = file.readline(10**7)
    return bool(
        re.fullmatch(rb'{"strokes":\[.*\],"label":".*","split":"\w+","writer":.*}\n', first)
    )


def _is_our_archive(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return archive.comment == _ZIP_COMMENT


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
    header = [*EXPORT_HEADER, *(["file"] if any(map(is_picture_name, samples.sources)) else [])]
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.writer(file)
        table.writerow([*header, *(f"pixel{index}" for index in range(side**2))])
        for row in samples.rows().tolist():
            glyph, label, split, writer, _, source, _ = samples.sample(row)
            texts = [as_text(label), split, writer, as_text(source)][: len(header)]
            table.writerow([*texts, *thumbnail(glyph, side).ravel().tolist()])
            yield row


def _write_archive(samples: SampleSet, path: Path) -> Iterator[int]:
    with zipfile.ZipFile(path, "w") as archive:
        archive.comment = _ZIP_COMMENT
        yield from _write_images(samples, archive.writestr)


def _write_folder(samples: SampleSet, path: Path) -> Iterator[int]:
    def write(name: str, content: bytes) -> None:
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)

    return _write_images(samples, write)


def _write_images(samples: SampleSet, write: Callable[[str, bytes], object]) -> Iterator[int]:
    labels = samples.info.labels
    are_safe = all(map(_suits_a_folder, labels)) and len(set(map(str.lower, labels))) == len(labels)
    folders = {label: label if are_safe else f"class-{n}" for n, label in enumerate(labels)}
    stems = {source: _stem_of(source) for source in samples.sources}
    # With this file there, the folders alone give the labels, whatever the names seem to say.
    if not (are_safe and all(map(is_plain_class_name, labels))) or any(
        map(label_in_name, stems.values())
    ):
        write(LABELS_FILE, msgspec.json.encode({name: label for label, name in folders.items()}))
    taken = set()
    for row in samples.rows().tolist():
        glyph, label, split, *_ = samples.sample(row)
        name = f"{split}/{folders[label]}/{stems[samples.source(row)] or row + 1}"
        while name.lower() in taken:
            name += f"-{row + 1}"
        taken.add(name.lower())
        picture = thumbnail(glyph, _STROKES_AS_PIXELS) if isinstance(glyph, list) else glyph
        Image.fromarray(picture).save(png := io.BytesIO(), "PNG")
        write(f"{name}.png", png.getvalue())
        yield row


def _stem_of(source: str) -> str:
    """The name of an imported picture, in a form that every system accepts."""
    stem = PurePosixPath(source).stem if is_picture_name(source) else ""
    stem = re.sub(r'[\x00-\x1f<>:"\\|?*]|^\.', "_", stem)[:_LONGEST_NAME]
    return f"_{stem}" if _RESERVED_BY_WINDOWS.fullmatch(stem.partition(".")[0]) else stem


def _suits_a_folder(label: str) -> bool:
    is_short = len(label) <= _LONGEST_NAME
    return label.isalnum() and is_short and not _RESERVED_BY_WINDOWS.fullmatch(label)
