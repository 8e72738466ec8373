"""Find the pictures and drawings in the paths that a user gave. Nothing is passed over silently."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

from training.datasets.readers import stroke_file
from training.datasets.samples import natural_key
from training.errors import CharrecError
from training.ink import images
from training.ink.glyph import Glyph
from training.messages import Message

Loader: TypeAlias = Callable[[], Glyph]
OnSkip: TypeAlias = Callable[[Message], object]

_NOT_WRITING = (
    *(".txt", ".md", ".rst", ".log", ".csv", ".tsv", ".xls", ".xlsx", ".html", ".xml", ".xmp"),
    *(".aae", ".ini", ".cfg", ".toml", ".yaml", ".yml", ".db", ".py", ".ipynb", ".sh", ".onnx"),
    *("readme", "license", "licence"),
)
"""Endings of files that often lie beside pictures. Skipping one does not fail the run."""
_DRAWINGS_TO_TRY = 10
"""If none of this many can be read, a JSON file in a folder is not a stroke file."""
_BYTES_PER_DRAWING = 1000


class Input(NamedTuple):
    source: str
    load: Loader | None = None
    """None for an image file, which may have several pages."""

    def glyphs(self) -> Iterator[tuple[str, Loader]]:
        """The source of each glyph, and a function that loads it."""
        if self.load:
            yield self.source, self.load
            return
        for page in images.pages_of(Path(self.source)):
            yield f"{self.source}:{page.number}" if page.number else self.source, page.read


def inputs_in(paths: Iterable[Path], on_skip: OnSkip) -> Iterator[Input]:
    """What cannot be read is an input too: loading it raises the reason."""
    for path in paths:
        inputs = _inputs_at(path, on_skip)
        if first := next(inputs, None):
            yield first
            yield from inputs
        else:
            yield _failure(path, CharrecError("it holds no images or drawings"))


def estimate_count(paths: Iterable[Path], limit: int) -> int:
    """Roughly how many inputs there are, without opening any. Counting stops at `limit`."""
    count = 0
    for path in paths:
        with suppress(OSError):
            if path.is_dir():
                count += sum(1 for _ in islice(path.rglob("*"), limit))
            else:
                count += path.stat().st_size // _BYTES_PER_DRAWING if _is_json(path.name) else 1
        if count >= limit:
            break
    return count


def _inputs_at(path: Path, on_skip: OnSkip) -> Iterator[Input]:
    try:
        if path.is_dir():
            yield from _inputs_in_folder(path, on_skip)
        elif _is_json(path.name):
            for number, load in stroke_file.drawings_in(path):
                yield Input(f"{path}:{number}", partial(_strokes, load))
        else:
            yield Input(str(path))
    except Exception as error:  # Whatever went wrong here, the other inputs must still be read.
        yield _failure(path, error)


def _inputs_in_folder(folder: Path, on_skip: OnSkip) -> Iterator[Input]:
    with os.scandir(folder) as entries:
        found = [(entry.name, _is_plain_image(entry)) for entry in entries]
    for name, is_plain_image in sorted(found, key=lambda entry: natural_key(entry[0])):
        path = folder / name
        if is_plain_image:
            yield Input(str(path))
        elif not _is_system_file(path):
            try:
                if reason := _reason_to_skip(path):
                    on_skip(Message("Skipped {}: {}", path, reason))
                else:
                    yield from _inputs_at(path, on_skip)
            except (CharrecError, OSError) as error:
                yield _failure(path, error)


def _is_plain_image(entry: os.DirEntry[str]) -> bool:
    """The common case, which needs no further call to the file system."""
    name = entry.name.lower()
    is_image = name.endswith(images.SUFFIXES) and not name.startswith(".")
    return is_image and entry.is_file(follow_symlinks=False)


def _is_system_file(path: Path) -> bool:
    """Such as .DS_Store, or the ._ file that macOS writes beside each picture."""
    name = path.name.lower()
    if name.startswith("._") or name == "__macosx":
        return True
    return name.startswith(".") and not name.endswith(images.SUFFIXES) and not os.path.isdir(path)  # noqa: PTH112


def _reason_to_skip(path: Path) -> Message | None:
    if path.name.startswith("."):
        return Message("it is hidden")
    if not path.exists():
        raise CharrecError("it is a link to something that does not exist")
    if path.is_dir():
        is_loop = path.is_symlink() and any(map(path.samefile, path.absolute().parents))
        return Message("it is a link to a folder above it") if is_loop else None
    is_json = _is_json(path.name)
    if not path.is_file() or path.name.lower().endswith(_NOT_WRITING):
        return Message("it is not an image or a stroke file")
    return Message("it holds no drawings") if is_json and not _holds_drawings(path) else None


def _holds_drawings(path: Path) -> bool:
    with suppress(CharrecError):
        for _, load in islice(stroke_file.drawings_in(path), _DRAWINGS_TO_TRY):
            with suppress(CharrecError):
                return bool(load())
    return False


def _is_json(name: str) -> bool:
    return name.lower().endswith(stroke_file.SUFFIXES)


def _strokes(load: Callable[[], stroke_file.Drawing]) -> Glyph:
    return load().strokes


def _failure(path: Path, error: Exception) -> Input:
    def fail() -> Glyph:
        raise error

    return Input(str(path), fail)
