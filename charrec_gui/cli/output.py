"""Results go to stdout; messages and progress bars to stderr."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from training.jobs import Job, Progress, finish

T = TypeVar("T")
Bar = Callable[..., None]
"""Takes a Progress and, optionally, a note to show beside it."""


def say(message: str) -> None:
    with suppress(OSError):  # Work goes on when nobody is listening any more.
        print(message, file=sys.stderr, flush=True)


def print_json(record: object, flush: bool = False) -> None:
    print(json.dumps(record, ensure_ascii=False), flush=flush)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(*header, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*("" if cell is None else str(cell) for cell in row))
    width = None if sys.stdout.isatty() else 1000
    Console(markup=False, emoji=False, highlight=False, width=width).print(table)


def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.2%}"


@contextmanager
def progress_bar() -> Iterator[Bar]:
    """A live bar on a terminal; in a log, one line as each task begins."""
    current = ""
    if not sys.stderr.isatty():

        def log(progress: Progress, note: str = "") -> None:
            nonlocal current
            if progress.task != current:
                say(current := progress.task)

        yield log
        return

    from rich import console
    from rich import progress as bars

    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(compact=True),
        bars.TextColumn("{task.fields[note]}", markup=False),
    )
    stderr = console.Console(stderr=True, markup=False, highlight=False)
    with bars.Progress(*columns, console=stderr, transient=True, redirect_stdout=False) as live:

        def show(progress: Progress, note: str = "") -> None:
            nonlocal current
            if progress.task != current:
                current = progress.task
                for finished in live.task_ids:
                    live.remove_task(finished)
                live.add_task(current, total=None, note=note)
            total = progress.total or None
            live.update(live.task_ids[0], completed=progress.done, total=total, note=note)

        yield show


def with_progress(job: Job[T]) -> T:
    with progress_bar() as bar:
        return finish(job, bar)
