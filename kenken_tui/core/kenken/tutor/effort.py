"""A puzzle's effort: a finer measure of difficulty than its level.

The level names only the hardest deduction that a puzzle needs. The effort adds up all those that
lead to a digit, each weighed by its level. It is stored with games, so a change in the weights
needs a step in the schema that clears the stored values.
"""

from itertools import chain

from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading import TIERS
from kenken_tui.core.kenken.tutor.planning import PLACING_TIER
from kenken_tui.core.kenken.tutor.proof import trace
from kenken_tui.core.kenken.tutor.reasoner import Finding, Reasoner
from kenken_tui.core.kenken.tutor.solutions import some_solution
from kenken_tui.core.kenken.tutor.techniques import REMOVING
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, check, never

_PLACING = 1
_LOOKING = 1
"""For each time that the digits in sight are used up, and the grid must be searched again."""
_RULING_OUT = {Level.EASY: 3, Level.NORMAL: 6, Level.HARD: 12, Level.EXPERT: 24, Level.FIENDISH: 48}
_SUPPOSING = 100
"""For a digit that no direct technique reaches, and that takes a few chains of suppositions."""
_PLACEMENTS_COMPARED = 4
_REMOVING_TIERS = [TIERS[technique] for technique in REMOVING]


def effort(puzzle: Puzzle, *, stop: Stop = never) -> int:
    """Raises `GameError` if the puzzle has no solution."""
    solution = list(chain(*some_solution(puzzle, stop)))
    solver, total = Reasoner(Board.empty(puzzle, stop), stop), 0
    while not solver.board.is_full:
        check(stop)
        if findings := solver.look(PLACING_TIER) or _way_to_a_digit(solver.board, stop):
            solver.apply(findings)
            total += _LOOKING + _weight(solver.rounds[-1].findings)
        else:
            solver.skip_to(_with_a_digit_given(solver.board, solution), stuck=())
            total += _SUPPOSING
    return total


def _way_to_a_digit(board: Board, stop: Stop) -> list[Finding]:
    """The easiest deductions that end in a digit. Empty if the direct techniques are stuck."""
    board.narrow_large_cages(stop)
    ahead = Reasoner(board, stop)
    while not (placements := ahead.look(PLACING_TIER)):
        if not ahead.advance(_REMOVING_TIERS):
            return []
    proofs = (trace(ahead, it, board) for it in placements[:_PLACEMENTS_COMPARED])
    return min(([link.finding for link in proof] for proof in proofs), key=_weight)


def _with_a_digit_given(board: Board, solution: list[int]) -> Board:
    """A copy with the right digit in the empty cell that has the fewest candidates."""
    empty = (cell for cell, digit in enumerate(board.digits) if not digit)
    cell = min(empty, key=lambda it: board.candidates[it].bit_count())
    after = board.copy()
    after.place(cell, solution[cell])
    return after


def _weight(findings: list[Finding]) -> int:
    deductions = (it.deduction for it in findings)
    return sum(_PLACING if it.placement else _RULING_OUT[it.level] for it in deductions)
