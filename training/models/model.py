"""A model file, loaded: frames in, logits and features out."""

import contextlib
import threading
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.errors import CharrecError
from training.ink.glyph import Array
from training.models.card import read_card
from training.models.session import (
    FEATURES,
    INPUT,
    LOGITS,
    Session,
    open_cuda_session,
    read_model,
    session_of,
)

_SECONDS_BEFORE_TRYING_CUDA = 4
"""Starting CUDA takes seconds, so it can only pay off in work that lasts longer."""
_SMALLEST_BATCH = 32
_CACHE_SIZED_BATCH = 8


class Outputs(NamedTuple):
    logits: Array
    features: Array


class Model:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.content = read_model(path)
        """Kept, so that deleting the file cannot disturb a model in use."""
        self._session = self._batch_session = session_of(self.content, path)
        self.card = read_card(self._session, path)
        self.provider: str = self._session.get_providers()[0]
        self._batch_seconds = 0.0
        self._cuda_untried = threading.Semaphore()

    def logits(self, frames: Array) -> Array:
        return self._run(self._session, as_input(frames))[0].logits

    def run(self, frames: Array) -> Outputs:
        """For batches: once they have taken long enough, CUDA gets its chance."""
        inputs = as_input(frames)
        if len(frames) < _SMALLEST_BATCH:
            return self._run(self._session, inputs)[0]
        outputs, seconds = self._run(self._batch_session, inputs)
        self._batch_seconds += seconds
        is_long = self._batch_seconds > _SECONDS_BEFORE_TRYING_CUDA
        if is_long and self._cuda_untried.acquire(blocking=False):
            with contextlib.suppress(CharrecError):
                self._race_cuda(inputs, seconds)
        return outputs

    def _race_cuda(self, inputs: Array, cpu_seconds: float) -> None:
        cuda = open_cuda_session(self.content)
        try:
            seconds = min(self._run(cuda, inputs)[1] for _ in range(2))
        except Exception as error:  # Its errors share no base class.
            raise CharrecError("CUDA failed: {}", error) from error
        if seconds < cpu_seconds / 2:
            self._batch_session = cuda

    def _run(self, session: Session, inputs: Array) -> tuple[Outputs, float]:
        start = time.perf_counter()
        size = _CACHE_SIZED_BATCH if session is self._session else len(inputs)
        parts = [
            session.run([LOGITS, FEATURES], {INPUT: inputs[first : first + size]})
            for first in range(0, len(inputs), size)
        ]
        return Outputs(*map(np.concatenate, zip(*parts, strict=True))), time.perf_counter() - start


def as_input(frames: Array) -> Array:
    return np.asarray(frames[:, None] * np.float32(1 / 255))
