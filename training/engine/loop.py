"""The training loop."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from torch import Tensor

from training.engine.batches import Batches
from training.engine.cuda_graph import GraphedStep
from training.engine.learner import Learner
from training.errors import CharrecError
from training.runs.control import Control
from training.runs.events import Event, Notice, Step
from training.runs.splits import Part

_CHECKPOINT_SECONDS = 10
_DIVERGED_LOSS = 1000
_SAMPLES_PER_POINT, _FEWEST_POINTS, _MOST_POINTS = 8000, 24, 400
_FEWEST_VALIDATIONS = 6
_VALIDATION_COST = 0.15
"""Samples validated for each sample trained on."""


@dataclass
class TrainingState:
    step: int = 0
    seconds: float = 0.0
    best_accuracy: float = -1.0
    best_weights: dict[str, Tensor] = field(default_factory=dict)


def train(
    learner: Learner,
    batches: Batches,
    validation: Part,
    state: TrainingState,
    control: Control,
    emit: Callable[[Event], object],
    save_checkpoint: Callable[[], object],
) -> None:
    """Train until the last step or until `control` says stop, keeping `state` up to date."""
    points, validations = _curve_steps(batches, len(validation.targets))
    take_step: Callable[[], None] = learner.step
    if learner.task.device.kind == "cuda":
        take_step = GraphedStep(learner.step, lambda text: emit(Notice(text)))
    start, saved_at = time.perf_counter() - state.seconds, state.seconds
    for step, rows in enumerate(batches.starting_at(state.step), start=state.step + 1):
        learner.load_batch(rows, step - 1)
        take_step()
        start += control.wait_while_paused()
        stopping = control.stopping
        is_unsaved = time.perf_counter() - start - saved_at > _CHECKPOINT_SECONDS
        if not (step in points or stopping or is_unsaved):
            continue  # Up to here, nothing has waited for the device.

        loss, accuracy = learner.recent_scores()
        if not loss < _DIVERGED_LOSS:
            raise CharrecError(
                "the loss diverged by step {}: lower the learning rate, to a tenth at first", step
            )
        scores: tuple[float, ...] = ()
        if step in validations or (stopping and validations):
            scores = _validate(learner, validation, state)
        state.step, state.seconds = step, time.perf_counter() - start
        done = step / batches.steps
        seconds_left = state.seconds * (1 - done) / done
        emit(
            Step(step, done * batches.epochs, state.seconds, seconds_left, loss, accuracy, *scores)
        )
        if stopping:
            return
        if is_unsaved:
            save_checkpoint()
            saved_at = state.seconds


def _curve_steps(batches: Batches, validation_size: int) -> tuple[set[int], set[int]]:
    """The steps that get a point on the curves, and those of them that are validated."""
    samples_seen = batches.steps * batches.size
    count = min(max(samples_seen // _SAMPLES_PER_POINT, _FEWEST_POINTS), _MOST_POINTS)
    points = np.unique(np.linspace(0, batches.steps, count + 1).round().astype(int))[1:].tolist()
    if not validation_size:
        return {1, *points}, set()
    affordable = max(_FEWEST_VALIDATIONS, _VALIDATION_COST * samples_seen / validation_size)
    return {1, *points}, {points[0], *points[:: -math.ceil(len(points) / affordable)]}


def _validate(learner: Learner, validation: Part, state: TrainingState) -> tuple[float, float]:
    loss, accuracy = learner.validate(validation)
    if accuracy >= state.best_accuracy:
        weights = learner.network.state_dict()
        state.best_accuracy = accuracy
        state.best_weights = {name: tensor.clone() for name, tensor in weights.items()}
    return loss, accuracy
