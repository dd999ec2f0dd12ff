"""Where logic runs out, the tutor says why and takes a digit from a solution."""

from collections.abc import Iterator, Sequence
from itertools import chain

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim, Focus, Placement
from kenken_tui.core.kenken.tutor.steps import REVEAL
from kenken_tui.core.kenken.tutor.wording.statements import Say, Statement
from kenken_tui.core.language import translatable
from kenken_tui.core.level import Level


class Reveal(Placement):
    name, level = REVEAL, Level.FIENDISH
    nudge = translatable("The tutor has no reason to give here, but it can show you the digit.")

    def __init__(self, cell: int, digit: int, cause: Statement) -> None:
        super().__init__(cell, digit)
        self.cause = cause

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        yield self.cause
        yield Say.REVEALED(placed=[(self.cell, self.digit)])

    def focus(self, board: Board) -> Focus:
        return Focus([], [self.cell])


def reveal(board: Board, solution: Sequence[int], other: Grid[int] | None) -> Reveal:
    """The digit of the most open cell. One in which another solution differs is preferred."""
    theirs = list(chain(*other)) if other else solution
    empty = [cell for cell, digit in enumerate(board.digits) if not digit]
    cell = max(empty, key=lambda it: (theirs[it] != solution[it], board.candidates[it].bit_count()))
    cause = Say.SEVERAL_SOLUTIONS() if other else Say.TOO_HARD()
    return Reveal(cell, solution[cell], cause)
