"""The SQLite file, and what happens when it fails: play always goes on, and nothing is deleted."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from kenken_tui.storage import schema
from kenken_tui.storage.places import DATABASE, place_aside

T = TypeVar("T")

_PATIENCE_AT_START = 2.0
_PATIENCE_IN_PLAY = 0.25
_SIDE_FILES = ("-wal", "-shm")
# SQLITE_ERROR is what a missing table or column gives.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Database:
    """Runs work on the file or, where that cannot be used, on a stand-in in memory."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.folder = folder
        self.path = folder / DATABASE
        self.warn = warn
        self.has_failed = False
        self._connection = self._open()

    def read(self, query: str, *values: object) -> Sequence[sqlite3.Row]:
        return self._attempt(lambda connection: connection.execute(query, values).fetchall()) or []

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """Do the work as one transaction. Returns None if it could not be stored."""

        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return self._attempt(transaction)

    def execute(self, statement: str, *values: object) -> None:
        self.write(lambda connection: connection.execute(statement, values))

    def close(self) -> None:
        self._connection.close()

    def _attempt(self, work: Callable[[sqlite3.Connection], T], retry: bool = True) -> T | None:
        try:
            return work(self._connection)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if retry and _is_damage(error):
                self.close()
                self._connection = self._open(damaged=True)
                return self._attempt(work, retry=False)
            self._warn_not_saving(f"{error} ({self.path})")
            return None

    def _open(self, damaged: bool = False) -> sqlite3.Connection:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            return self._start_afresh() if damaged else _open_file(self.path)
        except schema.NewerVersionError:
            self._warn_not_saving(
                f"{self.path} is from a newer version of kenken-tui, so it is left untouched. "
                "Upgrade to use it"
            )
            return _stand_in()
        except OSError as error:
            self._warn_not_saving(f"{error.strerror} ({self.folder})")
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not damaged and _is_damage(error):
                return self._open(damaged=True)
            self._warn_not_saving(f"{error} ({self.path})")
        stand_in = _stand_in()
        _salvage(self.path, stand_in)
        return stand_in

    def _start_afresh(self) -> sqlite3.Connection:
        aside = place_aside(self.folder, ".db")
        for suffix in (*_SIDE_FILES, ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self.warn(f"Your saved games were damaged. The file is set aside as {aside}")
        connection = _open_file(self.path)
        _salvage(aside, connection)
        return connection

    def _warn_not_saving(self, reason: str) -> None:
        if not self.has_failed:
            self.has_failed = True
            self.warn(f"Your games are not being saved: {reason}.")


def _is_damage(error: Exception) -> bool:
    """SQLite's complaint about a garbled schema can itself fail to decode."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in _DAMAGE or isinstance(error, UnicodeDecodeError)


def _connect(target: str | Path, *, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(target, timeout=_PATIENCE_AT_START, isolation_level=None, uri=uri)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _open_file(path: Path) -> sqlite3.Connection:
    _refuse_if_newer(path)
    connection = _connect(path)
    try:
        schema.upgrade(connection)
        # With a write-ahead log a move costs no flush to disk, yet outlives a killed process.
        # The switch fails if another copy is making it at this moment, which serves as well.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_IN_PLAY * 1000:.0f}")
    except BaseException:
        connection.close()
        raise
    return connection


def _refuse_if_newer(path: Path) -> None:
    """Read the version from the header, since merely opening and closing can rewrite the file."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        header = file.read(64)
        if header.startswith(b"SQLite format 3") and int.from_bytes(header[60:]) > schema.VERSION:
            raise schema.NewerVersionError


def _stand_in() -> sqlite3.Connection:
    connection = _connect(":memory:")
    schema.upgrade(connection)
    return connection


def _salvage(path: Path, into: sqlite3.Connection) -> None:
    """Copy the rows that can still be read, without writing to their file."""
    unreadable = suppress(sqlite3.Error, UnicodeDecodeError)
    with unreadable, closing(_connect(f"{path.as_uri()}?immutable=1", uri=True)) as source, into:
        into.execute("BEGIN IMMEDIATE")
        for table in schema.TABLES:
            with unreadable:
                for row in source.execute(f"SELECT * FROM {table}"):
                    places = ", ".join("?" * len(row))
                    into.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", tuple(row))
