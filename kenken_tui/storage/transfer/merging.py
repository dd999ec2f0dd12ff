"""Adding an export to what is here. Nothing is lost by it, and a second time changes nothing."""

import json
import sqlite3
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from kenken_tui.core.errors import GameError
from kenken_tui.core.record import DrawingState
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.storage.album import Album
from kenken_tui.storage.codec import NONSENSE
from kenken_tui.storage.notebook import KEYED_BY_ID, Note, Topic, find_note, store_note
from kenken_tui.storage.players import known_players, names_of, rename_player
from kenken_tui.storage.saved_game import judge_result, new_id, write_events
from kenken_tui.storage.settings import load_settings, save_settings
from kenken_tui.storage.sqlite.connections import insert
from kenken_tui.storage.sqlite.database import Database
from kenken_tui.storage.transfer.export_file import events_of

T = TypeVar("T")

_BRANCH = "-"
"""A game that went on in two ways is kept twice. The second's ID is the first's, this, and more."""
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
class Changes:
    """What an import did. The counts are by noun, such as `game`."""

    added: Counter[str] = field(default_factory=Counter)
    updated: Counter[str] = field(default_factory=Counter)
    renamed_players: dict[str, str] = field(default_factory=dict)
    renamed_patterns: dict[str, str] = field(default_factory=dict)
    """Imported patterns whose names were taken, and what they are called here."""
    players: set[str] = field(default_factory=set)
    """Those whose games were added or updated."""


class _Game(NamedTuple):
    row: dict[str, Any]
    events: list[tuple[Any, ...]]


class Merger:
    """Merges the database of an export, "theirs", into the one on this computer, "ours"."""

    def __init__(self, ours: Database, theirs: sqlite3.Connection) -> None:
        self._ours, self._theirs = ours, theirs
        self._changes = Changes()
        self._our_names: dict[str, str] = {}
        """For the players whom the export knows by a name that has since changed here."""
        self._our_puzzles = {key for (key,) in ours.read("SELECT DISTINCT puzzle_key FROM games")}

    def merge(self) -> Changes:
        self._match_players()
        had_players = bool(known_players(self._ours))
        self._in_batches(self._merge_game, self._theirs.execute("SELECT * FROM games"))
        notes = [self._our_note(row) for row in self._theirs.execute("SELECT * FROM notes")]
        self._in_batches(self._merge_note, (it for it in notes if it.topic != Topic.PATTERNS))
        self._merge_patterns(it for it in notes if it.topic == Topic.PATTERNS)
        # Taking the other computer's name would hide the games of whoever plays here.
        query = "SELECT * FROM settings WHERE name != 'name' OR NOT ?"
        self._in_batches(self._merge_setting, self._theirs.execute(query, (had_players,)))
        return self._changes

    def _in_batches(
        self, merge: Callable[[sqlite3.Connection, T], None], items: Iterable[T]
    ) -> None:
        waiting = deque(items)

        def batch(connection: sqlite3.Connection) -> bool:
            deadline = time.monotonic() + _BATCH_SECONDS
            merge(connection, waiting.popleft())
            while waiting and time.monotonic() < deadline:
                merge(connection, waiting.popleft())
            return True

        openings = self._ours.openings
        while waiting:
            if not self._ours.write(batch) or self._ours.openings != openings:
                raise GameError("the saved games cannot be written to")
            if waiting:
                time.sleep(_BATCH_SECONDS)

    def _match_players(self) -> None:
        """Find the players who were renamed on one computer only, and use the newer name."""
        query = "SELECT player FROM games UNION SELECT player FROM notes"
        their_players = {name for (name,) in self._theirs.execute(query)}
        our_players = set(known_players(self._ours))
        for theirs in sorted(their_players - our_players, key=str):
            with self._ours.snapshot() as connection:
                sharing = self._owners_here(connection, theirs) - their_players
                histories = {ours: names_of(connection, ours) for ours in sorted(sharing)}
            their_names = names_of(self._theirs, theirs)
            for ours, our_names in histories.items():
                if _starts_with(our_names, their_names):
                    self._our_names[theirs] = ours
                    break
                if _starts_with(their_names, our_names):
                    self._rename_player(ours, theirs)
                    break

    def _owners_here(self, connection: sqlite3.Connection, their_player: str) -> set[str]:
        """Our players who have any of the very games or notes that this one has."""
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
            with suppress(*NONSENSE):
                tiles = notation.read_pattern(json.loads(note.value))
                by_player[note.player].append(NamedPattern(note.key, tiles))
        for player, patterns in by_player.items():
            for old, new in Album(self._ours, player).add_imported(patterns).items():
                self._changes.added["pattern"] += 1
                if new != old:
                    self._changes.renamed_patterns[old] = new

    def _merge_game(self, connection: sqlite3.Connection, row: sqlite3.Row) -> None:
        theirs = _Game(
            dict(row) | {"player": self._our_name(row["player"])},
            events_of(self._theirs, row["id"]),
        )
        root = row["id"].partition(_BRANCH)[0]
        query = "SELECT * FROM games WHERE id = ?1 OR id BETWEEN ?2 AND ?2 || '~'"
        rows = connection.execute(query, (root, root + _BRANCH)).fetchall()
        branches = [
            _Game(dict(each), events_of(connection, each["id"]))
            for each in rows
            if not each["damaged"]
        ]
        try:
            ours, merged = _same_game(branches, theirs)
        except TypeError:  # One of them is damaged, and will be set aside when it is read.
            ours, merged = None, theirs
        if ours and merged == ours:
            return
        if not ours and row["id"] in [each["id"] for each in rows]:
            merged.row["id"] = root + _BRANCH + new_id()
        if not ours and row["drawing"] == DrawingState.OPEN and _has_open(connection, merged.row):
            merged.row["drawing"] = DrawingState.UNFINISHED
        self._store(connection, merged)
        if merged.row["revision"] and not merged.row["deleted"]:
            counts = self._changes.updated if ours else self._changes.added
            counts["drawing" if row["drawing"] else "game"] += 1
            self._changes.players.add(merged.row["player"])

    def _store(self, connection: sqlite3.Connection, game: _Game) -> None:
        insert(connection, "games", game.row, "REPLACE")
        write_events(connection, game.row["id"], game.events)
        # An export's own games were judged against each other where they were played.
        if not game.row["drawing"] and game.row["puzzle_key"] in self._our_puzzles:
            query = "SELECT id FROM games WHERE puzzle_key = :puzzle_key AND +player = :player"
            for (game_id,) in connection.execute(query, game.row).fetchall():
                judge_result(connection, game_id)


def _same_game(branches: list[_Game], theirs: _Game) -> tuple[_Game | None, _Game]:
    """Which of our branches is this game, if any, and the game as it is to be stored."""
    for ours in branches:
        if _has_reached(ours, theirs):
            return ours, _with_details(ours, ours, theirs)
    for ours in branches:
        if _has_reached(theirs, ours):
            return ours, _with_details(_in_place_of(ours, theirs), ours, theirs)
    for ours in branches:
        # One result counts once, however it was stepped through afterwards.
        if ours.row["ended_at"] and ours.row["ended_at"] == theirs.row["ended_at"]:
            return ours, _with_details(ours, ours, theirs)
    return None, theirs


def _has_reached(one: _Game, other: _Game) -> bool:
    """Whether the first is the other, or the other played on."""
    if one.events == other.events:
        return bool(one.row["revision"] >= other.row["revision"])
    return _starts_with(one.events, other.events)


def _in_place_of(ours: _Game, theirs: _Game) -> _Game:
    row = theirs.row | {"id": ours.row["id"], "player": ours.row["player"]}
    if row["drawing"] and row["drawing"] != DrawingState.FINISHED:
        row["drawing"] = ours.row["drawing"]  # The open drawing stays the open one.
    if ours.events == theirs.events:
        row["deleted"] = ours.row["deleted"]
    if row["revision"] == ours.row["revision"]:  # A window that has the game open must notice.
        row["revision"] += 1
    return _Game(row, theirs.events)


def _with_details(game: _Game, ours: _Game, theirs: _Game) -> _Game:
    """The game with the later name and the longer clock, neither of which shows in its events."""
    named = max(ours.row, theirs.row, key=lambda row: (row["renamed_at"], bool(row["name"])))
    row = game.row | {"name": named["name"], "renamed_at": named["renamed_at"]}
    if not row["outcome"]:
        row["seconds"] = max(ours.row["seconds"], theirs.row["seconds"])
    return _Game(row, game.events)


def _has_open(connection: sqlite3.Connection, drawing: dict[str, Any]) -> bool:
    """Whether this drawing's editor already has an open one."""
    query = "SELECT 1 FROM games WHERE player = :player AND kind = :kind AND drawing = 'open'"
    return bool(connection.execute(query, drawing).fetchone())


def _starts_with(whole: list[T], start: list[T]) -> bool:
    return whole[: len(start)] == start
