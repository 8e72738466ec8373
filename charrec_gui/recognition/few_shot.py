"""Classify with new classes at once, from the shipped model's frozen features, without PyTorch."""

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from charrec_gui.recognition.answer import Answer, Candidate
from charrec_gui.recognition.doubts import HINTS, Doubt
from charrec_gui.recognition.ranking import TOP
from training.ink.framing import frame, frame_with_flaw
from training.ink.glyph import Array, Glyph, Picture
from training.ink.warps import warped
from training.jobs import Job, Progress
from training.messages import Message
from training.models.calibration import Calibration, softmax
from training.models.distance_head import WARPS_PER_SAMPLE, DistanceHead, fit_head, roots
from training.models.lookup import SHIPPED_PATH, shipped_card
from training.models.model import Model
from training.models.network import named_network
from training.models.onnx_file import model_bytes, weights_of
from training.models.skip_network import WITH_SKIP, weights_with_skip

_SAMPLES_PER_STEP = 8
_LIKE_SEVERAL = Message("It is like more than one class.")
_LIKE_NONE = Message("It is not close to any class.")


class FewShotClassifier(NamedTuple):
    labels: Sequence[str]
    head: DistanceHead
    extractor: Model

    def read(self, glyph: Glyph) -> Answer:
        framed = frame_with_flaw(glyph, self.extractor.card.framing)
        if framed is None:
            return Answer()
        [odds] = self.head.log_odds(self.extractor.run(framed.frame[None]).features)
        shares = softmax(np.logaddexp(0, odds)).tolist()
        ranked = tuple(Candidate(self.labels[n], shares[n]) for n in np.argsort(-odds)[:TOP])
        hint = HINTS.get(Doubt(framed.flaw))
        if not hint and ranked[0].confidence < Calibration().sure_above:
            is_between = np.count_nonzero(odds > 0) > 1
            hint = _LIKE_SEVERAL if is_between else _LIKE_NONE
        return Answer(*ranked[0], not hint, ranked, frame=framed.frame, hint=hint)


class FewShotLearner:
    """Keeps running totals, so that a change costs the same however many samples there are."""

    def __init__(self, load: Callable[[Sequence[int]], Mapping[int, Glyph]]) -> None:
        """`load` gives the samples with these ids. An id always means the same sample."""
        self._load, self._lock = load, threading.Lock()
        self._frames: dict[int, Picture] = {}
        self._sums: dict[int, Array] = {}
        self._products = np.zeros(())

    def update(self, classes: Mapping[str, Sequence[int]]) -> Job[FewShotClassifier | None]:
        """None until two classes have a sample. A cancelled update leaves its work to the next."""
        wanted = {sample for samples in classes.values() for sample in samples}
        with self._lock:
            changed = sorted(wanted ^ self._frames.keys())
            for done in range(0, len(changed), _SAMPLES_PER_STEP):
                yield Progress(Message("Learning"), done, len(changed))
                step = changed[done : done + _SAMPLES_PER_STEP]
                self._remove([sample for sample in step if sample not in wanted])
                self._add([sample for sample in step if sample in wanted])
            yield Progress(Message("Learning"))
            return self._fitted(classes)

    def _add(self, samples: Sequence[int]) -> None:
        framing = _extractor().card.framing
        frames = {sample: frame(glyph, framing) for sample, glyph in self._load(samples).items()}
        if points := {n: _points(n, each) for n, each in frames.items() if each is not None}:
            self._products = self._products + _products(list(points.values()))
            self._sums |= {n: each.sum(axis=0) for n, each in points.items()}
            self._frames |= {n: each for n, each in frames.items() if each is not None}

    def _remove(self, samples: Sequence[int]) -> None:
        if samples:
            self._products -= _products([_points(n, self._frames.pop(n)) for n in samples])
        for sample in samples:
            del self._sums[sample]

    def _fitted(self, classes: Mapping[str, Sequence[int]]) -> FewShotClassifier | None:
        sums = {
            label: known
            for label, samples in classes.items()
            if (known := [self._sums[n] for n in samples if n in self._sums])
        }
        if len(sums) < 2:
            return None
        totals = np.array([np.sum(each, axis=0, dtype=np.float64) for each in sums.values()])
        counts = np.array([len(each) for each in sums.values()]) * WARPS_PER_SAMPLE
        return FewShotClassifier(list(sums), fit_head(self._products, totals, counts), _extractor())


def _points(sample: int, framed: Picture) -> Array:
    """The same each time, so that a sample can be taken out of the totals again."""
    variants = warped(framed, WARPS_PER_SAMPLE, np.random.default_rng(sample))
    return roots(_extractor().run(variants).features)


def _products(points: Sequence[Array]) -> Array:
    stacked = np.concatenate(points, dtype=np.float64)
    return np.asarray(stacked.T @ stacked)


@cache
def _extractor() -> Model:
    """Only its features are used, so its head is empty."""
    card, network = shipped_card(), named_network(WITH_SKIP)
    head = np.zeros((len(card.labels), network.feature_count(card.framing.size)), np.float32)
    weights = weights_with_skip(weights_of(SHIPPED_PATH))
    weights |= {"head.weight": head, "head.bias": head[:, 0]}
    return Model(SHIPPED_PATH, content=model_bytes(network, weights, card))
