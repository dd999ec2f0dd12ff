"""Exhaustive search for anything shorter than a solution in hand.

It goes breadth first from every assignment of tiles at every place, and drops a state only when
a lower bound shows that it cannot finish in the moves left. Nothing is hashed or guessed.
"""

import numpy as np
from numpy.typing import NDArray

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.solver import assignments
from kenken_tui.core.sliding.solver.solution import Metric
from kenken_tui.core.sliding.solver.states import States, Trail
from kenken_tui.core.sliding.solver.tables import Lookahead, Tables, first_affordable
from kenken_tui.core.sliding.solver.task import Task
from kenken_tui.core.stopping import Stop, check

_LARGEST_TABLES = 32_000_000
_MOST_LOOKUPS = 12_000_000
"""At one depth. This bounds the time, the memory, and the wait for a stop to be noticed."""
_LOOKUPS_TO_COPY = 24
"""What making a state costs, beside judging it."""
_ALWAYS_PROVED = 9
"""A board of this many cells is searched to the end, however wide that gets."""


class TooWideError(Exception):
    """There are too many states to visit them all."""


def shortest_within(task: Task, limit: int, stop: Stop) -> list[Cell] | None:
    """A shortest solution, if there is one of at most `limit` moves. Raises `TooWideError`."""
    bound = _Bound(task, stop)
    states = _roots(task, bound, limit, stop)
    trail = Trail(task.moves, states)
    for left in reversed(range(limit)):
        check(stop)
        if not states:
            break
        bounds = bound.of_children(states).ravel()
        if bounds.min() == 0:
            return trail.route(int(bounds.argmin()))
        chosen = np.flatnonzero(bounds <= left)
        bound.check_width(len(chosen))
        states = states.children(task.moves, chosen)
        trail.add(chosen)
    return None


class _Bound:
    """The distance of the farthest group; or, counting tiles, the sum of their straight ways."""

    def __init__(self, task: Task, stop: Stop) -> None:
        self._moves = task.moves
        self._tables = first_affordable(task, [task.pairs, task.neighbours], _LARGEST_TABLES)
        if self._tables.cost > _LARGEST_TABLES:
            raise TooWideError
        self._distances = self._tables.distances(stop)
        self._farthest = Lookahead(self._tables, self._distances, stop)
        self._straight = None
        if task.moves.metric == Metric.TILES:
            singles = Tables(task, task.singles)
            self._straight = Lookahead(singles, singles.straight_distances(), stop)

    def check_width(self, width: int) -> None:
        lookups = width * (len(self._tables.groups) + _LOOKUPS_TO_COPY)
        if lookups > _MOST_LOOKUPS and self._moves.cells > _ALWAYS_PROVED:
            raise TooWideError

    def of_children(self, states: States) -> NDArray[np.int32]:
        bounds = self._farthest.over(states, np.maximum)
        if self._straight:
            np.maximum(bounds, self._straight.over(states), out=bounds)
        bounds += self._moves.bars.take(states.last, axis=0)
        return bounds

    def of_newest_tile(self, states: States) -> NDArray[np.uint8]:
        """For assignments in the making: the farthest group that their last tile completes."""
        tables = self._tables
        distances = self._distances.reshape(-1, *tables.shape)
        stances = self._moves.after[states.last]
        bounds = np.zeros(len(states), np.uint8)
        for group, numbers in zip(tables.groups, tables.numbers, strict=True):
            if group[-1] == len(states.tiles) - 1:
                found = distances[(numbers[states.place], stances, *states.tiles[group])]
                np.maximum(bounds, found, out=bounds)
        return bounds


def _roots(task: Task, bound: _Bound, limit: int, stop: Stop) -> States:
    """Every assignment that the bound does not rule out."""
    states = assignments.unassigned(task)
    for tile in task.wanted:
        check(stop)
        cells = np.flatnonzero(task.board == tile)
        bound.check_width(len(states) * len(cells) // 2)
        chosen = np.flatnonzero(~assignments.in_use(states, cells))
        states = assignments.extended(states, cells, chosen)
        states = states.only(np.flatnonzero(bound.of_newest_tile(states) <= limit))
    bound.check_width(len(states))
    return assignments.possible(task, states)
