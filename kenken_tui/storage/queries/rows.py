"""Reading rows of `games`, and setting aside those that make no sense."""

import json
import sqlite3
from collections.abc import Callable
from typing import TypeVar

from kenken_tui.storage.codec import NONSENSE
from kenken_tui.storage.places import place_aside
from kenken_tui.storage.saved_game import stored_events
from kenken_tui.storage.sqlite.database import Database

T = TypeVar("T")


class GameRows:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._shunned: set[object] = set()
        """The IDs of games set aside, in case the database could not be told."""

    def read(self, read: Callable[[sqlite3.Row], T], condition: str, *values: object) -> list[T]:
        """What `read` makes of each matching game. One that it cannot read is set aside."""
        found = []
        query = f"SELECT rowid, * FROM games WHERE NOT damaged AND {condition}"
        for row in self._database.read(query, *values):
            if row["id"] in self._shunned:
                continue
            try:
                found.append(read(row))
            except NONSENSE:
                found += self._read_again(read, row)
        return found

    def _read_again(self, read: Callable[[sqlite3.Row], T], row: sqlite3.Row) -> list[T]:
        """A game that another copy saved in mid-read only seemed damaged."""
        rows = self._database.read("SELECT rowid, * FROM games WHERE rowid = ?", row["rowid"])
        try:
            return list(map(read, rows))
        except NONSENSE:
            self._set_aside(row)
            return []

    def _set_aside(self, row: sqlite3.Row) -> None:
        """Its rows stay in the database, flagged, and a copy goes where a person can read it."""
        database = self._database
        self._shunned.add(row["id"])
        copy = dict(row) | {"events": [*map(dict, stored_events(database, row["id"]))]}
        database.execute("UPDATE games SET damaged = 1 WHERE id IS ?", row["id"])
        try:
            place = place_aside(database.folder, ".json")
            place.write_text(json.dumps(copy, indent=1, default=repr), encoding="utf-8")
        except OSError:
            place = database.path
        database.warn(f"A saved game was damaged. It is set aside in {place}")
