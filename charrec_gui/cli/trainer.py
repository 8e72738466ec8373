"""charrec trainer: the window's child process. It gets ready, then trains one run when told to."""

import os
import queue
import threading
from contextlib import suppress

from typer import Exit

from training.errors import CharrecError, describe
from training.jobs import Progress, finish
from training.process import importing_without_gc, yield_to_window


class _NewerOrder(Exception):
    """Ends a warm-up that is no longer wanted."""


def trainer() -> None:
    """Take orders from the window on stdin."""
    yield_to_window()
    with importing_without_gc():
        from training.engine.runner import carry_out
        from training.engine.warm_up import warm_up
        from training.runs.control import Control, Prepare, Start, decode, encode_failure
        from training.runs.events import Failed
        from training.runs.run import find_run
    control = Control()
    orders: queue.SimpleQueue[Prepare | Start | None] = queue.SimpleQueue()

    def listen() -> None:
        # Not sys.stdin: a windowed executable has none, and its lock would stall the exit.
        waiting = b""
        while received := os.read(0, 1 << 16):
            *lines, waiting = (waiting + received).split(b"\n")
            for order in map(decode, lines):
                control.obey(order) if isinstance(order, str) else orders.put(order)
        control.obey("stop")  # The window is gone.
        orders.put(None)

    def check_for_orders(_: Progress) -> None:
        if not orders.empty():
            raise _NewerOrder

    threading.Thread(target=listen, daemon=True).start()
    while isinstance(order := orders.get(), Prepare):
        # A real fault comes up again in the run, which reports it.
        with suppress(Exception):
            finish(warm_up(order.data, order.recipe, order.device), check_for_orders)
    if not order:
        return
    try:
        end = carry_out(find_run(order.folder), control, lambda _: None)
    except (CharrecError, OSError) as error:
        end = Failed(describe(error))
    if isinstance(end, Failed):  # On a full disk, this could not be written to the run's events.
        os.write(2, encode_failure(end.error))
        raise Exit(1)
