"""Every setting that charrec changes for a whole process, each with its reason.

Only charrec's own programs call these. The Python API leaves its host process as it is.
"""

import ctypes
import gc
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_KEPT_BYTES = 2**28
_SWITCH_SECONDS = 0.0002


def tune_for_window() -> None:
    """Call once the window is built."""
    # At each of its many calls from Qt, the window waits this long for a busy worker thread.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Otherwise each full garbage collection stalls the window to visit every imported object.
    gc.freeze()


def tune_for_training() -> None:
    """Call before torch is imported."""
    # OpenMP threads that spin long while they wait make training crawl beside any other work.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    # glibc returns large blocks to the system at once, so each step would page them in again.
    if platform.libc_ver()[0] == "glibc":
        for option in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(option, _KEPT_BYTES)


def yield_to_window() -> None:
    """For a trainer that the window started: drawing must stay smooth while it works."""
    if hasattr(os, "nice"):
        os.nice(5)


@contextmanager
def importing_without_gc() -> Iterator[None]:
    """Garbage collections find nothing during imports, yet take a quarter of torch's time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
