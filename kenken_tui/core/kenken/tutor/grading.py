"""A puzzle's level: the lowest whose techniques fill its grid.

What a technique proves stays provable as more becomes known, so every order of deductions sticks at
the same board. Hints take another order, and still need just this level.
"""

from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.reasoner import Reasoner, Tier
from kenken_tui.core.kenken.tutor.solutions import some_solution
from kenken_tui.core.kenken.tutor.techniques import DIRECT
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, never

TIERS = {technique: Tier([technique]) for technique in DIRECT}
"""Each technique on its own, easiest first."""

TIERS_UP_TO = {
    level: [tier for technique, tier in TIERS.items() if technique.level.rank <= level.rank]
    for level in Level
}


def grade(puzzle: Puzzle, *, stop: Stop = never) -> Level:
    """Raises `GameError` if the puzzle has no solution."""
    reasoner = Reasoner(Board.empty(puzzle, stop), stop)
    for level in list(Level)[:-1]:
        reason_up_to(reasoner, level)
        if reasoner.board.is_full and not reasoner.dead_end:
            return level
    some_solution(puzzle, stop)
    return Level.FIENDISH


def reason_up_to(reasoner: Reasoner, level: Level) -> None:
    """Go as far as the techniques up to this level lead, with no supposing."""
    while True:
        reasoner.run(TIERS_UP_TO[level])
        board = reasoner.board.copy()
        board.narrow_large_cages(reasoner.stop)
        if reasoner.dead_end or board.tables == reasoner.board.tables:
            return
        board.changed = board.layout.every_unit
        reasoner.skip_to(board, stuck=())
