"""Long work is a generator: its yields are progress, and closing it cancels it."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    task: str
    done: int = 0
    total: int = 0
    """Zero while unknown."""


Job: TypeAlias = Generator[Progress, None, T]


def finish(job: Job[T], report: Callable[[Progress], object] = lambda _: None) -> T:
    """Run a job to its end. An exception from `report` cancels it."""
    with closing(job):
        while True:
            try:
                progress = next(job)
            except StopIteration as end:
                result: T = end.value
                return result
            report(progress)
