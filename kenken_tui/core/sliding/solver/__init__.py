"""Finds short solutions. Effort is counted in work, so a puzzle always gets the same answer."""

from collections.abc import Iterator

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.solvability import ImpossibleError, why_impossible
from kenken_tui.core.sliding.solver.solution import Metric, Solution
from kenken_tui.core.stopping import Stop, never

__all__ = ["ImpossibleError", "Metric", "Solution", "solutions", "solve"]


def solve(
    puzzle: Puzzle, metric: Metric = Metric.SLIDES, *, place: Cell | None = None, stop: Stop = never
) -> Solution:
    """Moves that end as the pattern first appears. Raises `ImpossibleError` if there are none.

    Given an open `place`, it builds only there, and `optimal` speaks only of that place.
    """
    *_, best = solutions(puzzle, metric, place=place, stop=stop)
    return best


def solutions(
    puzzle: Puzzle, metric: Metric, *, place: Cell | None = None, stop: Stop = never
) -> Iterator[Solution]:
    """The work of `solve`, with each answer as it is found, for a caller that may stop it."""
    if found := rules.start(puzzle).found_at:
        return iter([Solution((), 0, 0, found, optimal=True)])
    if reason := why_impossible(puzzle):
        raise ImpossibleError(reason)
    from kenken_tui.core.sliding.solver.search import search  # numpy is slow to import

    return search(puzzle, Metric(metric), stop, place)
