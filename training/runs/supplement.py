"""Generated drawings to train on beside a run's own samples."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from training.datasets.alphabets import variants_of
from training.datasets.samples import SetInfo
from training.datasets.synthetic.pack import PACKED_CHARACTERS, SCRIBBLES, packed_frames
from training.ink.glyph import Array
from training.jobs import Job
from training.messages import Message
from training.runs.class_check import confirmed_classes
from training.runs.holdout import limited
from training.runs.plan import Plan
from training.runs.setup import Setup

_CREDIT = "Made by charrec's generator"
GENERATED = SetInfo(name="generated", credit=_CREDIT, synthetic=True)
"""As many drawings as the recipe names."""
SUPPLEMENT = SetInfo(name="supplement", credit=_CREDIT, synthetic=True)
"""The ways of writing that a set may lack, and scribbles."""

_HELD_OUT_SCRIBBLES = 400
_DRAWINGS_PER_SCRIBBLE = 4
"""More scribbles would cost accuracy on untidy writing."""
_LEAST_CONFIRMED_SHARE = 0.75
"""Of the classes named after characters. A mirrored 0, 1 or 8 is right only by chance."""
_LEAST_KNOWN_SHARE = 0.5
"""Of all classes. With fewer, the model would learn that only these are ever drawn."""
_NEIGHBOURS, _THUMBNAIL_SIDE = 1500, 10
"""To find the real sample that is most like a generated one."""


class Supplement(NamedTuple):
    source: SetInfo
    frames: Array
    targets: Array
    """Indices into the plan's labels. One past the last is no character at all."""
    held_out: Array
    """Frames of further scribbles."""
    notes: list[Message]


def supplement(setup: Setup, frames: Array, targets: Array) -> Job[Supplement]:
    """Takes the real training samples."""
    plan = setup.plan
    if plan.generated_per_class or plan.scribbles:
        return (yield from _as_the_recipe_says(plan))
    nothing = Supplement(SUPPLEMENT, frames[:0], targets[:0], frames[:0], [])
    if not plan.supplement:
        return nothing

    named = [label for label in plan.labels if label in PACKED_CHARACTERS]
    if len(named) < _LEAST_KNOWN_SHARE * len(plan.labels):
        note = Message(
            "No generated drawings are added: most classes are not named after a character "
            "that charrec knows."
        )
        return nothing._replace(notes=[note])
    confirmed = yield from confirmed_classes(setup.sets, named)
    if len(confirmed) < _LEAST_CONFIRMED_SHARE * len(named):
        note = Message(
            "No generated drawings are added: the samples of these classes do not look like "
            "the characters that name them: {}",
            " ".join(label for label in named if label not in confirmed),
        )
        return nothing._replace(notes=[note])
    return _for_known_classes(plan, confirmed, frames, targets)


def _for_known_classes(plan: Plan, known: set[str], frames: Array, targets: Array) -> Supplement:
    no_character = len(plan.labels)
    counts = PACKED_CHARACTERS
    if plan.epochs != "auto" or plan.batch_size == "all":
        # The user counts in passes over their own data, so a pass must stay about that long.
        counts = dict.fromkeys(known, math.ceil(len(targets) / len(known) / 2))
    parts = {
        index: packed_frames(label, counts[label], plan.framing)
        for index, label in enumerate(plan.labels)
        if label in known
    }
    scribbles = sum(map(len, parts.values())) // _DRAWINGS_PER_SCRIBBLE + _HELD_OUT_SCRIBBLES
    parts[no_character] = packed_frames(SCRIBBLES, scribbles, plan.framing)

    notes = []
    if others := [label for label in plan.labels if label not in known]:
        # If a star is one of the classes, a star is no scribble. And no 2 may look like their Z.
        rows = limited(targets, _NEIGHBOURS, seed=0)
        is_known = np.isin(targets[rows], list(parts))
        real = _unit_thumbnails(frames[rows])
        for index, part in parts.items():
            parts[index] = part[is_known[(_unit_thumbnails(part) @ real.T).argmax(axis=1)]]
        notes.append(Message("These classes get no generated drawings: {}", " ".join(others)))

    held_out, parts[no_character] = np.split(parts[no_character], [_HELD_OUT_SCRIBBLES])
    sizes = [len(part) for part in parts.values()]
    note = Message(
        "Added {:,} generated drawings of {} classes, and {:,} scribbles and numbers "
        "that the model should not be sure of.",
        *(sum(sizes[:-1]), len(known), sizes[-1]),
    )
    added = np.concatenate(list(parts.values()))
    return Supplement(SUPPLEMENT, added, np.repeat(list(parts), sizes), held_out, [note, *notes])


def _unit_thumbnails(frames: Array) -> Array:
    size = _THUMBNAIL_SIDE, _THUMBNAIL_SIDE * len(frames)
    sheet = cv2.resize(frames.reshape(-1, frames.shape[2]), size, interpolation=cv2.INTER_AREA)
    vectors = sheet.reshape(len(frames), -1).astype(np.float32)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1))


def _as_the_recipe_says(plan: Plan) -> Job[Supplement]:
    from training.datasets.synthetic.framed import generated_frames

    indices = {label: index for index, label in enumerate((*plan.labels, None))}
    wanted: list[str | None] = [label for label in plan.labels if variants_of(label)]
    wanted = wanted * plan.generated_per_class + [None] * plan.scribbles
    frames = yield from generated_frames(wanted, plan.framing, plan.seed)
    targets = np.array([indices[label] for label in wanted])
    return Supplement(GENERATED, frames, targets, frames[:0], [])
