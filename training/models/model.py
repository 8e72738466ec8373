"""A model file, loaded: frames in, logits and features out."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.ink.glyph import Array
from training.models.card import read_card
from training.models.session import CPU, FEATURES, INPUT, LOGITS, read_model, session_on

_CPU_BATCH = 8
"""Small enough for a layer's activations to stay in the processor's cache."""


class Outputs(NamedTuple):
    logits: Array
    features: Array


class Model:
    def __init__(self, path: Path, device: str = "cpu", content: bytes | None = None) -> None:
        """`content` stands in for a file that is not written yet."""
        self.path = path
        self.content = content or read_model(path)
        """Kept, so that deleting the file cannot disturb a model in use."""
        self._session = session_on(device, self.content, path)
        self.card = read_card(self._session, path)
        self.provider: str = self._session.get_providers()[0]

    @property
    def metadata(self) -> dict[str, str]:
        return dict(self._session.get_modelmeta().custom_metadata_map)

    def logits(self, frames: Array) -> Array:
        return self.run(frames).logits

    def run(self, frames: Array) -> Outputs:
        inputs = as_input(frames)
        size = _CPU_BATCH if self.provider == CPU else len(inputs)
        parts = [
            self._session.run([LOGITS, FEATURES], {INPUT: inputs[first : first + size]})
            for first in range(0, len(inputs), size)
        ]
        return Outputs(*map(np.concatenate, zip(*parts, strict=True)))


def as_input(frames: Array) -> Array:
    return np.asarray(frames[:, None] * np.float32(1 / 255))
