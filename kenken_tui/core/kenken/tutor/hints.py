"""Hints for any position, and explanations, which are all the hints from the empty grid."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim
from kenken_tui.core.kenken.tutor.mistakes import closest_solution, correction
from kenken_tui.core.kenken.tutor.planning import Argument, Plan, plainest_placement
from kenken_tui.core.kenken.tutor.positions import board_at, move_of
from kenken_tui.core.kenken.tutor.solutions import second_solution
from kenken_tui.core.kenken.tutor.steps import Explanation, Hint
from kenken_tui.core.kenken.tutor.techniques.reveal import reveal
from kenken_tui.core.kenken.tutor.wording.render import look_at, render
from kenken_tui.core.language import tr
from kenken_tui.core.stopping import Stop, never


class _Progress(NamedTuple):
    """Where a run of hints has got to."""

    position: Position
    board: Board
    solution: Grid[int]
    plan: Plan | None = None
    has_split: bool = False


class Tutor:
    """Hints for one puzzle. While the player does as they say, it keeps to its plan."""

    def __init__(self, puzzle: Puzzle, *, cites_marks: bool = True) -> None:
        self._puzzle, self._cites_marks = puzzle, cites_marks
        self._empty: Board | None = None
        self._progress: _Progress | None = None
        self._last: tuple[Position, Hint] | None = None

    def hint(self, position: Position, stop: Stop = never) -> Hint:
        """A mistake if there is one, or else one deduction.

        Raises `GameError` if the puzzle has no solution, or is solved already.
        """
        if self._last and self._last[0] == position:
            return self._last[1]
        # Taken, so that a search that is stopped, or that still runs, leaves no half-used plan.
        progress, self._progress = self._progress, None
        if not progress or progress.position != position:
            solution = closest_solution(self._puzzle, position, stop)
            if mistake := correction(self._puzzle, position, solution, stop):
                return mistake
            self._empty = self._empty or Board.empty(self._puzzle, stop)
            board = board_at(self._empty, position, solution, stop)
            progress = _Progress(position, board, solution)
        if progress.board.is_full:
            raise GameError(tr("The puzzle is solved: there is nothing left to hint at"))
        argument, plan = self._next_argument(progress, stop)
        board = progress.board.copy()
        given = hint_of(board, argument, position, cites_marks=self._cites_marks)
        has_split = plan.has_split if plan else progress.has_split
        if given.move.digits:
            plan = None
        after = rules.apply(self._puzzle, position, given.move)
        self._progress = _Progress(after, board, progress.solution, plan, has_split)
        self._last = position, given
        return given

    def walk(self, stop: Stop = never, start: Position | None = None) -> Iterator[Hint]:
        """Every hint from `start`, or else from the empty grid, to the solved one."""
        position = start or rules.start(self._puzzle)
        while not rules.is_solution(self._puzzle, position.digits):
            given = self.hint(position, stop)
            yield given
            position = rules.apply(self._puzzle, position, given.move)

    def _next_argument(self, progress: _Progress, stop: Stop) -> tuple[Argument, Plan | None]:
        board, plan = progress.board, progress.plan
        if not plan:
            board.narrow_large_cages(stop)
        if argument := plainest_placement(board, stop):
            return argument, None
        solution = list(chain(*progress.solution))
        plan = plan or Plan(board, solution, stop, has_split=progress.has_split)
        if argument := plan.next_argument(board, stop):
            return argument, plan
        other = second_solution(self._puzzle, progress.solution, stop)
        if argument := plan.suppose(board, is_unique=not other):
            return argument, plan
        return Argument(reveal(board, solution, other), Claim()), None


def hint(puzzle: Puzzle, position: Position, *, stop: Stop = never) -> Hint:
    """One hint alone. For a run of them, keep a `Tutor`."""
    return Tutor(puzzle).hint(position, stop)


def explain(puzzle: Puzzle, start: Position | None = None, *, stop: Stop = never) -> Explanation:
    """The steps from `start`, and the whole puzzle's level. Raises `GameError` with no solution."""
    hints = enumerate(Tutor(puzzle, cites_marks=False).walk(stop, start), 1)
    steps = tuple(replace(step, hint=number) for number, given in hints for step in given.steps)
    if start and start.filled:
        return Explanation(explain(puzzle, stop=stop).level, steps)
    return Explanation(max((step.level for step in steps), key=lambda it: it.rank), steps)


def hint_of(
    board: Board,
    argument: Argument,
    position: Position,
    *,
    bare: bool = False,
    cites_marks: bool = True,
) -> Hint:
    """The argument as a hint. The board learns what it shows."""
    deduction = argument.deduction
    look, mentions = look_at(board, deduction)
    area = frozenset(map(board.layout.cell, deduction.focus(board).cells))
    steps = tuple(render(board, argument, position, bare=bare, cites_marks=cites_marks))
    return Hint(look, area, steps, move_of(position, steps, board), deduction.name, mentions)
