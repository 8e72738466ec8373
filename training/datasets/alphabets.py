"""The characters that charrec knows by name. Each file in resources/alphabets is one alphabet."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from training.folders import RESOURCES

_TATWEEL = "\N{ARABIC TATWEEL}"


class Variant(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One way to write a character, for the generator of synthetic handwriting."""

    shape: str
    """A name in resources/templates.toml."""
    weight: float = 1
    """How often it is written this way, compared with the other variants."""
    dots: int = 0
    mark: str = ""
    """A second, small shape, such as a hamza."""
    below: bool = False
    """Whether the dots or the mark go below the shape, not above it."""
    size: float = 1
    """Compared with a full-height character."""


class Character(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    sound: str = ""
    """In Latin letters."""
    joins: Literal["no", "before", "both"] = "no"
    """Which neighbours it joins inside a word."""
    look_alike: str = ""
    """Characters with the same value here can be written with the very same shape."""
    variants: tuple[Variant, ...] = ()


class Alphabet(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    symbol: str
    """A few characters that stand for it on a button."""
    order: int
    """Its position among the alphabets."""
    members: dict[str, Character]


def _load() -> dict[str, Alphabet]:
    files = RESOURCES.glob("alphabets/*.toml")
    found = {file.stem: msgspec.toml.decode(file.read_bytes(), type=Alphabet) for file in files}
    return dict(sorted(found.items(), key=lambda entry: entry[1].order))


ALPHABETS = _load()
CHARACTERS = {
    label: character for each in ALPHABETS.values() for label, character in each.members.items()
}
DIGITS, ARABIC, EASTERN_DIGITS = (
    tuple(ALPHABETS[name].members) for name in ("digits", "arabic", "eastern-digits")
)
LOOK_ALIKES = {
    label: tuple(other for other, each in CHARACTERS.items() if each.look_alike == shape)
    for label, character in CHARACTERS.items()
    if (shape := character.look_alike)
}


def alphabets_of(labels: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """The known alphabets that these labels draw on, each with the labels that it holds."""
    present = set(labels)
    found = {
        name: tuple(label for label in alphabet.members if label in present)
        for name, alphabet in ALPHABETS.items()
    }
    return {name: members for name, members in found.items() if members}


def look_alikes_of(label: str) -> tuple[str, ...]:
    """The characters that can have the same shape, the label itself included."""
    return LOOK_ALIKES.get(label, (label,))


def variants_of(label: str) -> tuple[Variant, ...]:
    """Empty for a label that the generator cannot write."""
    return CHARACTERS[label].variants if label in CHARACTERS else ()


def joined_forms(label: str) -> tuple[str, ...]:
    """A letter at the start, in the middle and at the end of a word."""
    joins = CHARACTERS[label].joins if label in CHARACTERS else "no"
    if joins == "no":
        return ()
    first = label + _TATWEEL if joins == "both" else label
    return first, _TATWEEL + first, _TATWEEL + label
