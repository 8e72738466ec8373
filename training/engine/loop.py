"""The training loop."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from torch import Tensor

from training.engine.learner import Learner
from training.errors import CharrecError
from training.runs.control import Control
from training.runs.events import Step
from training.runs.splits import Part

_CHECKPOINT_SECONDS = 10
_VALIDATION_COST = 0.15
"""Samples validated for each sample trained on."""


@dataclass
class Standing:
    """How far a run has come."""

    step: int = 0
    seconds: float = 0.0
    best_accuracy: float = -1.0
    best_weights: dict[str, Tensor] = field(default_factory=dict)


def train(
    learner: Learner,
    validation: Part,
    standing: Standing,
    control: Control,
    report: Callable[[Step], object],
    checkpoint: Callable[[], object],
) -> None:
    """Train until the plan is done or `control` says stop, keeping `standing` up to date."""
    steps = learner.plan.steps
    points, validations = _marks(steps, learner.plan.batch_size, len(validation.targets))
    origin = time.perf_counter() - standing.seconds
    saved_at = standing.seconds
    for step in learner.steps(standing.step):
        origin += control.wait_while_paused()
        stopping = control.stopping
        is_unsaved = time.perf_counter() - origin - saved_at > _CHECKPOINT_SECONDS
        if not (step in points or stopping or is_unsaved):
            continue
        loss, accuracy = learner.recent_scores()
        if not loss < 1000:
            raise CharrecError(
                "the loss diverged by step {}: lower the learning rate, to a tenth at first", step
            )
        scores: tuple[float, ...] = ()
        if step in validations or (stopping and validations):
            scores = _validated(learner, validation, standing)
        standing.step, standing.seconds = step, time.perf_counter() - origin
        left = standing.seconds * (steps - step) / step
        epoch = step * learner.epochs_a_step
        report(Step(step, epoch, standing.seconds, left, loss, accuracy, *scores))
        if stopping:
            return
        if is_unsaved:
            checkpoint()
            saved_at = standing.seconds


def _marks(steps: int, batch_size: int, validation_size: int) -> tuple[set[int], set[int]]:
    """The steps that get a point on the curves, and those of them that are validated."""
    count = min(max(steps * batch_size // 8000, 24), 400)
    points = np.unique(np.linspace(0, steps, count + 1).round().astype(int))[1:].tolist()
    if not validation_size:
        return set(points), set()
    affordable = max(6, _VALIDATION_COST * steps * batch_size / validation_size)
    return set(points), {points[0], *points[:: -math.ceil(len(points) / affordable)]}


def _validated(learner: Learner, validation: Part, standing: Standing) -> tuple[float, float]:
    loss, accuracy = learner.scores(validation)
    if accuracy >= standing.best_accuracy:
        weights = learner.network.state_dict()
        standing.best_accuracy = accuracy
        standing.best_weights = {name: tensor.clone() for name, tensor in weights.items()}
    return loss, accuracy
