"""EMNIST and AHCD store their pictures sideways, and their labels as numbers.

A file's name only suggests that it is one of these. Its layout and its pictures must agree.
"""

import re
from collections.abc import Sequence
from string import ascii_uppercase, digits

import numpy as np

from training.datasets.alphabets import ARABIC
from training.datasets.readers.description import NONE, Description
from training.datasets.readers.files import File, Source
from training.datasets.readers.split_names import without_split
from training.datasets.readers.table_layout import text_of
from training.errors import CharrecError
from training.ink.glyph import Array
from training.messages import Message

_EMNIST = re.compile(r"emnist[-_](balanced|byclass|bymerge|digits|letters|mnist)[-_](train|test)")
_LOEY = re.compile(r"csv(train|test)images \d+k? ?x ?(1024|784)")
"""AHCD, and MADBase as the same author published it."""
_AHCD_ROWS_PER_WRITER = {"train": 224, "test": 56}
_MERGED = dict(enumerate(digits + ascii_uppercase + "abdefghnqrt"))
_MAPPINGS = {
    "ahcd": dict(enumerate(ARABIC, start=1)),
    "letters": dict(enumerate(ascii_uppercase, start=1)),
    "balanced": _MERGED,
    "bymerge": _MERGED,
    "byclass": dict(enumerate(digits + ascii_uppercase + ascii_uppercase.lower())),
}
_CLEAR_SHARE = 0.7
"""Of pictures that agree. About 0.9 of upright digits are taller than wide."""
_ENOUGH_PICTURES, _MOST_PICTURES = 20, 300


def is_ahcd(file: File) -> bool:
    return bool(_LOEY.match(file.name)) and "1024" in file.name


def ahcd_writers(file: File, count: int) -> list[str]:
    """Both splits hold the same writers, in equal blocks of rows."""
    size = _AHCD_ROWS_PER_WRITER["test" if "test" in file.name else "train"]
    return [str(row // size) for row in range(count)]


def is_sideways(
    file: File, pictures: Array, labels: Sequence[str], description: Description
) -> bool:
    """Takes the first few pictures of a file with no header, and their labels."""
    is_published = bool(_EMNIST.match(file.name) or _LOEY.match(file.name))
    if is_ahcd(file):  # Of the Arabic letters, only alef is clearly tall.
        pictures = pictures[[label == "1" for label in labels[: len(pictures)]]]
    wide, tall = _shapes(pictures)
    if is_published or "emnist" in file.name:
        if wide or (is_published and not tall):
            description.transposed = True
            description.guesses.append(
                Message("{} is published sideways, so its pictures are turned upright", file.key)
            )
            return True
    elif wide and len(pictures) >= _ENOUGH_PICTURES and set(digits) <= set(labels):
        description.guesses.append(
            Message(
                "The pictures in {} look sideways: `data import --transpose` turns them", file.key
            )
        )
    return False


def mapped_labels(
    file: File, labels: list[str], source: Source, description: Description
) -> tuple[list[str], list[File]]:
    """Through a file such as emnist-letters-mapping.txt, which is returned too, or as published."""
    files = {
        each.key: each
        for each in source.with_suffix("mapping.txt")
        if set(without_split(each.name)) - {"mapping", "txt"} <= set(without_split(file.name))
    }
    found = _EMNIST.match(file.name)
    published = _MAPPINGS.get("ahcd" if is_ahcd(file) else found[1] if found else "")
    options: dict[str, str] = {name: name for name in files}
    if published:
        options["published"] = Message("As published")
    if not options or not all(label.isdecimal() for label in set(labels) if label):
        return labels, []
    options[NONE] = Message("Keep the numbers")
    chosen = description.choose("mapping", Message("Class names"), options, next(iter(options)))
    if chosen == NONE:
        return labels, []
    numbered = _read_mapping(files[chosen]) if chosen in files else published or {}
    mapping = {str(number): label for number, label in numbered.items()}
    if unknown := sorted(set(labels) - {"", *mapping}):
        raise CharrecError(
            "{} has the label {}, which its mapping lacks: "
            "keep the numbers with `data import --mapping none`",
            file,
            unknown[0],
        )
    examples = ", ".join(f"{number} = {label}" for number, label in list(mapping.items())[-3:])
    description.guesses.append(Message("Numbered labels become characters, as in {}", examples))
    return [mapping.get(label, "") for label in labels], [files[chosen]] if chosen in files else []


def _read_mapping(file: File) -> dict[int, str]:
    """Each line has a label's number, and then the code of one or two characters."""
    with file.opened() as opened:
        rows = [line.split() for line in text_of(opened).read(10**6).splitlines() if line.strip()]
        try:
            return {
                int(row[0]): chr(int(row[1])) if row[1][1:].isdecimal() else row[1] for row in rows
            }
        except (ValueError, IndexError, OverflowError) as error:
            raise CharrecError("each line must have a number and a character's code") from error


def _shapes(pictures: Array) -> tuple[bool, bool]:
    """Whether the ink is clearly wide, and whether it is clearly tall."""
    if not len(pictures):
        return False, False
    pictures = pictures[:_MOST_PICTURES]
    ink = np.abs(pictures - np.median(pictures)) + 1e-6
    width, height = (_spread(ink.sum(axis=axis)) for axis in (1, 2))
    margin = 1.1  # Noise and round shapes count as neither.
    wide, tall = (width > margin * height).mean(), (height > margin * width).mean()
    return bool(wide >= _CLEAR_SHARE), bool(tall >= _CLEAR_SHARE)


def _spread(profiles: Array) -> Array:
    """The variance of the ink's position, for each picture."""
    weights, positions = (
        profiles / profiles.sum(axis=1, keepdims=True),
        np.arange(profiles.shape[1]),
    )
    return np.asarray(weights @ positions**2 - (weights @ positions) ** 2)
