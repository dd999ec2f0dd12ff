"""All the saved games: searching, loading, renaming and deleting them, and records and streaks."""

import json
import sqlite3
import time
from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from kenken_tui.core.game import Help, MoveT, PositionT, PuzzleT
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.record import GameSummary, Kind, Record, Result, streak
from kenken_tui.storage.codec import BAD_DATA_ERRORS, Codec
from kenken_tui.storage.drawings import SavedDrawing
from kenken_tui.storage.game_rows import read_event_rows, record_from_row, summary_from_row
from kenken_tui.storage.paths import damaged_file_path
from kenken_tui.storage.player_data import Topic
from kenken_tui.storage.saved_game import SavedGame
from kenken_tui.storage.search_words import DAY, conditions_for, folded
from kenken_tui.storage.sqlite.database import Database

T = TypeVar("T")

RANKED = "(outcome = 'won' AND help = '' AND dealt AND NOT repeated)"
"""The SQL condition for games that can give a best time or score."""
COMPARABLE = "player = ? AND kind = ? AND size = ? AND level = ? AND variant = ? AND grade = ?"
"""The SQL condition for games that are compared. It takes the values of `_comparison_key`."""
_UNFINISHED = "outcome IS NULL AND +drawing IS NOT 'finished'"
_DAILY = "player = ? AND kind = ? AND daily = ? AND size = coalesce(?, size)"

SHOW_DELETED = translatable("deleted")
"""The search word that lists deleted games in place of the others. Show it through `tr`."""

_MAX_SEARCH_WORDS = 8
_TEXT_COLUMNS = ("nullif(name, '')", "source", "level", "nullif(variant, '')", "nullif(grade, '')")


class GameStore:
    """Queries and changes on the saved games and drawings of every player."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._rows = _RowReader(database)

    def browse(
        self,
        player: str | None = None,
        kind: Kind | None = None,
        *,
        finished: bool | None = None,
        words: str = "",
        limit: int = -1,
    ) -> list[GameSummary]:
        """Games and drawings, the latest first, without puzzles that were only looked at.

        A `player`, `kind` or `finished` of None matches any. `words` is what the player typed to
        search for. A `limit` of -1 means no limit.
        """
        condition, values = _search_condition(words)
        # `+column` stops SQLite from using that column's index, so it keeps to the one by time.
        for test, value in (("player = ?", player), ("+kind = ?", kind)):
            if value is not None:
                condition, values = f"{test} AND {condition}", [value, *values]
        if finished is not None:
            condition += " AND +outcome IS NOT NULL" if finished else f" AND {_UNFINISHED}"
        condition = f"revision != 0 AND {condition} ORDER BY updated DESC LIMIT ?"
        return self._rows.read(summary_from_row, condition, *values, limit)

    def unfinished(self, player: str | None = None, limit: int = -1) -> dict[str, Record]:
        """Records by game ID, the last played first."""
        return {each.id: each.record for each in self.browse(player, finished=False, limit=limit)}

    def results(
        self, player: str | None = None, kind: Kind | None = None, limit: int = -1
    ) -> list[Result]:
        """The latest finished games, the oldest of them first."""
        latest = self.browse(player, kind, finished=True, limit=limit)
        return [Result(each.record, each.helped) for each in reversed(latest)]

    def latest_comparable(self, record: Record, limit: int) -> list[Result]:
        return [Result(each.record, each.helped) for each in self.comparable_games(record, limit)]

    def comparable_games(self, record: Record, limit: int) -> list[GameSummary]:
        """The latest finished games that compare with this one, the oldest of them first.

        Only first plays of dealt puzzles count.
        """
        fair = "outcome IS NOT NULL AND dealt AND NOT repeated AND NOT deleted"
        latest = f"SELECT rowid FROM games WHERE {COMPARABLE} AND {fair} ORDER BY +updated DESC"
        condition = f"rowid IN ({latest} LIMIT ?) ORDER BY updated DESC"
        found = self._rows.read(summary_from_row, condition, *_comparison_key(record), limit)
        return found[::-1]

    def dailies(self, player: str, kind: Kind) -> list[Result]:
        """Every daily that the player has begun, finished or not."""
        condition = "player = ? AND kind = ? AND daily > '' AND revision != 0 AND NOT deleted"
        found = self._rows.read(summary_from_row, condition, player, kind)
        return [Result(each.record, each.helped) for each in found]

    def unfinished_with_key(self, key: str, player: str) -> list[str]:
        """The IDs of the player's unfinished games of the puzzle with this `Codec.key`."""
        return self._unfinished_ids("puzzle_key = ? AND +player = ?", key, player)

    def unfinished_dailies(
        self, player: str, kind: Kind, day: date, size: str | None = None
    ) -> list[str]:
        """The IDs of the player's unfinished games of this day's daily, of one size or of any."""
        return self._unfinished_ids(_DAILY, player, kind, str(day), size)

    def finished_dailies(
        self, player: str, kind: Kind, day: date, size: str | None = None
    ) -> list[str]:
        """Likewise, the IDs of the finished games, even deleted ones."""
        condition = f"{_DAILY} AND +outcome IS NOT NULL"
        found = self._rows.read(summary_from_row, condition, player, kind, str(day), size)
        return [each.id for each in found]

    def has_seen(self, key: str, player: str) -> bool:
        """Whether the player has any game of this puzzle, even one that is deleted."""
        return self._exists("puzzle_key = ? AND +player = ?", key, player)

    def was_solved(self, key: str, player: str) -> bool:
        """Whether the player has been shown this puzzle's solution in any game."""
        condition = "puzzle_key = ? AND +player = ? AND instr(help, ?)"
        return self._exists(condition, key, player, Help.SOLVE)

    def load(
        self, codec: Codec[PuzzleT, PositionT, MoveT], game_id: str
    ) -> SavedGame[PuzzleT, PositionT, MoveT] | None:
        """None if there is no such game, or if it is damaged."""
        found = self._rows.read(
            lambda row: SavedGame.replay(self.database, codec, row),
            "id = ? AND drawing IS NULL",
            game_id,
        )
        return found[0] if found else None

    def load_drawing(
        self, read: Callable[[Any], T], drawing_id: str
    ) -> tuple[SavedDrawing, T] | None:
        """The drawing's row and its content, which `read` makes from the stored JSON value."""

        def load(row: sqlite3.Row) -> tuple[SavedDrawing, T]:
            text = row["puzzle"]
            saved = SavedDrawing(self.database, row["player"], Kind(row["kind"]), row["id"], text)
            return saved, read(json.loads(text))

        found = self._rows.read(load, "id = ? AND drawing IS NOT NULL", drawing_id)
        return found[0] if found else None

    def open_drawing_id(self, player: str, kind: Kind) -> str | None:
        """The ID of the drawing that the editor starts with, if there is one."""
        condition = "player = ? AND kind = ? AND drawing = 'open' AND NOT deleted"
        return next(
            (it.id for it in self._rows.read(summary_from_row, condition, player, kind)), None
        )

    def rename(self, game_id: str, name: str) -> None:
        # `renamed_at` only rises, so an import picks the later name even if a clock is wrong.
        statement = "UPDATE games SET name = ?, renamed_at = max(?, renamed_at + 1) WHERE id = ?"
        self.database.execute(statement, name, time.time(), game_id)

    def delete(self, game_id: str) -> None:
        """Hide the game, so that `restore` can bring it back."""
        self.database.execute("UPDATE games SET deleted = 1 WHERE id = ?", game_id)

    def restore(self, game_id: str) -> None:
        self.database.execute("UPDATE games SET deleted = 0 WHERE id = ?", game_id)

    def delete_for_good(self, game_id: str) -> None:
        """Erase the game from the file, with its review and any view-only rows of its puzzle."""
        ids_to_delete = """SELECT id FROM games WHERE id = ?1 OR (revision = 0
            AND (puzzle_key, player) = (SELECT puzzle_key, player FROM games WHERE id = ?1))"""
        self.database.execute(f"DELETE FROM events WHERE game IN ({ids_to_delete})", game_id)
        self.database.execute(f"DELETE FROM games WHERE id IN ({ids_to_delete})", game_id)
        statement = "DELETE FROM notes WHERE topic = ? AND key = ?"
        self.database.execute(statement, Topic.REVIEWS, game_id)
        self.database.erase_deleted_rows()

    def has_won(self, player: str, kind: Kind) -> bool:
        return self._exists("outcome = 'won' AND player = ? AND kind = ?", player, kind)

    def has_kept_daily(self, player: str, kind: Kind, day: date) -> bool:
        """Whether the player won this day's daily on the day itself."""
        won = "+outcome = 'won' AND NOT late AND NOT deleted"
        condition = f"player = ? AND kind = ? AND daily = ? AND {won}"
        return self._exists(condition, player, kind, str(day))

    def streak(self, player: str, kind: Kind, today: date) -> int:
        return streak(lambda day: self.has_kept_daily(player, kind, day), today)

    def streak_up_to(self, player: str, kind: Kind, last: date) -> int:
        """The streak as it stood on that day."""
        return streak(lambda day: day <= last and self.has_kept_daily(player, kind, day), last)

    def best_times(self, record: Record) -> list[float]:
        """The player's two best times in comparable games, or none if this one is not fair."""
        if not record.counts_for_records:
            return []
        condition = f"{RANKED} AND NOT deleted AND {COMPARABLE} ORDER BY seconds LIMIT 2"
        best = self._rows.read(record_from_row, condition, *_comparison_key(record))
        return [each.seconds for each in best]

    def _exists(self, condition: str, *values: object) -> bool:
        return bool(self.database.read(f"SELECT 1 FROM games WHERE {condition} LIMIT 1", *values))

    def _unfinished_ids(self, condition: str, *values: object) -> list[str]:
        """The latest first. View-only games are included, since their clocks have run."""
        condition = f"+outcome IS NULL AND NOT deleted AND {condition} ORDER BY +updated DESC"
        return [each.id for each in self._rows.read(summary_from_row, condition, *values)]


def _comparison_key(record: Record) -> tuple[str, ...]:
    return record.player, record.kind, record.size, record.level, record.variant, record.grade


class _RowReader:
    """Reads rows of `games`, and sets aside those that turn out to be damaged."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._damaged_ids: set[object] = set()
        """The games set aside, remembered in case their rows could not be flagged."""

    def read(self, read: Callable[[sqlite3.Row], T], condition: str, *values: object) -> list[T]:
        """What `read` makes of each matching game. One that it cannot read is set aside."""
        found = []
        query = f"SELECT rowid, * FROM games WHERE NOT damaged AND {condition}"
        for row in self._database.read(query, *values):
            if row["id"] in self._damaged_ids:
                continue
            try:
                found.append(read(row))
            except BAD_DATA_ERRORS:
                found += self._read_again(read, row)
        return found

    def _read_again(self, read: Callable[[sqlite3.Row], T], row: sqlite3.Row) -> list[T]:
        """Try once more: a game that another window saved in mid-read only seemed damaged."""
        rows = self._database.read("SELECT rowid, * FROM games WHERE rowid = ?", row["rowid"])
        try:
            return list(map(read, rows))
        except BAD_DATA_ERRORS:
            self._set_aside(row)
            return []

    def _set_aside(self, row: sqlite3.Row) -> None:
        """Flag the game as damaged, write it to a JSON file for a person to read, and warn."""
        database = self._database
        self._damaged_ids.add(row["id"])
        contents = dict(row) | {"events": [*map(dict, read_event_rows(database, row["id"]))]}
        database.execute("UPDATE games SET damaged = 1 WHERE id IS ?", row["id"])
        try:
            path = damaged_file_path(database.folder, ".json")
            path.write_text(json.dumps(contents, indent=1, default=repr), encoding="utf-8")
        except OSError:
            path = database.path
        database.warn(tr("A saved game was damaged. It is set aside in {path}", path=path))


def asks_for_deleted(typed: str) -> bool:
    """Whether the search has the word for deleted games, in English or the player's language."""
    return not {SHOW_DELETED, *folded(tr(SHOW_DELETED)).split()}.isdisjoint(folded(typed).split())


def _search_condition(typed: str) -> tuple[str, list[str]]:
    """The SQL condition, and its values, for the words that a player typed to find a game.

    Each word must begin a word that describes the game, or be part of one of the game's texts.
    """
    words = typed.split()[:_MAX_SEARCH_WORDS]
    sought = [word for word in words if not asks_for_deleted(word)]
    conditions, values = ["deleted" if sought != words else "NOT deleted"], []
    for word in sought:
        # A search may read every game, so it tests only what could hold the word.
        texts = list(_TEXT_COLUMNS)
        if _is_made_of(word, "x"):
            texts.append("size")
        if _is_made_of(word, "-"):
            texts += [DAY, "daily"]
        keywords = conditions_for(word)
        conditions.append(f"({' OR '.join([*keywords, *(f'{text} GLOB ?' for text in texts)])})")
        values += [f"*{''.join(map(_glob_any_case, word))}*"] * len(texts)
    return " AND ".join(conditions), values


def _is_made_of(word: str, sign: str) -> bool:
    """Whether it has only digits and this sign."""
    return not word.lower().strip(f"0123456789{sign}")


def _glob_any_case(character: str) -> str:
    """A GLOB pattern for the character in either case. LIKE ignores case only in ASCII."""
    cases = {character, character.lower(), character.upper(), character.casefold()}
    if len(cases) == 1 and character not in "*?[":
        return character
    return f"[{''.join(case for case in sorted(cases) if len(case) == 1)}]"
