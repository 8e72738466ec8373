"""How large input may be: far above real use, and low enough to refuse a bomb quickly."""

from collections.abc import Iterator
from typing import IO

from training.errors import CharrecError
from training.messages import Message

MAX_CLASSES = 4000
MAX_POINTS = 1_000_000
MAX_SAMPLES = 10_000_000
MAX_UNPACKED_BYTES = 16 * 10**9
"""Of an archive, and of a whole set."""
_ENOUGH_TO_EXTRAPOLATE = 200 * 10**6
MAX_LINE_LENGTH = 64 * 10**6
MAX_PIXELS = 80_000_000
TOO_MANY_PIXELS = Message("the image has more than {} megapixels", MAX_PIXELS // 10**6)


def check_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise CharrecError("the data unpacks to more than {} GB", MAX_UNPACKED_BYTES // 10**9)


def check_set_size(size: int, count: int, expected_count: int) -> None:
    """Judges the whole set from the `size` of its first `count` samples, to refuse it early."""
    if size > _ENOUGH_TO_EXTRAPOLATE:
        check_unpacked_size(size * max(expected_count, count) // count)


def check_sample_count(count: int) -> None:
    if count > MAX_SAMPLES:
        raise CharrecError("a set may have at most {:,} samples", MAX_SAMPLES)


def check_pixel_count(count: int) -> None:
    if count > MAX_PIXELS:
        raise CharrecError(TOO_MANY_PIXELS)


def check_point_count(count: int) -> None:
    if count > MAX_POINTS:
        raise CharrecError("a drawing may have at most {:,} points", MAX_POINTS)


def lines_of(file: IO[str], longest: int = MAX_LINE_LENGTH) -> Iterator[str]:
    while line := file.readline(longest + 1):
        if len(line) > longest:
            raise CharrecError("a line is longer than {} MB", longest // 10**6)
        yield line
