"""The move that keeps only those marks that the cages can use."""

from itertools import chain

from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.digit_sets import digit_sets


def narrow_marks(puzzle: Puzzle, position: Position) -> Move:
    """A cage with too many digit sets to list, or with none, keeps its marks."""
    changes = []
    for cage in puzzle.cages:
        usable = frozenset(chain(*digit_sets(puzzle, position, cage.cells[0]) or ()))
        for cell in cage.cells:
            marks = position.marks_at(cell)
            if marks - usable and marks & usable:
                changes.append((cell, marks & usable))
    return Move(marks=tuple(changes))
