"""The model card: all that is needed to use and judge a model, inside its ONNX file."""

from pathlib import Path
from typing import Annotated

import msgspec

from training.errors import CharrecError
from training.ink.framing import Framing
from training.models.session import FEATURES, INPUT, LOGITS, Session, open_session
from training.runs.recipe import Recipe

FORMAT_VERSION = 1
METADATA_KEY = "charrec.card"


class Source(msgspec.Struct, frozen=True):
    """A data set that a model learned from."""

    name: str
    credit: str
    samples: int
    synthetic: bool = False
    validation_accuracy: float | None = None
    test_accuracy: float | None = None


class Card(msgspec.Struct, frozen=True, kw_only=True):
    version: int = FORMAT_VERSION
    labels: tuple[str, ...]
    alphabets: dict[str, tuple[str, ...]]
    framing: Framing
    sure_above: Annotated[float, msgspec.Meta(ge=0, le=1)]
    temperature: float
    """The logits have been divided by this already."""
    data: tuple[Source, ...]
    base_data: tuple[Source, ...] = ()
    """What the model that this one started from had learned from."""
    recipe: Recipe
    validation_accuracy: float | None
    test_accuracy: float | None
    train_seconds: float
    device: str

    @property
    def learned_sets(self) -> set[str]:
        return {source.name for source in (*self.base_data, *self.data)}


class _Versioned(msgspec.Struct):
    version: int


def card_of(path: Path) -> Card:
    return read_card(open_session(path), path)


def read_card(session: Session, path: Path) -> Card:
    text = session.get_modelmeta().custom_metadata_map.get(METADATA_KEY)
    if text is None:
        raise CharrecError("{} is not a charrec model: it has no model card", path)
    try:
        if msgspec.json.decode(text, type=_Versioned).version > FORMAT_VERSION:
            raise CharrecError("{} was made by a newer charrec: upgrade to use it", path)
        card = msgspec.json.decode(text, type=Card)
    except (msgspec.DecodeError, RecursionError) as error:
        raise CharrecError("the model card of {} is damaged: {}", path, error) from error
    shapes = {end.name: end.shape[1:] for end in session.get_inputs() + session.get_outputs()}
    size = card.framing.size
    fits = shapes.get(INPUT) == [1, size, size] and shapes.get(LOGITS) == [len(card.labels)]
    lettered = {label for members in card.alphabets.values() for label in members}
    if not (fits and FEATURES in shapes and lettered <= set(card.labels)):
        raise CharrecError("the model card of {} does not match its network", path)
    return card
