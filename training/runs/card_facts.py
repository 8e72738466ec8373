"""A model card in words. The Models page lays these out, and `charrec models show` prints them."""

from collections.abc import Sequence
from typing import NamedTuple

from training.datasets.alphabets import ALPHABETS
from training.durations import duration
from training.errors import CharrecError
from training.messages import Message, joined
from training.models.card import Card, Source
from training.models.layers import shape_text
from training.models.metrics import Score
from training.models.network_rows import rows_of
from training.runs.setting_texts import setting_texts


class Section(NamedTuple):
    title: Message
    rows: Sequence[tuple[str, str]] = ()
    """A name and a value each."""
    notes: Sequence[str] = ()


class CardFacts(NamedTuple):
    scores: Section
    data: Section
    base_data: Section
    weaknesses: Section
    labels: Section
    settings: Section
    network: Section


def card_facts(card: Card) -> CardFacts:
    """A section with neither rows nor notes is not to be shown."""
    settings = [
        (Message("Training time"), duration(card.train_seconds)),
        (Message("Device"), card.device),
        *setting_texts(card.recipe).items(),
    ]
    return CardFacts(
        _scores(card),
        Section(Message("It learned from"), list(map(_source, card.data))),
        Section(Message("Its base model learned from"), list(map(_source, card.base_data))),
        Section(Message("Known weaknesses"), notes=list(map(Message, card.weaknesses))),
        _labels(card),
        Section(Message("Settings"), settings),
        _network(card),
    )


def _scores(card: Card) -> Section:
    rows = [
        (title, _score(accuracy, score))
        for title, accuracy, score in (
            (Message("Test"), card.test_accuracy, card.test),
            (Message("Validation"), card.validation_accuracy, card.validation),
        )
        if accuracy is not None
    ]
    notes = card.caveats()
    if not rows:
        notes.append(Message("No samples were held out, so it has no score."))
    elif card.data and all(source.synthetic for source in card.data):
        notes.append(
            Message("These drawings are synthetic: real handwriting will score differently.")
        )
    sure = (Message("Sure"), Message("from a confidence of {:.0%}", card.sure_above))
    return Section(Message("Scores"), [*rows, sure], notes)


def _score(accuracy: float, score: Score | None) -> Message:
    if score is None:
        return Message("{:.2%} right", accuracy)
    return Message(
        "{:.2%} right, on {:,} samples of {:,} classes", accuracy, score.samples, score.classes
    )


def _source(source: Source) -> tuple[str, str]:
    facts = [Message("{:,} samples", source.samples)]
    if source.synthetic:
        facts.append(Message("synthetic"))
    if source.test_accuracy is not None:
        facts.append(Message("{:.2%} right on the test samples", source.test_accuracy))
    return source.name, joined("\n", [joined(" · ", facts), Message(source.credit)])


def _labels(card: Card) -> Section:
    rows = [
        (Message(ALPHABETS[name].title) if name in ALPHABETS else name, " ".join(members))
        for name, members in card.alphabets.items()
    ]
    in_alphabets = {label for members in card.alphabets.values() for label in members}
    others = ", ".join(label for label in card.labels if label not in in_alphabets)
    return Section(Message("Labels ({:,})", len(card.labels)), rows, [others] if others else [])


def _network(card: Card) -> Section:
    """With no rows if the card's record does not describe a network that we know."""
    try:
        network = card.network()
        total = network.parameters(card.framing.size, len(card.labels))
    except CharrecError as error:
        return Section(Message("Network"), notes=[error.message])
    rows = [
        (
            "  " * len(row.position[1:]) + row.title,
            joined(" · ", [shape_text(row.shape or ()), _parameters(row.parameters)]),
        )
        for row in rows_of(network, card.framing.size, len(card.labels))
    ]
    return Section(Message("Network"), rows, [_parameters(total)])


def _parameters(count: int) -> str:
    return Message("{:,} parameters", count) if count else ""
