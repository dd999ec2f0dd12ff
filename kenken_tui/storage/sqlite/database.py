"""The SQLite file, and what happens when it fails: play always goes on, and nothing is deleted."""

import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from math import inf
from pathlib import Path
from typing import TypeVar

from kenken_tui.core.errors import GameError, cause_of
from kenken_tui.core.language import tr
from kenken_tui.storage.paths import DATABASE_NAME, damaged_file_path, side_files
from kenken_tui.storage.sqlite import schema
from kenken_tui.storage.sqlite.connections import (
    LOCK_TIMEOUT_IN_PLAY,
    SQLITE_ERRORS,
    DamageError,
    detecting_damage,
    error_code,
    inode_of,
    memory_database,
    open_file,
)
from kenken_tui.storage.sqlite.salvage import salvage

T = TypeVar("T")

_LOCK_TIMEOUT_AT_START = 2.0
_SECONDS_BETWEEN_TRIES = 2


class Database:
    """Runs queries on the file or, while that cannot be used, on a database in memory.

    A write that does not reach the file stays pending. It is retried before each later write, and
    on closing. `warn` is given messages for the player.
    """

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.folder = folder.absolute()
        self.path = self.folder / DATABASE_NAME
        self.warn = warn
        self.has_failed = False
        """Whether the player has been warned that games are not being saved."""
        self.generation = 0
        """Goes up each time the connection is replaced, when written rows may have been lost."""
        self._inode: int | None = None
        self._next_reopen_time = inf
        """When to try again to open a file that could not be written."""
        self._pending_writes: dict[Hashable, Callable[[], object]] = {}
        """For each `retry_key`, the call that repeats a write that did not reach the file."""
        self._has_recovered = False
        """Whether pending writes have since reached the file."""
        self._is_locked = False
        """Whether the last fault was only another program's lock on the file."""
        self._connection = self._open(_LOCK_TIMEOUT_AT_START)

    @property
    def is_on_file(self) -> bool:
        """False while the database in memory is used instead of the file."""
        return self._inode is not None

    def read(self, query: str, *values: object) -> Sequence[sqlite3.Row]:
        """The rows of a query, or none if it fails."""
        return self._attempt(lambda connection: connection.execute(query, values).fetchall()) or []

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """A connection for many reads, all as of one moment. Raises `GameError` if one fails."""
        try:
            with self._connection as connection:
                connection.execute("BEGIN")
                yield connection
        except SQLITE_ERRORS as error:
            raise GameError(
                tr("{path} cannot be read: {cause}", path=self.path, cause=error)
            ) from None

    def write(
        self,
        work: Callable[[sqlite3.Connection], T],
        retry_key: Hashable = None,
        retry: Callable[[], object] | None = None,
    ) -> T | None:
        """Do the work as one transaction. Returns its result, or None if it failed.

        If it does not reach the file, `retry` is called later. A later write with the same
        `retry_key` takes the place of this one.
        """

        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                schema.version_of(connection)  # raises if a newer release has upgraded the file
                return work(connection)

        if self._is_replaced() or time.monotonic() > self._next_reopen_time:
            self._reopen()
        was_pending = self._pending_writes.pop(retry_key, None)
        self._flush_pending()
        result = self._attempt(transaction)
        if result is not None and self.is_on_file:
            self._has_recovered |= bool(was_pending)
        elif retry:
            self._pending_writes[retry_key] = retry
        return result

    def execute(self, statement: str, *values: object) -> None:
        """Write with one statement, which is retried later if it does not reach the file."""
        retry = partial(self.execute, statement, *values)
        self.write(lambda connection: connection.execute(statement, values), retry, retry)

    def erase_deleted_rows(self) -> None:
        """SQLite leaves deleted rows in the file's free space and in its log, until this."""
        for statement in ("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
            self.read(statement)

    def close(self, tell: Callable[[str], None] | None = None) -> None:
        """Store the pending writes. If another program has the file locked, `tell` so and wait."""
        self._reopen_and_flush()
        if self._pending_writes and self._is_locked:
            (tell or self.warn)(
                tr(
                    "Another program is using {path}. Waiting to save your last moves. Ctrl+C "
                    "quits without them.",
                    path=self.path,
                )
            )
            while self._pending_writes and self._is_locked:
                time.sleep(LOCK_TIMEOUT_IN_PLAY)
                self._reopen_and_flush()
        if self._has_recovered and not self._pending_writes:
            self.has_failed = self._has_recovered = False
            self.warn(tr("Saving worked again later, and your games are stored."))
        self._pending_writes.clear()
        self._connection.close()

    def _reopen_and_flush(self) -> None:
        """Retry the pending writes now, first reopening the file if it had failed."""
        self._is_locked = False
        if self._pending_writes and self._next_reopen_time < inf:
            self._reopen()
        self._flush_pending()

    def _flush_pending(self) -> None:
        """Retry the pending writes in order, up to the first that fails again."""
        if not (self._pending_writes and self.is_on_file):
            return
        pending, self._pending_writes = self._pending_writes, {}
        for retry_key, retry in pending.items():
            if self._pending_writes:  # it still fails, and each try could wait for a lock
                self._pending_writes[retry_key] = retry
            else:
                retry()
        self._has_recovered |= not self._pending_writes

    def _attempt(
        self, work: Callable[[sqlite3.Connection], T], may_reopen: bool = True
    ) -> T | None:
        """Run the work, or warn and return None. After damage it is tried on a new file."""
        try:
            with detecting_damage(self._connection):
                return work(self._connection)
        except (DamageError, schema.NewerVersionError, *SQLITE_ERRORS) as error:
            if may_reopen and not isinstance(error, SQLITE_ERRORS):
                self._reopen(damaged=isinstance(error, DamageError) and not self._is_replaced())
                return self._attempt(work, may_reopen=False)
            if error_code(error) == sqlite3.SQLITE_READONLY:  # only a new connection can write
                self._next_reopen_time = min(
                    self._next_reopen_time, time.monotonic() + _SECONDS_BETWEEN_TRIES
                )
            self._report_error(error)
            return None

    def _is_replaced(self) -> bool:
        """Whether another process has set the file aside since it was opened."""
        return self.is_on_file and self._inode != inode_of(self.path)

    def _reopen(self, damaged: bool = False) -> None:
        old, was_in_memory = self._connection, not self.is_on_file
        if not was_in_memory:
            old.close()
        self._connection = self._open(LOCK_TIMEOUT_IN_PLAY, damaged, old if was_in_memory else None)
        if self._connection is not old:
            old.close()
            self.generation += 1

    def _open(
        self,
        lock_timeout: float,
        damaged: bool = False,
        in_memory: sqlite3.Connection | None = None,
    ) -> sqlite3.Connection:
        """Open the file or, failing that, return `in_memory` or a new database in memory."""
        self._inode, self._next_reopen_time = None, inf
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            connection = (
                self._replace_damaged_file() if damaged else open_file(self.path, lock_timeout)
            )
        except schema.NewerVersionError:
            self._warn_not_saving(
                tr(
                    "{path} is from a newer version of kenken-tui, so it is left untouched. "
                    "Upgrade to use it",
                    path=self.path,
                )
            )
            return in_memory or memory_database()
        except OSError as error:
            self._warn_not_saving(f"{cause_of(error)} ({self.folder})")
        except (DamageError, *SQLITE_ERRORS) as error:
            if not damaged and isinstance(error, DamageError):
                return self._open(lock_timeout, True, in_memory)
            self._report_error(error)
        else:
            self._inode = inode_of(self.path)
            return connection
        self._next_reopen_time = time.monotonic() + _SECONDS_BETWEEN_TRIES
        if in_memory is None:
            salvage(self.path, in_memory := memory_database())
        return in_memory

    def _replace_damaged_file(self) -> sqlite3.Connection:
        """Rename the damaged file, and copy all that can be read of it into a new one."""
        damaged_path = damaged_file_path(self.folder, ".db")
        olds, news = ([*side_files(path), path] for path in (self.path, damaged_path))
        for old, new in zip(olds, news, strict=True):
            with suppress(FileNotFoundError):
                old.rename(new)
        self.warn(
            tr(
                "Every game that can be read is kept. A damaged file is set aside as {path}",
                path=damaged_path,
            )
        )
        connection = open_file(self.path, LOCK_TIMEOUT_IN_PLAY)
        salvage(damaged_path, connection)
        return connection

    def _report_error(self, error: Exception) -> None:
        self._is_locked = error_code(error) == sqlite3.SQLITE_BUSY
        self._warn_not_saving(f"{cause_of(error)} ({self.path})")

    def _warn_not_saving(self, reason: str) -> None:
        if not self.has_failed:
            self.has_failed = True
            self.warn(tr("Your games are not being saved: {cause}.", cause=reason))
