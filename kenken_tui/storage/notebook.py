"""What is kept for each player besides games: progress in lessons, their own patterns and so on."""

import json
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from kenken_tui.core.text import printable
from kenken_tui.storage.codec import NONSENSE
from kenken_tui.storage.sqlite.connections import insert
from kenken_tui.storage.sqlite.database import Database


class Topic(StrEnum):
    LESSONS = "lessons"
    DRILLS = "drills"
    REVIEWS = "reviews"
    PATTERNS = "patterns"
    REMOVED_PATTERNS = "removed patterns"
    STARS = "collected"
    RACES = "races"
    PLAYER = "player"


KEYED_BY_ID = (Topic.DRILLS, Topic.REVIEWS, Topic.RACES)
"""A note on one of these topics is the same note under whichever player's name it is found."""


class Note(NamedTuple):
    """A row of `notes`. Its value is JSON text."""

    player: str
    topic: str
    key: str
    value: str
    updated: float


def is_race_over(race: object) -> bool:
    return not (isinstance(race, dict) and "rounds" in race)


def _race_progress(race: Any) -> tuple[float, ...]:
    if is_race_over(race):
        return (1,)
    return 0, len(race["rounds"]), len(race["moves"]), race["seconds"]


_PROGRESS: dict[str, Callable[[Any], Any]] = {
    Topic.STARS: int,
    Topic.RACES: _race_progress,
    Topic.PLAYER: len,
}
"""On these topics a value only ever gives way to one that measures more."""


def find_note(connection: sqlite3.Connection, like: Note) -> Note | None:
    query = "SELECT * FROM notes WHERE topic = ? AND key = ?"
    values = [like.topic, like.key]
    if like.topic not in KEYED_BY_ID:
        query, values = f"{query} AND player = ?", [*values, like.player]
    row = connection.execute(query, values).fetchone()
    return Note(*row) if row else None


def store_note(connection: sqlite3.Connection, note: Note, *, overwrite: bool) -> bool:
    """Returns whether it was stored. `overwrite` is for the topics that measure no progress."""
    if old := find_note(connection, note):
        if not (_is_further(note, old) if note.topic in _PROGRESS else overwrite):
            return False
        note = note._replace(player=old.player)
    insert(connection, "notes", note._asdict(), "REPLACE")
    return True


def _is_further(new: Note, old: Note) -> bool:
    """A damaged value counts as no progress at all."""

    def progress(note: Note) -> list[Any]:
        with suppress(*NONSENSE, OverflowError):
            return [_PROGRESS[note.topic](json.loads(note.value))]
        return []

    with suppress(TypeError):
        return progress(new) > progress(old)
    return False


class Notebook:
    """One player's JSON values on one topic, by key."""

    def __init__(self, database: Database, player: str, topic: Topic) -> None:
        self._database = database
        self._owner = (player, topic)

    def all(self) -> dict[str, Any]:
        """In the order of writing. A value that is no longer JSON is left out."""
        return self._read("ORDER BY updated")

    def latest(self, count: int) -> dict[str, Any]:
        """As `all`, but only the last few."""
        newest_first = self._read("ORDER BY updated DESC LIMIT ?", count)
        return dict(reversed(newest_first.items()))

    def get(self, key: str) -> Any:
        """None if there is no such value."""
        return next(iter(self._read("AND key = ?", printable(key)).values()), None)

    def put(self, key: str, value: object) -> None:
        """Stars and races are never set back by this."""
        text = json.dumps(value, separators=(",", ":"))
        note = Note(*self._owner, printable(key), text, time.time())
        again = partial(self.put, key, value)
        self._database.write(partial(store_note, note=note, overwrite=True), again, again)

    def remove(self, key: str) -> None:
        statement = "DELETE FROM notes WHERE player = ? AND topic = ? AND key = ?"
        self._database.execute(statement, *self._owner, printable(key))

    def _read(self, rest: str, *values: object) -> dict[str, Any]:
        query = f"SELECT key, value FROM notes WHERE player = ? AND topic = ? {rest}"
        found = {}
        for key, text in self._database.read(query, *self._owner, *values):
            with suppress(*NONSENSE):
                found[printable(key)] = json.loads(text)
        return found
