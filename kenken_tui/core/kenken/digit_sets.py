"""What a cage can still hold, given the digits on the grid. It works for cages of any size."""

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.cage_feasibility import PartFilledCage
from kenken_tui.core.kenken.fillings import DigitSet
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle

_STEPS = 1200
"""A few milliseconds."""


def digit_sets(puzzle: Puzzle, position: Position, cell: Cell) -> list[DigitSet] | None:
    """The sorted sets of digits that the cell's cage still allows, or None if too many."""
    cage = puzzle.cage_at(cell)
    try:
        rest = PartFilledCage.on_grid(cage, puzzle.variant, position.digits, Budget(_STEPS))
        fitting = (missing for missing in rest.missing_sets() if any(rest.fillings_with(missing)))
        return sorted(tuple(sorted((*missing, *rest.held))) for missing in fitting)
    except OverBudgetError:
        return None
