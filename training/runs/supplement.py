"""Generated drawings to train on beside a run's own samples."""

from typing import NamedTuple

import numpy as np

from training.datasets.alphabets import variants_of
from training.datasets.samples import SetInfo
from training.datasets.synthetic.framed import generated_frames
from training.ink.glyph import Array
from training.jobs import Job
from training.messages import Message
from training.runs.setup import Setup

GENERATED = SetInfo(name="generated", credit="Made by charrec's generator", synthetic=True)


class Supplement(NamedTuple):
    frames: Array
    targets: Array
    """Indices into the plan's labels. One past the last is no character at all."""
    notes: list[Message]


def supplement(setup: Setup, frames: Array, targets: Array) -> Job[Supplement]:
    """Takes the real training samples."""
    plan = setup.plan
    indices = {label: index for index, label in enumerate((*plan.labels, None))}
    wanted: list[str | None] = [label for label in plan.labels if variants_of(label)]
    wanted = wanted * plan.generated_per_class + [None] * plan.scribbles
    if not wanted:
        return Supplement(frames[:0], targets[:0], [])
    generated = yield from generated_frames(wanted, plan.framing, plan.seed)
    return Supplement(generated, np.array([indices[label] for label in wanted]), [])
