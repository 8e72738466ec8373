"""What the folders above a picture say: its split, and the names that could be its class."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from training.datasets.readers.description import NONE, SKIP, Description
from training.datasets.readers.split_names import GENERAL_WORDS, names_only_a_split, split_named
from training.messages import Message

Folder = tuple[str, ...]
COPY_MARK = (
    r"(?i:\s*\((\d+|(\w+ )?copy)\)|([-_ ]+)(copy|copie|copia|cópia|kopie|копия|نسخة)[-_ ]?\d*)+"
)
"""What a file manager adds to the name of a copy."""
_SAYS_NOTHING = re.compile(f"(?i)({GENERAL_WORDS}|unlabell?ed|png|jpe?g)")


class Position(NamedTuple):
    split: str
    """Empty if no folder names one. It may be SKIP."""
    names: Folder
    """The other folders, from the outermost, without those that say nothing."""


def positions(
    folders: Collection[Folder], is_named: bool, description: Description
) -> dict[Folder, Position]:
    """With `is_named`, the outermost folder is a path that the user gave as one split."""
    children: dict[Folder, set[str]] = defaultdict(set)
    for folder in folders:
        for depth, name in enumerate(folder):
            children[folder[:depth]].add(name)

    splits: dict[Folder, str] = {}
    for parent, names in children.items():
        for name in sorted(names):
            is_leaf = (*parent, name) not in children
            is_inside = any(parent[: depth + 1] in splits for depth in range(len(parent)))
            guess = split_named(name)
            if not (is_named and not parent) and not _is_split(name, names, is_leaf, is_inside):
                guess = None
            if guess or name in description.given.split_as:
                splits[*parent, name] = description.split_of(name, guess, is_folder=True)
    splits = {folder: split for folder, split in splits.items() if split != NONE}
    splits |= _unknown_splits(folders, splits, description)
    found = {folder: _position(folder, splits, description) for folder in folders}
    return _without_copies(_without_wrapper(found), description)


def is_plain_class_name(name: str) -> bool:
    """Whether a folder of this name is always read as a class of this name."""
    return not (split_named(name) or _SAYS_NOTHING.fullmatch(name) or re.search(COPY_MARK, name))


def _is_split(name: str, siblings: Iterable[str], is_leaf: bool, is_inside_split: bool) -> bool:
    others = [split_named(each) for each in siblings if each != name]
    if names_only_a_split(name):
        # In train/car and train/train, the second is a class.
        return not (is_inside_split and is_leaf and None in others)
    # mnist_test is a split beside mnist_train, but "test tube" among classes is not.
    return any(others) or (bool(others) and not is_leaf)


def _position(folder: Folder, splits: dict[Folder, str], description: Description) -> Position:
    split, names = "", []
    for depth, name in enumerate(folder, start=1):
        if folder[:depth] in splits:
            split = SKIP if split == SKIP else splits[folder[:depth]]
        elif not _SAYS_NOTHING.fullmatch(name) or description.given.split_as.get(name) == NONE:
            names.append(name)
    return Position(split, tuple(names))


def _unknown_splits(
    folders: Collection[Folder], splits: dict[Folder, str], description: Description
) -> dict[Folder, str]:
    """Folders such as "extra", which stand beside the splits and are none of them."""
    found = {folder: _position(folder, splits, description) for folder in folders}
    parents = {folder[:-1] for folder in splits}
    stated = {each.split for each in found.values()} - {""}
    unknown: dict[Folder, str] = {}
    for folder, (split, names) in found.items():
        start = next((n for n in range(len(folder)) if folder[:n] in parents), None)
        if split or start is None or description.given.split_as.get(folder[start]) == NONE:
            continue
        usual = max(len(each.names) for each in found.values() if each.split)
        has_classes = usual > len(_position(folder[:start], splits, description).names)
        if len(names) > usual and (has_classes or stated > {"train"}):
            default = None
        elif has_classes and "train" in stated:
            default = SKIP  # Such as a folder of figures.
        else:
            continue
        unknown[folder[: start + 1]] = description.split_of(folder[start], default, is_folder=True)
    return unknown


def _without_wrapper(found: dict[Folder, Position]) -> dict[Folder, Position]:
    """A folder around all the others names the set, not a class."""
    names = [each.names for each in found.values() if each.names and each.split != SKIP]
    if not names:
        return found
    shared = min(len(os.path.commonprefix(names)), max(map(len, names)) - 1)  # noqa: RUF071
    return {folder: each._replace(names=each.names[shared:]) for folder, each in found.items()}


def _without_copies(
    found: dict[Folder, Position], description: Description
) -> dict[Folder, Position]:
    names = {name for each in found.values() for name in each.names}
    originals = {name: re.sub(f"{COPY_MARK}$", "", name) for name in sorted(names)}
    copies = {name: each for name, each in originals.items() if each != name and each in names}
    description.guesses += [
        Message("The folder {} is read as a copy of {}", *pair) for pair in copies.items()
    ]
    return {
        folder: each._replace(names=tuple(copies.get(name, name) for name in each.names))
        for folder, each in found.items()
    }
