"""The frames that a run trains, validates and tests on, gathered from its data sets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from training.datasets.alphabets import alphabets_of, variants_of
from training.datasets.frame_cache import frames_of
from training.datasets.samples import UNKNOWN_WRITER, SampleSet, SetInfo, ordered_labels
from training.errors import CharrecError
from training.ink.glyph import Array
from training.jobs import Job
from training.models.card import Card
from training.runs.recipe import Recipe

GENERATED = SetInfo(name="generated", credit="Made by charrec's generator", synthetic=True)
REHEARSAL = SetInfo(name="rehearsal", credit="Answered by the base model", synthetic=True)
_REHEARSED_FOR_EACH_NEW = 4


class Part(NamedTuple):
    frames: Array
    targets: Array
    """Places in the corpus's labels. One past the last has no label: a scribble, or rehearsal."""
    sources: Array
    """Places in the corpus's sources."""


@dataclass(frozen=True)
class Corpus:
    labels: tuple[str, ...]
    sources: list[SetInfo]
    train: Part
    validation: Part
    test: Part

    def epoch_rows(self) -> Array:
        """Rows of `train` in one epoch. Small sets repeat, or a large one would drown them."""
        sizes = np.bincount(self.train.sources, minlength=len(self.sources))
        is_real = np.array([source is not GENERATED for source in self.sources])
        repeats = np.rint((sizes[is_real].max() / sizes.clip(min=1)) ** 0.6).clip(1, 20)
        if self.sources[-1] is REHEARSAL:
            ratio = sizes[-1] / sizes[:-1].sum() / _REHEARSED_FOR_EACH_NEW
            repeats = np.rint([*[ratio] * (len(sizes) - 1), 1 / ratio]).clip(min=1)
        return np.repeat(np.arange(sizes.sum()), repeats.astype(int)[self.train.sources])


def gather(sets: Sequence[SampleSet], recipe: Recipe, kept: Card | None = None) -> Job[Corpus]:
    """With the card of a model whose labels are `kept`, other people's writing is rehearsed."""
    counts = [samples.class_counts() for samples in sets]
    labels = ordered_labels(label for each in counts for label, count in each.items() if count)
    if kept:
        labels = kept.labels
    elif recipe.known_labels_only:
        labels = sum(alphabets_of(labels).values(), ())
    if len(labels) < 2:
        raise CharrecError("training needs at least two classes")
    places = {label: place for place, label in enumerate(labels)}
    sources = [samples.info for samples in sets]
    parts: tuple[list[Part], ...] = ([], [], [])
    for source, samples in enumerate(sets):
        frames = yield from frames_of(samples, recipe.framing)
        index = samples.index
        targets = np.array([places.get(label, -1) for label in samples.info.labels])[index["label"]]
        usable = (targets >= 0) & (recipe.joined_forms | ~index["joined"])
        if samples.excluded is not None:
            usable &= ~samples.excluded
        learnable = np.flatnonzero(usable & ~index["test"])
        if not len(learnable):
            raise CharrecError("{} has no training samples", samples.info.name)
        held = held_out(index[learnable], recipe)
        if (stated := index["validation"][learnable]).any():
            held = stated
        splits = (learnable[~held], learnable[held], np.flatnonzero(usable & index["test"]))
        for part, rows in zip(parts, splits, strict=True):
            part.append(Part(frames[rows], targets[rows], np.full(len(rows), source)))

    wanted: list[str | None] = [label for label in labels if variants_of(label)]
    wanted = wanted * recipe.generated_per_class + [None] * recipe.scribbles
    if wanted:
        from training.datasets.synthetic.framed import generated_frames

        frames = yield from generated_frames(wanted, recipe.framing, recipe.seed)
        targets = np.array([places[label] if label else len(labels) for label in wanted])
        parts[0].append(Part(frames, targets, np.full(len(wanted), len(sources))))
        sources.append(GENERATED)
    if kept:
        from training.runs.rehearsal import rehearsal_frames

        frames = yield from rehearsal_frames(kept, {info.name for info in sources}, recipe.seed)
        unlabelled = np.full(len(frames), len(labels))
        parts[0].append(Part(frames, unlabelled, np.full(len(frames), len(sources))))
        sources.append(REHEARSAL)
    joined = [Part(*map(np.concatenate, zip(*part, strict=True))) for part in parts]
    if len(joined[0].targets) < 2:
        raise CharrecError("training needs at least two samples")
    return Corpus(labels, sources, *joined)


def held_out(index: Array, recipe: Recipe) -> Array:
    """Which samples validate: whole writers where they are known, else a share of each class."""
    rng = np.random.default_rng(recipe.seed)
    share, labels = recipe.validation_share, index["label"]
    writers = np.unique(index["writer"])
    if recipe.validate_by_writer and share and len(writers) >= 5 and UNKNOWN_WRITER not in writers:
        chosen = rng.permutation(writers)[: max(1, round(share * len(writers)))]
        held = np.isin(index["writer"], chosen)
        if len(np.unique(labels[~held])) == len(np.unique(labels)):
            return held
    held = np.full(len(index), False)
    for label in np.unique(labels):
        rows = np.flatnonzero(labels == label)
        # A class of a few samples needs them all for learning.
        count = max(int(share * len(rows)), share > 0 and len(rows) >= 10)
        held[rng.permutation(rows)[:count]] = True
    return held
