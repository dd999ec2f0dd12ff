"""The editors' drawings. Each is a row of `games`, so it is listed, named and deleted like one."""

import json
import sqlite3
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from kenken_tui.core.record import DrawingState, Kind
from kenken_tui.storage.saved_game import insert_game, new_id, time_of_update
from kenken_tui.storage.sqlite.database import Database


@dataclass
class SavedDrawing:
    """If another window has changed its row, it moves to a new one, so that both are kept."""

    database: Database
    player: str
    kind: Kind
    id: str = field(default_factory=new_id)
    stored_text: str | None = None
    """What this window last saw in the row. None while there is no row."""

    def save(self, drawing: object, size: str) -> None:
        """Store this JSON value, and make it the drawing that the editor starts with."""
        text = json.dumps(drawing, separators=(",", ":"))
        write = partial(self._write, text, size)
        if stored_id := self.database.write(write, self.id, partial(self.save, drawing, size)):
            self.id, self.stored_text = stored_id, text

    def save_blank(self) -> None:
        """A blank drawing has no row, and the editor starts blank again."""
        if self.database.write(self._remove, self.id, self.save_blank):
            self.stored_text = None

    def open(self) -> None:
        """Make the editor start with this one."""
        self.database.write(self._close_open_drawing)
        self._set_state(DrawingState.OPEN)

    def finish(self) -> None:
        self._set_state(DrawingState.FINISHED)

    def _set_state(self, state: DrawingState) -> None:
        statement = "UPDATE games SET drawing = ? WHERE id = ? AND puzzle = ?"
        self.database.execute(statement, state, self.id, self.stored_text)

    def _write(self, text: str, size: str, connection: sqlite3.Connection) -> str:
        self._close_open_drawing(connection)
        columns: dict[str, object] = {
            "puzzle": text,
            "size": size,
            "drawing": DrawingState.OPEN,
            "updated": time_of_update(connection, self.player),
            "day": date.today().isoformat(),
            "deleted": False,
        }
        changes = ", ".join(f"{name} = ?" for name in columns)
        statement = (
            f"UPDATE games SET {changes}, revision = revision + 1 "
            "WHERE id = ? AND puzzle = ? AND NOT damaged"
        )
        if connection.execute(statement, (*columns.values(), self.id, self.stored_text)).rowcount:
            return self.id
        columns |= {"revision": 1, "player": self.player, "kind": self.kind}
        return insert_game(connection, self.id, columns)

    def _remove(self, connection: sqlite3.Connection) -> sqlite3.Cursor:
        self._close_open_drawing(connection)
        statement = "DELETE FROM games WHERE id = ? AND puzzle = ?"
        return connection.execute(statement, (self.id, self.stored_text))

    def _close_open_drawing(self, connection: sqlite3.Connection) -> None:
        connection.execute(
            "UPDATE games SET drawing = ? WHERE player = ? AND kind = ? AND drawing = ?",
            (DrawingState.UNFINISHED, self.player, self.kind, DrawingState.OPEN),
        )
