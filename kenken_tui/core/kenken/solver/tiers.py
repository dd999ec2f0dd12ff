"""A quick search settles ordinary puzzles; what it cannot goes to a SAT solver."""

from enum import StrEnum
from typing import NamedTuple

from kenken_tui.core.grid import Grid, filled_with
from kenken_tui.core.kenken.fillings.effort import TooHardError
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.solver import search
from kenken_tui.core.stopping import Stop, check, never


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"


class Answer(NamedTuple):
    status: Status
    grid: Grid[int] | None = None
    other: Grid[int] | None = None
    """A second solution, where there are several."""


def solve(puzzle: Puzzle, *, stop: Stop = never) -> Answer:
    found = _solutions(puzzle, filled_with(0, puzzle.size, puzzle.size), 2, stop)
    return Answer((Status.NONE, Status.UNIQUE, Status.MULTIPLE)[len(found)], *found)


def complete(puzzle: Puzzle, digits: Grid[int], *, stop: Stop = never) -> Grid[int] | None:
    """A solution that keeps the digits other than 0, if there is one."""
    found = _solutions(puzzle, digits, 1, stop)
    return found[0] if found else None


def _solutions(puzzle: Puzzle, digits: Grid[int], wanted: int, stop: Stop) -> list[Grid[int]]:
    check(stop)
    try:
        return search.solutions(puzzle, digits, wanted, stop)
    except TooHardError:
        from kenken_tui.core.kenken.solver import sat

        return sat.solutions(puzzle, digits, wanted, stop)
