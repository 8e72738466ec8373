"""Sets that a user draws: new alphabets, and corrections in My handwriting."""

import dataclasses
import unicodedata
from collections.abc import Sequence

import msgspec
import numpy as np

from training.datasets.samples import Sample, SampleSet, SetInfo
from training.datasets.storage.packing import collect
from training.datasets.storage.user_database import query, transaction
from training.errors import CharrecError
from training.ink.glyph import Strokes, as_strokes
from training.jobs import Job
from training.limits import MAX_CLASSES

MY_HANDWRITING = "My handwriting"
DESCRIPTION = "Drawn in charrec"


def typed_labels(text: str) -> list[str]:
    """Classes as a person types them: one a line, or with commas between, or else with spaces."""
    text = unicodedata.normalize("NFC", text.strip())
    words = text.split()
    # A comma with spaces all round is a class of its own.
    has_commas = any(len(word) > 1 and set(word) & set(",،") for word in words)
    if has_commas:
        words = text.replace("،", ",").replace("\n", ",").split(",")
    elif any(len(line.split()) == 1 for line in text.splitlines()):
        words = text.splitlines()
    return list(dict.fromkeys(filter(None, map(str.strip, words))))


def create(name: str, labels: Sequence[str]) -> None:
    if not 2 <= len(labels) <= MAX_CLASSES:
        raise CharrecError("a set needs from 2 to {:,} classes", MAX_CLASSES)
    with transaction() as database:
        database.execute("INSERT INTO sets VALUES (?, ?)", (name, _json(labels)))


def add_drawing(name: str, label: str, strokes: Strokes) -> int:
    """Returns the drawing's id once it is safe on the disk. A new set or label is added too."""
    points = _json([stroke.tolist() for stroke in strokes])
    with transaction() as database:
        known = database.execute("SELECT labels FROM sets WHERE name = ?", (name,)).fetchone()
        labels = list(dict.fromkeys([*(msgspec.json.decode(known[0]) if known else ()), label]))
        database.execute(
            "INSERT INTO sets VALUES (?, ?) ON CONFLICT DO UPDATE SET labels = excluded.labels",
            (name, _json(labels)),
        )
        added = database.execute(
            "INSERT INTO drawings (set_name, label, strokes) VALUES (?, ?, ?)",
            (name, label, points),
        )
    assert added.lastrowid
    return added.lastrowid


def remove_drawing(drawing_id: int) -> None:
    with transaction() as database:
        database.execute("DELETE FROM drawings WHERE id = ?", (drawing_id,))


def delete(name: str) -> None:
    with transaction() as database:
        database.execute("DELETE FROM sets WHERE name = ?", (name,))
        database.execute("DELETE FROM fixes WHERE set_name = ?", (name,))


def drawn_sets() -> dict[str, SetInfo]:
    """Their labels are in the order in which they were typed."""
    found = query(
        "SELECT name, labels, COUNT(id) FROM sets LEFT JOIN drawings ON name = set_name"
        " GROUP BY name ORDER BY name"
    )
    return {
        name: SetInfo(
            name=name,
            labels=tuple(msgspec.json.decode(labels)),
            samples=count,
            description=DESCRIPTION,
        )
        for name, labels, count in found
    }


def class_counts(name: str) -> dict[str, int]:
    counts = query("SELECT label, COUNT(*) FROM drawings WHERE set_name = ? GROUP BY label", name)
    return dict.fromkeys(drawn_sets()[name].labels, 0) | dict(counts)


def load(info: SetInfo) -> Job[SampleSet]:
    found = query(
        "SELECT id, label, strokes FROM drawings WHERE set_name = ? ORDER BY id", info.name
    )
    drawings = (Sample(as_strokes(msgspec.json.decode(text)), label) for _, label, text in found)
    samples = yield from collect(info, drawings)
    return dataclasses.replace(samples, ids=np.array([each[0] for each in found], np.int64))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
