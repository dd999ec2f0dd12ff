"""Where logic runs out, the tutor says why and takes a digit from a solution."""

from collections.abc import Iterable, Sequence
from itertools import chain

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim, Focus, Placement
from kenken_tui.core.kenken.tutor.steps import REVEAL
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.level import Level


class Reveal(Placement):
    name, level = REVEAL, Level.FIENDISH
    nudge = "the tutor's logic runs out here, but it can reveal that digit."

    def __init__(self, cell: int, digit: int, cause: str) -> None:
        super().__init__(cell, digit)
        self.cause = cause

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        yield f"{self.cause}, so the tutor's logic runs out here."
        yield f"The grid can be finished with {say.digits_at(board, [(self.cell, self.digit)])}."

    def focus(self, board: Board) -> Focus:
        return say.cell_focus(board, self.cell)


def reveal(board: Board, solution: Sequence[int], other: Grid[int] | None) -> Reveal:
    """The digit of the most open cell. One in which another solution differs is preferred."""
    theirs = list(chain(*other)) if other else solution
    empty = [cell for cell, digit in enumerate(board.digits) if not digit]
    cell = max(empty, key=lambda it: (theirs[it] != solution[it], board.candidates[it].bit_count()))
    cause = "this puzzle has several solutions" if other else "even trial and error takes too long"
    return Reveal(cell, solution[cell], cause)
