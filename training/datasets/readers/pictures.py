"""Pictures, labelled by their folders, by their names or by a table."""

import io
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple, cast

import msgspec

from training.datasets import photos
from training.datasets.readers.columns import PLACEHOLDERS
from training.datasets.readers.description import SKIP, Description, Format, Part, listed
from training.datasets.readers.files import File, Source
from training.datasets.readers.picture_folders import Position, positions
from training.datasets.readers.picture_labels import WRITER_NAME, choose_labels
from training.datasets.readers.picture_table import table_entries
from training.datasets.readers.split_names import split_named
from training.datasets.samples import Sample, Split
from training.errors import CharrecError, describe
from training.ink.images import SUFFIXES, pages_of
from training.messages import Message
from training.parallel import ordered_map

LABELS_FILE = "folder-labels.json"
"""In an export, it maps folder names to labels, where the names alone could be misread."""
_LOSSY_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".webp", ".heic", ".heif", ".hif", ".avif", ".jp2")
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".json", ".jsonl")
_MOST_ILLUSTRATIONS = 10
_LARGE_FILE_BYTES, _THREADS = 100_000, 3


class _Labelled(NamedTuple):
    file: File
    label: str
    split: str
    writer: str


def _describe(source: Source, files: list[File], description: Description) -> None:
    found, origin, helpers = _as_exported(source, files) or _labelled(source, files, description)
    skipped = [each.file.key for each in found if each.split == SKIP]
    description.leave_out(skipped, Message("not in a split that is read"))
    found = [each for each in found if each.split != SKIP]
    labelled = [each for each in found if each.label]
    classes = {each.label for each in labelled}
    tables = [file for file in source.files if file.name.endswith(_TABLE_SUFFIXES)]
    is_doubtful = len(classes) < 2 or all(map(WRITER_NAME.fullmatch, classes))
    if is_doubtful and tables and not helpers and not description.given.labels_from:
        raise CharrecError(
            "{} may hold the labels, but it cannot be matched to the pictures: "
            "save it as CSV UTF-8, with a column of file names and a column of labels",
            tables[0],
        )
    if found and not labelled:
        raise CharrecError(
            "{} has no label: put the pictures in folders named after their labels, "
            "or give a table of labels (`data import --labels-file`)",
            found[0].file,
        )
    unlabelled = [each.file.key for each in found if not each.label]
    description.leave_out(unlabelled, Message("it has no label"))
    if labelled:
        used = [*helpers, *(each.file for each in labelled)]
        read = partial(_samples, labelled, description)
        description.parts.append(Part(used, origin, read, len(labelled)))


def _as_exported(
    source: Source, files: Sequence[File]
) -> tuple[list[_Labelled], Message, list[File]] | None:
    """Our own exports are SPLIT/FOLDER/NAME.png, with a file that gives each folder's label."""
    if not (listings := source.with_suffix(LABELS_FILE)):
        return None
    with listings[0].opened() as opened:
        try:
            labels = msgspec.json.decode(opened.read(), type=dict[str, str])
        except msgspec.DecodeError as error:
            raise CharrecError("it is not valid JSON: {}", error) from error
    found = [
        _Labelled(
            file, labels.get(folder.name, folder.name), split_named(folder.parent.name) or "", ""
        )
        for file in files
        for folder in [file.path.parent]
    ]
    return found, Message("the file {}", listings[0].key), listings[:1]


def _labelled(
    source: Source, files: list[File], description: Description
) -> tuple[list[_Labelled], Message, list[File]]:
    """The pictures, where their labels come from, and the tables that were used."""
    folders = [file.path.parts[:-1] for file in files]
    by_folder = positions(dict.fromkeys(folders), source.is_named, description)
    found: list[Position] = [by_folder[folder] for folder in folders]
    names = [each.names if each.split != SKIP else () for each in found]
    classes = {name for each in set(names) for name in each if not WRITER_NAME.fullmatch(name)}
    is_ignored = description.given.labels_from == "table"
    entries = table_entries(files, source, () if is_ignored else classes, description)
    in_table = [entries[n].label if n in entries else "" for n in range(len(files))]
    origin, labels, writers = choose_labels(files, names, in_table, description)

    splits = [each.split for each in found]
    if not any(splits):
        splits = _splits_in_names(files, description)
    for n, entry in entries.items():
        # A table called train.csv does not bring a folder of test pictures into training.
        is_held_out = splits[n] not in ("", "train") and entry.split in ("", "train")
        splits[n] = splits[n] if is_held_out or splits[n] == SKIP else entry.split
        writers[n] = entry.writer or writers[n]
    learned = {label for label, split in zip(labels, splits, strict=True) if split != "test"}
    labels = ["" if each in PLACEHOLDERS - learned else each for each in labels]
    tables = list(dict.fromkeys(entry.table for entry in entries.values()))
    return list(map(_Labelled, files, labels, splits, writers)), origin, tables


def _splits_in_names(files: Sequence[File], description: Description) -> list[str]:
    """Such as train_1.png and test_1.png, if every name has a split."""
    guesses = list(takewhile(bool, (split_named(file.path.stem) or "" for file in files)))
    if len(guesses) < len(files) or len(set(guesses)) < 2:
        return [""] * len(files)
    splits = {guess: description.split_of(guess, guess) for guess in dict.fromkeys(guesses)}
    return [splits[guess] for guess in guesses]


def _samples(pictures: Sequence[_Labelled], description: Description) -> Iterator[Sample]:
    # Threads speed up large pictures, and slow down small ones.
    is_large = len(pictures[0].file.head(_LARGE_FILE_BYTES)) == _LARGE_FILE_BYTES
    results = ordered_map(_pages, pictures, _THREADS) if is_large else map(_pages, pictures)
    with_pages = []
    for picture, pages in zip(pictures, results, strict=True):
        if isinstance(pages, Message):
            description.skip_or_stop(str(picture.file), pages)
        elif not pages:
            description.leave_out([picture.file.key], Message("the file is empty"))
        else:
            with_pages += [picture.file.key] * (len(pages) > 1)
            yield from pages
    if with_pages:
        description.guesses.append(Message("Each page is a sample, in {}", listed(with_pages)))


def _pages(picture: _Labelled) -> list[Sample] | Message:
    """A sample for each page, or the reason why the file cannot be read."""
    file, label, split, writer = picture
    samples = []
    try:
        with file.opened() as opened:
            size = opened.seek(0, io.SEEK_END)
            opened.seek(0)
            for page in pages_of(opened) if size else ():
                pixels = page.read()
                photo = photos.compressed(
                    pixels, size if file.name.endswith(_LOSSY_SUFFIXES) else None
                )
                source = f"{file.key}:{page.number}" if page.number else file.key
                own_split = cast(Split, split or "train")
                samples.append(
                    Sample(pixels, label, own_split, writer or None, False, source, photo)
                )
    except (CharrecError, OSError) as error:
        return describe(error.__cause__ if isinstance(error.__cause__, CharrecError) else error)
    return samples


def _are_samples(files: list[File]) -> bool:
    """A few pictures in one folder, beside data of another kind, only illustrate it."""
    return len(files) > _MOST_ILLUSTRATIONS or len({file.path.parent for file in files}) > 1


FORMAT = Format("pictures", Message("pictures"), SUFFIXES, _describe, _are_samples)
