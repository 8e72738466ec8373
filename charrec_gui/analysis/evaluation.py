"""Score a model on a data set."""

import numpy as np

from charrec_gui.analysis.readings import readings
from charrec_gui.analysis.report import Report
from charrec_gui.recognition.recognizer import Alphabets, Recognizer
from training.datasets.fingerprints import fingerprints_of
from training.datasets.samples import SampleSet
from training.errors import CharrecError
from training.ink.glyph import Array
from training.jobs import Job
from training.models.label_choice import alphabets_for_set
from training.models.learned import count_learned, learned_samples
from training.models.metrics import compare


def recognizer_for(
    recognizer: Recognizer, samples: SampleSet, alphabets: Alphabets = None
) -> Recognizer:
    """The same model, with the alphabets that it is scored with on this set."""
    return recognizer.with_alphabets(
        alphabets or alphabets_for_set(recognizer.card, samples.info.labels)
    )


def evaluate(recognizer: Recognizer, samples: SampleSet, split: str | None = None) -> Job[Report]:
    """By default on the test split, else on the validation split, else on every sample."""
    info, choices = samples.info, recognizer.ranking.labels
    split = split or next(
        (each for each in ("test", "validation") if len(samples.rows(each))), "all"
    )
    rows = samples.rows(split)
    if not len(rows):
        raise CharrecError("{} has no samples in the split {}", info.name, split)
    if not set(info.labels) & set(choices):
        raise CharrecError(
            "{} answers with none of the labels of {}, such as {}",
            *(recognizer.name, info.name, " ".join(info.labels[:5])),
        )

    parts: list[tuple[Array, ...]] = []
    yield from readings(recognizer, samples, rows, lambda _, part: parts.append(part[:3]))
    answered, confidence, sure = map(np.concatenate, zip(*parts, strict=True))
    metrics = compare(info.labels, samples.index["label"][rows], choices, answered)
    filters = yield from learned_samples(recognizer.model)
    fingerprints = yield from fingerprints_of(samples)
    return Report(
        *(metrics.labels, metrics.truth, metrics.answered),
        model=recognizer.name,
        samples=samples,
        split=split,
        choices=choices,
        rows=rows,
        confidence=confidence,
        sure=sure,
        learned_samples=count_learned(filters, fingerprints[rows]),
    )
