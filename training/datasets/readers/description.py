"""What a user's files hold and how they will be read, as a record that can be shown."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from training.datasets.readers.files import File, Source
from training.datasets.readers.split_names import split_named
from training.datasets.samples import SPLITS, Sample, Split
from training.errors import CharrecError
from training.messages import Message, joined

T = TypeVar("T")
NONE, SKIP = "none", "skip"
_NAMES_SHOWN = 10
_SPLIT_OPTIONS = {
    "train": Message("Training"),
    "validation": Message("Validation"),
    "test": Message("Test"),
    SKIP: Message("Leave out"),
}


@dataclass(frozen=True)
class Choices:
    """What the user has decided. Each is a flag of `data import`. An empty one is worked out."""

    form: str = ""
    labels_from: str = ""
    labels_file: Path | None = None
    label_column: str = ""
    join: str = ""
    mapping: str = ""
    split_column: str = ""
    split_as: Mapping[str, str] = field(default_factory=dict)
    """From the name of a folder, a file or a value in a column, to its split."""
    zip_encoding: str = ""
    broken: str = ""


class Choice(NamedTuple):
    """A decision that was made for a source, and that the user can change."""

    name: str
    """A field of `Choices`."""
    subject: str
    """The key in that field, if it is a mapping."""
    title: Message
    options: Mapping[str, str]
    """Each value, with its description."""
    value: str | None
    """None while the user has to decide."""

    def as_flag(self, value: str) -> str:
        subject = f"{self.subject}=" if self.subject else ""
        return f"--{self.name.replace('_', '-')} {subject}{value}"


class Part(NamedTuple):
    """Samples that are read together, from one table, say, or from all the pictures."""

    files: Sequence[File]
    labels: Message
    """Where the labels come from."""
    read: Callable[[], Iterator[Sample]]
    size: int = 0
    """The number of samples, or zero if unknown."""


@dataclass
class Description:
    name: str
    given: Choices
    form: str = ""
    parts: list[Part] = field(default_factory=list)
    choices: dict[tuple[str, str], Choice] = field(default_factory=dict)
    transposed: bool = False
    """Whether the publisher stores the pictures sideways, so that reading turns them upright."""
    guesses: list[Message] = field(default_factory=list)
    left_out: dict[Message, list[str]] = field(default_factory=dict)
    """Each reason, with the files, arrays, columns or rows that it applies to."""
    question: Message | None = None
    """What the user has to decide before the source can be read."""
    problem: CharrecError | None = None
    """Why the source cannot be read. For a question, this also names the flag."""

    def choose(
        self,
        name: str,
        title: Message,
        options: Mapping[str, str],
        default: str | Message,
        subject: str = "",
        aliases: Mapping[str, str] | None = None,
    ) -> str:
        """The user's value, or else the default. A `Message` as the default is a question."""
        given = getattr(self.given, name)
        value = (given.get(subject) if subject else given) or default
        if aliases and value not in options:
            value = aliases.get(value.lower(), value)
        is_valid = not isinstance(value, Message) and value in options
        choice = Choice(name, subject, title, options, value if is_valid else None)
        self.choices[name, subject] = choice
        if is_valid:
            return value
        if not isinstance(value, Message):
            value = Message("{} does not apply here", choice.as_flag(value))
        self.question = value
        raise CharrecError("{}: say which with {}", value, choice.as_flag("|".join(options)))

    def split_of(self, name: str, default: str | None, is_folder: bool = False) -> str:
        """A split or SKIP, or NONE for a folder that is no split. With no default, it asks."""
        options = _SPLIT_OPTIONS | ({NONE: Message("Not a split")} if is_folder else {})
        question = Message("{!r} could be for training or held out", name)
        return self.choose(
            "split_as", Message("Split of {}", name), options, default or question, name
        )

    def splits_of(
        self, names: Mapping[T, str], guesses: Mapping[T, Split | None]
    ) -> dict[T, Split]:
        """The splits of files or arrays, without those that the user leaves out."""
        found = set(guesses.values()) - {None}
        # Beside "train", another name could mean more of it, or held-out samples.
        unnamed = None if "train" in found else "train"
        splits: dict[T, Split] = {}
        for each, name in names.items():
            value = guesses[each] or unnamed
            if found or name in self.given.split_as:
                value = self.split_of(name, value)
            if value in SPLITS:
                splits[each] = value
            else:
                self.leave_out([name], Message("as you chose"))
        return splits

    def file_splits(self, files: Iterable[File], by_name: bool = True) -> dict[File, Split]:
        """By the file's name, or else by the innermost folder that names a split."""
        names = {file: file.key for file in files}
        guesses = {
            file: next(filter(None, map(split_named, reversed(file.path.parts))), None)
            for file in names
        }
        return self.splits_of(names, guesses if by_name else dict.fromkeys(names))

    def leave_out(self, names: Iterable[str], reason: Message) -> None:
        for name in names:
            self.left_out.setdefault(reason, []).append(name)

    def skip_or_stop(self, name: str, cause: Message) -> None:
        """For a sample that is broken, or lacks its label."""
        options = {"stop": Message("Stop"), SKIP: Message("Leave out")}
        if self.choose("broken", Message("Broken samples"), options, "stop") != SKIP:
            raise CharrecError(
                "{}: {} (`data import --broken skip` leaves such samples out)", name, cause
            )
        self.leave_out([name], cause)

    def outline(self) -> list[Message]:
        """The files that are read, and where their labels come from."""
        files = list(dict.fromkeys(file.key for part in self.parts for file in part.files))
        origins = list(dict.fromkeys(part.labels for part in self.parts))
        lines = (
            Message("Reads {}", listed(files, 4)),
            Message("The labels come from {}", listed(origins, 3)),
        )
        return list(lines) if files else []

    def notes(self) -> tuple[Message, ...]:
        left_out = (
            Message("Left out ({}): {}", reason, listed(list(dict.fromkeys(names))))
            for reason, names in self.left_out.items()
        )
        return (*dict.fromkeys(self.guesses), *left_out)


class Format(NamedTuple):
    name: str
    title: Message
    suffixes: tuple[str, ...]
    describe: Callable[[Source, list[File], Description], None]
    """Takes the files that have these suffixes, and adds parts and choices to the description."""
    holds_a_set: Callable[[list[File]], bool] = bool
    """Asked only if a folder also has files of another format."""


def listed(names: Sequence[str], most: int = _NAMES_SHOWN) -> str:
    shown = joined(", ", names[:most])
    return shown if len(names) <= most else Message("{} and {:,} more", shown, len(names) - most)
