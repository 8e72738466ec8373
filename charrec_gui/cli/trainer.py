"""charrec trainer: the window's child process. It gets ready, then trains one run when told to."""

import os
import queue
import threading
from contextlib import suppress

from training.errors import CharrecError
from training.jobs import Progress, finish
from training.process import importing_torch, yield_to_window


class _Overtaken(Exception):
    """A newer order has come."""


def trainer() -> None:
    """Take orders from the window on stdin."""
    yield_to_window()
    with importing_torch():
        from training.engine.runner import carry_out
        from training.engine.warm_up import warm_up
        from training.runs.control import Control, Prepare, Start, decode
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

    def give_way(_: Progress) -> None:
        if not orders.empty():
            raise _Overtaken

    threading.Thread(target=listen, daemon=True).start()
    while isinstance(order := orders.get(), Prepare):
        # A real fault comes up again in the run, which reports it.
        with suppress(_Overtaken, CharrecError, OSError, RuntimeError, MemoryError):
            finish(warm_up(order.data, order.recipe, order.device), give_way)
    if order:
        carry_out(find_run(order.folder), control, lambda _: None)
