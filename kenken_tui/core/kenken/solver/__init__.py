"""Solve a puzzle, and say whether its solution is the only one.

A quick search settles ordinary puzzles. What it cannot settle goes to a SAT solver.
"""

from contextlib import closing, suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.solver.exact_cover import ExactCover
from kenken_tui.core.stopping import Stop, never

_MOST_FILLINGS = 2500
"""Above this, a cage is cheaper to encode than to list."""

_SEARCH_STEPS_PER_CELL = 600
"""The search gets about as long as the SAT solver would need to start."""


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Answer:
    status: Status
    grid: Grid[int] | None = None
    other: Grid[int] | None = None
    """A second solution, where there are several."""


def solve(puzzle: Puzzle, *, stop: Stop = never) -> Answer:
    """Up to two solutions. The same puzzle always gets the same answer."""
    found = _solutions(puzzle, None, 2, stop)
    return Answer((Status.NONE, Status.UNIQUE, Status.MULTIPLE)[len(found)], *found)


def complete(puzzle: Puzzle, digits: Grid[int], *, stop: Stop = never) -> Grid[int] | None:
    """A solution that keeps the digits other than 0, if there is one."""
    found = _solutions(puzzle, digits, 1, stop)
    return found[0] if found else None


def sums_miss_total(puzzle: Puzzle) -> bool:
    """Whether every clue is a sum, and together they differ from the sum of a full grid."""
    if any(cage.operator is not Operator.ADD for cage in puzzle.cages):
        return False
    return sum(cage.target for cage in puzzle.cages) != puzzle.size * sum(puzzle.variant.values)


def _solutions(
    puzzle: Puzzle, digits: Grid[int] | None, wanted: int, stop: Stop
) -> list[Grid[int]]:
    if sums_miss_total(puzzle):
        return []
    cover = ExactCover(puzzle, digits, _MOST_FILLINGS, stop)
    if not cover.may_have_solution:
        return []
    if cover.has_every_cage_listed:
        with suppress(OverBudgetError):
            budget = Budget(_SEARCH_STEPS_PER_CELL * puzzle.size**2)
            return list(islice(cover.solutions(budget), wanted))
    # Importing python-sat takes longer than solving an ordinary puzzle.
    from kenken_tui.core.kenken.solver import sat

    with closing(sat.solutions(cover, stop)) as grids:
        return list(islice(grids, wanted))
