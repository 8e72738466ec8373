"""Carry a run from its request to its model, recording each event on the way."""

import contextlib
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch

from training.engine.batches import Batches
from training.engine.checkpoint import load_checkpoint, save_checkpoint
from training.engine.devices import choose_device
from training.engine.learner import Learner
from training.engine.loop import TrainingState, train
from training.engine.tasks.choice import task_for
from training.errors import describe
from training.folders import write_whole
from training.jobs import Progress, finish
from training.messages import Message
from training.runs.control import Control
from training.runs.events import (
    Event,
    Failed,
    Finished,
    Notice,
    Started,
    Status,
    Stopped,
    append_event,
)
from training.runs.run import Run
from training.runs.setup import set_up_run

_STATUS_SECONDS = 0.25
# PyTorch's CPU allocator raises a plain RuntimeError, worded differently on Windows.
_OUT_OF_MEMORY_WORDS = ("allocate memory", "not enough memory")


class _StoppedEarly(Exception):
    pass


def carry_out(run: Run, control: Control, listener: Callable[[Event], object]) -> Finished | Failed:
    """Start or resume a run. The last event is also returned."""
    notes: list[str] = []

    def emit(event: Event) -> None:
        if isinstance(event, Notice):
            notes.append(str(event.text))
        append_event(run.events_path, event)
        listener(event)

    run.check_resumable()
    lock = run.claim()
    end: Finished | Failed
    try:
        end = _train_and_export(run, control, emit)
        end.notes = notes
    except _StoppedEarly:
        end = Stopped(None, None, 0.0)
    except Exception as error:
        end = Failed(_explain(error))
    # The outcome must reach the listener even when the disk is what failed.
    with contextlib.suppress(OSError):
        append_event(run.events_path, end)
    lock.release()
    listener(end)
    return end


def _train_and_export(run: Run, control: Control, emit: Callable[[Event], None]) -> Finished:
    report = _reporter(control, emit)
    report(Progress(Message("Loading data")))
    setup = finish(set_up_run(run), report)
    task = task_for(setup, choose_device(run.request.device))
    splits = finish(task.gather(), report)

    start = time.perf_counter()
    batches = Batches(splits.epoch_rows(), setup.plan, task.device.kind)
    learner = Learner(task, splits.train, batches.steps, batches.size)
    state = TrainingState()
    if run.checkpoint_path.exists():
        digest = setup.digest if setup.can_check_data else None
        state = load_checkpoint(run.checkpoint_path, learner, digest)
    state.seconds += time.perf_counter() - start
    emit(
        Started(
            run=run.name,
            device=task.device.kind,
            device_name=task.device.name,
            device_note=task.device.note,
            precision=str(learner.dtype).removeprefix("torch."),
            samples=len(splits.train.targets),
            validation_samples=len(splits.validation.targets),
            parameters=sum(weight.numel() for weight in learner.network.parameters()),
            first_step=state.step,
            steps=batches.steps,
            epochs=batches.epochs,
        )
    )
    for note in (*setup.notes, *splits.notes):
        emit(Notice(note))
    checkpoint = partial(save_checkpoint, run.checkpoint_path, learner, state, setup.digest)
    train(learner, batches, splits.validation, state, control, emit, checkpoint)
    is_complete = state.step == batches.steps
    if not is_complete or run.checkpoint_path.exists():  # A short run is quicker to repeat.
        checkpoint()

    if is_complete:
        emit(Status(Message("Exporting the model")))
    else:
        emit(Status(Message("Exporting the best model so far")))
        learner.network.load_state_dict(state.best_weights or learner.network.state_dict())
    card = task.export(learner.network, splits, state.seconds, run.model_path)
    for caveat in card.caveats():
        emit(Notice(caveat))
    model = _copy_out(run, is_complete, emit)
    if is_complete:
        run.checkpoint_path.unlink(missing_ok=True)
    return (Finished if is_complete else Stopped)(
        str(model),
        card.test_accuracy,
        card.train_seconds,
        card.validation_accuracy,
        any(source.synthetic and source.test_accuracy is not None for source in card.data),
    )


def _copy_out(run: Run, is_complete: bool, emit: Callable[[Event], None]) -> Path:
    """Returns where the user should look for the model."""
    if not run.request.out:
        return run.model_path
    out = Path(run.request.out)
    if out.exists() and not is_complete:
        emit(Notice(Message("{} is left as it was, because this run did not finish.", out)))
        return run.model_path
    run.check_out()  # Again: a long run gives another file the time to appear there.
    write_whole(out, run.model_path.read_bytes())
    return out


def _explain(error: Exception) -> Message:
    says_out_of_memory = any(words in str(error) for words in _OUT_OF_MEMORY_WORDS)
    if isinstance(error, torch.OutOfMemoryError | MemoryError) or says_out_of_memory:
        return Message(
            "out of memory: lower the batch size, use less data, or close other programs"
        )
    return describe(error)


def _reporter(control: Control, emit: Callable[[Event], None]) -> Callable[[Progress], None]:
    reported_at = 0.0

    def report(progress: Progress) -> None:
        nonlocal reported_at
        if control.stopping:
            raise _StoppedEarly
        if time.monotonic() - reported_at > _STATUS_SECONDS:
            emit(Status(*progress))
            reported_at = time.monotonic()

    return report
