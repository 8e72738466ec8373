"""Labels as text: one spelling for each, and new names for a set's classes."""

import re
import unicodedata
from collections.abc import Sequence

from training.datasets.alphabets import ALPHABETS
from training.errors import CharrecError

_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
"""Direction marks and the like, which come along when Arabic is typed or pasted."""
_PRESENTATION_FORM = re.compile("[\ufb50-\ufdff\ufe70-\ufefc\uff01-\uff5e]")
"""Arabic letters in one joining form, and the full-width digits and letters of Asian keyboards."""
_NUMBER = re.compile(r"-?\d+([.,]\d+)?([eE][-+]\d\d)?", re.ASCII)
_MISSING = {"", "nan", "na", "n/a", "#n/a", "<na>", "none", "null", "inf", "-inf"}
_MISSING |= {"#ref!", "#value!", "#div/0!", "#name?", "#num!"}  # The errors of a spreadsheet.


def normalised(label: str) -> str:
    """Labels that look the same become the same. "03" and "3", or "a" and "A", stay apart."""
    label = _INVISIBLE.sub("", label)
    label = _PRESENTATION_FORM.sub(lambda form: unicodedata.normalize("NFKC", form[0]), label)
    return unicodedata.normalize("NFC", label).strip()


def whole_numbers(labels: Sequence[str]) -> list[str]:
    """If the labels are whole numbers: 3.0 becomes 3, and NaN becomes an empty label."""
    distinct = set(labels)
    missing = {label for label in distinct if label.lower() in _MISSING}
    numbers = distinct - missing
    if not all(map(_NUMBER.fullmatch, numbers)):
        return list(labels)
    values = {label: float(label.replace(",", ".")) for label in numbers if not label.isdecimal()}
    plain = dict.fromkeys(missing, "")
    if all(value.is_integer() for value in values.values()):
        plain |= {label: str(int(value)) for label, value in values.items()}
    return [plain.get(label, label) for label in labels]


def new_labels(old: Sequence[str], wanted: str) -> dict[str, str]:
    """From each old label to its new one. Giving two classes one name merges them.

    `wanted` is an alphabet, or a list with commas between: of OLD=NEW, or of new names in order.
    """
    if not wanted.strip():
        return {label: label for label in old}
    if wanted.strip() in ALPHABETS:
        return _in_alphabet(old, wanted.strip())
    names = [normalised(name) for name in wanted.split(",")]
    pairs = [re.fullmatch(r"(.+?)\s*=\s*(.+)", name) for name in names]
    if all(pairs):
        renamed = {pair[1]: pair[2] for pair in pairs if pair}
        if unknown := [label for label in renamed if label not in old]:
            raise CharrecError("there is no class {} to rename", unknown[0])
        return {label: renamed.get(label, label) for label in old}
    return _in_order(old, list(filter(None, names)))


def _in_order(old: Sequence[str], names: Sequence[str]) -> dict[str, str]:
    if len(names) != len(old):
        raise CharrecError("{} label names were given, for {} classes", len(names), len(old))
    return dict(zip(old, names, strict=True))


def _in_alphabet(old: Sequence[str], alphabet: str) -> dict[str, str]:
    """Classes are matched by their names, or by their numbers. Never by how their names sort."""
    members = ALPHABETS[alphabet].members
    # "Beh", or "seven" from "Digit seven".
    by_name = {each.name.lower().split("digit ")[-1]: label for label, each in members.items()}
    by_name |= {label: label for label in members}
    named = {label: by_name.get(label.lower().strip("0123456789 ._-") or label) for label in old}
    if all(named.values()):
        return {label: new for label, new in named.items() if new}

    numbers = {label: int(found[0]) for label in old if (found := re.search(r"\d{1,9}", label))}
    if len(set(numbers.values())) == len(old):
        by_number = _in_order(sorted(old, key=numbers.__getitem__), list(members))
        if all(named[label] in (None, new) for label, new in by_number.items() if label[-1] > "9"):
            return {label: by_number[label] for label in old}
    unknown = next(label for label, new in named.items() if not new)
    raise CharrecError(
        "the class {} is not the name or number of a character in {}: "
        "give each new name as OLD=NEW, with commas between",
        unknown,
        alphabet,
    )
