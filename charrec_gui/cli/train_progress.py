"""Run a training in this process: show its events, and let Ctrl+C stop it."""

import os
import shlex
import signal
import subprocess
from typing import Any

from charrec_gui.cli.output import Bar, percent, print_json, progress_bar, say
from training.jobs import Progress
from training.messages import Message
from training.process import importing_without_gc
from training.runs.control import Control
from training.runs.events import Event, Failed, Notice, Started, Status, Step, Stopped, as_record
from training.runs.run import Run


def carry_out_watched(run: Run, as_json: bool) -> bool:
    """True when the run finishes."""
    run.check_resumable()  # Before the wait for PyTorch.
    control = Control()
    _stop_on_signals(control)
    with importing_without_gc():
        from training.engine.runner import carry_out

    with progress_bar() as bar:
        end = carry_out(run, control, _Display(bar, as_json))
    if isinstance(end, Failed):
        say(f"Error: {end.error}")
        return False
    if isinstance(end, Stopped):
        say(f"Stopped. To carry on: charrec train --resume {_quoted(run.name)}")
    if end.model and not as_json:
        print(
            f"Trained {run.name} in {end.train_seconds:.1f} s", *end.scores(), end.model, sep="\n"
        )
    return not isinstance(end, Stopped)


class _Display:
    def __init__(self, bar: Bar, as_json: bool) -> None:
        self._bar, self._as_json = bar, as_json
        self._steps = 0
        self._validation = ""

    def __call__(self, event: Event) -> None:
        if isinstance(event, Status):
            self._bar(Progress(event.task, event.done, event.total))
            return
        if isinstance(event, Notice):
            say(event.text)
            return
        if self._as_json:
            print_json(as_record(event), flush=True)
        if isinstance(event, Started):
            self._steps = event.steps
            say(f"{event.run}: {event.samples:,} samples on {event.device_text()}")
        elif isinstance(event, Step):
            if event.validation_accuracy is not None:
                self._validation = f"  validation {percent(event.validation_accuracy)}"
            note = f"loss {event.loss:.3f}{self._validation}"
            self._bar(Progress(Message("Training"), event.step, self._steps), note)


def _quoted(name: str) -> str:
    """As this system's shell takes it."""
    return subprocess.list2cmdline([name]) if os.name == "nt" else shlex.quote(name)


def _stop_on_signals(control: Control) -> None:
    def stop(number: int, _: Any) -> None:
        control.obey("stop")
        signal.signal(number, signal.SIG_DFL)  # A second one ends the process at once.

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
