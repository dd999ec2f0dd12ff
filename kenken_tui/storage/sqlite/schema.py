"""The database's tables, as the steps that lead from an empty file to today's version.

A released step is never edited: a change is a new step. docs/database.md describes the result.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing

from kenken_tui.storage.sqlite import upgrade_to_v3

_COLOURS_USED = " + ".join(f"(instr(puzzle, '{letter}') > 0)" for letter in "RGBYOWPC")

STEPS: Sequence[Sequence[str | Callable[[sqlite3.Connection], None]]] = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            revision INTEGER NOT NULL,
            updated REAL NOT NULL,
            damaged INTEGER NOT NULL DEFAULT 0,
            kind TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            puzzle_key TEXT NOT NULL,
            move_count INTEGER NOT NULL,
            played INTEGER NOT NULL,
            help TEXT NOT NULL,
            size TEXT NOT NULL,
            level TEXT NOT NULL,
            daily TEXT,
            source TEXT,
            player TEXT NOT NULL,
            seconds REAL NOT NULL,
            progress REAL NOT NULL,
            par INTEGER,
            outcome TEXT,
            ended TEXT,
            slides INTEGER
        )""",
        "CREATE INDEX unfinished ON games (updated) WHERE outcome IS NULL",
        "CREATE INDEX puzzles ON games (puzzle_key)",
        "CREATE INDEX dailies ON games (player, kind, daily) WHERE daily IS NOT NULL",
        "CREATE INDEX times ON games (player, kind, size, level, seconds) WHERE outcome = 'won'",
        """CREATE TABLE moves (
            game TEXT NOT NULL,
            number INTEGER NOT NULL,
            move TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    ),
    (
        "ALTER TABLE games ADD name TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD day TEXT",
        "ALTER TABLE games ADD deleted INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD variant TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD grade TEXT NOT NULL DEFAULT ''",
        # These three defaults let the results of version 1 count as they did.
        "ALTER TABLE games ADD dealt INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD repeated INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD late INTEGER NOT NULL DEFAULT 0",
        "UPDATE games SET dealt = 0 WHERE outcome IS NULL AND source IS NOT NULL",
        """UPDATE games SET variant = 'hidden operators'
            WHERE kind = 'kenken' AND instr(puzzle, '?')""",
        f"""UPDATE games SET variant = ({_COLOURS_USED}) || ' colours'
            WHERE kind = 'sliding' AND instr(puzzle, ':')""",
        "DROP INDEX IF EXISTS unfinished",
        "DROP INDEX IF EXISTS times",
        "CREATE INDEX latest ON games (player, updated, kind, outcome)",
        "CREATE INDEX unfinished ON games (player, updated) WHERE outcome IS NULL",
        # It holds all that the statistics count, so that they need not read the puzzles.
        """CREATE INDEX results ON games (
            player, kind, size, level, variant, grade, seconds,
            outcome, help, dealt, repeated, slides, par, damaged, deleted, updated
        ) WHERE outcome IS NOT NULL""",
        """CREATE TABLE events (
            game TEXT NOT NULL,
            number INTEGER NOT NULL,
            seconds REAL,
            act TEXT NOT NULL,
            played INTEGER NOT NULL,
            move TEXT,
            technique TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE notes (
            player TEXT NOT NULL,
            topic TEXT NOT NULL,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            updated REAL NOT NULL,
            PRIMARY KEY (player, topic, key)
        ) WITHOUT ROWID""",
    ),
    upgrade_to_v3.STEP,
)
VERSION = len(STEPS)


class NewerVersionError(Exception):
    """The database was written by a later release."""


def upgrade(connection: sqlite3.Connection) -> None:
    """Take the steps that the database lacks, all or none."""
    if version_of(connection) == VERSION:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock, as another process may have got here first.
        _take_steps(connection, version_of(connection), VERSION)
        connection.execute(f"PRAGMA user_version = {VERSION}")


def version_of(connection: sqlite3.Connection) -> int:
    """The database's schema version. Raises `NewerVersionError` if it is above ours."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerVersionError
    return max(0, version)


def create(connection: sqlite3.Connection, version: int) -> None:
    """Give an empty database the tables of this version."""
    _take_steps(connection, 0, version)
    connection.execute(f"PRAGMA user_version = {version}")


def tables_of(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """The names of each table's columns."""
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    query = "SELECT name FROM pragma_table_info(?)"
    return {table: [name for (name,) in connection.execute(query, (table,))] for (table,) in tables}


def has_wrong_columns(connection: sqlite3.Connection) -> bool:
    """Whether the tables are not those of the version that the file claims to be."""
    version = version_of(connection)
    wanted, found = _columns_in_version(version), _columns(connection)
    # A column too many does harm only where it stands in the way of an upgrade.
    return bool(wanted - found or (found - wanted and version < VERSION))


def closest_version(connection: sqlite3.Connection) -> int:
    """The version that the tables look most like, for a file whose header may be damaged."""
    found = _columns(connection)
    return min(range(1, VERSION + 1), key=lambda each: len(_columns_in_version(each) ^ found))


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return {(table, name) for table, names in tables_of(connection).items() for name in names}


def _columns_in_version(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        create(model, version)
        return _columns(model)


def _take_steps(connection: sqlite3.Connection, start: int, end: int) -> None:
    for step in STEPS[start:end]:
        for change in step:
            if callable(change):
                change(connection)
            else:
                connection.execute(change)
