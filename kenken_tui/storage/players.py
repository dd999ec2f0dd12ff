"""The people who play on this computer. One who has given no name is the empty name."""

import json
import sqlite3
import time
from contextlib import suppress
from functools import partial

from kenken_tui.core.text import printable
from kenken_tui.storage.codec import NONSENSE
from kenken_tui.storage.notebook import Note, Notebook, Topic, store_note
from kenken_tui.storage.sqlite.database import Database

NAMES = "names"
"""The key of the note that lists all the names that a player has had, the present one last."""

_TABLES = ("games", "notes")


def known_players(database: Database) -> list[str]:
    """Those who have been enrolled, or have a game or a note."""
    query = """SELECT who FROM (SELECT DISTINCT player AS who FROM games)
        WHERE EXISTS (SELECT 1 FROM games WHERE player = who AND revision != 0)
        UNION SELECT DISTINCT player FROM notes"""
    return [name for (name,) in database.read(query) if name == printable(str(name))]


def enrol(database: Database, name: str) -> None:
    """Make a player known before their first game."""
    if name and name not in known_players(database):
        Notebook(database, name, Topic.PLAYER).put(NAMES, [name])


def rename_player(database: Database, old: str, new: str) -> None:
    """Give all of a player's games and notes to a name that no other player has."""
    again = partial(rename_player, database, old, new)
    database.write(partial(_rename, old, new), again, again)


def names_of(connection: sqlite3.Connection, player: str) -> list[str]:
    """Every name that the player has had, in order. It is empty for one who has given none."""
    query = "SELECT value FROM notes WHERE player = ? AND topic = ? AND key = ?"
    for (value,) in connection.execute(query, (player, Topic.PLAYER, NAMES)):
        with suppress(*NONSENSE):
            return [*map(str, json.loads(value)[:-1]), player]
    return [player] if player else []


def _rename(old: str, new: str, connection: sqlite3.Connection) -> bool:
    names = json.dumps([*names_of(connection, old), new])
    for table in _TABLES:
        connection.execute(f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?", (new, old))
    return store_note(
        connection, Note(new, Topic.PLAYER, NAMES, names, time.time()), overwrite=True
    )
