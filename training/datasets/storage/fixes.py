"""Relabel and exclude samples. Fixes lie over a set, whose own files never change."""

import dataclasses
import hashlib

import msgspec
import numpy as np

from training.datasets.labels import normalised
from training.datasets.samples import SampleSet, ordered_labels
from training.datasets.storage.user_database import query, transaction
from training.errors import CharrecError
from training.ink.glyph import Array
from training.limits import MAX_CLASSES

_ID = np.dtype("<i8")
# Fixes name rows, which hold only while the set's digest does. Those of a drawn set name
# drawing ids, which hold as it grows, so they are stored under this digest.
ANY_DIGEST = ""


def checked_label(text: str) -> str:
    label = normalised(text)
    if not label:
        raise CharrecError("a label cannot be empty")
    return label


def relabel(samples: SampleSet, rows: Array, label: str) -> SampleSet:
    label = checked_label(label)
    if len({*samples.info.labels, label}) > MAX_CLASSES:
        raise CharrecError("{} has more than {:,} classes", samples.info.name, MAX_CLASSES)
    return _fix(samples, rows, label, None)


def exclude(samples: SampleSet, rows: Array, excluded: bool = True) -> SampleSet:
    return _fix(samples, rows, None, excluded)


def undo(samples: SampleSet) -> SampleSet:
    """Take back the set's latest fix."""
    with transaction() as database:
        removed = database.execute(
            "DELETE FROM fixes"
            " WHERE id = (SELECT MAX(id) FROM fixes WHERE set_name = ? AND digest = ?)",
            _key(samples),
        )
    if not removed.rowcount:
        raise CharrecError("{} has no fixes to undo", samples.info.name)
    return with_fixes(samples)


def stored_fixes(name: str, digest: str) -> list[tuple[Array, str | None, bool]]:
    """Each fix in order: its rows or ids, and a new label or else whether they are excluded."""
    found = query(
        "SELECT samples, label, excluded FROM fixes WHERE set_name = ? AND digest = ? ORDER BY id",
        name,
        digest,
    )
    return [(np.frombuffer(rows, _ID), label, bool(excluded)) for rows, label, excluded in found]


def with_fixes(samples: SampleSet) -> SampleSet:
    """The set as all of its stored fixes leave it."""
    source = samples.unfixed or samples
    fixes = stored_fixes(*_key(source))
    if not fixes:
        return source
    labels = ordered_labels([*source.info.labels, *(label for _, label, _ in fixes if label)])
    numbers = {label: number for number, label in enumerate(labels)}
    targets = np.array([numbers[label] for label in source.info.labels])[source.index["label"]]
    left_out = np.full(len(source), False)
    for named, label, excluded in fixes:
        rows = named if source.ids is None else np.flatnonzero(np.isin(source.ids, named))
        if label:
            targets[rows] = numbers[label]
        else:
            left_out[rows] = excluded

    # A class that fixes have emptied, such as a misspelt one, is gone.
    used = np.flatnonzero(np.bincount(targets))
    index = source.index.copy()
    index["label"] = np.searchsorted(used, targets)
    info = msgspec.structs.replace(source.info, labels=tuple(labels[number] for number in used))
    return dataclasses.replace(source, info=info, index=index, excluded=left_out, unfixed=source)


def state_of(samples: SampleSet) -> str:
    """A text that changes whenever the samples, or the fixes on them, do."""
    if samples.excluded is None:
        return samples.info.digest
    labels = samples.index["label"].astype("<u2")  # As version 1 had them, so that its runs resume.
    fixed = hashlib.sha256(labels.tobytes() + samples.excluded.tobytes())
    return samples.info.digest + fixed.hexdigest()


def _fix(samples: SampleSet, rows: Array, label: str | None, excluded: bool | None) -> SampleSet:
    if not len(rows) or rows.min() < 0 or rows.max() >= len(samples):
        raise CharrecError("{} has samples numbered from 1 to {}", samples.info.name, len(samples))
    ids = rows if samples.ids is None else samples.ids[rows]
    with transaction() as database:
        database.execute(
            "INSERT INTO fixes (set_name, digest, samples, label, excluded) VALUES (?, ?, ?, ?, ?)",
            (*_key(samples), ids.astype(_ID).tobytes(), label, excluded),
        )
    return with_fixes(samples)


def _key(samples: SampleSet) -> tuple[str, str]:
    return samples.info.name, samples.info.digest if samples.ids is None else ANY_DIGEST
