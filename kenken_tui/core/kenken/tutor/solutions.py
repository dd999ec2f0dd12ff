"""A solution, which the tutor uses to judge and to save work, but never as a reason."""

from weakref import WeakKeyDictionary

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Grid, filled_with
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.solver import Answer, complete, solve
from kenken_tui.core.language import tr
from kenken_tui.core.stopping import Stop

_solutions: WeakKeyDictionary[Puzzle, Grid[int]] = WeakKeyDictionary()
_answers: WeakKeyDictionary[Puzzle, Answer] = WeakKeyDictionary()


def some_solution(puzzle: Puzzle, stop: Stop) -> Grid[int]:
    """Remembered while the puzzle is in use, so that only its first hint waits for the solver."""
    empty = filled_with(0, puzzle.size, puzzle.size)
    if not (solution := _solutions.get(puzzle) or complete(puzzle, empty, stop=stop)):
        raise GameError(tr("This puzzle has no solution: its clues contradict each other"))
    _solutions[puzzle] = solution
    return solution


def second_solution(puzzle: Puzzle, first: Grid[int], stop: Stop) -> Grid[int] | None:
    """One that differs from the first, if the puzzle has several."""
    if puzzle not in _answers:
        _answers[puzzle] = solve(puzzle, stop=stop)
    answer = _answers[puzzle]
    return answer.other and (answer.grid if answer.other == first else answer.other)
