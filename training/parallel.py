"""Spread a stream of work over the cores. Our libraries free the GIL while they work."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
# More threads than cores, so that a core has work while a thread waits for the GIL.
_THREADS = min((os.cpu_count() or 1) + 2, 8)


def ordered_map(work: Callable[[T], R], items: Iterable[T], threads: int = _THREADS) -> Iterator[R]:
    """Like `Executor.map`, which would read all of `items` first, but in constant memory."""
    with ThreadPoolExecutor(threads) as pool:
        pending: deque[Future[R]] = deque()
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > 2 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
