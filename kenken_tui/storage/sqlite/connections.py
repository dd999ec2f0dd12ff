"""Opening SQLite files, and telling what is wrong with them."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from kenken_tui.storage.places import side_files
from kenken_tui.storage.sqlite import schema
from kenken_tui.storage.sqlite.file_systems import can_share_memory

PATIENCE_IN_PLAY = 0.25
"""Seconds to wait for another copy's lock."""
FAULTS = (sqlite3.Error, UnicodeDecodeError)
"""SQLite's complaint about a garbled schema can itself fail to decode."""


class DamageError(Exception):
    """The file itself is corrupt. Nothing else may have it set aside."""


@contextmanager
def diagnosed(connection: sqlite3.Connection) -> Iterator[None]:
    """Tell damage and a newer version from the faults that are no fault of the file's."""
    try:
        try:
            yield
        except sqlite3.Error as error:
            # A wrong query gives this code, but so does a table that has lost a column.
            if code_of(error) == sqlite3.SQLITE_ERROR and schema.is_misshapen(connection):
                raise DamageError(error) from error
            raise
    except FAULTS as error:
        is_corrupt = code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        if is_corrupt or isinstance(error, UnicodeDecodeError):
            raise DamageError(error) from error
        raise


def code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def inode_of(path: Path) -> int:
    try:
        return path.stat().st_ino
    except OSError:
        return -1


def connect(address: str, patience: float = 0) -> sqlite3.Connection:
    """To a `file:` address, or to `:memory:`."""
    connection = sqlite3.connect(address, timeout=patience, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def open_file(path: Path, patience: float) -> sqlite3.Connection:
    """The process must not have the file open already: reading its header drops all locks."""
    version, has_log = _read_header(path)
    if version > schema.VERSION:  # merely opening and closing could rewrite the file
        raise schema.NewerVersionError
    _mend_permissions(path)
    wants_log = can_share_memory(path.parent)
    if has_log and not wants_log:
        _leave_the_log(path, patience)
    connection = connect(path.as_uri(), patience)
    try:
        with diagnosed(connection):
            schema.upgrade(connection)
        if wants_log:
            # With a write-ahead log a move costs no flush to disk, yet outlives a killed process.
            # The switch fails if another copy is making it at this moment, which serves as well.
            with suppress(sqlite3.OperationalError):
                connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute(f"PRAGMA busy_timeout = {PATIENCE_IN_PLAY * 1000:.0f}")
    except BaseException:
        connection.close()
        raise
    return connection


def temporary(version: int = schema.VERSION) -> sqlite3.Connection:
    """An empty database in memory, with the tables of this version."""
    connection = connect(":memory:")
    schema.create(connection, version)
    return connection


def insert(
    connection: sqlite3.Connection, table: str, row: Mapping[str, object], verb: str = "INSERT"
) -> None:
    """The row's keys go into the statement, so they must be known to be the table's columns."""
    places = ", ".join("?" * len(row))
    connection.execute(f"{verb} INTO {table} ({', '.join(row)}) VALUES ({places})", [*row.values()])


def _read_header(path: Path) -> tuple[int, bool]:
    """The schema's version, and whether the file uses a write-ahead log."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        header = file.read(64)
        if header.startswith(b"SQLite format 3"):
            return int.from_bytes(header[60:]), header[18:19] == b"\2"
    return 0, False


def _mend_permissions(path: Path) -> None:
    """SQLite gives these files the database's permissions as it makes them, and never again."""
    for side_file in side_files(path):
        with suppress(OSError):
            side_file.chmod(side_file.stat().st_mode | path.stat().st_mode & 0o222)


def _leave_the_log(path: Path, patience: float) -> None:
    """Go back to a rollback journal. Only a copy that is alone needs no shared memory for that."""
    with closing(connect(path.as_uri(), patience)) as connection, diagnosed(connection):
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("PRAGMA journal_mode = DELETE")
