"""Text in the window's language."""

import unicodedata

from PySide6.QtCore import QCoreApplication

from training.datasets.alphabets import ALPHABETS, CHARACTERS
from training.datasets.storage.drawn import MY_HANDWRITING
from training.messages import Message


def tr(text: str) -> str:
    """Translate a fixed text. scripts/translate.py finds the calls that take a literal."""
    return QCoreApplication.translate("", text)


def translated(text: str) -> str:
    """A `Message` from the layers that have no Qt. Any other text comes back unchanged."""
    if not isinstance(text, Message):
        return text
    values = [translated(each) if isinstance(each, str) else each for each in text.arguments]
    return tr(text.template).format(*values) if values else tr(text.template)


def set_title(name: str) -> str:
    """Only My handwriting is translated. Other names are the user's, or are typed in commands."""
    return tr("My handwriting") if name == MY_HANDWRITING else name


def split_title(split: str) -> str:
    return {"train": tr("training"), "validation": tr("validation"), "test": tr("test")}[split]


def alphabet_title(name: str) -> str:
    return tr(ALPHABETS[name].title) if name in ALPHABETS else name


def character_title(label: str) -> str:
    """Such as "Beh · b · U+0628"; empty for a label that is not a single character."""
    if len(label) != 1:
        return ""
    known = CHARACTERS.get(label)
    names = (tr(known.name), known.sound) if known else (unicodedata.name(label, "").capitalize(),)
    return " · ".join(filter(None, (*names, f"U+{ord(label):04X}")))
