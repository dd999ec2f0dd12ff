"""One game and its rows in the database."""

import json
import os
import sqlite3
import time
from collections.abc import Sequence
from datetime import date
from functools import partial
from operator import index
from typing import Generic, NamedTuple, Self

from kenken_tui.core.game import Game, Help, MoveT, PositionT, PuzzleT
from kenken_tui.core.history import Act, Event, History, apply_event, opening_events
from kenken_tui.core.record import Outcome, Record
from kenken_tui.core.text import printable
from kenken_tui.storage import records
from kenken_tui.storage.codec import Codec
from kenken_tui.storage.sqlite.connections import insert
from kenken_tui.storage.sqlite.database import Database

EVENT_COLUMNS = ("seconds", "act", "played", "move", "technique")

_SHORTEST_GLANCE = 0.5
_LAST_REVISION = 2**62
_LAST_UPDATE = 1e11
"""A Unix time beyond this is damage, not a clock that was set wrongly."""


def new_id() -> str:
    return os.urandom(8).hex()


def stored_events(database: Database, game_id: str) -> Sequence[sqlite3.Row]:
    return database.read("SELECT * FROM events WHERE game = ? ORDER BY number", game_id)


def write_events(
    connection: sqlite3.Connection, game_id: str, events: Sequence[Sequence[object]], first: int = 0
) -> None:
    """Store rows of `EVENT_COLUMNS` in place of the game's events from number `first` on."""
    connection.execute("DELETE FROM events WHERE game = ? AND number >= ?", (game_id, first))
    connection.executemany(
        f"INSERT INTO events (game, number, {', '.join(EVENT_COLUMNS)}) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(game_id, number, *event) for number, event in enumerate(events, first)],
    )


def time_of_update(connection: sqlite3.Connection, player: str) -> float:
    """Now, or just after the player's last change if the clock has been set back since."""
    query = "SELECT max(updated) FROM games WHERE player = ? AND updated < ?"
    [latest] = connection.execute(query, (player, _LAST_UPDATE)).fetchone()
    return max(time.time(), float(latest or 0) + 0.001)


def judge_result(connection: sqlite3.Connection, game_id: str) -> None:
    """Correct a finished game by the player's other games of its puzzle.

    Those may have been played in another window or on another computer. A win that came after
    Solve in any of them is no win, and only the first play of a puzzle can set a record.
    """
    other_game = """SELECT 1 FROM games AS other WHERE other.puzzle_key = games.puzzle_key
        AND +other.player = games.player AND other.id != games.id"""
    connection.execute(
        f"""UPDATE games SET outcome = 'solved', help = trim(help || ' solve'),
            revision = revision + 1
        WHERE id = ? AND outcome = 'won'
            AND EXISTS ({other_game} AND other.solved_at < games.ended_at)""",
        (game_id,),
    )
    connection.execute(
        f"""UPDATE games SET repeated = 1, revision = revision + 1
        WHERE id = ? AND outcome IS NOT NULL AND NOT repeated AND EXISTS ({other_game} AND (
            other.ended_at < games.ended_at
            OR (other.started_at < games.started_at AND NOT other.repeated)
        ))""",
        (game_id,),
    )


class _Times(NamedTuple):
    """Unix times, which tell which of two games of one puzzle came first."""

    started_at: float | None = None
    solved_at: float | None = None
    ended_at: float | None = None


class SavedGame(Generic[PuzzleT, PositionT, MoveT]):
    """A game that stores itself, as the list of its events.

    Each save raises the row's revision. If the row is not at the revision last seen, another copy
    has played in it, and this game moves to a row of its own, so that both histories survive.
    Revision 0 is a glance: the player has only looked, and the row is there to keep the clock.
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
        """Only ever added to."""
        self.id = new_id()
        self._database = database
        self._times = _Times()
        self._has_row = False
        self._revision = 0
        self._stored_events = 0
        self._openings = database.openings
        self._is_behind = False

    @classmethod
    def replay(
        cls, database: Database, codec: Codec[PuzzleT, PositionT, MoveT], row: sqlite3.Row
    ) -> Self:
        """Load a game by playing its events again. Raises if any part of it does not hold."""
        events = [_read_event(each, codec) for each in stored_events(database, row["id"])]
        if len(events) != row["event_count"]:
            raise ValueError("events are missing")
        puzzle = codec.read_puzzle(row["puzzle"])
        game = Game(codec.rules, puzzle, help_used=map(Help, row["help"].split()))
        for event in events:
            apply_event(game, event)
        saved = cls(database, codec, game, records.from_row(row))
        saved.id, saved._revision, saved._has_row = row["id"], index(row["revision"]), True
        saved.events, saved._stored_events = events, len(events)
        saved._times = _Times(*(row[name] for name in _Times._fields))
        return saved

    @property
    def is_stored(self) -> bool:
        """Whether anything that the player has done is stored."""
        return self._revision != 0

    def history(self) -> History[PuzzleT, PositionT, MoveT]:
        """A copy, which later play does not change."""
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
        self._store(is_glance=False)

    def save_details(self) -> None:
        """Store what changes without the player: no reason to part from another copy's game."""
        if not self._has_row:
            if self.record.seconds >= _SHORTEST_GLANCE or self._is_behind:
                self._store(is_glance=not self._is_behind)
        elif self._is_behind or self._openings != self._database.openings:
            self._store(is_glance=not (self._is_behind or self.is_stored))
        else:
            self._database.write(self._write_details)

    def _store(self, is_glance: bool) -> None:
        write = partial(self._write, is_glance=is_glance)
        stored = self._database.write(write, self.id, None if is_glance else self.save)
        self._is_behind = not (stored or is_glance)
        if stored:
            self.id, self._revision = stored
            self._has_row, self._openings = True, self._database.openings
            self._stored_events = len(self.events)

    def _write_details(self, connection: sqlite3.Connection) -> None:
        record = self.record
        connection.execute(
            "UPDATE games SET seconds = max(seconds, ?), level = ?, par = ? "
            "WHERE id = ? AND revision = ?",
            (record.seconds, record.level, record.par, self.id, self._revision),
        )

    def _write(self, connection: sqlite3.Connection, is_glance: bool) -> tuple[str, int]:
        """Returns the ID and the revision of the row."""
        revision = 0 if is_glance else self._next_revision()
        columns = {
            **records.to_columns(self.record),
            **self._times._asdict(),
            "revision": revision,
            "updated": time_of_update(connection, self.record.player),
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
        # What was salvaged may lack any of the rows.
        is_intact = is_updated and self._openings == self._database.openings
        first = self._stored_events if is_intact else 0
        write_events(connection, game_id, [*map(self._event_row, self.events[first:])], first)
        if self.record.outcome and not is_result_stored:
            revision = self._judge(connection, game_id)
        return game_id, revision

    def _next_revision(self) -> int:
        """On a stand-in it stays as it is in the file, so that the row there is known again."""
        if self._revision and not self._database.is_on_file:
            return self._revision
        return self._revision % _LAST_REVISION + 1

    def _is_result_stored(self, connection: sqlite3.Connection) -> bool:
        query = "SELECT 1 FROM games WHERE id = ? AND ended_at = ? AND NOT damaged"
        return bool(connection.execute(query, (self.id, self._times.ended_at)).fetchone())

    def _judge(self, connection: sqlite3.Connection, game_id: str) -> int:
        """Take on what `judge_result` finds. Returns the row's revision."""
        judge_result(connection, game_id)
        query = "SELECT outcome, help, repeated, revision FROM games WHERE id = ?"
        outcome, help_used, repeated, revision = connection.execute(query, (game_id,)).fetchone()
        self.record.outcome, self.record.repeated = Outcome(outcome), bool(repeated)
        self.game.help_used.update(map(Help, help_used.split()))
        return index(revision)

    def _event_row(self, event: Event[MoveT]) -> tuple[object, ...]:
        move = None if event.move is None else self.codec.move_text(event.move)
        return event.seconds, event.act, event.played, move, event.technique

    def _update(self, connection: sqlite3.Connection, columns: dict[str, object]) -> bool:
        # The game or its player may have been renamed in another window.
        columns = {name: value for name, value in columns.items() if name not in ("name", "player")}
        # Stepping through a game that is won leaves it in its place among the results.
        places = {"updated": "iif(outcome = 'won', updated, ?)"}
        changes = ", ".join(f"{name} = {places.get(name, '?')}" for name in columns)
        statement = f"UPDATE games SET {changes} WHERE id = ? AND revision = ? AND NOT damaged"
        values = (*columns.values(), self.id, self._revision)
        return connection.execute(statement, values).rowcount == 1

    def _insert(self, connection: sqlite3.Connection, columns: dict[str, object]) -> str:
        puzzle = self.game.puzzle
        texts = {"puzzle": self.codec.write_puzzle(puzzle), "puzzle_key": self.codec.key(puzzle)}
        return insert_game(connection, self.id, columns | texts)


def insert_game(connection: sqlite3.Connection, wanted_id: str, columns: dict[str, object]) -> str:
    """Add a row to `games`, under a new ID if the wanted one is taken. Returns its ID."""
    is_taken = connection.execute("SELECT 1 FROM games WHERE id = ?", (wanted_id,)).fetchone()
    game_id = new_id() if is_taken else wanted_id
    insert(connection, "games", {"id": game_id, **columns})
    return game_id


def _read_event(row: sqlite3.Row, codec: Codec[PuzzleT, PositionT, MoveT]) -> Event[MoveT]:
    act, seconds = Act(row["act"]), row["seconds"]
    # A game is worth keeping though the time of a move is damaged.
    is_timed = isinstance(seconds, float) and 0 <= seconds < records.A_CENTURY
    return Event(
        seconds if is_timed else None,
        act,
        index(row["played"]),
        codec.read_move(json.loads(row["move"])) if act is Act.MOVE else None,
        printable(row["technique"]),
    )
