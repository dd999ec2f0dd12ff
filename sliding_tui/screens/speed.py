"""A speed solver's session on numbered boards: its times, its splits, and boards left unsolved."""

from datetime import date
from typing import TYPE_CHECKING

from kenken_tui.core.grid import Cell
from kenken_tui.core.history import History
from kenken_tui.core.record import Outcome, Record
from kenken_tui.core.sliding.averages import time_of
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.sliding.splits import Split, find_splits, with_usual
from kenken_tui.core.timeline import Timeline
from kenken_tui.storage.sliding_codec import CODEC
from kenken_tui.ui.session import Session

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_MOST_GAMES = 1000
_GAMES_FOR_USUAL = 12


class SpeedSolvingTimes:
    """What is remembered between numbered games while the program runs.

    None of it is stored, so a game that was left by quitting stays saved, and is no DNF.
    """

    def __init__(self, app: "GameApp") -> None:
        self._app, self._began = app, date.today()
        self._last_played: dict[tuple[str, str], Puzzle] = {}
        """By player and size."""
        self._stored_splits: dict[tuple[str, bool], tuple[Puzzle, list[Split]]] = {}
        """By game ID and whether by fringe. They are kept, as each needs its game replayed."""

    def times(self, record: Record) -> tuple[list[float], int]:
        """The latest times in games like this one, and how many of them are this session's.

        Those of earlier today are the session's too.
        """
        results = self._app.games.latest_comparable(record, _MOST_GAMES)
        days = [result.record.ended for result in results]
        return [*map(time_of, results)], sum(bool(day and day >= self._began) for day in days)

    def note_played(self, puzzle: Puzzle, record: Record) -> None:
        if _counts_in_averages(puzzle, record) and not record.outcome:
            self._last_played[record.player, record.size] = puzzle

    def last_played(self, size: str) -> Puzzle | None:
        return self._last_played.get((self._app.settings.name, size))

    def give_up_if_begun(self, puzzle: Puzzle) -> bool:
        """Make a DNF of the player's unfinished game of this puzzle. Returns whether it did."""
        store = self._app.games
        for game_id in store.unfinished_with_key(CODEC.puzzle_id(puzzle), self._app.settings.name):
            saved = store.load(CODEC, game_id)
            if saved and saved.game.moves and _counts_in_averages(puzzle, saved.record):
                Session(saved).give_up()
                return True
        return False

    def splits(
        self, history: History[Puzzle, Position, Cell], record: Record, game_id: str
    ) -> list[Split]:
        """This game's splits, with the usual ones of the wins before it."""
        by_fringe = self._app.settings.fringe_colors
        if not (splits := find_splits(Timeline(history), by_fringe=by_fringe)):
            return []
        wins = []
        for game in self._app.games.comparable_games(record, _MOST_GAMES):
            if game.id == game_id:
                break
            if game.record.outcome is Outcome.WON and not game.helped:
                wins.append(game.id)
        stored = filter(None, (self._load(each, by_fringe) for each in wins[-_GAMES_FOR_USUAL:]))
        goal = history.puzzle.pattern
        return with_usual(splits, [its for puzzle, its in stored if its and puzzle.pattern == goal])

    def _load(self, game_id: str, by_fringe: bool) -> tuple[Puzzle, list[Split]] | None:
        key = game_id, by_fringe
        if key not in self._stored_splits and (saved := self._app.games.load(CODEC, game_id)):
            splits = find_splits(Timeline(saved.history()), by_fringe=by_fringe)
            self._stored_splits[key] = saved.game.puzzle, splits
        return self._stored_splits.get(key)


def _counts_in_averages(puzzle: Puzzle, record: Record) -> bool:
    return puzzle.numbered and record.counts_for_records
