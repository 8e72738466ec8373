"""The frames that a run trains, validates and tests on, gathered from its data sets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from training.datasets.fingerprints import fingerprints_of
from training.datasets.frame_cache import frames_of
from training.datasets.samples import SampleSet, SetInfo
from training.errors import CharrecError
from training.ink.glyph import Array
from training.jobs import Job
from training.messages import Message, first_few
from training.runs.holdout import held_out, limited
from training.runs.plan import Plan
from training.runs.rehearsal import REHEARSAL, rehearsal_frames
from training.runs.setup import Setup
from training.runs.supplement import GENERATED, SUPPLEMENT, supplement

_REHEARSED_FOR_EACH_NEW = 4
_BALANCING_POWER, _MOST_REPEATS = 0.6, 20
_LEAST_SUPPLEMENT, _MOST_SUPPLEMENT = 0.3, 0.8
"""Generated samples in an epoch, for each real one."""


class Part(NamedTuple):
    frames: Array
    targets: Array
    """Indices into the labels. In training, one past the plan's labels means no label."""
    sources: Array
    """Indices into the sources."""
    fingerprints: Array
    """Zero for a sample that is not from one of the run's sets."""


@dataclass(frozen=True)
class Splits:
    labels: tuple[str, ...]
    """The plan's labels, then any others of the test samples."""
    sources: list[SetInfo]
    train: Part
    validation: Part
    test: Part
    notes: list[Message]
    scribbles: Array
    """Frames that are no character and are not trained on, to choose the threshold for "sure"."""

    def epoch_rows(self) -> Array:
        """Rows of `train` in one epoch. Small sets repeat, or a large one would drown them."""
        sizes = np.bincount(self.train.sources, minlength=len(self.sources))
        is_real = np.array([source not in (GENERATED, SUPPLEMENT) for source in self.sources])
        repeats = (sizes[is_real].max() / sizes.clip(min=1)) ** _BALANCING_POWER
        repeats = np.rint(repeats).clip(1, _MOST_REPEATS)
        if self.sources[-1] is SUPPLEMENT:
            ratio = sizes[-1] / (sizes @ (repeats * is_real))
            repeats *= max(round(ratio / _MOST_SUPPLEMENT), 1)
            repeats[-1] = max(round(_LEAST_SUPPLEMENT / ratio), 1)
        elif self.sources[-1] is REHEARSAL:
            ratio = sizes[-1] / sizes[:-1].sum() / _REHEARSED_FOR_EACH_NEW
            repeats = np.rint([*[ratio] * (len(sizes) - 1), 1 / ratio]).clip(min=1)
        return np.repeat(np.arange(sizes.sum()), repeats.astype(int)[self.train.sources])


def gather(setup: Setup) -> Job[Splits]:
    plan, sources, notes = setup.plan, [samples.info for samples in setup.sets], []
    labels = tuple(dict.fromkeys([*plan.labels, *(x for info in sources for x in info.labels)]))
    parts = []
    for source, samples in enumerate(setup.sets):
        of_set, left_out = yield from _parts_of(samples, source, labels, plan)
        parts.append(of_set)
        notes += left_out
    train, validation, test = map(_concatenated, zip(*parts, strict=True))
    if plan.max_samples != "all":
        rows = limited(train.targets, plan.max_samples, plan.seed)
        train = Part(*(array[rows] for array in train))
    notes += _check_classes(train.targets, plan)

    extra = yield from supplement(setup, train.frames, train.targets)
    added = [(extra.source, extra.frames, extra.targets)] if len(extra.targets) else []
    if setup.base and plan.keep_labels:
        frames = yield from rehearsal_frames(setup.base, {info.name for info in sources}, plan.seed)
        added.append((REHEARSAL, frames, np.full(len(frames), len(plan.labels))))
    more = [
        Part(frames, targets, np.full(len(frames), source), np.zeros(len(frames), np.uint64))
        for source, (_, frames, targets) in enumerate(added, start=len(sources))
    ]
    sources += [info for info, _, _ in added]
    train = _concatenated([train, *more])
    return Splits(labels, sources, train, validation, test, [*notes, *extra.notes], extra.held_out)


def _parts_of(
    samples: SampleSet, source: int, labels: tuple[str, ...], plan: Plan
) -> Job[tuple[list[Part], list[Message]]]:
    """One set's training, validation and test parts, and notes on what is left out."""
    frames = yield from frames_of(samples, plan.framing)
    fingerprints = yield from fingerprints_of(samples)
    indices = {label: index for index, label in enumerate(labels)}
    targets = np.array([indices[label] for label in samples.info.labels])[samples.index["label"]]
    usable, notes = _usable(samples, frames, targets, plan)
    parts = [
        Part(frames[rows], targets[rows], np.full(len(rows), source), fingerprints[rows])
        for rows in _split_rows(samples, usable, targets, plan)
    ]
    return parts, notes


def _usable(
    samples: SampleSet, frames: Array, targets: Array, plan: Plan
) -> tuple[Array, list[Message]]:
    """Which samples can be learned from, and notes that count the others."""
    usable, notes = np.full(len(samples), False), []
    usable[samples.rows()] = True
    usable &= ~samples.index["test"]
    for reason, is_unfit in (
        (Message("they hold no writing"), frames.reshape(len(frames), -1).max(axis=1) == 0),
        (Message("the model does not have their labels"), targets >= len(plan.labels)),
        (Message("they are joined forms"), samples.index["joined"] & (not plan.joined_forms)),
    ):
        if count := np.count_nonzero(usable & is_unfit):
            name = samples.info.name
            notes.append(Message("{:,} samples of {} are left out: {}.", count, name, reason))
            if count == usable.sum():
                raise CharrecError("no sample of {} can be trained on: {}", name, reason)
        usable &= ~is_unfit
    return usable, notes


def _split_rows(
    samples: SampleSet, usable: Array, targets: Array, plan: Plan
) -> tuple[Array, Array, Array]:
    """As in `evaluate`, test samples that cannot be right count, unless the recipe bars them."""
    rows = np.flatnonzero(usable)
    is_held = samples.index["validation"][rows]
    if not is_held.any():
        is_held = held_out(samples.index[rows], plan)
    test = samples.rows("test")
    is_joined, is_unknown = samples.index["joined"][test], targets[test] >= len(plan.labels)
    is_barred = (is_joined & (not plan.joined_forms)) | (is_unknown & plan.known_labels_only)
    return rows[~is_held], rows[is_held], test[~is_barred]


def _check_classes(targets: Array, plan: Plan) -> list[Message]:
    if plan.keep_labels:
        return []
    counts = np.bincount(targets, minlength=len(plan.labels))
    if np.count_nonzero(counts) < 2:
        raise CharrecError("training needs at least two classes")
    missing = [plan.labels[index] for index in np.flatnonzero(counts == 0)]
    note = Message("These classes have no training samples: {}", first_few(missing))
    return [note] if missing else []


def _concatenated(parts: Sequence[Part]) -> Part:
    return parts[0] if len(parts) == 1 else Part(*map(np.concatenate, zip(*parts, strict=True)))
