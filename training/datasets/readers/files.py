"""The files of a folder or a zip archive, seen alike."""

import gzip
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, cast

from training.datasets.readers.split_names import split_named
from training.datasets.samples import natural_key
from training.errors import CharrecError
from training.limits import check_unpacked_size
from training.messages import Message

_CLUTTER = {"__MACOSX", "Thumbs.db", "desktop.ini"}
_EMPTY = Message("the folder is empty")


class File(NamedTuple):
    root: Path
    """The folder or archive."""
    path: PurePosixPath
    """Within the root."""
    open_raw: Callable[[], IO[bytes]]

    def __str__(self) -> str:
        return str(self.root / self.path)

    @property
    def key(self) -> str:
        """How the file is named to the user."""
        return str(self.path)

    @property
    def name(self) -> str:
        """In lower case, without any .gz."""
        return self.path.name.lower().removesuffix(".gz")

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

    def head(self, size: int = 4096) -> bytes:
        with self.opened() as opened:
            return opened.read(size)


@dataclass
class Source:
    """What the user pointed at."""

    files: list[File] = field(default_factory=list)
    """Each of these is either used, or named as left out."""
    beside: list[File] = field(default_factory=list)
    """Neighbours that may belong to them, such as a file of labels."""
    unreadable: list[tuple[str, Message]] = field(default_factory=list)
    """Dead links and empty folders, each with the reason."""
    is_named: bool = False
    """Whether the names of the user's own paths say which split they hold."""

    def with_suffix(self, *suffixes: str) -> list[File]:
        """Among the files and their neighbours."""
        return [file for file in (*self.files, *self.beside) if file.name.endswith(suffixes)]


def source_of(paths: Sequence[Path], is_named: bool, encoding_of: Callable[[Path], str]) -> Source:
    """Several paths must lie in one folder. `encoding_of` a zip is that of its files' names."""
    source, parent = Source(is_named=is_named), paths[0].parent
    for path in paths:
        is_archive = path.suffix.lower() == ".zip"
        root, inner = (parent, PurePosixPath(path.name)) if is_named else (path, PurePosixPath())
        if path.is_dir():
            _add_folder(source, root, inner)
        elif is_archive:
            add_archive(source, _archive(path, encoding_of(path)), root, inner)
        else:
            source.files.append(on_disk(path))
    is_split = any(split_named(path.name) for path in paths)
    if is_split or not (paths[0].is_dir() or is_archive):
        others = [path for path in sorted(parent.iterdir()) if path not in paths]
        source.beside = [on_disk(each) for each in others if each.is_file() and _counts(each.name)]
    return source


def on_disk(path: Path) -> File:
    return File(path.parent, PurePosixPath(path.name), partial(_open, path))


def add_archive(source: Source, archive: zipfile.ZipFile, root: Path, inner: PurePosixPath) -> None:
    """The archive closes when the last of its files is no longer referred to."""
    # zipfile reads no more of a file than its entry states.
    check_unpacked_size(sum(entry.file_size for entry in archive.infolist()))
    folders, filled = [], set[PurePosixPath]()
    for entry in sorted(archive.infolist(), key=lambda entry: natural_key(entry.filename)):
        name = entry.filename.replace("\\", "/")
        path = inner / name.lstrip("/")
        if all(map(_counts, path.parts)):
            filled.add(path.parent)
            if name.endswith("/"):
                folders.append(path)
            else:
                source.files.append(File(root, path, partial(archive.open, entry)))
    filled.update(*(path.parents for path in filled))
    source.unreadable += [(str(path), _EMPTY) for path in folders if path not in filled]


def _archive(path: Path, encoding: str) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(path, metadata_encoding=encoding)
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise CharrecError("{} is not a readable zip file: {}", path, error) from error


def _add_folder(source: Source, root: Path, inner: PurePosixPath) -> None:
    folder = root / inner
    entries = [entry for entry in folder.iterdir() if _counts(entry.name)]
    if not entries:
        source.unreadable.append((str(inner), _EMPTY))
    for entry in sorted(entries, key=lambda entry: natural_key(entry.name)):
        path = inner / entry.name
        if entry.is_file():
            source.files.append(File(root, path, partial(_open, entry)))
        elif not entry.is_dir():
            source.unreadable.append((str(path), Message("a dead link, or not a file")))
        elif folder.resolve().is_relative_to(entry.resolve()):
            source.unreadable.append((str(path), Message("a link to a folder above it")))
        else:
            _add_folder(source, root, path)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _counts(name: str) -> bool:
    """False for hidden files, and for those that operating systems leave in folders."""
    return not name.startswith(".") and name not in _CLUTTER
