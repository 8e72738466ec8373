"""What a reading gives."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from training.ink.glyph import Box, Picture
from training.messages import Message


class Candidate(NamedTuple):
    label: str
    confidence: float


@dataclass(frozen=True)
class Answer:
    label: str | None = None
    """None when there is no ink."""
    confidence: float = 0.0
    sure: bool = False
    alternatives: tuple[Candidate, ...] = ()
    """The five best, starting with the answer itself."""
    look_alikes: tuple[Candidate, ...] = ()
    """Characters of other chosen alphabets that this very shape could be."""
    characters: tuple["Answer", ...] = ()
    """For a line: each of its characters, left to right."""
    box: Box | None = None
    """For a character of a line: where it lies in the input."""
    frame: Picture | None = field(default=None, repr=False, compare=False)
    """What the model saw."""
    hint: Message | None = None
    """Why the answer is not sure. None when it is sure, or when there is no ink."""

    def as_dict(self) -> dict[str, Any]:
        record: dict[str, Any] = {
            "label": self.label,
            "confidence": self.confidence,
            "sure": self.sure,
            "alternatives": [candidate._asdict() for candidate in self.alternatives],
        }
        if self.hint:
            record["hint"] = str(self.hint)
        if self.look_alikes:
            record["look_alikes"] = [candidate._asdict() for candidate in self.look_alikes]
        if self.characters:
            record["characters"] = [character.as_dict() for character in self.characters]
        if self.box:
            record["box"] = list(self.box)
        return record
