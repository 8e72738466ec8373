"""Score and calibrate a trained network, and write that into its card."""

import numpy as np

from training.datasets.alphabets import alphabets_of
from training.engine.learner import Learner
from training.ink.glyph import Array
from training.models.calibration import Calibration, calibrate
from training.models.card import Card, Source
from training.runs.recipe import Recipe
from training.runs.splits import Corpus, Part


def make_card(
    learner: Learner, corpus: Corpus, recipe: Recipe, seconds: float, device: str, base: Card | None
) -> Card:
    validation, test = corpus.validation, corpus.test
    validation_logits = _logits(learner, corpus, validation)
    validation_right = validation_logits.argmax(axis=1) == validation.targets
    test_right = _logits(learner, corpus, test).argmax(axis=1) == test.targets
    # Each set counts alike, so that a large and easy one does not make the model overconfident.
    weights = 1 / np.bincount(validation.sources)[validation.sources]
    calibration = calibrate(validation_logits, validation.targets, weights)
    if base and recipe.keep_labels:
        calibration = Calibration(base.temperature, base.sure_above)
    return Card(
        labels=corpus.labels,
        alphabets=alphabets_of(corpus.labels),
        framing=recipe.framing,
        sure_above=calibration.sure_above,
        temperature=calibration.temperature,
        data=tuple(
            Source(
                info.name,
                info.credit,
                int(np.count_nonzero(corpus.train.sources == place)),
                info.synthetic,
                _mean(validation_right[validation.sources == place]),
                _mean(test_right[test.sources == place]),
            )
            for place, info in enumerate(corpus.sources)
        ),
        base_data=(*base.base_data, *base.data) if base else (),
        recipe=recipe,
        validation_accuracy=_mean(validation_right),
        test_accuracy=_mean(test_right),
        train_seconds=seconds,
        device=device,
    )


def _logits(learner: Learner, corpus: Corpus, part: Part) -> Array:
    """Each sample is answered from the labels of its own set."""
    if not len(part.targets):
        return np.empty((0, len(corpus.labels)))
    allowed = np.array([np.isin(corpus.labels, info.labels) for info in corpus.sources])
    return np.where(
        allowed[part.sources], learner.logits(part.frames, exact=True).cpu().numpy(), -np.inf
    )


def _mean(is_right: Array) -> float | None:
    return float(is_right.mean()) if len(is_right) else None
