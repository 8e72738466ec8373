"""The command line. Each command imports what it needs only when it runs."""

import io
import multiprocessing
import os
import sys

from charrec_gui.own_packages import own_training_package


def main() -> None:
    multiprocessing.freeze_support()
    _prepare_streams()
    with own_training_package():
        if len(sys.argv) > 1:
            from charrec_gui.cli.app import run

            run()
        else:
            from training.process import importing_without_gc

            with importing_without_gc():
                from charrec_gui.ui.application import run_application

            sys.exit(run_application())


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A windowed executable has none.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
