"""Sets that a user makes by hand: taught classes, and corrections in My handwriting."""

import dataclasses
import itertools
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import msgspec
import numpy as np

from training.datasets.samples import Sample, SampleSet, SetInfo
from training.datasets.storage.drawing import Drawing
from training.datasets.storage.fixes import ANY_DIGEST, checked_label, stored_fixes
from training.datasets.storage.packing import collect
from training.datasets.storage.store import stored_sets
from training.datasets.storage.user_database import query, transaction
from training.errors import CharrecError
from training.ink.glyph import Strokes
from training.jobs import Job
from training.limits import MAX_CLASSES

MY_HANDWRITING = "My handwriting"
DESCRIPTION = "Drawn in charrec"
_SET_NAMED = "name = ? AND deleted IS NULL"


class DeletedSet(NamedTuple):
    id: int
    name: str
    samples: int
    deleted: str
    """When, in UTC, as YYYY-MM-DD HH:MM:SS."""


def create(name: str, labels: Sequence[str] = ()) -> None:
    if name in drawn_sets():
        raise CharrecError("the name {} is taken", name)
    add(name, (), labels)


def add(name: str, drawings: Iterable[Drawing], labels: Iterable[str] = ()) -> list[Drawing]:
    """Store drawings and classes, in a new set if need be. Returns the drawings with their ids.

    `labels` come first in the set's list of classes. A drawing that was removed keeps its id, and
    so its position and its fixes.
    """
    added = []
    with _editing(name, may_create=True) as (database, set_id, classes):
        classes[:0] = labels
        for drawing in drawings:
            inserted = database.execute(
                "INSERT INTO drawings (label, strokes, picture, file_name, id, set_id)"
                " VALUES (?, ?, ?, ?, NULLIF(?, 0), ?)",
                (*drawing, set_id),
            )
            added.append(drawing._replace(id=inserted.lastrowid or 0))
            classes.append(drawing.label)
    return added


def add_drawing(name: str, label: str, strokes: Strokes) -> int:
    """Returns the drawing's id once it is safe on the disk."""
    return add(name, [Drawing.of(label, strokes)])[0].id


def remove(name: str, ids: Iterable[int], labels: Iterable[str] = ()) -> None:
    """Remove drawings, and classes from the set's list."""
    with _editing(name) as (database, set_id, classes):
        database.executemany(
            "DELETE FROM drawings WHERE id = ? AND set_id = ?", [(each, set_id) for each in ids]
        )
        removed = set(labels)
        classes[:] = [label for label in classes if label not in removed]


def remove_drawing(drawing_id: int) -> None:
    owner = "SELECT name FROM sets JOIN drawings ON set_id = sets.id AND deleted IS NULL"
    for (name,) in query(f"{owner} WHERE drawings.id = ?", drawing_id):
        remove(name, [drawing_id])


def rename_class(name: str, old: str, new: str) -> None:
    """Fixes that give samples the old label give them the new one."""
    new = checked_label(new)
    if new in class_counts(name):
        raise CharrecError("{} already has a class {}", name, new)
    with _editing(name) as (database, set_id, classes):
        classes[:] = [new if label == old else label for label in classes]
        database.execute(
            "UPDATE drawings SET label = ? WHERE label = ? AND set_id = ?", (new, old, set_id)
        )
        database.execute(
            "UPDATE fixes SET label = ? WHERE label = ? AND set_name = ? AND digest = ?",
            (new, old, name, ANY_DIGEST),
        )


def delete(name: str) -> None:
    """The set is only put aside, with its fixes: see `restore`."""
    with _editing(name) as (database, set_id, _):
        database.execute("UPDATE sets SET deleted = CURRENT_TIMESTAMP WHERE id = ?", (set_id,))
        _move_fixes(database, (name, ANY_DIGEST), (name, f"deleted {set_id}"))


def deleted_sets() -> list[DeletedSet]:
    """The latest first. Several may have the same name."""
    found = query(
        "SELECT id, name, (SELECT COUNT(*) FROM drawings WHERE set_id = sets.id), deleted"
        " FROM sets WHERE deleted IS NOT NULL ORDER BY revision DESC"
    )
    return [DeletedSet(*row) for row in found]


def restore(name: str, set_id: int | None = None) -> str:
    """Bring back the latest deleted set of this name, or the one with this id.

    Returns its name, which has a number added if another set has taken the old one.
    """
    ids = [each.id for each in deleted_sets() if each.name == name and set_id in (None, each.id)]
    if not ids:
        raise CharrecError("no drawn set named {} has been deleted", name)
    taken = {*drawn_sets(), *(info.name for info in stored_sets())}
    names = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    free = next(each for each in names if each not in taken)
    with transaction() as database:
        database.execute("UPDATE sets SET name = ?, deleted = NULL WHERE id = ?", (free, ids[0]))
        _move_fixes(database, (name, f"deleted {ids[0]}"), (free, ANY_DIGEST))
    return free


def drawn_sets() -> dict[str, SetInfo]:
    """Their labels are in the order in which they were typed."""
    found = query(
        "SELECT name, labels, revision, (SELECT COUNT(*) FROM drawings WHERE set_id = sets.id)"
        " FROM sets WHERE deleted IS NULL ORDER BY name"
    )
    return {
        name: SetInfo(
            name=name,
            labels=tuple(msgspec.json.decode(labels)),
            samples=count,
            description=DESCRIPTION,
            revision=revision,
        )
        for name, labels, revision, count in found
    }


def drawings(ids: Sequence[int]) -> list[Drawing]:
    """As they were added, without fixes, in order of id."""
    found = query(
        "SELECT label, strokes, picture, file_name, id FROM drawings"
        " WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id",
        _json(ids),
    )
    return [Drawing(*row) for row in found]


def classes_of(name: str) -> dict[str, list[int]]:
    """The ids of each class's drawings, as the set's fixes leave them: moved, or left out."""
    moved: dict[int, str] = {}
    left_out: dict[int, bool] = {}
    for ids, label, excluded in stored_fixes(name, ANY_DIGEST):
        if label:
            moved |= dict.fromkeys(ids.tolist(), label)
        else:
            left_out |= dict.fromkeys(ids.tolist(), excluded)
    classes: dict[str, list[int]] = {label: [] for label in _info(name).labels}
    for drawing_id, label in _labels_by_id(name).items():
        if not left_out.get(drawing_id):
            classes.setdefault(moved.get(drawing_id, label), []).append(drawing_id)
    return classes


def class_counts(name: str) -> dict[str, int]:
    return {label: len(members) for label, members in classes_of(name).items()}


def load(info: SetInfo) -> Job[SampleSet]:
    found = drawings(list(_labels_by_id(info.name)))
    samples = yield from collect(
        info, (Sample(each.glyph(), each.label, source=each.file_name) for each in found)
    )
    return dataclasses.replace(samples, ids=np.array([each.id for each in found], np.int64))


def _info(name: str) -> SetInfo:
    if info := drawn_sets().get(name):
        return info
    raise CharrecError("there is no drawn set named {}", name)


def _labels_by_id(name: str) -> dict[int, str]:
    in_set = f"set_id = (SELECT id FROM sets WHERE {_SET_NAMED})"
    return dict(query(f"SELECT id, label FROM drawings WHERE {in_set} ORDER BY id", name))


@contextmanager
def _editing(
    name: str, may_create: bool = False
) -> Iterator[tuple[sqlite3.Connection, int, list[str]]]:
    """A transaction on one set: gives its id and its list of classes, which the block may edit."""
    with transaction() as database:
        if may_create:
            database.execute("INSERT OR IGNORE INTO sets (name, labels) VALUES (?, '[]')", (name,))
        row = database.execute(
            f"SELECT id, labels FROM sets WHERE {_SET_NAMED}", (name,)
        ).fetchone()
        if not row:
            raise CharrecError("there is no drawn set named {}", name)
        set_id, classes = row[0], msgspec.json.decode(row[1])
        yield database, set_id, classes
        labels = list(dict.fromkeys(classes))
        if len(labels) > MAX_CLASSES:
            raise CharrecError("{} has more than {:,} classes", name, MAX_CLASSES)
        # Revisions count across all sets, so a new set never has that of a deleted namesake.
        database.execute(
            "UPDATE sets SET labels = ?, revision = (SELECT MAX(revision) + 1 FROM sets)"
            " WHERE id = ?",
            (_json(labels), set_id),
        )


def _move_fixes(database: sqlite3.Connection, old: tuple[str, str], new: tuple[str, str]) -> None:
    database.execute(
        "UPDATE fixes SET set_name = ?, digest = ? WHERE set_name = ? AND digest = ?", (*new, *old)
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
