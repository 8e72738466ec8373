"""The characters that charrec knows by name."""

import unicodedata
from collections.abc import Iterable, Sequence

DIGITS = tuple("0123456789")
ARABIC = tuple("ابتثجحخدذرزسشصضطظعغفقكلمنهوي")
EASTERN_DIGITS = tuple("٠١٢٣٤٥٦٧٨٩")

ALPHABETS = {"digits": DIGITS, "arabic": ARABIC, "eastern-digits": EASTERN_DIGITS}

_LATIN = (
    "ā",
    "b",
    "t",
    "th",
    "j",
    "ḥ",
    "kh",
    "d",
    "dh",
    *"rzs",
    "sh",
    *"ṣḍṭẓʿ",
    "gh",
    *"fqklmnhwy",
)
TRANSLITERATIONS = dict(zip(ARABIC, _LATIN, strict=True))
_NEVER_JOIN_THE_NEXT = "ادذرزو"
_TATWEEL = "\N{ARABIC TATWEEL}"

# Characters of different alphabets that people write with the very same shape.
LOOK_ALIKES = (("1", "ا", "١"), ("0", "ه", "٥"), ("9", "و", "٩"))


def alphabets_of(labels: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """The known alphabets that these labels draw on, each with the labels that it holds."""
    present = set(labels)
    found = {
        name: tuple(label for label in members if label in present)
        for name, members in ALPHABETS.items()
    }
    return {name: members for name, members in found.items() if members}


def look_alikes_of(label: str) -> Sequence[str]:
    """The label's family, itself included."""
    return next((family for family in LOOK_ALIKES if label in family), (label,))


def character_name(character: str) -> str:
    """Such as "Beh"."""
    name = unicodedata.name(character, "").removeprefix("ARABIC LETTER ").capitalize()
    return name.replace("-indic", "-Indic")


def joined_forms(label: str) -> tuple[str, ...]:
    """An Arabic letter at the start, in the middle and at the end of a word."""
    if label not in ARABIC:
        return ()
    onward = label if label in _NEVER_JOIN_THE_NEXT else label + _TATWEEL
    return onward, _TATWEEL + onward, _TATWEEL + label
