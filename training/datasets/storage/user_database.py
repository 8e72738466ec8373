"""The SQLite file that holds what users make by hand: drawings and label fixes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from training.errors import CharrecError
from training.folders import home

FORMAT_VERSION = 1
_SECONDS_TO_WAIT_FOR_ANOTHER_COPY = 10
_SCHEMA = (
    "CREATE TABLE sets (name TEXT PRIMARY KEY, labels TEXT NOT NULL)",
    # Fixes name drawings by id, so an id is never used twice.
    """CREATE TABLE drawings (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        set_name TEXT NOT NULL REFERENCES sets ON DELETE CASCADE,
        label TEXT NOT NULL,
        strokes TEXT NOT NULL,
        created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP)""",
    """CREATE TABLE fixes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        set_name TEXT NOT NULL,
        digest TEXT NOT NULL,
        samples BLOB NOT NULL,
        label TEXT,
        excluded INTEGER)""",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


def database_path() -> Path:
    return home() / "personal.sqlite"


def query(statement: str, *values: object) -> list[Any]:
    """Reading creates nothing, so that it works in a read-only home."""
    if not database_path().exists():
        return []
    with _connected() as database:
        return database.execute(statement, values).fetchall() if _version(database) else []


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """All of the block is on the disk when it ends, or none of it."""
    home().mkdir(parents=True, exist_ok=True)
    with _connected() as database:
        database.execute("PRAGMA foreign_keys = ON")
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("BEGIN IMMEDIATE")
        for statement in () if _version(database) else _SCHEMA:
            database.execute(statement)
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


def _version(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise CharrecError("{} was made by a newer charrec: upgrade to use it", database_path())
    return version
