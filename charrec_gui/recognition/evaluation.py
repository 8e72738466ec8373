"""Judge a model on a data set."""

import numpy as np

from charrec_gui.recognition.parallel import ordered_map
from charrec_gui.recognition.recognizer import Alphabets, Recognizer
from training.data.alphabets import alphabets_of
from training.data.frames import frames_of
from training.data.glyph import Array
from training.data.samples import SampleSet
from training.errors import CharrecError
from training.jobs import Job, Progress, finish
from training.records.report import NO_INK, Report

_CHUNK = 256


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
        raise CharrecError(f"{info.name} has no {split} samples")
    if not set(info.labels) & set(ranking.labels):
        raise CharrecError(
            f"{recognizer.name} answers with none of the labels of {info.name}, "
            f"such as {' '.join(info.labels[:5])}"
        )

    def judged(chunk: Array) -> tuple[Array, Array, Array]:
        frames = finish(frames_of(samples, recognizer.card.framing, chunk))
        probabilities = ranking.probabilities(recognizer.model.logits(frames))
        best, sure = ranking.verdicts(probabilities)
        inked = frames.any(axis=(1, 2))
        return np.where(inked, best, -1), probabilities.max(axis=1) * inked, sure & inked

    parts: list[tuple[Array, Array, Array]] = []
    for part in ordered_map(judged, np.split(rows, range(_CHUNK, len(rows), _CHUNK))):
        yield Progress(f"Judging {info.name}", len(parts) * _CHUNK, len(rows))
        parts.append(part)
    best, confidence, sure = map(np.concatenate, zip(*parts, strict=True))

    answers = (*ranking.labels, NO_INK)
    labels = tuple(dict.fromkeys([*info.labels, *(answers[place] for place in np.unique(best))]))
    places = {label: place for place, label in enumerate(labels)}
    answered = np.array([places.get(label, -1) for label in answers])[best]
    truth = samples.index["label"][rows].astype(np.int64)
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
    )
