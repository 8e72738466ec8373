"""The characters that charrec knows by name."""

import unicodedata
from collections.abc import Iterable, Sequence

DIGITS = tuple("0123456789")
ARABIC = tuple("ابتثجحخدذرزسشصضطظعغفقكلمنهوي")
EASTERN_DIGITS = tuple("٠١٢٣٤٥٦٧٨٩")

ALPHABETS = {"digits": DIGITS, "arabic": ARABIC, "eastern-digits": EASTERN_DIGITS}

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


def character_name(label: str) -> str:
    """Such as "Beh · U+0628"; empty for a label that is not a single character."""
    if len(label) != 1:
        return ""
    name = unicodedata.name(label, "").removeprefix("ARABIC LETTER ").capitalize()
    return f"{name.replace('-indic', '-Indic')} · U+{ord(label):04X}"
