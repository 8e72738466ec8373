"""Carry a run from its request to its model, recording each event on the way."""

import contextlib
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch
import torch._dynamo  # Optimisers import it on first use: a second that is no part of training.

from training.datasets.library import open_set
from training.datasets.storage.fixes import state_of
from training.engine.checkpoint import load_checkpoint, save_checkpoint
from training.engine.devices import choose_device
from training.engine.export import export_network, load_weights
from training.engine.learner import Learner
from training.engine.loop import Standing, train
from training.engine.networks import Network, build_network
from training.engine.scoring import make_card
from training.errors import CharrecError, describe
from training.folders import write_whole
from training.jobs import Progress, finish
from training.messages import Message
from training.models.card import card_of
from training.runs.control import Control
from training.runs.events import Event, Failed, Finished, Started, Status, Stopped, append_event
from training.runs.plan import settled
from training.runs.recipe import Recipe
from training.runs.run import Run
from training.runs.splits import Corpus, gather

_STATUS_SECONDS = 0.25
_OUT_OF_MEMORY = "out of memory: lower the batch size, use less data, or close other programs"


class _StoppedEarly(Exception):
    pass


def carry_out(run: Run, control: Control, listener: Callable[[Event], object]) -> Finished | Failed:
    """Start or resume a run. The last event is also returned."""

    def emit(event: Event) -> None:
        append_event(run.events_path, event)
        listener(event)

    if run.state() in ("finished", "imported"):
        raise CharrecError("{} is finished: use --from to train it further", run.name)
    lock = run.claim()
    end: Finished | Failed
    try:
        end = _trained(run, control, emit)
    except _StoppedEarly:
        end = Stopped(None, None, 0.0)
    except Exception as error:
        is_memory = isinstance(error, torch.OutOfMemoryError | MemoryError)
        end = Failed(
            _OUT_OF_MEMORY if is_memory or "allocate memory" in str(error) else describe(error)
        )
    # The outcome must reach the listener even when the disk is what failed.
    with contextlib.suppress(OSError):
        append_event(run.events_path, end)
    lock.release()
    listener(end)
    return end


def _trained(run: Run, control: Control, emit: Callable[[Event], None]) -> Finished:
    report = _reporter(control, emit)
    report(Progress(Message("Loading data")))
    sets = [finish(open_set(name), report) for name in run.request.data]
    recipe, base = settled(run.recipe(), run.base_path if run.base_path.exists() else None, sets)
    base_card = card_of(base) if base else None
    corpus = finish(gather(sets, recipe, base_card if recipe.keep_labels else None), report)
    device = choose_device(run.request.device)
    start = time.perf_counter()
    learner = Learner(_network(recipe, corpus, base), corpus, recipe, device)
    digest = "".join(map(state_of, sets))
    standing = Standing()
    if run.checkpoint_path.exists():
        standing = load_checkpoint(run.checkpoint_path, learner, digest)
    standing.seconds += time.perf_counter() - start
    emit(
        Started(
            run=run.name,
            device=device.kind,
            device_name=device.name,
            device_note=device.note,
            precision=str(learner.dtype).removeprefix("torch."),
            samples=len(corpus.train.targets),
            validation_samples=len(corpus.validation.targets),
            parameters=sum(weight.numel() for weight in learner.network.parameters()),
            first_step=standing.step,
            steps=learner.plan.steps,
            epochs=learner.plan.steps * learner.epochs_a_step,
        )
    )
    checkpoint = partial(save_checkpoint, run.checkpoint_path, learner, standing, digest)
    train(learner, corpus.validation, standing, control, emit, checkpoint)
    checkpoint()

    is_complete = standing.step == learner.plan.steps
    if not is_complete and standing.best_weights:
        learner.network.load_state_dict(standing.best_weights)
    emit(Status("Exporting the model" if is_complete else "Exporting the best model so far"))
    card = make_card(learner, corpus, recipe, standing.seconds, device.name, base_card)
    export_network(learner.network, card, corpus.train.frames[:64], run.model_path)
    if run.request.out:
        write_whole(Path(run.request.out), run.model_path.read_bytes())
    if is_complete:
        run.checkpoint_path.unlink()
    return (Finished if is_complete else Stopped)(
        run.request.out or str(run.model_path),
        card.test_accuracy,
        card.train_seconds,
        card.validation_accuracy,
        any(source.synthetic and source.test_accuracy is not None for source in card.data),
    )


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


def _network(recipe: Recipe, corpus: Corpus, base: Path | None) -> Network:
    torch.manual_seed(recipe.seed)
    assert recipe.network != "auto"
    network = build_network(recipe.network, recipe.framing.size, len(corpus.labels))
    if base:
        load_weights(network, corpus.labels, base, card_of(base))
    return network
