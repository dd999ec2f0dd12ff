"""Find a short solution by beam search, and then try to prove that none is shorter.

A small puzzle takes one beam, and a large one a beam for each edge line.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.counting import distance
from kenken_tui.core.sliding.puzzle import GAP, MIN_SIDE, Puzzle, by_cell
from kenken_tui.core.sliding.solver import beam
from kenken_tui.core.sliding.solver.arrays import Goal, SearchTask, whole_task
from kenken_tui.core.sliding.solver.constructive import (
    RemainingArea,
    construct,
    gap_home,
    place_to_build,
    places_to_try,
)
from kenken_tui.core.sliding.solver.proof import TooWideError, shortest_within
from kenken_tui.core.sliding.solver.solution import Metric, Solution, replay
from kenken_tui.core.stopping import Stop

_LONGEST_PROOF = 60
"""Longer solutions come only from boards on which trying for a proof would be a waste."""

WORK = 120_000_000
"""For a puzzle that one beam can take whole. Every other search gets a share of this."""

_QUICK_TRY_DEPTH = 40


def search(puzzle: Puzzle, metric: Metric, stop: Stop, place: Cell | None) -> Iterator[Solution]:
    """A solution, and then perhaps a proved one, for a puzzle that can be solved and is not yet."""
    solution = replay(puzzle, find_route(puzzle, metric, stop, place=place))
    yield solution
    if solution.length(metric) > _LONGEST_PROOF:
        return
    try:
        task = whole_task(puzzle, metric, place)
        shorter = shortest_within(task, solution.length(metric) - 1, stop)
    except TooWideError:
        return
    yield replace(replay(puzzle, shorter) if shorter else solution, optimal=True)


def find_route(
    puzzle: Puzzle, metric: Metric, stop: Stop, work: int = WORK, place: Cell | None = None
) -> list[Cell]:
    """Moves in the course of which the pattern appears, for any puzzle that can be solved."""
    attempt = _Attempt(puzzle, metric, stop)
    goals = [puzzle.goal_at(each) for each in ([place] if place else places_to_try(puzzle))]
    if _is_small(attempt.area, goals[0]):
        done = attempt.reach(goals, work)
    else:
        done = attempt.reach(goals, work // 2, depth=_QUICK_TRY_DEPTH)  # it may be nearly solved
    if not done:
        place = place or place_to_build(puzzle)
        if not _fill_edge_lines(attempt, puzzle.goal_at(place), work):
            rest = replace(puzzle, board=attempt.position.tiles)
            return [*attempt.route, *construct(rest, place, stop)]
    return attempt.route


class _Attempt:
    """The moves so far, the position that they lead to, and the area still in play."""

    def __init__(self, puzzle: Puzzle, metric: Metric, stop: Stop) -> None:
        self.puzzle = puzzle
        self.position = rules.start(puzzle)
        self.area = RemainingArea(range(puzzle.rows), range(puzzle.columns))
        self.route: list[Cell] = []
        self._metric = metric
        self._stop = stop

    def reach(
        self, goals: Sequence[Goal], work: int, *, due: int | None = None, depth: int | None = None
    ) -> bool:
        """Search inside the remaining area, and make the moves if any are found."""
        top, left = self.area.rows.start, self.area.columns.start
        moved = [
            {(row - top, column - left): tile for (row, column), tile in goal.items()}
            for goal in goals
        ]
        task = SearchTask(self.area.crop(self.position.tiles), moved, self._metric, due)
        route = beam.search(task, work, self._stop, depth)
        for row, column in route or []:
            self.route.append((row + top, column + left))
            self.position = rules.apply(self.puzzle, self.position, self.route[-1])
        return route is not None


def _fill_edge_lines(attempt: _Attempt, goal: Goal, work: int) -> bool:
    """Fill edge lines until one beam can take what is left. False if a beam fails for good."""
    last = gap_home(attempt.area, goal)
    final_work = work // 2
    while len(attempt.area.cells) > MIN_SIDE * MIN_SIDE:
        line, inner = attempt.area.split_off_edge(last)
        if not _fill_line(attempt, line, goal, work // 12):
            return False
        attempt.area = inner
        goal = {cell: tile for cell, tile in goal.items() if cell not in line}
        if attempt.position.found_at:
            return True
        if _is_small(inner, goal) and set(goal.values()) != {GAP}:
            if attempt.reach([goal], final_work):
                return True
            final_work //= 2
    return False


def _fill_line(attempt: _Attempt, line: list[Cell], goal: Goal, work: int) -> bool:
    board = by_cell(attempt.position.tiles)
    wanted = dict(_line_goal(line, goal, {cell: board[cell] for cell in attempt.area.cells}))
    if wanted.items() <= board.items():
        return True
    # Coloured tiles are given new homes at each line, so there is no telling where to pull them.
    if attempt.puzzle.numbered and attempt.reach([{**wanted, **goal}], work, due=len(line)):
        return True
    return attempt.reach([wanted], work)


def _line_goal(line: list[Cell], goal: Goal, tiles: Goal) -> Iterator[tuple[Cell, int]]:
    """The pattern's tiles, and beyond the pattern the nearest tiles that it can spare."""
    spare = Counter(tiles.values()) - Counter([GAP, *goal.values()])
    for cell in line:
        if cell in goal:
            yield cell, goal[cell]
        else:
            _, tile = min((distance(cell, at), tile) for at, tile in tiles.items() if spare[tile])
            spare[tile] -= 1
            yield cell, tile


def _is_small(area: RemainingArea, goal: Goal) -> bool:
    """Whether one beam does better with this than a line at a time would."""
    cells = len(area.cells)
    return len(goal) <= (36 if cells <= 36 else 25 if cells <= 49 else 16)
