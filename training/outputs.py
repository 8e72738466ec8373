"""Check a path that the user wants written, before the work starts."""

import os
import re
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from training.errors import CharrecError
from training.messages import Message

_HEAD_BYTES = 4096


class FileKind(NamedTuple):
    """A kind of file that charrec writes. Only a file of the same kind may be replaced."""

    name: Message
    """Such as "a charrec model"."""
    matches: Callable[[Path], bool]


def starts_like(pattern: bytes) -> Callable[[Path], bool]:
    """Tests the start of a file, after any byte-order mark, with a regular expression."""

    def matches(path: Path) -> bool:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES).removeprefix(b"\xef\xbb\xbf")
        return bool(re.match(pattern, head, re.DOTALL))

    return matches


def check_output(path: Path, kind: FileKind, inputs: Iterable[str | Path | None] = ()) -> None:
    """Refuse to replace an input or a file of another kind, or to write where that will fail."""
    if path.exists():
        for source in map(Path, filter(None, inputs)):
            if source.exists() and any(map(source.samefile, (path, *path.resolve().parents))):
                raise CharrecError("{} is an input of this command: choose another name", path)
        if not path.is_file() or (path.stat().st_size and not kind.matches(path)):
            raise CharrecError(
                "{} exists and is not {}: choose another name, or delete it first", path, kind.name
            )
        if not os.access(path, os.W_OK):
            raise CharrecError("{} is read-only", path)
    folder = next(parent for parent in path.absolute().parents if os.path.lexists(parent))
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = Message(error.strerror or "")
        raise CharrecError("{} cannot be written: {}", path, cause) from error
