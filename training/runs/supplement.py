"""Generated drawings to train on beside a run's own samples."""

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

_DRAWINGS_A_SCRIBBLE = 5
"""More scribbles would cost accuracy on untidy writing."""
_LEAST_CONFIRMED_SHARE = 0.75
"""Of the classes named after characters. A mirrored 0, 1 or 8 is right only by chance."""
_LEAST_KNOWN_SHARE = 0.5
"""Of all classes. With fewer, the model would learn that only these are ever drawn."""
_NEIGHBOURS = 1500
_THUMBNAIL_SIDE = 10


class Supplement(NamedTuple):
    source: SetInfo
    frames: Array
    targets: Array
    """Indices into the plan's labels. One past the last is no character at all."""
    notes: list[Message]


def supplement(setup: Setup, frames: Array, targets: Array) -> Job[Supplement]:
    """Takes the real training samples."""
    plan = setup.plan
    if plan.generated_per_class or plan.scribbles:
        return (yield from _as_the_recipe_says(plan))
    nothing = Supplement(SUPPLEMENT, frames[:0], targets[:0], [])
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
    parts = {
        index: packed_frames(label, PACKED_CHARACTERS[label], plan.framing)
        for index, label in enumerate(plan.labels)
        if label in known
    }
    scribbles = sum(map(len, parts.values())) // _DRAWINGS_A_SCRIBBLE
    parts[len(plan.labels)] = packed_frames(SCRIBBLES, scribbles, plan.framing)
    added = np.concatenate(list(parts.values()))
    added_targets = np.repeat(list(parts), [len(part) for part in parts.values()])

    notes = []
    if others := [label for label in plan.labels if label not in known]:
        # If a star is one of the classes, a star is no scribble. And no 2 may look like their Z.
        is_clear = np.isin(_nearest_class(added, frames, targets), list(parts))
        added, added_targets = added[is_clear], added_targets[is_clear]
        notes.append(Message("These classes get no generated drawings: {}", " ".join(others)))
    scribbles = int(np.count_nonzero(added_targets == len(plan.labels)))
    note = Message(
        "Added {:,} generated drawings of {} classes, and {:,} scribbles and numbers "
        "that the model should not be sure of.",
        len(added) - scribbles,
        len(known),
        scribbles,
    )
    return Supplement(SUPPLEMENT, added, added_targets, [note, *notes])


def _nearest_class(drawings: Array, frames: Array, targets: Array) -> Array:
    """For each drawing, the target of the real sample that is most like it."""
    rows = limited(targets, _NEIGHBOURS, seed=0)
    similarity = _unit_thumbnails(drawings) @ _unit_thumbnails(frames[rows]).T
    return np.asarray(targets[rows][similarity.argmax(axis=1)])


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
    return Supplement(GENERATED, frames, np.array([indices[label] for label in wanted]), [])
