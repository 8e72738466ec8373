"""The bytes of a set's samples, read from their file as they are needed.

A memory map is not used, because its pages would pile up in the process as a large set is browsed.
"""

import os
import threading
import weakref
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from training.errors import CharrecError

_BLOCK_BYTES = 1 << 20
_READ_AHEAD_BYTES = 1 << 15


class Content(ABC):
    size: int

    @abstractmethod
    def read(self, offset: int, size: int) -> bytes: ...

    def blocks(self) -> Iterator[bytes]:
        for offset in range(0, self.size, _BLOCK_BYTES):
            yield self.read(offset, min(_BLOCK_BYTES, self.size - offset))


class TemporaryContent(Content):
    """In a temporary file, which is removed together with this object."""

    def __init__(self, file: IO[bytes]) -> None:
        self.size = file.tell()
        self._file, self._lock = file, threading.Lock()
        weakref.finalize(self, file.close)

    def read(self, offset: int, size: int) -> bytes:
        with self._lock:
            self._file.seek(offset)
            return self._file.read(size)


class StoredContent(Content):
    """The file is closed between reads, because Windows cannot delete a file that is open."""

    def __init__(self, path: Path, start: int, size: int) -> None:
        self.size = size
        self._path, self._start = path, start
        self._written = path.stat().st_mtime_ns
        self._read_ahead = (0, b"")

    def read(self, offset: int, size: int) -> bytes:
        first, known = self._read_ahead
        if not first <= offset <= offset + size <= first + len(known):
            first, known = self._read_ahead = offset, self._from_file(offset, size)
        return known[offset - first : offset - first + size]

    def _from_file(self, offset: int, size: int) -> bytes:
        found = b""
        if self._path.exists():
            with self._path.open("rb", buffering=0) as file:
                # Another set may have been stored under the same name since.
                if os.fstat(file.fileno()).st_mtime_ns == self._written:
                    file.seek(self._start + offset)
                    found = file.read(max(size, _READ_AHEAD_BYTES))
        if len(found) < size:
            raise CharrecError("this set was deleted or changed while it was open: open it again")
        return found
