"""The SQLite file, and what happens when it fails: play always goes on, and nothing is deleted."""

import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from math import inf
from pathlib import Path
from typing import TypeVar

from kenken_tui.core.errors import GameError
from kenken_tui.storage.places import DATABASE, place_aside, side_files
from kenken_tui.storage.sqlite import schema
from kenken_tui.storage.sqlite.connections import (
    FAULTS,
    PATIENCE_IN_PLAY,
    DamageError,
    code_of,
    diagnosed,
    inode_of,
    open_file,
    temporary,
)
from kenken_tui.storage.sqlite.salvage import salvage

T = TypeVar("T")

_PATIENCE_AT_START = 2.0
_SECONDS_BETWEEN_TRIES = 2


class Database:
    """Runs work on the file or, where that cannot be used, on a stand-in in memory.

    What does not reach the file is owed to it, and is written once it can be, or on closing.
    """

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.folder = folder.absolute()
        self.path = self.folder / DATABASE
        self.warn = warn
        self.has_failed = False
        self.openings = 0
        """Goes up whenever the rows may no longer be those that were written."""
        self._inode: int | None = None
        self._next_try = inf
        """When to see whether a file that could not be written now can."""
        self._owed: dict[Hashable, Callable[[], object]] = {}
        self._has_caught_up = False
        self._is_locked = False
        """Whether the last fault was only another program's lock on the file."""
        self._connection = self._open(_PATIENCE_AT_START)

    @property
    def is_on_file(self) -> bool:
        return self._inode is not None

    def read(self, query: str, *values: object) -> Sequence[sqlite3.Row]:
        return self._attempt(lambda connection: connection.execute(query, values).fetchall()) or []

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """For reading much, all as of one moment. Raises `GameError` if any of it cannot be."""
        try:
            with self._connection as connection:
                connection.execute("BEGIN")
                yield connection
        except FAULTS as error:
            raise GameError(f"{self.path} cannot be read: {error}") from None

    def write(
        self,
        work: Callable[[sqlite3.Connection], T],
        subject: Hashable = None,
        again: Callable[[], object] | None = None,
    ) -> T | None:
        """Do the work as one transaction. Returns None if it could not be stored.

        If it does not reach the file, `again` is called later: the last given for each subject.
        """

        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                schema.version_of(connection)  # raises if a newer copy has upgraded the file
                return work(connection)

        if self._is_replaced() or time.monotonic() > self._next_try:
            self._reopen()
        was_owed = self._owed.pop(subject, None)
        self._catch_up()
        result = self._attempt(transaction)
        if result is not None and self.is_on_file:
            self._has_caught_up |= bool(was_owed)
        elif again:
            self._owed[subject] = again
        return result

    def execute(self, statement: str, *values: object) -> None:
        again = partial(self.execute, statement, *values)
        self.write(lambda connection: connection.execute(statement, values), again, again)

    def erase_deleted_rows(self) -> None:
        """SQLite leaves deleted rows in the file's free space and in its log, until this."""
        for statement in ("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
            self.read(statement)

    def close(self, tell: Callable[[str], None] | None = None) -> None:
        """Store what is owed. If another program has the file locked, `tell` that and wait."""
        self._try_again()
        if self._owed and self._is_locked:
            (tell or self.warn)(
                f"Another program is using {self.path}. Waiting to save your last moves. "
                "Ctrl+C quits without them."
            )
            while self._owed and self._is_locked:
                time.sleep(PATIENCE_IN_PLAY)
                self._try_again()
        if self._has_caught_up and not self._owed:
            self.has_failed = self._has_caught_up = False
            self.warn("Saving worked again later, and your games are stored.")
        self._owed.clear()
        self._connection.close()

    def _try_again(self) -> None:
        self._is_locked = False
        if self._owed and self._next_try < inf:
            self._reopen()
        self._catch_up()

    def _catch_up(self) -> None:
        if not (self._owed and self.is_on_file):
            return
        owed, self._owed = self._owed, {}
        for subject, again in owed.items():
            if self._owed:  # it still fails, and each try could wait for a lock
                self._owed[subject] = again
            else:
                again()
        self._has_caught_up |= not self._owed

    def _attempt(self, work: Callable[[sqlite3.Connection], T], retry: bool = True) -> T | None:
        try:
            with diagnosed(self._connection):
                return work(self._connection)
        except (DamageError, schema.NewerVersionError, *FAULTS) as error:
            if retry and not isinstance(error, FAULTS):
                self._reopen(damaged=isinstance(error, DamageError) and not self._is_replaced())
                return self._attempt(work, retry=False)
            if code_of(error) == sqlite3.SQLITE_READONLY:  # a connection never gets over that
                self._next_try = min(self._next_try, time.monotonic() + _SECONDS_BETWEEN_TRIES)
            self._note_fault(error)
            return None

    def _is_replaced(self) -> bool:
        """Whether another copy has set the file aside since it was opened."""
        return self.is_on_file and self._inode != inode_of(self.path)

    def _reopen(self, damaged: bool = False) -> None:
        old, was_stand_in = self._connection, not self.is_on_file
        if not was_stand_in:
            old.close()
        self._connection = self._open(PATIENCE_IN_PLAY, damaged, old if was_stand_in else None)
        if self._connection is not old:
            old.close()
            self.openings += 1

    def _open(
        self, patience: float, damaged: bool = False, stand_in: sqlite3.Connection | None = None
    ) -> sqlite3.Connection:
        self._inode, self._next_try = None, inf
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            connection = self._start_afresh() if damaged else open_file(self.path, patience)
        except schema.NewerVersionError:
            self._warn_not_saving(
                f"{self.path} is from a newer version of kenken-tui, so it is left untouched. "
                "Upgrade to use it"
            )
            return stand_in or temporary()
        except OSError as error:
            self._warn_not_saving(f"{error.strerror} ({self.folder})")
        except (DamageError, *FAULTS) as error:
            if not damaged and isinstance(error, DamageError):
                return self._open(patience, True, stand_in)
            self._note_fault(error)
        else:
            self._inode = inode_of(self.path)
            return connection
        self._next_try = time.monotonic() + _SECONDS_BETWEEN_TRIES
        if stand_in is None:
            salvage(self.path, stand_in := temporary())
        return stand_in

    def _start_afresh(self) -> sqlite3.Connection:
        aside = place_aside(self.folder, ".db")
        olds, news = ([*side_files(path), path] for path in (self.path, aside))
        for old, new in zip(olds, news, strict=True):
            with suppress(FileNotFoundError):
                old.rename(new)
        self.warn(f"Every game that can be read is kept. A damaged file is set aside as {aside}")
        connection = open_file(self.path, PATIENCE_IN_PLAY)
        salvage(aside, connection)
        return connection

    def _note_fault(self, error: Exception) -> None:
        self._is_locked = code_of(error) == sqlite3.SQLITE_BUSY
        self._warn_not_saving(f"{error} ({self.path})")

    def _warn_not_saving(self, reason: str) -> None:
        if not self.has_failed:
            self.has_failed = True
            self.warn(f"Your games are not being saved: {reason}.")
