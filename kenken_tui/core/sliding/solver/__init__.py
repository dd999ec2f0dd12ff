"""Finds short solutions."""

from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.solvability import ImpossibleError, open_places, why_impossible
from kenken_tui.core.sliding.solver.constructive import construct
from kenken_tui.core.sliding.solver.solution import Metric, Solution, replay
from kenken_tui.core.stopping import Stop, never

__all__ = ["ImpossibleError", "Metric", "Solution", "solve"]


def solve(puzzle: Puzzle, metric: Metric = Metric.SLIDES, *, stop: Stop = never) -> Solution:
    if reason := why_impossible(puzzle):
        raise ImpossibleError(reason)
    return replay(puzzle, construct(puzzle, open_places(puzzle)[0], stop))
