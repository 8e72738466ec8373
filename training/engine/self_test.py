"""Test a device: train each task briefly on it, stop, resume, export, and compare with the CPU."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from training.datasets.alphabets import DIGITS
from training.datasets.exporting import export_set
from training.datasets.samples import SetInfo
from training.datasets.storage.packing import collect
from training.datasets.synthetic import generated_samples
from training.engine.cuda_graph import NO_GRAPH
from training.engine.runner import carry_out
from training.errors import CharrecError
from training.jobs import finish
from training.runs.control import Control
from training.runs.events import Event, Failed, Step, Stopped
from training.runs.recipe import Recipe, load_recipe, with_changes
from training.runs.run import DeviceChoice, create_run

_LEAST_ACCURACY = 0.85
_LARGEST_GAP = 0.05
"""Between the device's accuracy and the CPU's, in runs this short."""


class Trial(NamedTuple):
    accuracy: float
    samples_per_second: float
    graph_notes: list[str]
    """Why no CUDA graph could be made, if that happened."""


class Check(msgspec.Struct):
    task: str
    passed: bool
    accuracy: float | None = None
    cpu_accuracy: float | None = None
    samples_per_second: float | None = None
    cpu_samples_per_second: float | None = None
    problem: str = ""


def self_test(device: DeviceChoice, folder: Path) -> Iterator[Check]:
    """It makes runs in charrec's home, and a data file in `folder`. The CPU uses float32."""
    few = folder / "few.jsonl"
    drawings = finish(collect(SetInfo(name="few"), generated_samples(DIGITS, train=5, test=20)))
    finish(export_set(drawings, few))
    for task, data, recipe, steps, batch_size in (
        ("classification", "starter-digits", "quick", 80, 256),
        ("classification with Adam", "starter-digits", "classic-tiny-cnn", 400, 64),
        ("classification with SGD", "starter-digits", "classic-mlp-128", 400, 50),
        ("few samples", str(few), "quick", 16, 64),
        ("adaptation", str(few), "adapt", 16, 64),
    ):
        short = with_changes(load_recipe(recipe), epochs="auto", steps=steps, batch_size=batch_size)
        try:
            ours = _trial(data, short, device)
            cpu = _trial(data, with_changes(short, precision="float32"), "cpu")
        except CharrecError as error:
            yield Check(task, passed=False, problem=str(error))
            continue
        problems = ours.graph_notes
        is_right = ours.accuracy >= max(_LEAST_ACCURACY, cpu.accuracy - _LARGEST_GAP)
        if not is_right:
            problems.append("it learned less than it should")
        speeds = ours.samples_per_second, cpu.samples_per_second
        yield Check(task, is_right, ours.accuracy, cpu.accuracy, *speeds, "; ".join(problems))


def _trial(data: str, recipe: Recipe, device: DeviceChoice) -> Trial:
    run, control = create_run([data], recipe, device=device), Control()

    def stop_halfway(event: Event) -> None:
        if isinstance(event, Step) and event.step >= recipe.steps // 2:
            control.obey("stop")

    end = carry_out(run, control, stop_halfway)
    if isinstance(end, Stopped):
        end = carry_out(run, Control(), lambda _: None)
    if isinstance(end, Failed):
        raise CharrecError(end.error)
    history = run.history()
    started = history.started
    assert started and end.test_accuracy is not None and isinstance(recipe.batch_size, int)
    if not started.first_step:
        raise CharrecError("the run did not resume from its checkpoint")
    speed = started.steps * recipe.batch_size / end.train_seconds
    notes = [note for note in history.notices if getattr(note, "template", "") == NO_GRAPH]
    return Trial(end.test_accuracy, speed, notes)
