"""Merging an export into the database. Nothing is lost, and a second import changes nothing."""

import json
import sqlite3
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr
from kenken_tui.core.record import DrawingState
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.stopping import Stop, check, never
from kenken_tui.storage.codec import BAD_DATA_ERRORS
from kenken_tui.storage.export_file import events_of
from kenken_tui.storage.gallery import PatternGallery
from kenken_tui.storage.game_rows import demote_if_unfair, new_id, write_events
from kenken_tui.storage.player_data import (
    KEYED_BY_ID,
    Note,
    Topic,
    find_note,
    known_players,
    names_of,
    rename_player,
    store_note,
)
from kenken_tui.storage.settings import load_settings, save_settings
from kenken_tui.storage.sqlite.connections import insert
from kenken_tui.storage.sqlite.database import Database

T = TypeVar("T")

_BRANCH_SEPARATOR = "-"
"""A game that was played differently on two computers is kept as two branches.

The second branch's ID is `ORIGINAL_ID-NEW_ID`, so that a later import finds both.
"""
_BATCH_SECONDS = 0.03
"""The file is locked for this long and then left for as long, so a running game can still save."""
_NOTE_NOUNS: dict[str, str] = {
    Topic.RACES: "race",
    Topic.STARS: "collected picture",
    Topic.LESSONS: "lesson",
    Topic.DRILLS: "drill",
    Topic.REVIEWS: "review",
}


@dataclass
class ImportChanges:
    """What an import did. The counts are by noun, such as `game`."""

    added: Counter[str] = field(default_factory=Counter)
    updated: Counter[str] = field(default_factory=Counter)
    renamed_players: dict[str, str] = field(default_factory=dict)
    renamed_patterns: dict[str, str] = field(default_factory=dict)
    """Imported patterns whose names were taken, and what they are called here."""
    players: set[str] = field(default_factory=set)
    """The players whose games were added or updated."""


class _GameData(NamedTuple):
    """A row of `games` with its events. It may be a drawing."""

    row: dict[str, Any]
    events: list[tuple[Any, ...]]


class Merger:
    """Merges the database of an export, "theirs", into the one on this computer, "ours"."""

    def __init__(self, ours: Database, theirs: sqlite3.Connection, stop: Stop = never) -> None:
        self._ours, self._theirs, self._stop = ours, theirs, stop
        self._changes = ImportChanges()
        self._our_names: dict[str, str] = {}
        """Our name for each player who has been renamed here since the export."""
        self._our_puzzles = {key for (key,) in ours.read("SELECT DISTINCT puzzle_key FROM games")}

    def merge(self) -> ImportChanges:
        """Raises `GameError` if the database cannot be written. What was merged by then stays."""
        self._match_players()
        had_players = bool(known_players(self._ours))
        self._in_batches(self._merge_game, self._theirs.execute("SELECT * FROM games"))
        notes = [self._our_note(row) for row in self._theirs.execute("SELECT * FROM notes")]
        self._in_batches(self._merge_note, (it for it in notes if it.topic != Topic.PATTERNS))
        self._merge_patterns(it for it in notes if it.topic == Topic.PATTERNS)
        # Taking the other computer's `name` setting would hide the games of whoever plays here.
        query = "SELECT * FROM settings WHERE name != 'name' OR NOT ?"
        self._in_batches(self._merge_setting, self._theirs.execute(query, (had_players,)))
        return self._changes

    def _in_batches(
        self, merge: Callable[[sqlite3.Connection, T], None], items: Iterable[T]
    ) -> None:
        """Merge the items in short transactions, with a pause after each."""
        waiting = deque(items)

        def batch(connection: sqlite3.Connection) -> bool:
            deadline = time.monotonic() + _BATCH_SECONDS
            merge(connection, waiting.popleft())
            while waiting and time.monotonic() < deadline:
                merge(connection, waiting.popleft())
            return True

        generation = self._ours.generation
        while waiting:
            check(self._stop)
            if not self._ours.write(batch) or self._ours.generation != generation:
                raise GameError(tr("the saved games cannot be written to"))
            if waiting:
                time.sleep(_BATCH_SECONDS)

    def _match_players(self) -> None:
        """Find the players who were renamed on one computer only, and use the newer name."""
        query = "SELECT player FROM games UNION SELECT player FROM notes"
        their_players = {name for (name,) in self._theirs.execute(query)}
        our_players = set(known_players(self._ours))
        for theirs in sorted(their_players - our_players, key=str):
            with self._ours.snapshot() as connection:
                candidates = self._our_players_with_same_data(connection, theirs) - their_players
                histories = {ours: names_of(connection, ours) for ours in sorted(candidates)}
            their_names = names_of(self._theirs, theirs)
            for ours, our_names in histories.items():
                if _starts_with(our_names, their_names):
                    self._our_names[theirs] = ours
                    break
                if _starts_with(their_names, our_names):
                    self._rename_player(ours, theirs)
                    break

    def _our_players_with_same_data(
        self, connection: sqlite3.Connection, their_player: str
    ) -> set[str]:
        """Our players who own a game or a note that the export gives to `their_player`."""
        owners = set()
        query = "SELECT id FROM games WHERE player = ?"
        for (game_id,) in self._theirs.execute(query, (their_player,)):
            found = connection.execute("SELECT player FROM games WHERE id = ?", (game_id,))
            owners |= {name for (name,) in found}
        for row in self._theirs.execute("SELECT * FROM notes WHERE player = ?", (their_player,)):
            note = Note(*row)
            found = connection.execute(
                "SELECT player FROM notes WHERE topic = ? AND key = ? AND (? OR updated = ?)",
                (note.topic, note.key, note.topic in KEYED_BY_ID, note.updated),
            )
            owners |= {name for (name,) in found}
        return owners

    def _rename_player(self, old: str, new: str) -> None:
        rename_player(self._ours, old, new)
        if (settings := load_settings(self._ours)).name == old:
            save_settings(self._ours, settings, settings._replace(name=new))
        self._changes.renamed_players[old] = new

    def _our_name(self, their_player: str) -> str:
        return self._our_names.get(their_player, their_player)

    def _our_note(self, row: sqlite3.Row) -> Note:
        return Note(*row)._replace(player=self._our_name(row["player"]))

    def _merge_setting(self, connection: sqlite3.Connection, setting: sqlite3.Row) -> None:
        statement = "INSERT OR IGNORE INTO settings VALUES (?, ?)"
        self._changes.added["setting"] += connection.execute(statement, setting).rowcount

    def _merge_note(self, connection: sqlite3.Connection, note: Note) -> None:
        counts = self._changes.updated if find_note(connection, note) else self._changes.added
        if store_note(connection, note, overwrite=False) and note.topic in _NOTE_NOUNS:
            counts[_NOTE_NOUNS[note.topic]] += 1

    def _merge_patterns(self, notes: Iterable[Note]) -> None:
        by_player = defaultdict(list)
        for note in notes:
            with suppress(*BAD_DATA_ERRORS):
                tiles = notation.read_pattern(json.loads(note.value))
                by_player[note.player].append(NamedPattern(note.key, tiles))
        for player, patterns in by_player.items():
            for old, new in PatternGallery(self._ours, player).add_imported(patterns).items():
                self._changes.added["pattern"] += 1
                if new != old:
                    self._changes.renamed_patterns[old] = new

    def _merge_game(self, connection: sqlite3.Connection, row: sqlite3.Row) -> None:
        theirs = _GameData(
            dict(row) | {"player": self._our_name(row["player"])},
            events_of(self._theirs, row["id"]),
        )
        root = row["id"].partition(_BRANCH_SEPARATOR)[0]
        query = "SELECT * FROM games WHERE id = ?1 OR id BETWEEN ?2 AND ?2 || '~'"
        rows = connection.execute(query, (root, root + _BRANCH_SEPARATOR)).fetchall()
        branches = [
            _GameData(dict(each), events_of(connection, each["id"]))
            for each in rows
            if not each["damaged"]
        ]
        try:
            ours, merged = _match_game(branches, theirs)
        except TypeError:  # One of them is damaged, and will be set aside when it is read.
            ours, merged = None, theirs
        if ours and merged == ours:
            return
        if not ours and row["id"] in [each["id"] for each in rows]:
            merged.row["id"] = root + _BRANCH_SEPARATOR + new_id()
        if (
            not ours
            and row["drawing"] == DrawingState.OPEN
            and _has_open_drawing(connection, merged.row)
        ):
            merged.row["drawing"] = DrawingState.UNFINISHED
        self._store(connection, merged)
        if merged.row["revision"] and not merged.row["deleted"]:
            counts = self._changes.updated if ours else self._changes.added
            counts["drawing" if row["drawing"] else "game"] += 1
            self._changes.players.add(merged.row["player"])

    def _store(self, connection: sqlite3.Connection, game: _GameData) -> None:
        insert(connection, "games", game.row, "REPLACE")
        write_events(connection, game.row["id"], game.events)
        # The export's own games were checked against each other where they were played.
        if not game.row["drawing"] and game.row["puzzle_key"] in self._our_puzzles:
            query = "SELECT id FROM games WHERE puzzle_key = :puzzle_key AND +player = :player"
            for (game_id,) in connection.execute(query, game.row).fetchall():
                demote_if_unfair(connection, game_id)


def _match_game(branches: list[_GameData], theirs: _GameData) -> tuple[_GameData | None, _GameData]:
    """Find the branch of ours that is the same game as theirs, and merge the two.

    Returns that branch, or None if theirs is a new one, and the game as it is to be stored.
    """
    for ours in branches:
        if _is_same_or_later(ours, theirs):
            return ours, _merge_name_and_clock(ours, theirs, history=ours)
    for ours in branches:
        if _is_same_or_later(theirs, ours):
            return ours, _merge_name_and_clock(ours, theirs, history=_replacement(ours, theirs))
    for ours in branches:
        # The same end time means the same result, whatever was undone and redone since.
        if ours.row["ended_at"] and ours.row["ended_at"] == theirs.row["ended_at"]:
            return ours, _merge_name_and_clock(ours, theirs, history=ours)
    return None, theirs


def _is_same_or_later(one: _GameData, other: _GameData) -> bool:
    """Whether the first game is in the same state as the other, or was played on from it."""
    if one.events == other.events:
        return bool(one.row["revision"] >= other.row["revision"])
    return _starts_with(one.events, other.events)


def _replacement(ours: _GameData, theirs: _GameData) -> _GameData:
    """Their later state of a game, adapted to replace our row."""
    row = theirs.row | {"id": ours.row["id"], "player": ours.row["player"]}
    if row["drawing"] and row["drawing"] != DrawingState.FINISHED:
        row["drawing"] = ours.row["drawing"]  # The open drawing stays the open one.
    if ours.events == theirs.events:
        row["deleted"] = ours.row["deleted"]
    if row["revision"] == ours.row["revision"]:  # A window that has the game open must notice.
        row["revision"] += 1
    return _GameData(row, theirs.events)


def _merge_name_and_clock(ours: _GameData, theirs: _GameData, *, history: _GameData) -> _GameData:
    """`history`, given the later name and the longer clock of ours and theirs.

    Renaming a game or looking at it adds no event, so the side with fewer events may have either.
    """
    named = max(ours.row, theirs.row, key=lambda row: (row["renamed_at"], bool(row["name"])))
    row = history.row | {"name": named["name"], "renamed_at": named["renamed_at"]}
    if not row["outcome"]:
        row["seconds"] = max(ours.row["seconds"], theirs.row["seconds"])
    return _GameData(row, history.events)


def _has_open_drawing(connection: sqlite3.Connection, drawing: dict[str, Any]) -> bool:
    """Whether the player already has an open drawing for the same game."""
    query = "SELECT 1 FROM games WHERE player = :player AND kind = :kind AND drawing = 'open'"
    return bool(connection.execute(query, drawing).fetchone())


def _starts_with(whole: list[T], start: list[T]) -> bool:
    return whole[: len(start)] == start
