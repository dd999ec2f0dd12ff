"""A hint for any position: a mistake if there is one, or else one insight."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim
from kenken_tui.core.kenken.tutor.hinting.planning import Insight, Plan, plainest_placement
from kenken_tui.core.kenken.tutor.hinting.reading import board_at, empty_board, move_of
from kenken_tui.core.kenken.tutor.hinting.rungs import Rungs
from kenken_tui.core.kenken.tutor.mistakes import closest_solution, correction
from kenken_tui.core.kenken.tutor.solutions import second_solution
from kenken_tui.core.kenken.tutor.steps import Hint
from kenken_tui.core.kenken.tutor.techniques.reveal import reveal
from kenken_tui.core.kenken.tutor.wording.render import render
from kenken_tui.core.stopping import Stop, never


class _Thread(NamedTuple):
    """Where a run of hints has got to."""

    position: Position
    board: Board
    solution: Grid[int]
    plan: Plan | None = None
    has_split: bool = False


class Tutor:
    """Hints for one puzzle. While the player does as they say, it keeps to its plan."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._start: tuple[Board, Rungs] | None = None
        self._thread: _Thread | None = None
        self._last: tuple[Position, Hint] | None = None

    def hint(self, position: Position, stop: Stop = never) -> Hint:
        """Raises `GameError` if the puzzle has no solution, or is solved already."""
        if self._last and self._last[0] == position:
            return self._last[1]
        # Taken, so that a search that is stopped, or that still runs, leaves no half-used plan.
        thread, self._thread = self._thread, None
        if not thread or thread.position != position:
            solution = closest_solution(self._puzzle, position, stop)
            if mistake := correction(self._puzzle, position, solution, stop):
                return mistake
            board = board_at(self._prepared(stop)[0], position, solution, stop)
            thread = _Thread(position, board, solution)
        if thread.board.is_full:
            raise GameError("The puzzle is solved: there is nothing left to hint at")
        insight, plan = self._insight(thread, stop)
        board = thread.board.copy()
        given = hint_of(board, insight, position)
        has_split = plan.has_split if plan else thread.has_split
        if given.move.digits:
            plan = None
        after = rules.apply(self._puzzle, position, given.move)
        self._thread = _Thread(after, board, thread.solution, plan, has_split)
        self._last = position, given
        return given

    def walk(self, stop: Stop = never) -> Iterator[Hint]:
        """Every hint from the empty grid to the full one."""
        position = rules.start(self._puzzle)
        while not all(map(all, position.digits)):
            yield self.hint(position, stop)
            assert self._thread
            position = self._thread.position

    def _prepared(self, stop: Stop) -> tuple[Board, Rungs]:
        if not self._start:
            board = empty_board(self._puzzle, stop)
            self._start = board, Rungs(board.layout)
        return self._start

    def _insight(self, thread: _Thread, stop: Stop) -> tuple[Insight, Plan | None]:
        board, rungs = thread.board, self._prepared(stop)[1]
        if insight := plainest_placement(board, rungs, stop):
            return insight, None
        if not thread.plan:
            board.narrow_large_cages(stop)
        solution = list(chain(*thread.solution))
        plan = thread.plan or Plan(board, rungs, solution, stop, has_split=thread.has_split)
        if insight := plan.next_insight(board, stop):
            return insight, plan
        other = second_solution(self._puzzle, thread.solution, stop)
        if insight := plan.suppose(board, at_any_cost=not other):
            return insight, plan
        return Insight(reveal(board, solution, other), Claim()), None


def hint(puzzle: Puzzle, position: Position, *, stop: Stop = never) -> Hint:
    """One hint alone. For a run of them, keep a `Tutor`."""
    return Tutor(puzzle).hint(position, stop)


def hint_of(board: Board, insight: Insight, position: Position, *, bare: bool = False) -> Hint:
    """The board learns what the hint shows."""
    deduction = insight.deduction
    focus = deduction.focus(board)
    look = f"Look at {focus.name}: {focus.nudge or deduction.nudge}"
    area = frozenset(map(board.layout.cell, focus.cells))
    steps = tuple(render(board, insight, position, bare=bare))
    return Hint(look, area, steps, move_of(position, steps, board), deduction.name)
