"""The move that keeps only those marks that the cages can use."""

from collections import Counter
from collections.abc import Iterable

from kenken_tui.core.kenken.digit_sets import digit_sets
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle


def narrow_marks(puzzle: Puzzle, position: Position, cages: Iterable[Cage]) -> Move:
    """Rub out the marks that are in none of their cage's remaining digit sets.

    A cage with too many digit sets to list, or with none left, keeps its marks.
    """
    changes = []
    for cage in cages:
        first = cage.cells[0]
        held = Counter(map(position.digit_at, cage.cells))
        usable = {
            digit
            for digits in digit_sets(puzzle, position, first) or ()
            if (first, digits) not in position.crossed
            for digit in Counter(digits) - held
        }
        for cell in cage.cells:
            marks = position.marks_at(cell)
            if marks - usable and marks & usable:
                changes.append((cell, marks & usable))
    return Move(marks=tuple(changes))
