"""A game in play that stores itself in the database after each change."""

import json
import sqlite3
import time
from datetime import date
from functools import partial
from operator import index
from typing import Generic, NamedTuple, Self

from kenken_tui.core.game import Game, Help, MoveT, PositionT, PuzzleT
from kenken_tui.core.history import Act, Event, History, apply_event, opening_events
from kenken_tui.core.record import Outcome, Record
from kenken_tui.core.text import printable
from kenken_tui.storage.codec import Codec
from kenken_tui.storage.game_rows import (
    MAX_CLOCK,
    demote_if_unfair,
    insert_game,
    new_id,
    next_update_time,
    read_event_rows,
    record_columns,
    record_from_row,
    write_events,
)
from kenken_tui.storage.sqlite.database import Database

_MIN_VIEWING_SECONDS = 0.5
"""A puzzle that was only looked at gets a row once its clock has run this long."""
_MAX_REVISION = 2**62


class _Times(NamedTuple):
    """Unix times, which tell which of two games of one puzzle came first."""

    started_at: float | None = None
    solved_at: float | None = None
    ended_at: float | None = None


class SavedGame(Generic[PuzzleT, PositionT, MoveT]):
    """A game with its record, stored as a row of `games` and a list of events.

    Each save raises the row's revision. If the row is not at the revision last seen, another window
    has played in it, and this game moves to a row of its own, so that both histories survive.

    A row at revision 0 is view-only: the player has looked at the puzzle but done nothing. It is
    not listed, and is there to keep the clock.
    """

    def __init__(
        self,
        database: Database,
        codec: Codec[PuzzleT, PositionT, MoveT],
        game: Game[PuzzleT, PositionT, MoveT],
        record: Record,
    ) -> None:
        self.game = game
        self.record = record
        self.codec = codec
        self.events = opening_events(game)
        """All that the player did, in order. Append only: a save writes just the new ones."""
        self.id = new_id()
        self._database = database
        self._times = _Times()
        self._has_row = False
        self._revision = 0
        self._stored_event_count = 0
        self._generation = database.generation
        """`Database.generation` at the last successful write."""
        self._has_unsaved_changes = False

    @classmethod
    def replay(
        cls, database: Database, codec: Codec[PuzzleT, PositionT, MoveT], row: sqlite3.Row
    ) -> Self:
        """Load a game by playing its events again. Raises if the row or an event is damaged."""
        events = [_read_event(each, codec) for each in read_event_rows(database, row["id"])]
        if len(events) != row["event_count"]:
            raise ValueError("events are missing")
        puzzle = codec.read_puzzle(row["puzzle"])
        game = Game(codec.rules, puzzle, help_used=map(Help, row["help"].split()))
        for event in events:
            apply_event(game, event)
        saved = cls(database, codec, game, record_from_row(row))
        saved.id, saved._revision, saved._has_row = row["id"], index(row["revision"]), True
        saved.events, saved._stored_event_count = events, len(events)
        saved._times = _Times(*(row[name] for name in _Times._fields))
        return saved

    @property
    def is_stored(self) -> bool:
        """Whether anything that the player has done is stored."""
        return self._revision != 0

    def history(self) -> History[PuzzleT, PositionT, MoveT]:
        """A snapshot for a review, which later play does not change."""
        game = self.game
        return History(game.rules, game.puzzle, tuple(self.events), frozenset(game.help_used))

    def save(self) -> None:
        """Store the game as it stands. What cannot be stored now is tried again later."""
        now, (started_at, solved_at, ended_at) = time.time(), self._times
        self._times = _Times(
            started_at or now,
            (solved_at or now) if Help.SOLVE in self.game.help_used else None,
            (ended_at or now) if self.record.outcome else None,
        )
        self._store(is_view_only=False)

    def save_details(self) -> None:
        """Store the clock, level and par, which change without any action of the player's.

        This does not raise the revision, so a window that is merely open on a game does not split
        it in two when another window plays in it.
        """
        if not self._has_row:
            if self.record.seconds >= _MIN_VIEWING_SECONDS or self._has_unsaved_changes:
                self._store(is_view_only=not self._has_unsaved_changes)
        elif self._has_unsaved_changes or self._generation != self._database.generation:
            self._store(is_view_only=not (self._has_unsaved_changes or self.is_stored))
        else:
            self._database.write(self._write_details)

    def _store(self, is_view_only: bool) -> None:
        """Write the whole row and the new events, or have the database retry `save` later."""
        write = partial(self._write, is_view_only=is_view_only)
        stored = self._database.write(write, self.id, None if is_view_only else self.save)
        self._has_unsaved_changes = not (stored or is_view_only)
        if stored:
            self.id, self._revision = stored
            self._has_row, self._generation = True, self._database.generation
            self._stored_event_count = len(self.events)

    def _write_details(self, connection: sqlite3.Connection) -> None:
        record = self.record
        connection.execute(
            "UPDATE games SET seconds = max(seconds, ?), level = ?, par = ? "
            "WHERE id = ? AND revision = ?",
            (record.seconds, record.level, record.par, self.id, self._revision),
        )

    def _write(self, connection: sqlite3.Connection, is_view_only: bool) -> tuple[str, int]:
        """Returns the ID and the revision of the row."""
        revision = 0 if is_view_only else self._next_revision()
        columns = {
            **record_columns(self.record),
            **self._times._asdict(),
            "revision": revision,
            "updated": next_update_time(connection, self.record.player),
            "day": date.today().isoformat(),
            "deleted": False,
            "event_count": len(self.events),
            "help": " ".join(sorted(self.game.help_used)),
        }
        is_result_stored = self._is_result_stored(connection)
        is_updated = self._has_row and self._update(connection, columns)
        if is_result_stored and not is_updated:  # A second row would count the result twice.
            return self.id, self._revision
        game_id = self.id if is_updated else self._insert(connection, columns)
        # A database that was reopened, perhaps after damage, may lack any of the events.
        is_intact = is_updated and self._generation == self._database.generation
        first = self._stored_event_count if is_intact else 0
        write_events(connection, game_id, [*map(self._event_row, self.events[first:])], first)
        if self.record.outcome and not is_result_stored:
            revision = self._demote_if_unfair(connection, game_id)
        return game_id, revision

    def _next_revision(self) -> int:
        """One more than the last, but unchanged while the database is only in memory.

        The row in the file has not changed meanwhile. Keeping its revision lets this game update
        that row once the file works again, instead of moving to a new one.
        """
        if self._revision and not self._database.is_on_file:
            return self._revision
        return self._revision % _MAX_REVISION + 1

    def _is_result_stored(self, connection: sqlite3.Connection) -> bool:
        query = "SELECT 1 FROM games WHERE id = ? AND ended_at = ? AND NOT damaged"
        return bool(connection.execute(query, (self.id, self._times.ended_at)).fetchone())

    def _demote_if_unfair(self, connection: sqlite3.Connection, game_id: str) -> int:
        """Demote a win that came after Solve, or a repeat, both in the row and in this object.

        Returns the row's revision, which a demotion raises.
        """
        demote_if_unfair(connection, game_id)
        query = "SELECT outcome, help, repeated, revision FROM games WHERE id = ?"
        outcome, help_used, repeated, revision = connection.execute(query, (game_id,)).fetchone()
        self.record.outcome, self.record.repeated = Outcome(outcome), bool(repeated)
        self.game.help_used.update(map(Help, help_used.split()))
        return index(revision)

    def _event_row(self, event: Event[MoveT]) -> tuple[object, ...]:
        move = None if event.move is None else self.codec.move_text(event.move)
        return event.seconds, event.act, event.played, move, event.technique

    def _update(self, connection: sqlite3.Connection, columns: dict[str, object]) -> bool:
        """Returns False if the row is gone, damaged, or changed by another window."""
        # The game or its player may have been renamed in another window.
        columns = {name: value for name, value in columns.items() if name not in ("name", "player")}
        # Undo and redo in a won game must not move it to the top of the results.
        placeholders = {"updated": "iif(outcome = 'won', updated, ?)"}
        changes = ", ".join(f"{name} = {placeholders.get(name, '?')}" for name in columns)
        statement = f"UPDATE games SET {changes} WHERE id = ? AND revision = ? AND NOT damaged"
        values = (*columns.values(), self.id, self._revision)
        return connection.execute(statement, values).rowcount == 1

    def _insert(self, connection: sqlite3.Connection, columns: dict[str, object]) -> str:
        puzzle = self.game.puzzle
        texts = {
            "puzzle": self.codec.write_puzzle(puzzle),
            "puzzle_key": self.codec.puzzle_id(puzzle),
        }
        return insert_game(connection, self.id, columns | texts)


def _read_event(row: sqlite3.Row, codec: Codec[PuzzleT, PositionT, MoveT]) -> Event[MoveT]:
    act, seconds = Act(row["act"]), row["seconds"]
    # A game is worth keeping though the time of a move is damaged.
    is_timed = isinstance(seconds, float) and 0 <= seconds < MAX_CLOCK
    return Event(
        seconds if is_timed else None,
        act,
        index(row["played"]),
        codec.read_move(json.loads(row["move"])) if act is Act.MOVE else None,
        printable(row["technique"]),
    )
