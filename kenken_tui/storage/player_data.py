"""The players on this computer, and what is kept for each of them besides games.

Lessons, patterns, stars and races are all notes: rows of `notes`, each a JSON value under a player,
a topic and a key. A player who has given no name has the empty name.
"""

import json
import sqlite3
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from kenken_tui.core.record import DAILY_SIZES, UNNAMED
from kenken_tui.core.text import printable
from kenken_tui.storage.codec import BAD_DATA_ERRORS
from kenken_tui.storage.settings import clean_name
from kenken_tui.storage.sqlite.connections import insert
from kenken_tui.storage.sqlite.database import Database

_NAMES_KEY = "names"
"""The key of the note that lists all the names that a player has had, the present one last."""
_DAILY_SIZE_KEY = "daily size"

_TABLES_WITH_PLAYER = ("games", "notes")


class Topic(StrEnum):
    """What a note is about. docs/database.md gives each topic's keys and values."""

    LESSONS = "lessons"
    DRILLS = "drills"
    REVIEWS = "reviews"
    PATTERNS = "patterns"
    REMOVED_PATTERNS = "removed patterns"
    STARS = "collected"
    RACES = "races"
    PLAYER = "player"
    CHOICES = "choices"


KEYED_BY_ID = (Topic.DRILLS, Topic.REVIEWS, Topic.RACES)
"""Topics whose keys are unique IDs, so a note is identified without its player's name."""


class Note(NamedTuple):
    """A row of `notes`. Its value is JSON text."""

    player: str
    topic: str
    key: str
    value: str
    updated: float


def is_race_over(race: object) -> bool:
    """Whether a note on `Topic.RACES` is a result, rather than a match in play."""
    return not (isinstance(race, dict) and "rounds" in race)


class _RaceProgress(NamedTuple):
    """How far a race has gone. The fields are in the order in which two states are compared."""

    is_over: bool
    rounds: int = 0
    moves: int = 0
    seconds: float = 0


def _race_progress(race: Any) -> _RaceProgress:
    if is_race_over(race):
        return _RaceProgress(is_over=True)
    return _RaceProgress(False, len(race["rounds"]), len(race["moves"]), race["seconds"])


_PROGRESS_MEASURES: dict[str, Callable[[Any], Any]] = {
    Topic.STARS: int,  # the number of stars
    Topic.RACES: _race_progress,
    Topic.PLAYER: len,  # the number of names that the player has had, which each renaming raises
}
"""How far a value has got, for the topics whose values must never go back.

A stored value is replaced only by one with a greater measure, whether that comes from this window,
another one or an import.
"""


def find_note(connection: sqlite3.Connection, note: Note) -> Note | None:
    """The stored note that this one would replace, if any."""
    query = "SELECT * FROM notes WHERE topic = ? AND key = ?"
    values = [note.topic, note.key]
    if note.topic not in KEYED_BY_ID:
        query, values = f"{query} AND player = ?", [*values, note.player]
    row = connection.execute(query, values).fetchone()
    return Note(*row) if row else None


def store_note(connection: sqlite3.Connection, note: Note, *, overwrite: bool) -> bool:
    """Store the note unless the old one must stay. Returns whether it was stored.

    On the topics of `_PROGRESS_MEASURES` the note that has got further wins. On the others,
    `overwrite` decides.
    """
    if old := find_note(connection, note):
        if not (_is_further(note, old) if note.topic in _PROGRESS_MEASURES else overwrite):
            return False
        note = note._replace(player=old.player)
    insert(connection, "notes", note._asdict(), "REPLACE")
    return True


def _is_further(new: Note, old: Note) -> bool:
    """Whether the new note shows more progress. A damaged value shows the least."""

    def progress(note: Note) -> tuple[bool, Any]:
        """Whether the value can be read, and its measure."""
        with suppress(*BAD_DATA_ERRORS, OverflowError):
            return True, _PROGRESS_MEASURES[note.topic](json.loads(note.value))
        return False, 0

    with suppress(TypeError):
        return progress(new) > progress(old)
    return False


class PlayerData:
    """One player's JSON values on one topic, by key."""

    def __init__(self, database: Database, player: str, topic: Topic) -> None:
        self._database = database
        self._owner = (player, topic)

    def all(self) -> dict[str, Any]:
        """The values by key, the oldest first. A value that is not valid JSON is left out."""
        return self._read("ORDER BY updated")

    def latest(self, count: int) -> dict[str, Any]:
        """As `all`, but only the last few."""
        newest_first = self._read("ORDER BY updated DESC LIMIT ?", count)
        return dict(reversed(newest_first.items()))

    def times(self, count: int) -> dict[str, float]:
        """The Unix time at which each of the last few values was stored, by key."""
        query = """SELECT key, updated FROM notes WHERE player = ? AND topic = ?
            AND typeof(updated) = 'real' ORDER BY updated DESC LIMIT ?"""
        rows = self._database.read(query, *self._owner, count)
        return {row["key"]: row["updated"] for row in rows}

    def get(self, key: str) -> Any:
        """None if there is no such value."""
        return next(iter(self._read("AND key = ?", printable(key)).values()), None)

    def put(self, key: str, value: object) -> None:
        """Store a value, unless it is stars or a race and the stored one has got further."""
        text = json.dumps(value, separators=(",", ":"))
        note = Note(*self._owner, printable(key), text, time.time())
        retry = partial(self.put, key, value)
        self._database.write(partial(store_note, note=note, overwrite=True), retry, retry)

    def remove(self, key: str) -> None:
        statement = "DELETE FROM notes WHERE player = ? AND topic = ? AND key = ?"
        self._database.execute(statement, *self._owner, printable(key))

    def _read(self, rest: str, *values: object) -> dict[str, Any]:
        query = f"SELECT key, value FROM notes WHERE player = ? AND topic = ? {rest}"
        found = {}
        for key, text in self._database.read(query, *self._owner, *values):
            with suppress(*BAD_DATA_ERRORS):
                found[printable(key)] = json.loads(text)
        return found


def daily_size(database: Database, player: str) -> int | None:
    """The size of daily KenKen that the player has chosen. None is the one that rises."""
    size = PlayerData(database, player, Topic.CHOICES).get(_DAILY_SIZE_KEY)
    return size if isinstance(size, int) and size in DAILY_SIZES else None


def choose_daily_size(database: Database, player: str, size: int | None) -> None:
    PlayerData(database, player, Topic.CHOICES).put(_DAILY_SIZE_KEY, size)


def known_players(database: Database) -> list[str]:
    """The names of those who have been added, or have a game or a note."""
    query = """SELECT who FROM (SELECT DISTINCT player AS who FROM games)
        WHERE EXISTS (SELECT 1 FROM games WHERE player = who AND revision != 0)
        UNION SELECT DISTINCT player FROM notes"""
    return [name for (name,) in database.read(query) if name == printable(str(name))]


def player_named(database: Database, typed: str) -> str:
    """The player whom a typed name means, or else the name as a new player would have it."""
    name = clean_name(typed)
    known = find_player(known_players(database), name)
    return name if known is None else known


def find_player(players: Collection[str], name: str) -> str | None:
    """Case does not count. "Player" is the unnamed player, unless someone really has that name."""
    if not name or name in players:
        return name
    for player in players:
        if player.casefold() == name.casefold():
            return player
    return "" if name.casefold() == UNNAMED.casefold() else None


def add_player(database: Database, name: str) -> None:
    """Make a player known before their first game."""
    if name and name not in known_players(database):
        PlayerData(database, name, Topic.PLAYER).put(_NAMES_KEY, [name])


def rename_player(database: Database, old: str, new: str) -> None:
    """Give all of a player's games and notes to a name that no other player has."""
    retry = partial(rename_player, database, old, new)
    database.write(partial(_rename, old, new), retry, retry)


def give_game(database: Database, game_id: str, player: str) -> None:
    """Make one game this player's."""
    database.execute("UPDATE games SET player = ? WHERE id = ?", player, game_id)


def names_of(connection: sqlite3.Connection, player: str) -> list[str]:
    """Every name that the player has had, in order. It is empty for one who has given none."""
    query = "SELECT value FROM notes WHERE player = ? AND topic = ? AND key = ?"
    for (value,) in connection.execute(query, (player, Topic.PLAYER, _NAMES_KEY)):
        with suppress(*BAD_DATA_ERRORS):
            return [*map(str, json.loads(value)[:-1]), player]
    return [player] if player else []


def _rename(old: str, new: str, connection: sqlite3.Connection) -> bool:
    names = json.dumps([*names_of(connection, old), new])
    for table in _TABLES_WITH_PLAYER:
        connection.execute(f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?", (new, old))
    return store_note(
        connection, Note(new, Topic.PLAYER, _NAMES_KEY, names, time.time()), overwrite=True
    )
