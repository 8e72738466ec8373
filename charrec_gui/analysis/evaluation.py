"""Judge a model on a data set."""

import numpy as np

from charrec_gui.analysis.readings import readings
from charrec_gui.analysis.report import NO_INK, Report
from charrec_gui.recognition.recognizer import Alphabets, Recognizer
from training.datasets.alphabets import alphabets_of
from training.datasets.samples import SampleSet
from training.errors import CharrecError
from training.ink.glyph import Array
from training.jobs import Job


def alphabets_for(recognizer: Recognizer, samples: SampleSet) -> list[str]:
    """The model's alphabets that this set is written in."""
    return [name for name in alphabets_of(samples.info.labels) if name in recognizer.card.alphabets]


def judge_for(recognizer: Recognizer, samples: SampleSet, alphabets: Alphabets) -> Recognizer:
    """With no `alphabets`: the model's defaults, and any other that the set is written in."""
    if not alphabets and recognizer.alphabets:
        alphabets = [*recognizer.alphabets, *alphabets_for(recognizer, samples)]
    return recognizer.with_alphabets(alphabets)


def evaluate(recognizer: Recognizer, samples: SampleSet, split: str | None = None) -> Job[Report]:
    """By default on the test split, or on every sample where there is none."""
    info, ranking = samples.info, recognizer.ranking
    split = split or ("test" if len(samples.rows("test")) else "all")
    rows = samples.rows(split)
    if not len(rows):
        raise CharrecError("{} has no {} samples", info.name, split)
    if not set(info.labels) & set(ranking.labels):
        raise CharrecError(
            "{} answers with none of the labels of {}, such as {}",
            recognizer.name,
            info.name,
            " ".join(info.labels[:5]),
        )

    parts: list[tuple[Array, ...]] = []
    yield from readings(recognizer, samples, rows, lambda _, part: parts.append(part[:3]))
    best, confidence, sure = map(np.concatenate, zip(*parts, strict=True))

    answers = (*ranking.labels, NO_INK)
    labels = tuple(dict.fromkeys([*info.labels, *(answers[place] for place in np.unique(best))]))
    places = {label: place for place, label in enumerate(labels)}
    answered = np.array([places.get(label, -1) for label in answers])[best]
    truth = samples.index["label"][rows].astype(np.int64)
    is_all_test = samples.index["test"][rows].all()
    return Report(
        recognizer.name,
        samples,
        split,
        ranking.labels,
        labels,
        rows,
        truth,
        answered,
        confidence,
        sure,
        includes_learned=info.name in recognizer.card.learned_sets and not is_all_test,
    )
