"""The tutor's verdict on a draft. A grid that logic fills has no second solution."""

from collections import deque
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.generator.settling import sprint
from kenken_tui.core.kenken.generator.sieves import Sieves
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading.reasoner import Reasoner
from kenken_tui.core.kenken.tutor.grading.supposing import short_chains
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop

_MOST_LINKS = 9
_MOST_CHAINS = 6
_REMEMBERED = 8


class Fit(Enum):
    TOO_EASY = auto()
    RIGHT = auto()
    TOO_HARD = auto()


class Verdict(NamedTuple):
    fit: Fit
    board: Board
    """As far as the level's techniques got."""
    resistance: int
    """How much of the grid withstood the lower levels, where the higher of those count for more."""

    @property
    def doubt(self) -> int:
        """How many candidates are left."""
        return sum(map(int.bit_count, self.board.candidates))


class Judge:
    """Judges the drafts of one solution, a round at a time unless it has sieves to sprint by."""

    def __init__(
        self, solution: Grid[int], level: Level, stop: Stop, sieves: Sieves | None
    ) -> None:
        self._solution, self._level, self._stop = list(chain(*solution)), level, stop
        self._sieves = sieves
        self._recent: deque[Verdict] = deque(maxlen=0 if sieves is None else _REMEMBERED)

    def verdict(self, puzzle: Puzzle) -> Verdict:
        """A recut often gives back the very cages that it took."""
        for verdict in self._recent:
            if verdict.board.layout.puzzle == puzzle:
                return verdict
        self._recent.append(verdict := self._reasoned(puzzle))
        return verdict

    def _reasoned(self, puzzle: Puzzle) -> Verdict:
        """A level counts only if a third of the grid waits on it: a last corner is not enough."""
        reasoner = Reasoner(Board.empty(puzzle, self._stop), self._stop)
        waiting, resistance = puzzle.size**2, 0
        for lower in list(Level)[: self._level.rank]:
            self._climb(reasoner, lower)
            waiting = reasoner.board.digits.count(0)
            resistance += waiting << lower.rank
        self._climb(reasoner, self._level)
        if self._level is Level.FIENDISH:
            self._suppose(reasoner)
        if not reasoner.board.is_full:
            fit = Fit.TOO_HARD
        else:
            fit = Fit.RIGHT if waiting * 3 >= puzzle.size**2 else Fit.TOO_EASY
        return Verdict(fit, reasoner.board, resistance)

    def _suppose(self, reasoner: Reasoner) -> None:
        """Go as far as a few short chains lead."""
        for _ in range(_MOST_CHAINS):
            chains = short_chains(reasoner, self._solution, is_metered=self._sieves is None)
            short = next((it.refutation for it in chains if it.links <= _MOST_LINKS), None)
            if short is None:
                return
            reasoner.apply([short])
            self._climb(reasoner, Level.EXPERT)

    def _climb(self, reasoner: Reasoner, top: Level) -> None:
        if self._sieves is None:
            reasoner.climb(top)
        else:
            sprint(reasoner, top, self._sieves)
