"""Score and calibrate an exported classifier, exactly as `evaluate` would, and fill in its card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from training.datasets.alphabets import alphabets_of
from training.ink.glyph import Array
from training.models.calibration import Calibration, calibrate
from training.models.card import Card, Source
from training.models.counter import counted_labels
from training.models.label_choice import allowed_labels, alphabets_for_set
from training.models.learned import SampleFilter, count_learned
from training.models.metrics import Score, compare, look_alike_groups
from training.parallel import ordered_map
from training.runs.setup import Setup
from training.runs.splits import Part, Splits

_CHUNK = 512


class _Answers(NamedTuple):
    logits: Array
    """Minus infinity for a label that may not answer."""
    score: Score | None
    accuracies: dict[int, float]
    """By source."""


def unscored_card(setup: Setup, seconds: float, device: str) -> Card:
    plan, base = setup.plan, setup.base
    alphabets = alphabets_of(plan.labels)
    return Card(
        task=plan.task,
        labels=plan.labels,
        alphabets=alphabets,
        default_alphabets=tuple(name for name in plan.default_alphabets if name in alphabets),
        framing=plan.framing,
        **Calibration()._asdict(),
        weaknesses=plan.weaknesses,
        base_data=(*base.base_data, *base.data) if base else (),
        recipe=plan.settings(),
        train_seconds=seconds,
        device=str(device),
    )


def scored_card(
    card: Card,
    logits_of: Callable[[Array], Array],
    splits: Splits,
    filters: Sequence[SampleFilter],
    calibrated_like: Card | None = None,
) -> Card:
    """`logits_of` runs the exported model, at a temperature of 1, on some frames."""
    validation, test = (
        _answers(card, logits_of, splits, part, filters)
        for part in (splits.validation, splits.test)
    )
    if calibrated_like:
        calibration = {name: getattr(calibrated_like, name) for name in Calibration._fields}
    else:
        # Each set counts alike, so that a large and easy one does not make the model too confident.
        targets, sources = splits.validation.targets, splits.validation.sources
        weights, groups = 1 / np.bincount(sources)[sources], look_alike_groups(card.labels)
        scribbles = logits_of(splits.scribbles) if len(splits.scribbles) else validation.logits[:0]
        calibration = calibrate(validation.logits, targets, weights, groups, scribbles)._asdict()
    sizes = np.bincount(splits.train.sources, minlength=len(splits.sources)).tolist()
    return replace(
        card,
        **calibration,
        counted_labels=counted_labels(*splits.train[:2], card.labels, card.framing),
        data=tuple(
            Source(
                *(info.name, info.credit, sizes[index], info.synthetic),
                *(part.accuracies.get(index) for part in (validation, test)),
            )
            for index, info in enumerate(splits.sources)
        ),
        validation=validation.score,
        test=test.score,
        validation_accuracy=validation.score and validation.score.accuracy,
        test_accuracy=test.score and test.score.accuracy,
    )


def _answers(
    card: Card,
    logits_of: Callable[[Array], Array],
    splits: Splits,
    part: Part,
    filters: Sequence[SampleFilter],
) -> _Answers:
    if not len(part.targets):
        return _Answers(np.empty((0, len(card.labels))), None, {})
    chunks = np.split(part.frames, range(_CHUNK, len(part.frames), _CHUNK))
    choices = (
        allowed_labels(card, alphabets_for_set(card, info.labels)) for info in splits.sources
    )
    may_answer = np.array([np.isin(card.labels, labels) for labels in choices])[part.sources]
    logits = np.where(may_answer, np.concatenate(list(ordered_map(logits_of, chunks))), -np.inf)
    answered = np.where(part.frames.any(axis=(1, 2)), logits.argmax(axis=1), len(card.labels))
    metrics = compare(splits.labels, part.targets, card.labels, answered)
    accuracies = {
        source: float(metrics.right[part.sources == source].mean())
        for source in np.unique(part.sources).tolist()
    }
    return _Answers(logits, metrics.score(count_learned(filters, part.fingerprints)), accuracies)
