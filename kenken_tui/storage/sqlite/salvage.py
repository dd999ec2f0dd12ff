"""Copying what can still be read out of a damaged or read-only database, without writing to it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from kenken_tui.storage.sqlite import schema
from kenken_tui.storage.sqlite.connections import (
    SQLITE_ERRORS,
    connect,
    file_uri,
    memory_database,
)

_MAX_UNREADABLE_RUN = 10_000
"""How many unreadable games in a row mean that no more will come."""


def salvage(path: Path, into: sqlite3.Connection) -> None:
    """Copy all that can be read, upgraded if the file is of an older version."""
    # Only the first mode sees the write-ahead log, and only the second works in a read-only folder.
    has_wal = os.path.exists(f"{path}-wal")  # noqa: PTH110
    modes = ["mode=ro", "immutable=1"] if has_wal else ["immutable=1"]
    for mode in modes:
        with suppress(*SQLITE_ERRORS), closing(connect(f"{file_uri(path)}?{mode}")) as source:
            # Without this, a file that is shorter than its header says is refused whole.
            source.execute("PRAGMA writable_schema = ON")
            with closing(memory_database(schema.closest_version(source))) as rescued:
                _copy_tables(source, rescued)
                schema.upgrade(rescued)
                _copy_tables(rescued, into)
            return


def _copy_tables(source: sqlite3.Connection, into: sqlite3.Connection) -> None:
    old, new = schema.tables_of(source), schema.tables_of(into)

    def copy(table: str, rows: Iterator[sqlite3.Row]) -> None:
        if shared := {*old.get(table, ())} & {*new.get(table, ())}:
            names, placeholders = ", ".join(shared), ", ".join("?" * len(shared))
            statement = f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({placeholders})"
            with suppress(*SQLITE_ERRORS):
                into.executemany(statement, ([row[name] for name in shared] for row in rows))

    with into:
        into.execute("BEGIN IMMEDIATE")
        copy("games", _games(source))
        games = [game for (game,) in into.execute("SELECT id FROM games")]
        for table in ("moves", "events"):
            query = f"SELECT * FROM {table} WHERE game = ?"
            copy(table, (row for game in games for row in _readable(source, query, game)))
        for table, key in (("settings", "name {0}"), ("notes", "player {0}, topic {0}, key {0}")):
            for order in ("ASC", "DESC"):  # up to a bad page from either side
                query = f"SELECT * FROM {table} ORDER BY {key.format(order)}"
                copy(table, _readable(source, query))


def _games(source: sqlite3.Connection) -> Iterator[sqlite3.Row]:
    """The readable rows of `games`. They are fetched one at a time, to step over bad pages."""
    query = "SELECT rowid, * FROM games WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    wanted = last_read = 0
    while wanted - last_read < _MAX_UNREADABLE_RUN:
        with suppress(*SQLITE_ERRORS, OverflowError):
            if not (row := source.execute(query, (wanted,)).fetchone()):
                return
            if row["rowid"] >= wanted:  # on a garbled page it may not be
                wanted = last_read = row["rowid"]
                yield row
        wanted += 1


def _readable(source: sqlite3.Connection, query: str, *values: object) -> Iterator[sqlite3.Row]:
    """The query's rows, up to the first that cannot be read."""
    with suppress(*SQLITE_ERRORS):
        yield from source.execute(query, values)
