"""A player's matches against the computer: the results, and those to go on with."""

from contextlib import suppress
from dataclasses import asdict
from datetime import date
from math import inf
from operator import index
from typing import Any

from kenken_tui.core.game import Game
from kenken_tui.core.level import Level
from kenken_tui.core.sliding.levels import harder
from kenken_tui.core.sliding.race import RACE_RULES, ROUNDS_TO_WIN, Match
from kenken_tui.storage.codec import BAD_DATA_ERRORS
from kenken_tui.storage.player_data import PlayerData, Topic
from kenken_tui.storage.sqlite.database import Database


class Races:
    """One player's matches. Each is one note: the match's state, and in the end its result."""

    def __init__(self, database: Database, player: str) -> None:
        self._notes = PlayerData(database, player, Topic.RACES)

    def keep(self, match: Match) -> None:
        """Store the match, unless it has gone further in another window."""
        if match.is_over:
            note = {"strength": match.strength, "score": match.score, "day": str(date.today())}
        else:
            note = {name: value for name, value in asdict(match).items() if name != "id"}
        self._notes.put(match.id, note)

    def unfinished(self, strength: Level | None = None, seed: int | None = None) -> Match | None:
        """The last played of the unfinished matches. A strength or seed of None matches any."""
        for match_id, note in reversed(self._notes.all().items()):
            with suppress(*BAD_DATA_ERRORS, OverflowError):
                match = _read_match(match_id, note)
                if strength in (None, match.strength) and seed in (None, match.seed):
                    return match
        return None

    def next_strength(self) -> Level:
        """The strength above the highest that the player has beaten, or else the easiest."""
        beaten = [strength for strength in Level if self.tally(strength)[0]]
        return harder(beaten[-1]) if beaten else Level.EASY

    def tally(self, strength: Level) -> tuple[int, int]:
        """The matches won at this strength, and those lost."""
        wins = []
        for result in self._notes.all().values():
            match result:
                case {"strength": strength.value, "score": [own, _]}:
                    wins.append(own == ROUNDS_TO_WIN)
        return wins.count(True), wins.count(False)


def _read_match(match_id: str, note: dict[str, Any]) -> Match:
    match = Match(
        Level(note["strength"]),
        index(note["seed"]),
        tuple(map(bool, note["rounds"])),
        tuple((index(row), index(column)) for row, column in note["moves"]),
        float(note["seconds"]),
        match_id,
    )
    is_open = max(match.score) < ROUNDS_TO_WIN and 0 <= match.seconds < inf
    if not is_open or Game(RACE_RULES, match.puzzle, match.moves).is_won:
        raise ValueError("Not a match that can go on")
    return match
