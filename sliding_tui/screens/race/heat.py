"""One round of a race: two boards and the one clock that they share."""

from collections.abc import Callable
from dataclasses import replace

from kenken_tui.core.game import Game
from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.detector import PartialMatch, match_at
from kenken_tui.core.sliding.race import CENTRE, RACE_RULES, Match, plan_computer_moves
from kenken_tui.shell.frame.clock import CLOCK


class Heat:
    """The computer starts with the player's first slide, and stands still while not watched."""

    def __init__(self, match: Match, keep: Callable[[Match], None]) -> None:
        self._match, self._keep = match, keep
        self.puzzle = match.puzzle
        self._timetable = plan_computer_moves(self.puzzle, match.strength, match.round_seed)
        self.own = Game(RACE_RULES, self.puzzle, match.moves)
        self.rival = Game(RACE_RULES, self.puzzle, self._timetable.moves, played=0)
        self.has_started = False
        """A round that is taken up again waits for a slide, as a new one does."""
        self._has_given_up = self._is_watched = False
        self._counted = match.seconds
        self._running_since: float | None = None

    @property
    def seconds(self) -> float:
        since = self._running_since
        return self._counted + (0 if since is None else CLOCK.now() - since)

    @property
    def is_over(self) -> bool:
        return self._has_given_up or self.own.is_won or self.rival.is_won

    @property
    def headways(self) -> list[PartialMatch]:
        """The player's, and the computer's."""
        games = self.own, self.rival
        return [match_at(self.puzzle, game.position.tiles, CENTRE) for game in games]

    def watch(self, is_watched: bool) -> None:
        self._is_watched = is_watched
        self._set_clock()
        self.save_details()

    def save_details(self) -> None:
        if self.has_started and not self.is_over:
            self._keep(replace(self._match, moves=tuple(self.own.moves), seconds=self.seconds))

    def play(self, move: Cell) -> None:
        self.own.play(move)
        self.has_started = True
        self._set_clock()
        self.save_details()

    def give_up(self) -> None:
        self._has_given_up = True
        self._set_clock()

    def catch_up(self) -> bool:
        """Make the computer's moves that are due. Returns whether there were any."""
        due = self._timetable.made_by(self.seconds)
        if self.is_over or due == self.rival.played:
            return False
        self.rival.go_to(due)
        self._set_clock()
        return True

    def _set_clock(self) -> None:
        self._counted = self.seconds
        runs = self._is_watched and self.has_started and not self.is_over
        self._running_since = CLOCK.now() if runs else None
