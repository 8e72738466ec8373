"""How large a data set may be: far above real use, and low enough to refuse a bomb quickly."""

from training.errors import CharrecError

MAX_CLASSES = 4000
MAX_SAMPLES = 10_000_000
MAX_UNPACKED_BYTES = 16 * 10**9
"""Of an archive, and of a whole set."""
MAX_LINE_LENGTH = 64 * 10**6


def check_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise CharrecError(f"the data unpacks to more than {MAX_UNPACKED_BYTES // 10**9} GB")


def check_sample_count(count: int) -> None:
    if count > MAX_SAMPLES:
        raise CharrecError(f"a set may have at most {MAX_SAMPLES:,} samples")
