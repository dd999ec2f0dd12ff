"""The last resort of logic: suppose a digit, and follow it until something fails."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kenken_tui.core.kenken.level import Level
from kenken_tui.core.kenken.tutor import phrases as say
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import Argument, Deduction, Evidence, Focus
from kenken_tui.core.kenken.tutor.proofs import Proof, prove
from kenken_tui.core.kenken.tutor.reasoner import LADDERS, Reasoner


class Reach(NamedTuple):
    """How far to search for a chain."""

    most_candidates: int
    """Only cells with this few candidates are tried. With two, a failure places the other."""
    level: Level
    rounds: int


SHORT = Reach(2, Level.NORMAL, 8)
REACHES = (SHORT, Reach(3, Level.HARD, 14), Reach(4, Level.EXPERT, 30), Reach(9, Level.EXPERT, 60))


class Supposition(Deduction):
    """The first link of a chain."""

    name, level = "suppose", Level.FIENDISH

    def __init__(self, cell: int, digit: int) -> None:
        self.cell, self.digit = self.placement = cell, digit

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return []

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        yield f"Suppose {say.cell(board, self.cell)} is {self.digit}, and see what follows."

    def focus(self, board: Board) -> Focus:
        return Focus(f"cell {say.cell(board, self.cell)}", [self.cell])


class Refutation(Supposition):
    """A supposition that leads to a dead end, so the cell loses that digit."""

    def __init__(self, cell: int, digit: int, trial: Reasoner, first_round: int) -> None:
        self.cell, self.digit, self.removals = cell, digit, [(cell, 1 << digit)]
        self._trial, self._first_round = trial, first_round

    @property
    def chain(self) -> Proof:
        assert self._trial.dead_end
        return prove(self._trial, self._trial.dead_end, self._first_round)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return self.chain.assumed

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        name = say.cell(board, self.cell)
        yield f"Supposing {self.digit} in {name} led to a dead end, so {name} is not {self.digit}."


def refutations(reasoner: Reasoner, solution: Sequence[int], reach: Reach) -> Iterator[Refutation]:
    """The candidates that fail within this reach. The solution spares trying those that cannot."""
    board = reasoner.board
    ladder = LADDERS[reach.level]
    for cell, candidates in enumerate(board.candidates):
        if candidates.bit_count() > reach.most_candidates:
            continue
        for digit in members(candidates & ~(1 << solution[cell])):
            trial = reasoner.fork()
            trial.apply([Supposition(cell, digit)])
            for _ in range(reach.rounds):
                if not trial.advance(ladder):
                    break
            if trial.dead_end:
                yield Refutation(cell, digit, trial, len(reasoner.rounds))
