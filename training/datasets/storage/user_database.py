"""The SQLite file that holds what users make by hand: drawings and label fixes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from training.errors import CharrecError
from training.folders import home

_SECONDS_TO_WAIT_FOR_ANOTHER_COPY = 10
# Entry n takes a file from version n to version n + 1. Never change one that was released.
_MIGRATIONS = (
    """
    CREATE TABLE sets (name TEXT PRIMARY KEY, labels TEXT NOT NULL);
    CREATE TABLE drawings (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        set_name TEXT NOT NULL REFERENCES sets ON DELETE CASCADE,
        label TEXT NOT NULL,
        strokes TEXT NOT NULL,
        created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);
    CREATE TABLE fixes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        set_name TEXT NOT NULL,
        digest TEXT NOT NULL,
        samples BLOB NOT NULL,
        label TEXT,
        excluded INTEGER)
    """,
    """
    ALTER TABLE sets RENAME TO old_sets;
    ALTER TABLE drawings RENAME TO old_drawings;
    CREATE TABLE sets (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        labels TEXT NOT NULL,
        revision INTEGER NOT NULL DEFAULT 0,
        deleted TEXT);
    CREATE UNIQUE INDEX names_in_use ON sets (name) WHERE deleted IS NULL;
    CREATE TABLE drawings (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        set_id INTEGER NOT NULL REFERENCES sets,
        label TEXT NOT NULL,
        strokes TEXT,
        picture BLOB,
        file_name TEXT NOT NULL DEFAULT '',
        created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);
    CREATE INDEX drawings_by_set ON drawings (set_id, label);
    -- Fixes name drawings by id, so the id of a removed drawing must never be used again.
    UPDATE sqlite_sequence SET name = 'drawings' WHERE name = 'old_drawings';
    INSERT INTO sets (name, labels) SELECT name, labels FROM old_sets;
    INSERT INTO drawings (id, set_id, label, strokes, created)
        SELECT old_drawings.id, sets.id, label, strokes, created
        FROM old_drawings JOIN sets ON name = set_name;
    DROP TABLE old_drawings;
    DROP TABLE old_sets
    """,
)
FORMAT_VERSION = len(_MIGRATIONS)


def database_path() -> Path:
    return home() / "personal.sqlite"


def query(statement: str, *values: object) -> list[Any]:
    """Reading creates and changes nothing, so that it works in a read-only home."""
    if not database_path().exists():
        return []
    with _connected() as database:
        if _version(database) == FORMAT_VERSION:
            return database.execute(statement, values).fetchall()
        with closing(sqlite3.connect(":memory:")) as copy:
            database.backup(copy)
            _migrate(copy)
            return copy.execute(statement, values).fetchall()


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """All of the block is on the disk when it ends, or none of it."""
    home().mkdir(parents=True, exist_ok=True)
    with _connected() as database:
        database.execute("PRAGMA foreign_keys = ON")
        database.execute("PRAGMA synchronous = EXTRA")
        # On macOS, a plain fsync leaves the data in the drive's cache.
        database.execute("PRAGMA fullfsync = ON")
        database.execute("BEGIN IMMEDIATE")
        _migrate(database)
        yield database
        database.execute("COMMIT")


@contextmanager
def _connected() -> Iterator[sqlite3.Connection]:
    path = database_path()
    try:
        with closing(
            sqlite3.connect(path, timeout=_SECONDS_TO_WAIT_FOR_ANOTHER_COPY, isolation_level=None)
        ) as database:
            yield database
    except sqlite3.Error as error:
        raise CharrecError("{} cannot be used: {}", path, error) from error


def _migrate(database: sqlite3.Connection) -> None:
    for script in _MIGRATIONS[_version(database) :]:
        # Not executescript, which would commit the open transaction.
        for statement in script.split(";"):
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {_version(database) + 1}")


def _version(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise CharrecError("{} was made by a newer charrec: upgrade to use it", database_path())
    return version
