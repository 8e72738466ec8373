"""The Python face of recognition."""

import copy
import io
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeAlias

import numpy as np
from PIL import Image

from charrec_gui.recognition.answer import Answer
from charrec_gui.recognition.lines.reading import read_line
from charrec_gui.recognition.ranking import Ranking
from training.errors import CharrecError, UsageError
from training.ink.framing import Framed, frame_with_flaw
from training.ink.glyph import Array, Glyph, as_strokes
from training.ink.images import array_to_picture, read_picture, to_picture
from training.models.label_choice import allowed_labels
from training.models.lookup import SHIPPED, find_model
from training.models.model import Model

Input: TypeAlias = (
    str | os.PathLike[str] | bytes | Image.Image | Array | Sequence[Any] | Mapping[str, Any]
)
Alphabets: TypeAlias = str | Sequence[str] | None


class Recognizer:
    """Reads characters with one model: a name, an .onnx path, or by default the shipped one."""

    def __init__(
        self, model: str | Path | None = None, alphabets: Alphabets = None, *, device: str = "cpu"
    ) -> None:
        """`device` is "cpu", "cuda", or "auto" for CUDA if it can start."""
        self.name = str(model or SHIPPED)
        self.model = Model(find_model(model), device)
        self.card = self.model.card
        self._choose(alphabets)

    def with_alphabets(self, alphabets: Alphabets) -> Self:
        """The same loaded model, answering from other alphabets."""
        other = copy.copy(self)
        other._choose(alphabets)
        return other

    def predict(self, image_or_strokes: Input, *, line: bool = False) -> Answer:
        """Read one character, or with `line` a whole number."""
        return self.read([to_glyph(image_or_strokes)], line=line)[0]

    def read(self, glyphs: Sequence[Glyph], *, line: bool = False) -> list[Answer]:
        if line:
            return [read_line(glyph, self.model, self.ranking.labels) for glyph in glyphs]
        return self.read_frames([frame_with_flaw(glyph, self.card.framing) for glyph in glyphs])

    def read_frames(self, framed: Sequence[Framed | None]) -> list[Answer]:
        if not any(framed):
            return [Answer()] * len(framed)
        frames, flaws = map(np.array, zip(*filter(None, framed), strict=True))
        verdicts = self.ranking.verdicts(self.model.logits(frames), frames, flaws)
        answers = iter(self.ranking.answers(verdicts, frames))
        return [next(answers) if each else Answer() for each in framed]

    def _choose(self, alphabets: Alphabets) -> None:
        known = self.card.alphabets
        if isinstance(alphabets, str):
            alphabets = [name.strip() for name in alphabets.split(",")]
        if unknown := [name for name in alphabets or () if name not in known]:
            offer = f"it has {', '.join(known)}" if known else "its labels belong to none"
            raise UsageError("the model has no alphabet {!r}: {}", unknown[0], offer)
        self.alphabets = tuple(alphabets or self.card.default_alphabets)
        """Empty when all of the model's labels are on."""
        self.ranking = Ranking(self.card, allowed_labels(self.card, self.alphabets))


def to_glyph(source: Input) -> Glyph:
    if isinstance(source, str | os.PathLike):
        try:
            return read_picture(Path(source))
        except CharrecError as error:
            raise CharrecError("{}: {}", os.fspath(source), error) from error
    if isinstance(source, bytes):
        return read_picture(io.BytesIO(source))
    if isinstance(source, Image.Image):
        return to_picture(source)
    if isinstance(source, np.ndarray) and not _holds_points(source):
        return array_to_picture(source)
    if isinstance(source, Mapping) and "drawing" in source:  # A Quick Draw record.
        return as_strokes(source["drawing"], by_axis=True)
    return as_strokes(source.get("strokes", source) if isinstance(source, Mapping) else source)


def _holds_points(array: Array) -> bool:
    """An array that is two or three values wide cannot be a picture of a character."""
    if array.ndim == 2:
        return min(array.shape) in (2, 3)
    return array.ndim == 3 and (2 in array.shape[1:] or (array.shape[2] == 3 and len(array) <= 3))
