"""What the KenKen screens ask of the solver and the tutor.

They are imported here, in the worker's thread, so that they add nothing to start-up.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, TypeVar

from textual.message import Message
from textual.widget import Widget

from kenken_tui import time_limit
from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.language import current_language, tr
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop
from kenken_tui.ui.workers import Job

if TYPE_CHECKING:
    from kenken_tui.core.kenken.tutor import Hint, Tutor
    from kenken_tui.core.kenken.typos import Diagnosis, Suspect

T = TypeVar("T")


def solution(puzzle: Puzzle, position: Position, stop: Stop) -> Grid[int]:
    """One that keeps the player's digits, if there is such a one."""
    from kenken_tui.core.kenken.solver import complete

    for digits in dict.fromkeys([position.digits, rules.start(puzzle).digits]):
        if grid := complete(puzzle, digits, stop=stop):
            return grid
    raise GameError(tr("This puzzle has no solution."))


def hint(puzzle: Puzzle, position: Position, stop: Stop) -> "Hint":
    return _tutor(puzzle, current_language()).hint(position, stop)


@lru_cache(1)
def _tutor(puzzle: Puzzle, language: str) -> "Tutor":
    """Kept from one hint to the next, to follow its plan. Its last hint is in this language."""
    from kenken_tui.core.kenken import tutor

    return tutor.Tutor(puzzle)


def why_not(puzzle: Puzzle, position: Position, cell: Cell, digit: int, stop: Stop) -> "Hint":
    from kenken_tui.core.kenken import tutor

    return tutor.why_not(puzzle, position.digits, cell, digit, stop)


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


class PuzzleChecker:
    """Finds out, in a worker, how many solutions a puzzle has, and then its typo or its level."""

    class Checked(Message):
        """More is known. It is posted to the checker's screen."""

    def __init__(self, screen: Widget, *, grades: bool, seconds: float | None = None) -> None:
        """After `seconds`, a search is given up without a word."""
        self._screen, self._grades, self._seconds = screen, grades, seconds
        self._puzzle: Puzzle | None = None
        self._job: Job[Any] | None = None
        self.diagnosis: Diagnosis | None = None
        self.level = ""

    @property
    def suspects(self) -> "tuple[Suspect, ...]":
        return self.diagnosis.suspects if self.diagnosis else ()

    def check(self, puzzle: Puzzle | None) -> None:
        if puzzle == self._puzzle:
            return
        if self._job:
            self._job.cancel()
        self._puzzle, self.diagnosis, self.level = puzzle, None, ""
        if puzzle:
            self._start(partial(_count_solutions, puzzle), partial(self._counted, puzzle))

    def _counted(self, puzzle: Puzzle, diagnosis: "Diagnosis") -> None:
        self.diagnosis = diagnosis
        if diagnosis.is_proper and self._grades:
            self._start(partial(grade, puzzle), self._graded)
        elif not (diagnosis.is_proper or diagnosis.differing):
            self._start(partial(diagnosis.with_suspects, puzzle), self._found_suspects)

    def _graded(self, level: str) -> None:
        self.level = level

    def _found_suspects(self, diagnosis: "Diagnosis") -> None:
        self.diagnosis = diagnosis

    def _start(self, work: Callable[[Stop], T], on_done: Callable[[T], None]) -> None:
        is_late = time_limit.after(self._seconds)

        def done(result: T) -> None:
            on_done(result)
            self._screen.post_message(self.Checked())

        self._job = Job(self._screen, lambda stop: work(lambda: stop() or is_late()), done)


def _count_solutions(puzzle: Puzzle, stop: Stop) -> "Diagnosis":
    from kenken_tui.core.kenken.typos import count_solutions

    return count_solutions(puzzle, stop)
