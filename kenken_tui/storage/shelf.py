"""All the saved games: finding, loading, naming and deleting them, and what they have earned."""

import json
import sqlite3
import time
from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from kenken_tui.core.game import Help, MoveT, PositionT, PuzzleT
from kenken_tui.core.record import Kind, Listing, Record, Result, streak
from kenken_tui.storage import records
from kenken_tui.storage.codec import Codec
from kenken_tui.storage.drawings import SavedDrawing
from kenken_tui.storage.notebook import Topic
from kenken_tui.storage.queries.filters import matching
from kenken_tui.storage.queries.rows import GameRows
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.storage.sqlite.database import Database

RANKED = "(outcome = 'won' AND help = '' AND dealt AND NOT repeated)"
"""The games that can give a best time or score."""
LIKE_GAMES = "player = ? AND kind = ? AND size = ? AND level = ? AND variant = ? AND grade = ?"
_UNFINISHED = "outcome IS NULL AND +drawing IS NOT 'finished'"

T = TypeVar("T")


class Shelf:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._rows = GameRows(database)

    def browse(
        self,
        player: str | None = None,
        kind: Kind | None = None,
        *,
        finished: bool | None = None,
        words: str = "",
        limit: int = -1,
    ) -> list[Listing]:
        """Games and drawings, the latest first, less the glances. None leaves a choice open."""
        condition, values = matching(words)
        # A plus keeps SQLite to the index that is in order of play.
        for test, value in (("player = ?", player), ("+kind = ?", kind)):
            if value is not None:
                condition, values = f"{test} AND {condition}", [value, *values]
        if finished is not None:
            condition += " AND +outcome IS NOT NULL" if finished else f" AND {_UNFINISHED}"
        condition = f"revision != 0 AND {condition} ORDER BY updated DESC LIMIT ?"
        return self._rows.read(records.listing, condition, *values, limit)

    def unfinished(self, player: str | None = None, limit: int = -1) -> dict[str, Record]:
        """Records by game ID, the last played first."""
        return {each.id: each.record for each in self.browse(player, finished=False, limit=limit)}

    def results(
        self, player: str | None = None, kind: Kind | None = None, limit: int = -1
    ) -> list[Result]:
        """The latest finished games, the oldest of them first."""
        latest = self.browse(player, kind, finished=True, limit=limit)
        return [Result(each.record, each.helped) for each in reversed(latest)]

    def latest_like(self, record: Record, limit: int) -> list[Result]:
        """The latest results of first plays of like deals, the oldest of them first."""
        fair = "outcome IS NOT NULL AND dealt AND NOT repeated AND NOT deleted"
        latest = f"SELECT rowid FROM games WHERE {LIKE_GAMES} AND {fair} ORDER BY +updated DESC"
        condition = f"rowid IN ({latest} LIMIT ?) ORDER BY updated DESC"
        found = self._rows.read(records.listing, condition, *_likeness(record), limit)
        return [Result(each.record, each.helped) for each in reversed(found)]

    def dailies(self, player: str, kind: Kind) -> list[Result]:
        """Unfinished ones too."""
        condition = "player = ? AND kind = ? AND daily > '' AND revision != 0 AND NOT deleted"
        found = self._rows.read(records.listing, condition, player, kind)
        return [Result(each.record, each.helped) for each in found]

    def unfinished_with_key(self, key: str, player: str) -> list[str]:
        return self._unfinished_ids("puzzle_key = ? AND +player = ?", key, player)

    def unfinished_dailies(self, player: str, kind: Kind, day: date) -> list[str]:
        return self._unfinished_ids("player = ? AND kind = ? AND daily = ?", player, kind, str(day))

    def has_met(self, key: str, player: str) -> bool:
        """Whether the player has any game of this puzzle, even one that is deleted."""
        return self._exists("puzzle_key = ? AND +player = ?", key, player)

    def was_solved(self, key: str, player: str) -> bool:
        """Whether the player has been shown this puzzle's solution in any game."""
        condition = "puzzle_key = ? AND +player = ? AND instr(help, ?)"
        return self._exists(condition, key, player, Help.SOLVE)

    def load(
        self, codec: Codec[PuzzleT, PositionT, MoveT], game_id: str
    ) -> SavedGame[PuzzleT, PositionT, MoveT] | None:
        found = self._rows.read(
            lambda row: SavedGame.replay(self.database, codec, row),
            "id = ? AND drawing IS NULL",
            game_id,
        )
        return found[0] if found else None

    def load_drawing(
        self, read: Callable[[Any], T], drawing_id: str
    ) -> tuple[SavedDrawing, T] | None:
        """`read` makes the drawing from its JSON value."""

        def load(row: sqlite3.Row) -> tuple[SavedDrawing, T]:
            text = row["puzzle"]
            saved = SavedDrawing(self.database, row["player"], Kind(row["kind"]), row["id"], text)
            return saved, read(json.loads(text))

        found = self._rows.read(load, "id = ? AND drawing IS NOT NULL", drawing_id)
        return found[0] if found else None

    def open_drawing_id(self, player: str, kind: Kind) -> str | None:
        """The drawing that the editor starts with."""
        condition = "player = ? AND kind = ? AND drawing = 'open' AND NOT deleted"
        return next(
            (it.id for it in self._rows.read(records.listing, condition, player, kind)), None
        )

    def rename(self, game_id: str, name: str) -> None:
        # The time only goes up, so an import takes this for the later name whatever the clock says.
        statement = "UPDATE games SET name = ?, renamed_at = max(?, renamed_at + 1) WHERE id = ?"
        self.database.execute(statement, name, time.time(), game_id)

    def delete(self, game_id: str) -> None:
        """It is only hidden, so that there is a way back."""
        self.database.execute("UPDATE games SET deleted = 1 WHERE id = ?", game_id)

    def restore(self, game_id: str) -> None:
        self.database.execute("UPDATE games SET deleted = 0 WHERE id = ?", game_id)

    def delete_for_good(self, game_id: str) -> None:
        """Take the game out of the file, with its review and any glances at its puzzle."""
        doomed = """SELECT id FROM games WHERE id = ?1 OR (revision = 0
            AND (puzzle_key, player) = (SELECT puzzle_key, player FROM games WHERE id = ?1))"""
        self.database.execute(f"DELETE FROM events WHERE game IN ({doomed})", game_id)
        self.database.execute(f"DELETE FROM games WHERE id IN ({doomed})", game_id)
        statement = "DELETE FROM notes WHERE topic = ? AND key = ?"
        self.database.execute(statement, Topic.REVIEWS, game_id)
        self.database.erase_deleted_rows()

    def has_won(self, player: str, kind: Kind) -> bool:
        return self._exists("outcome = 'won' AND player = ? AND kind = ?", player, kind)

    def has_kept_daily(self, player: str, kind: Kind, day: date) -> bool:
        """Whether it was won on its day."""
        won = "+outcome = 'won' AND NOT late AND NOT deleted"
        condition = f"player = ? AND kind = ? AND daily = ? AND {won}"
        return self._exists(condition, player, kind, str(day))

    def streak(self, player: str, kind: Kind, today: date) -> int:
        return streak(lambda day: self.has_kept_daily(player, kind, day), today)

    def best_times(self, record: Record) -> list[float]:
        """The player's two best times in like games, or none if this game cannot join them."""
        if not record.is_fair:
            return []
        condition = f"{RANKED} AND NOT deleted AND {LIKE_GAMES} ORDER BY seconds LIMIT 2"
        best = self._rows.read(records.from_row, condition, *_likeness(record))
        return [each.seconds for each in best]

    def _exists(self, condition: str, *values: object) -> bool:
        return bool(self.database.read(f"SELECT 1 FROM games WHERE {condition} LIMIT 1", *values))

    def _unfinished_ids(self, condition: str, *values: object) -> list[str]:
        """Those that were only glanced at too, as their clocks have run."""
        condition = f"+outcome IS NULL AND NOT deleted AND {condition} ORDER BY +updated DESC"
        return [each.id for each in self._rows.read(records.listing, condition, *values)]


def _likeness(record: Record) -> tuple[str, ...]:
    return record.player, record.kind, record.size, record.level, record.variant, record.grade
