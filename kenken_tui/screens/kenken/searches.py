"""What the KenKen screen asks of the solver and the tutor.

They are imported here, in the worker's thread, so that they add nothing to start-up.
"""

from functools import lru_cache
from typing import TYPE_CHECKING

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop

if TYPE_CHECKING:
    from kenken_tui.core.kenken.tutor import Hint, Tutor


def solution(puzzle: Puzzle, position: Position, stop: Stop) -> Grid[int]:
    """One that keeps the player's digits, if there is such a one."""
    from kenken_tui.core.kenken.solver import complete

    for digits in dict.fromkeys([position.digits, rules.start(puzzle).digits]):
        if grid := complete(puzzle, digits, stop=stop):
            return grid
    raise GameError("This puzzle has no solution.")


def hint(puzzle: Puzzle, position: Position, stop: Stop) -> "Hint":
    return _tutor(puzzle).hint(position, stop)


@lru_cache(1)
def _tutor(puzzle: Puzzle) -> "Tutor":
    """Kept from one hint to the next, so that it can follow its plan."""
    from kenken_tui.core.kenken import tutor

    return tutor.Tutor(puzzle)


def wrong_cells(puzzle: Puzzle, position: Position, stop: Stop) -> frozenset[Cell]:
    from kenken_tui.core.kenken import tutor

    return tutor.wrong_cells(puzzle, position, stop=stop)


def grade(puzzle: Puzzle, stop: Stop) -> str:
    """The level, or nothing for a puzzle that has not just one solution."""
    from kenken_tui.core.kenken import tutor
    from kenken_tui.core.kenken.tutor.solutions import second_solution, some_solution

    level = tutor.grade(puzzle, stop=stop)
    if level is Level.FIENDISH and second_solution(puzzle, some_solution(puzzle, stop), stop):
        return ""
    return level.value
