"""Opening SQLite files safely on any file system, and telling when one is damaged."""

import mmap
import os
import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from kenken_tui.storage.paths import side_files
from kenken_tui.storage.sqlite import schema

LOCK_TIMEOUT_IN_PLAY = 0.25
"""Seconds to wait for another process's lock."""
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError)
"""What SQLite raises. Its message about a garbled schema can itself fail to decode."""

MOUNTS = Path("/proc/self/mounts")
_NETWORKED = re.compile(r"nfs\d?|cifs|smb\w*|afs|ceph|lustre|gpfs|beegfs|fuse\.(ssh|gluster)fs")


class DamageError(Exception):
    """The database file is corrupt. This is the only error for which it is set aside."""


@contextmanager
def detecting_damage(connection: sqlite3.Connection) -> Iterator[None]:
    """Raise `DamageError` for an error that means a corrupt file, and let the others through."""
    try:
        try:
            yield
        except sqlite3.Error as error:
            # A wrong query gives this code, but so does a table that has lost a column.
            if error_code(error) == sqlite3.SQLITE_ERROR and schema.has_wrong_columns(connection):
                raise DamageError(error) from error
            raise
    except SQLITE_ERRORS as error:
        is_corrupt = error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        if is_corrupt or isinstance(error, UnicodeDecodeError):
            raise DamageError(error) from error
        raise


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error that has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def inode_of(path: Path) -> int:
    """The file's inode, which changes if it is replaced, or -1 if there is no file."""
    try:
        return path.stat().st_ino
    except OSError:
        return -1


def file_uri(path: Path) -> str:
    """SQLite refuses Windows' `file://server/share`, but takes `file:////server/share`."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def connect(address: str, lock_timeout: float = 0) -> sqlite3.Connection:
    """Connect to a `file:` address, or to `:memory:`, in autocommit mode."""
    connection = sqlite3.connect(address, timeout=lock_timeout, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def open_file(path: Path, lock_timeout: float) -> sqlite3.Connection:
    """Open or create the database, and upgrade it to the present schema.

    The process must not have the file open already: reading its header drops all locks.
    """
    version, uses_wal = _read_header(path)
    if version > schema.VERSION:  # merely opening and closing could rewrite the file
        raise schema.NewerVersionError
    _fix_side_file_permissions(path)
    can_use_wal = can_share_memory(path.parent)
    if uses_wal and not can_use_wal:
        _switch_to_rollback_journal(path, lock_timeout)
    connection = connect(file_uri(path), lock_timeout)
    try:
        with detecting_damage(connection):
            schema.upgrade(connection)
        if can_use_wal:
            # With a write-ahead log a move costs no flush to disk, yet outlives a killed process.
            # The switch fails if another process is making it at this moment, which is as good.
            with suppress(sqlite3.OperationalError):
                connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute(f"PRAGMA busy_timeout = {LOCK_TIMEOUT_IN_PLAY * 1000:.0f}")
    except BaseException:
        connection.close()
        raise
    return connection


def memory_database(version: int = schema.VERSION) -> sqlite3.Connection:
    """An empty database in memory, with the tables of this version."""
    connection = connect(":memory:")
    schema.create(connection, version)
    return connection


def insert(
    connection: sqlite3.Connection, table: str, row: Mapping[str, object], verb: str = "INSERT"
) -> None:
    """Insert a row. Its keys go into the SQL, so they must be known to be the table's columns."""
    placeholders = ", ".join("?" * len(row))
    connection.execute(
        f"{verb} INTO {table} ({', '.join(row)}) VALUES ({placeholders})", [*row.values()]
    )


def _read_header(path: Path) -> tuple[int, bool]:
    """The schema's version, and whether the file uses a write-ahead log."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        header = file.read(64)
        if header.startswith(b"SQLite format 3"):
            return int.from_bytes(header[60:]), header[18:19] == b"\2"
    return 0, False


def _fix_side_file_permissions(path: Path) -> None:
    """Make the side files writable if the database is.

    SQLite gives them the database's permissions as it makes them, and never again.
    """
    for side_file in side_files(path):
        with suppress(OSError):
            side_file.chmod(side_file.stat().st_mode | path.stat().st_mode & 0o222)


def _switch_to_rollback_journal(path: Path, lock_timeout: float) -> None:
    """Stop using a write-ahead log. An exclusive lock lets that work without shared memory."""
    with (
        closing(connect(file_uri(path), lock_timeout)) as connection,
        detecting_damage(connection),
    ):
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("PRAGMA journal_mode = DELETE")


def can_share_memory(folder: Path) -> bool:
    """Whether the folder can hold a write-ahead log.

    The log's index is a file that every process maps into memory. Some file systems cannot map
    files, and on a network each machine would have an index of its own, which corrupts the
    database.
    """
    return not _is_on_a_network(folder.resolve()) and _can_map_files(folder)


def _is_on_a_network(folder: Path) -> bool:
    """Known on Linux from the mounts, and on Windows from a drive that resolves to a server."""
    system_by_mount = {}
    with suppress(OSError):
        for line in os.fsdecode(MOUNTS.read_bytes()).splitlines():
            _, mount_point, system, *_ = line.split(" ")
            system_by_mount[mount_point.replace(r"\040", " ")] = system
    systems = (system_by_mount.get(str(mount_point)) for mount_point in (folder, *folder.parents))
    nearest = next(filter(None, systems), "")
    return folder.drive.startswith("\\\\") or bool(_NETWORKED.fullmatch(nearest))


def _can_map_files(folder: Path) -> bool:
    with suppress(OSError), TemporaryFile(dir=folder) as file:
        file.truncate(mmap.PAGESIZE)
        try:
            mmap.mmap(file.fileno(), mmap.PAGESIZE).close()
        except OSError:
            return False
    return True  # A full or read-only folder gets here too: it says nothing about mapping.
