"""Folders and zip files of images: one folder a label, or the label in each file's name."""

import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePath, PurePosixPath
from typing import IO

from training.data.images import SUFFIXES, read_picture
from training.data.samples import Sample, Split, natural_key
from training.errors import CharrecError

_LABEL_IN_NAME = re.compile(r"(?:^|_)label_([^_]+)$")
_SPLIT_FOLDERS: dict[str, Split] = {
    "train": "train",
    "training": "train",
    "test": "test",
    "testing": "test",
}


def walk_files(folder: Path, suffixes: tuple[str, ...] = SUFFIXES) -> Iterator[Path]:
    """The files under a folder, in natural order, without system clutter."""
    with os.scandir(folder) as entries:
        found = [(entry.name, entry.is_dir()) for entry in entries if not _is_clutter(entry.name)]
    for name, is_folder in sorted(found, key=lambda entry: natural_key(entry[0])):
        if not is_folder:
            if name.lower().endswith(suffixes):
                yield folder / name
        elif not folder.resolve().is_relative_to((folder / name).resolve()):  # A link back up.
            yield from walk_files(folder / name, suffixes)


def read_image_folder(folder: Path) -> Iterator[Sample]:
    files = [file.relative_to(folder) for file in walk_files(folder)]
    return _samples(folder, files, lambda file: (folder / file).open("rb"))


def read_image_zip(path: Path) -> Iterator[Sample]:
    try:
        with zipfile.ZipFile(path, metadata_encoding="utf-8") as archive:
            members = {
                file: name
                for name in sorted(archive.namelist(), key=natural_key)
                if (file := PurePosixPath(name.replace("\\", "/"))).suffix.lower() in SUFFIXES
                and not any(map(_is_clutter, file.parts))
            }
            yield from _samples(path, members, lambda file: archive.open(members[file]))
    except (zipfile.BadZipFile, zlib.error, UnicodeDecodeError, RuntimeError) as error:
        raise CharrecError(f"{path} is not a readable zip file: {error}") from error


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _samples(
    root: Path, files: Iterable[PurePath], open_file: Callable[..., IO[bytes]]
) -> Iterator[Sample]:
    for file in files:
        folders = file.parts[:-1]
        splits = [
            _SPLIT_FOLDERS[name.lower()] for name in folders if name.lower() in _SPLIT_FOLDERS
        ]
        labels = [name for name in folders if name.lower() not in _SPLIT_FOLDERS]
        labels += _LABEL_IN_NAME.findall(file.stem)
        try:
            if not labels:
                raise CharrecError("it has no label: put it in a folder named after its label")
            with open_file(file) as opened:
                picture = read_picture(opened)
        except CharrecError as error:
            raise CharrecError(f"{root / file}: {error}") from error
        # macOS stores names decomposed, which would split one label in two.
        label = unicodedata.normalize("NFC", labels[-1])
        yield Sample(picture, label, splits[-1] if splits else "train")
