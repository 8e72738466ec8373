"""The files of a folder or a zip archive, seen alike, and what their names say."""

import gzip
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import IO, NamedTuple, cast

from training.datasets.samples import Split, natural_key
from training.errors import CharrecError
from training.limits import check_unpacked_size


class File(NamedTuple):
    root: Path
    """The folder or archive."""
    path: PurePath
    """Within the root."""
    open_raw: Callable[[], IO[bytes]]

    def __str__(self) -> str:
        return str(self.root / self.path)

    @property
    def name(self) -> str:
        """In lower case, without any .gz."""
        return self.path.name.lower().removesuffix(".gz")

    @property
    def split(self) -> Split:
        """Such as `mnist_test.csv`, `csvTestImages` or `t10k-images`, but not `latest.csv`."""
        is_test = re.search(r"(?<![A-Za-z])(test|TEST|t10k)|Test", str(self.path))
        return "test" if is_test else "train"

    @contextmanager
    def opened(self) -> Iterator[IO[bytes]]:
        """Unpacked if gzipped. Any fault found inside the block is reported under its name."""
        try:
            with self.open_raw() as raw:
                is_packed = self.path.suffix.lower() == ".gz"
                yield cast(IO[bytes], gzip.GzipFile(fileobj=raw)) if is_packed else raw
        except CharrecError as error:
            raise CharrecError("{}: {}", self, error) from error
        except UnicodeDecodeError as error:
            raise CharrecError("{} is not UTF-8 text: save it again as UTF-8", self) from error
        except (OSError, EOFError, zlib.error, zipfile.BadZipFile, RuntimeError) as error:
            if getattr(error, "filename", None):
                raise
            raise CharrecError("{} cannot be unpacked: {}", self, error) from error


def walk_files(folder: Path, suffixes: tuple[str, ...] = ("",)) -> Iterator[Path]:
    """The files under a folder, in natural order, without system clutter."""
    with os.scandir(folder) as entries:
        found = [(entry.name, entry.is_dir()) for entry in entries if not _is_clutter(entry.name)]
    for name, is_folder in sorted(found, key=lambda entry: natural_key(entry[0])):
        if not is_folder:
            if name.lower().endswith(suffixes):
                yield folder / name
        elif not folder.resolve().is_relative_to((folder / name).resolve()):  # A link back up.
            yield from walk_files(folder / name, suffixes)


@contextmanager
def files_in(path: Path) -> Iterator[list[File]]:
    if path.is_dir():
        yield [_on_disk(path, file) for file in walk_files(path)]
        return
    try:
        archive = zipfile.ZipFile(path, metadata_encoding="utf-8")
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise CharrecError("{} is not a readable zip file: {}", path, error) from error
    with archive:
        # zipfile reads no more of a file than its entry states.
        check_unpacked_size(sum(entry.file_size for entry in archive.infolist()))
        names = sorted((name for name in archive.namelist() if name[-1:] != "/"), key=natural_key)
        files = (
            File(path, PurePosixPath(name.replace("\\", "/")), partial(archive.open, name))
            for name in names
        )
        yield [file for file in files if not any(map(_is_clutter, file.path.parts))]


def files_beside(path: Path) -> tuple[File, list[File]]:
    """One file, and all those of its folder, itself included."""
    others = (file for file in path.parent.iterdir() if file != path and not _is_clutter(file.name))
    files = [_on_disk(path.parent, file) for file in [path, *sorted(others)] if file.is_file()]
    return files[0], files


def _on_disk(root: Path, file: Path) -> File:
    return File(root, file.relative_to(root), lambda: file.open("rb"))


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"
