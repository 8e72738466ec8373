"""The set that is being taught: its classes, whose turn it is, and the edits to undo. No Qt."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from training.datasets.labels import normalised
from training.datasets.storage import drawn
from training.datasets.storage.drawing import Drawing
from training.datasets.storage.fixes import checked_label
from training.errors import CharrecError
from training.messages import Message, first_few

ENOUGH = 5
"""Samples of a class, for a good first model."""


class Edit(NamedTuple):
    summary: Message
    do: Callable[[], object]
    undo: Callable[[], object]
    added: Sequence[Drawing] = ()


class TaughtSet:
    """Each edit is stored at once, and returns a summary for the user."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.classes: dict[str, list[int]] = {}
        """The ids of each class's samples."""
        self.current = ""
        """The class that the next sample goes to. Empty when there is no class."""
        self.done: list[Edit] = []
        self.undone: list[Edit] = []
        self.reload()

    @property
    def can_train(self) -> bool:
        return sum(map(bool, self.classes.values())) > 1

    def progress(self) -> tuple[int, int]:
        """How many of the first few samples of each class there are, and should be."""
        have = sum(min(len(ids), ENOUGH) for ids in self.classes.values())
        return have, ENOUGH * len(self.classes)

    def reload(self) -> None:
        self.classes = drawn.classes_of(self.name)
        if self.current not in self.classes:
            self.take_turn()

    def take_turn(self) -> None:
        """Classes take turns, so that each one's drawings differ as they will in use."""
        self.current = min(self.classes, key=lambda label: len(self.classes[label]), default="")

    def add_classes(self, labels: Sequence[str]) -> Message:
        new = [label for label in labels if label not in self.classes]
        if not new:
            raise CharrecError("{} already has a class {}", self.name, labels[0])
        summary = self._add(Message("Classes added: {}", len(new)), (), new)
        self.current = new[0]
        return summary

    def add_samples(self, samples: Sequence[Drawing]) -> Message:
        labels = list(dict.fromkeys(sample.label for sample in samples))
        summary = Message("Samples added to {}: {}", first_few(labels, 4, ", "), len(samples))
        return self._add(summary, samples, [label for label in labels if label not in self.classes])

    def rename_class(self, old: str, new: str) -> Message | None:
        if (new := checked_label(new)) == old:
            return None
        rename, summary = (
            partial(drawn.rename_class, self.name),
            Message("Renamed {} to {}", old, new),
        )
        self._apply(Edit(summary, partial(rename, old, new), partial(rename, new, old)))
        self.current = new
        return summary

    def remove_class(self, label: str) -> Message:
        return self._remove(Message("Removed the class {}", label), self.classes[label], [label])

    def remove_sample(self, sample_id: int) -> Message:
        return self._remove(Message("Removed a sample"), [sample_id], [])

    def undo(self) -> Edit:
        self.done[-1].undo()
        self.undone.append(self.done.pop())
        self.reload()
        return self.undone[-1]

    def redo(self) -> Edit:
        self.undone[-1].do()
        self.done.append(self.undone.pop())
        self.reload()
        return self.done[-1]

    def _add(self, summary: Message, samples: Sequence[Drawing], new: Sequence[str]) -> Message:
        order = [*self.classes, *new]
        added = drawn.add(self.name, samples, order)
        again = partial(drawn.add, self.name, added, order)
        undo = partial(drawn.remove, self.name, [sample.id for sample in added], new)
        self._record(Edit(summary, again, undo, added))
        return summary

    def _remove(self, summary: Message, ids: Sequence[int], labels: Sequence[str]) -> Message:
        put_back = partial(drawn.add, self.name, drawn.drawings(ids), list(self.classes))
        self._apply(Edit(summary, partial(drawn.remove, self.name, ids, labels), put_back))
        return summary

    def _apply(self, edit: Edit) -> None:
        edit.do()
        self._record(edit)

    def _record(self, edit: Edit) -> None:
        self.done.append(edit)
        self.undone.clear()
        self.reload()


def typed_labels(text: str) -> list[str]:
    """Classes as a person types them: one a line, or with commas between, or else with spaces."""
    text = normalised(text)
    words = text.split()
    # A comma with spaces all round is a class of its own.
    has_commas = any(len(word) > 1 and set(word) & set(",،") for word in words)
    if has_commas:
        words = text.replace("،", ",").replace("\n", ",").split(",")
    elif any(len(line.split()) == 1 for line in text.splitlines()):
        words = text.splitlines()
    return list(dict.fromkeys(filter(None, map(str.strip, words))))
