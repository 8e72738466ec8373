"""The bytes of a set's samples, read from their file as they are needed."""

import threading
import weakref
from collections.abc import Iterator
from typing import IO

from training.errors import CharrecError

_BLOCK = 1 << 20


class Content:
    """Not a memory map, whose pages would pile up in the process as a large set is browsed."""

    def __init__(self, file: IO[bytes], start: int, size: int) -> None:
        self.size = size
        self._file, self._start = file, start
        self._lock = threading.Lock()
        weakref.finalize(self, file.close)

    def read(self, offset: int, size: int) -> bytes:
        with self._lock:
            self._file.seek(self._start + offset)
            found = self._file.read(size)
        if len(found) != size:
            raise CharrecError("the stored copy of this set is cut off: delete it and get it again")
        return found

    def blocks(self) -> Iterator[bytes]:
        for offset in range(0, self.size, _BLOCK):
            yield self.read(offset, min(_BLOCK, self.size - offset))
