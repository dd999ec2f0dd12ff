"""The editors' drawings. Each is a row of `games`, so it is listed, named and deleted like one."""

import json
import sqlite3
import zlib
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from kenken_tui.core.record import DrawingState, Kind
from kenken_tui.storage.game_rows import insert_game, new_id, next_update_time, write_events
from kenken_tui.storage.sqlite.database import Database


@dataclass
class SavedDrawing:
    """One drawing and its row. If another window has changed the row, this one takes a new row.

    Each change adds an event with the drawing's checksum, by which an import tells an older
    state of the drawing from a different one.
    """

    database: Database
    player: str
    kind: Kind
    id: str = field(default_factory=new_id)
    stored_text: str | None = None
    """What this window last saw in the row. None while there is no row."""

    def save(self, drawing: object, size: str, tags: str = "") -> None:
        """Store this JSON value, and make it the drawing that the editor starts with."""
        text = json.dumps(drawing, separators=(",", ":"))
        write = partial(self._write, text, size, tags)
        again = partial(self.save, drawing, size, tags)
        if stored_id := self.database.write(write, self.id, again):
            self.id, self.stored_text = stored_id, text

    def discard(self) -> None:
        """Delete the row of a drawing that is now blank, so that the editor starts blank."""
        if self.database.write(self._remove, self.id, self.discard):
            self.stored_text = None

    def open(self) -> None:
        """Make the editor start with this one."""
        self.database.write(self._close_open_drawing)
        self._set_state(DrawingState.OPEN)

    def finish(self) -> None:
        """Mark the drawing as done with, so that the editor no longer starts with it."""
        self._set_state(DrawingState.FINISHED)

    def _set_state(self, state: DrawingState) -> None:
        statement = "UPDATE games SET drawing = ? WHERE id = ? AND puzzle = ?"
        self.database.execute(statement, state, self.id, self.stored_text)

    def _write(self, text: str, size: str, tags: str, connection: sqlite3.Connection) -> str:
        self._close_open_drawing(connection)
        columns: dict[str, object] = {
            "puzzle": text,
            "size": size,
            "variant": tags,
            "drawing": DrawingState.OPEN,
            "updated": next_update_time(connection, self.player),
            "day": date.today().isoformat(),
            "deleted": False,
        }
        changes = ", ".join(f"{name} = ?" for name in columns)
        statement = f"UPDATE games SET {changes} WHERE id = ? AND puzzle = ? AND NOT damaged"
        row_id = self.id
        if not connection.execute(
            statement, (*columns.values(), row_id, self.stored_text)
        ).rowcount:
            columns |= {"revision": 0, "player": self.player, "kind": self.kind}
            row_id = insert_game(connection, row_id, columns)
        query = "SELECT event_count FROM games WHERE id = ?"
        [count] = connection.execute(query, (row_id,)).fetchone()
        event = None, "draw", 0, str(zlib.crc32(text.encode())), ""
        write_events(connection, row_id, [event], count)
        statement = "UPDATE games SET revision = revision + 1, event_count = ? WHERE id = ?"
        connection.execute(statement, (count + 1, row_id))
        return row_id

    def _remove(self, connection: sqlite3.Connection) -> bool:
        self._close_open_drawing(connection)
        statement = "DELETE FROM games WHERE id = ? AND puzzle = ?"
        if connection.execute(statement, (self.id, self.stored_text)).rowcount:
            write_events(connection, self.id, [])
        return True

    def _close_open_drawing(self, connection: sqlite3.Connection) -> None:
        connection.execute(
            "UPDATE games SET drawing = ? WHERE player = ? AND kind = ? AND drawing = ?",
            (DrawingState.UNFINISHED, self.player, self.kind, DrawingState.OPEN),
        )
