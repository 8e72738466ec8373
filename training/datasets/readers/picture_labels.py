"""Decide where the labels of pictures come from: a table, their names, or a level of folders."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from string import ascii_lowercase

from training.datasets.labels import normalised
from training.datasets.readers.description import Description, listed
from training.datasets.readers.files import File
from training.datasets.readers.picture_folders import COPY_MARK, Folder
from training.messages import Message

Labels = list[str]
"""One for each picture, and empty where it has none."""
_TABLE, _NAME, _FOLDER = "table", "name", "folder"
_LABEL_IN_NAME = re.compile(rf"(?i:(?:^|_)label_)(?P<label>[^_]+?)(?:{COPY_MARK}| \d+)?$")
WRITER_NAME = re.compile(r"(?i)(writer|user|person|subject|student|session|batch|[wsp])[-_ ]?\d+")


def label_in_name(stem: str) -> str:
    """Such as 3, in id_1_label_3 and in id_1_label_3 - Copy."""
    found = _LABEL_IN_NAME.search(stem)
    return found["label"] if found else ""


def choose_labels(
    files: Sequence[File], folders: Sequence[Folder], in_table: Labels, description: Description
) -> tuple[Message, Labels, Labels]:
    """Where the labels come from, the labels, and the writers."""
    titles = {
        _TABLE: Message("the table"),
        _NAME: Message("the names of the files"),
        _FOLDER: Message("each picture's own folder"),
    }
    found = {
        _TABLE: in_table,
        _NAME: [label_in_name(file.path.stem) for file in files],
        _FOLDER: [names[-1] if names else "" for names in folders],
    }
    for level in range(1, max(map(len, folders))):
        titles[f"folder-{level}"] = Message("the folders at level {}", level)
        found[f"folder-{level}"] = [
            names[level - 1] if names[level - 1 :] else "" for names in folders
        ]
    found = {key: labels for key, labels in found.items() if any(labels)}
    has_classes = found.keys() & {_TABLE, _NAME} or any(
        all(len(name) == 1 for name in _classes(labels)) for labels in found.values()
    )
    if in_names := [] if has_classes else _characters_in_names(files):
        found[_NAME] = in_names
    if not found:
        return titles[_FOLDER], in_table, in_table
    plain = {key: _normalised(labels) for key, labels in found.items()}
    options = {
        key: Message("{} ({})", titles[key], listed(_classes(plain[key]), 3)) for key in found
    }
    if in_names:
        default = _names_or_folders(files, plain, options)
    elif next(iter(found)) == _FOLDER:
        default = _class_level(plain, options)
    else:
        default = _undisputed(files, plain, titles)
    chosen = description.choose("labels_from", Message("Labels from"), options, default)
    if (len(found) > 1 or in_names) and not description.given.labels_from:
        description.guesses.append(Message("The labels come from {}", options[chosen]))

    labels, writers = found.pop(chosen), [""] * len(files)
    for key, other in found.items():
        if _share_classes(plain[chosen], plain[key]):
            if not _conflicts(plain[chosen], plain[key]):  # They are the same labels, in part.
                labels = [label or another for label, another in zip(labels, other, strict=True)]
        elif key.startswith(_FOLDER) and _crosses(other, labels):
            writers = other
    return options[chosen], labels, writers


def _characters_in_names(files: Sequence[File]) -> Labels:
    """If all the names start with a single character, as 3_001.png does, or all end with one."""
    words = [re.split("[-_ ]+", re.sub(f"{COPY_MARK}$", "", file.path.stem)) for file in files]
    ends = {tuple(each[end] for each in words) for end in (0, -1)}
    likely = [
        end for end in ends if 1 < len(set(end)) < len(end) and _are_characters(set(end), False)
    ]
    return list(likely[0]) if len(likely) == 1 else []


def _names_or_folders(
    files: Sequence[File], found: dict[str, Labels], options: dict[str, Message]
) -> str:
    """The names have single characters, and the folders have words."""
    folders = {key: labels for key, labels in found.items() if key != _NAME}
    names = {name for labels in folders.values() for name in _classes(labels)}
    ends_with_number = all(re.fullmatch(r"\D*\d", file.path.stem) for file in files)
    if len(names) < 2 and ends_with_number:
        return Message("the digit in a name such as {} could be a label or a count", files[0].key)
    if len(names) < 2 or all(map(WRITER_NAME.fullmatch, names)):
        return _NAME
    if ends_with_number:  # As in circle/0.png to circle/9.png.
        return _class_level(folders, options)
    return Message("the classes could be {} or {}", options[_NAME], options[_FOLDER])


def _normalised(labels: Labels) -> Labels:
    plain = {label: normalised(label) for label in set(labels)}
    return [plain[label] for label in labels]


def _classes(labels: Labels) -> list[str]:
    return [label for label in dict.fromkeys(labels) if label]


def _share_classes(labels: Labels, others: Labels) -> bool:
    return bool(set(labels) & set(others) - {""})


def _crosses(groups: Labels, labels: Labels) -> bool:
    """Whether every group has several classes, as a writer would."""
    sizes = Counter(group for group, _ in set(zip(groups, labels, strict=True)))
    return len(sizes) > 1 and min(sizes.values()) > 1


def _conflicts(labels: Labels, others: Labels) -> list[int]:
    """The pictures that the two label differently, if they are both labels at all."""
    pairs = {n: pair for n, pair in enumerate(zip(labels, others, strict=True)) if all(pair)}
    if _share_classes(labels, others):
        return [n for n, (label, other) in pairs.items() if label != other]
    # The folder alef may hold the label 1, and a few pictures that were moved into it.
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for label, other in pairs.values():
        counts[other][label] += 1
    usual = {other: each.most_common(1)[0][0] for other, each in counts.items()}
    odd = [n for n, (label, other) in pairs.items() if label != usual[other]]
    is_one_to_one = 1 < len(usual) == len(set(usual.values()))
    return odd if is_one_to_one and len(odd) <= len(pairs) / 3 else []


def _undisputed(files: Sequence[File], found: dict[str, Labels], titles: dict[str, Message]) -> str:
    """The table or the names, unless something else says otherwise."""
    (first, labels), *others = found.items()
    count = sum(map(bool, labels))
    for key, other in others:
        if conflicts := _conflicts(labels, other):
            examples = [
                Message("{} ({} or {})", files[n].key, labels[n], other[n]) for n in conflicts
            ]
            return Message(
                "{} and {} disagree about {}", titles[first], titles[key], listed(examples, 3)
            )
        is_fuller = count < sum(map(bool, other)) / 2 and len(_classes(other)) > 1
        if is_fuller and not _share_classes(labels, other):
            return Message("the labels could come from {} or {}", titles[first], titles[key])
    return first


def _class_level(found: dict[str, Labels], options: dict[str, Message]) -> str:
    """In both 3/ali and ali/3, the class is the level that has single characters."""
    levels = {key: _classes(labels) for key, labels in found.items()}
    likely = [key for key, names in levels.items() if not all(map(WRITER_NAME.fullmatch, names))]
    if len(likely) > 1:
        inner = levels[_FOLDER]
        # In 7/0, 7/1 and 7/2, the inner folders could as well be writers.
        may_count = _are_characters(inner, True) and not _are_characters(inner, False)
        inner_is_numbered = all(map(str.isdecimal, inner)) and not may_count
        likely = [
            key
            for key in likely
            if _are_characters(levels[key], key == _FOLDER)
            and (key == _FOLDER or not inner_is_numbered or not levels[key][0].isascii())
        ]
    if len(likely) == 1 or len(levels) == 1:
        return (likely or [_FOLDER])[0]
    return Message("the classes could be {} or {}", *[options[key] for key in found][:2])


def _are_characters(names: Collection[str], is_innermost: bool) -> bool:
    """Not if they only count 1, 2, 3 or a, b, c, as writers and batches do too."""
    if any(len(name) > 1 for name in names):
        return False
    run = "".join(sorted(names)).lower()
    countings = ["123456789", ascii_lowercase[:9], *([] if is_innermost else ["012345678"])]
    return not any(each.startswith(run) for each in countings)
