"""A puzzle's level: the lowest whose techniques fill its grid."""

from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading.reasoner import Reasoner
from kenken_tui.core.kenken.tutor.solutions import some_solution
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, never


def grade(puzzle: Puzzle, *, stop: Stop = never) -> Level:
    """Raises `GameError` if the puzzle has no solution."""
    reasoner = Reasoner(Board.empty(puzzle, stop), stop)
    for level in list(Level)[:-1]:
        while not reasoner.climb(level) and not reasoner.dead_end:
            board = reasoner.board.copy()
            board.narrow_large_cages(stop)
            if board.tables == reasoner.board.tables:
                break
            reasoner = Reasoner(board, stop)
        if reasoner.board.is_full and not reasoner.dead_end:
            return level
    some_solution(puzzle, stop)
    return Level.FIENDISH
