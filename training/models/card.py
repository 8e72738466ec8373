"""The model card: all that is needed to use and judge a model, inside its ONNX file."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from training.errors import CharrecError
from training.ink.framing import Framing
from training.messages import Message
from training.models.metrics import Score
from training.models.network import Network, named_network
from training.models.session import FEATURES, INPUT, LOGITS, Session, open_session
from training.outputs import FileKind

FORMAT_VERSION = 2
METADATA_KEY = "charrec.card"
TaskName = Literal["classification"]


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
    task: TaskName = "classification"
    labels: tuple[str, ...]
    alphabets: dict[str, tuple[str, ...]]
    default_alphabets: tuple[str, ...] = ()
    """Those that answer when none is chosen. Empty when all labels do."""
    framing: Framing
    sure_above: Annotated[float, msgspec.Meta(ge=0, le=1)]
    temperature: float
    """The logits have been divided by this already."""
    calibrated: bool | None = None
    """Version 1 does not say."""
    counted_labels: tuple[str, ...] | None = None
    """Labels whose samples the counter takes for one character. None means the alphabets'."""
    weaknesses: tuple[str, ...] = ()
    data: tuple[Source, ...] = ()
    base_data: tuple[Source, ...] = ()
    """What the model that this one started from had learned from."""
    recipe: dict[str, Any] = {}
    """Only a record of the settings that were trained. Using the model needs none of it."""
    validation_accuracy: float | None = None
    test_accuracy: float | None = None
    validation: Score | None = None
    test: Score | None = None
    """What the two accuracies cover. Version 1 does not say."""
    train_seconds: float = 0.0
    device: str = ""

    @property
    def recipe_name(self) -> str:
        return str(self.recipe.get("name", ""))

    @property
    def learned_sets(self) -> set[str]:
        return {source.name for source in (*self.base_data, *self.data)}

    def network(self) -> Network:
        """The layers, from the record. Needed only to show them, or to fine-tune."""
        if "layers" not in self.recipe:
            return named_network(str(self.recipe.get("network")))
        try:
            known = {
                key: self.recipe[key] for key in Network.__struct_fields__ if key in self.recipe
            }
            return msgspec.convert(known, Network)
        except msgspec.ValidationError as error:
            raise CharrecError("this model's layers are not known: {}", error) from error

    def caveats(self) -> list[Message]:
        """What its main score, and its "sure", do not show."""
        score = self.test or self.validation
        found = score.caveats(len(self.labels)) if score else []
        if self.recipe.get("joined_forms") is False:
            found.append(Message("Letters in their joined forms were neither learned nor scored."))
        if self.recipe.get("known_labels_only"):
            found.append(Message("Labels outside its alphabets were neither learned nor scored."))
        if self.calibrated is False:
            found.append(
                Message("There were too few validation samples to check how reliable “sure” is.")
            )
        if (
            self.version == 1
            and sum(each.validation_accuracy is not None for each in self.data) > 1
        ):
            found.append(
                Message("Each set was scored on its own labels only, so a report may show less.")
            )
        return found


class _Versioned(msgspec.Struct):
    version: int


class _Version1Recipe(msgspec.Struct):
    """In version 1, these two fields of the card stood in its recipe."""

    default_alphabets: tuple[str, ...] = ()
    weaknesses: tuple[str, ...] = ()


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
        if card.version == 1:
            old = msgspec.convert(card.recipe, _Version1Recipe)
            defaults = tuple(name for name in old.default_alphabets if name in card.alphabets)
            card = msgspec.structs.replace(
                card, default_alphabets=defaults, weaknesses=old.weaknesses
            )
    except (msgspec.DecodeError, RecursionError) as error:
        raise CharrecError("the model card of {} is damaged: {}", path, error) from error
    shapes = {end.name: end.shape[1:] for end in session.get_inputs() + session.get_outputs()}
    size = card.framing.size
    fits = shapes.get(INPUT) == [1, size, size] and shapes.get(LOGITS) == [len(card.labels)]
    members = {label for each in card.alphabets.values() for label in each}
    is_consistent = members <= set(card.labels) and set(card.default_alphabets) <= set(
        card.alphabets
    )
    if not (fits and FEATURES in shapes and is_consistent):
        raise CharrecError("the model card of {} does not match its network", path)
    return card


def _is_model(path: Path) -> bool:
    try:
        card_of(path)
    except CharrecError:
        return False
    return True


MODEL_FILE_KIND = FileKind(Message("a charrec model"), _is_model)
