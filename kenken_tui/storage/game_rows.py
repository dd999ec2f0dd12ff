"""Reading and writing single rows of `games` and their `events`.

Saved games, drawings and imports all go through here. docs/database.md lists the columns.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from datetime import date
from operator import index
from typing import Any, TypeVar

from kenken_tui.core.record import DrawingState, GameSummary, Kind, Outcome, Record
from kenken_tui.core.text import printable
from kenken_tui.storage.sqlite.connections import insert
from kenken_tui.storage.sqlite.database import Database

T = TypeVar("T")

MAX_CLOCK = 100 * 365 * 24 * 3600
"""A century, in seconds. A longer clock is taken for damage."""

EVENT_COLUMNS = ("seconds", "act", "played", "move", "technique")
_MAX_UNIX_TIME = 1e11
"""A time beyond this is damage, not a clock that was set wrongly."""


def record_columns(record: Record) -> dict[str, object]:
    """The record as values for the columns of `games`."""
    return vars(record) | {
        "daily": _unless_null(date.isoformat, record.daily),
        "ended": _unless_null(date.isoformat, record.ended),
        "source": _unless_null(printable, record.source),
    }


def record_from_row(row: sqlite3.Row) -> Record:
    """Raises one of `BAD_DATA_ERRORS` if a column is damaged."""
    if not 0 <= row["progress"] <= 1:
        raise ValueError("the progress is out of range")
    return Record(
        kind=Kind(row["kind"]),
        size=printable(row["size"]),
        level=printable(row["level"]),
        daily=_unless_null(date.fromisoformat, row["daily"]),
        source=_unless_null(printable, row["source"]),
        player=printable(row["player"]),
        seconds=_checked_seconds(row["seconds"]),
        progress=row["progress"],
        par=_unless_null(index, row["par"]),
        outcome=_unless_null(Outcome, row["outcome"]),
        ended=_unless_null(date.fromisoformat, row["ended"]),
        slides=_unless_null(index, row["slides"]),
        name=printable(row["name"]),
        variant=printable(row["variant"]),
        grade=printable(row["grade"]),
        dealt=bool(row["dealt"]),
        repeated=bool(row["repeated"]),
        late=bool(row["late"]),
        drawing=_unless_null(DrawingState, row["drawing"]),
    )


def summary_from_row(row: sqlite3.Row) -> GameSummary:
    """What a list of games shows of this row. Raises as `record_from_row` does."""
    record = record_from_row(row)
    day = record.ended or date.fromisoformat(row["day"])
    helped, deleted = bool(row["help"]), bool(row["deleted"])
    return GameSummary(printable(row["id"]), record, helped, day, deleted, index(row["revision"]))


def _checked_seconds(seconds: float) -> float:
    if not 0 <= seconds < MAX_CLOCK:
        raise ValueError("the time is out of range")
    return seconds


def _unless_null(convert: Callable[[Any], T], value: object) -> T | None:
    return None if value is None else convert(value)


def new_id() -> str:
    """A random ID for a game, a drawing or a note."""
    return os.urandom(8).hex()


def read_event_rows(database: Database, game_id: str) -> Sequence[sqlite3.Row]:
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


def next_update_time(connection: sqlite3.Connection, player: str) -> float:
    """The value for `updated`, by which games are listed in order of play.

    It is the present time, or just after the player's last change if the clock has been set back.
    """
    query = "SELECT max(updated) FROM games WHERE player = ? AND updated < ?"
    [latest] = connection.execute(query, (player, _MAX_UNIX_TIME)).fetchone()
    return max(time.time(), float(latest or 0) + 0.001)


def demote_if_unfair(connection: sqlite3.Connection, game_id: str) -> None:
    """Demote a finished game that the player's other games of the same puzzle make unfair.

    A win that came after Solve was used in another of them becomes `solved`. A game that was not
    the first play of the puzzle is marked `repeated`, so it sets no record. The other games may
    have been played in another window or on another computer.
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


def insert_game(connection: sqlite3.Connection, wanted_id: str, columns: dict[str, object]) -> str:
    """Add a row to `games`, under a new ID if the wanted one is taken. Returns its ID."""
    is_taken = connection.execute("SELECT 1 FROM games WHERE id = ?", (wanted_id,)).fetchone()
    game_id = new_id() if is_taken else wanted_id
    insert(connection, "games", {"id": game_id, **columns})
    return game_id
