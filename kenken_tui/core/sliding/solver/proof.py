"""Exhaustive search for anything shorter than a solution in hand.

It goes breadth first from every assignment of tiles at every place, and drops a state only when
a lower bound shows that it cannot finish in the moves left. Nothing is hashed or guessed.
"""

import numpy as np

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.solver import assignments
from kenken_tui.core.sliding.solver.arrays import BackPointers, SearchTask, States
from kenken_tui.core.sliding.solver.distance_tables import (
    LARGEST_TABLES,
    DistanceTables,
    PairBound,
    pair_tables,
)
from kenken_tui.core.stopping import Stop, check

_MOST_LOOKUPS = 12_000_000
"""At one depth. This bounds the time, the memory, and the wait for a stop to be noticed."""
_LOOKUPS_TO_COPY = 24
"""What making a state costs, beside judging it."""
_ALWAYS_PROVED = 9
"""A board of this many cells is searched to the end, however wide that gets."""


class TooWideError(Exception):
    """There are too many states to visit them all."""


def shortest_within(task: SearchTask, limit: int, stop: Stop) -> list[Cell] | None:
    """A shortest solution, if there is one of at most `limit` moves. Raises `TooWideError`."""
    tables = pair_tables(task)
    if tables.cost > LARGEST_TABLES:
        raise TooWideError
    bound = PairBound(task, tables, stop)
    states = _roots(task, tables, bound, limit, stop)
    back_pointers = BackPointers(task.moves, states)
    for left in reversed(range(limit)):
        check(stop)
        if not states:
            break
        bounds = bound.of_children(states).ravel()
        if bounds.min() == 0:
            return back_pointers.route(int(bounds.argmin()))
        chosen = np.flatnonzero(bounds <= left)
        _check_width(len(chosen), tables)
        states = states.children(task.moves, chosen)
        back_pointers.add(chosen)
    return None


def _roots(
    task: SearchTask, tables: DistanceTables, bound: PairBound, limit: int, stop: Stop
) -> States:
    """Every assignment that the bound does not rule out."""
    states = assignments.unassigned(task)
    for tile in task.wanted:
        check(stop)
        cells = np.flatnonzero(task.board == tile)
        _check_width(len(states) * len(cells) // 2, tables)
        states = assignments.with_any_of(states, cells)
        states = states.only(np.flatnonzero(bound.of_newest_tile(states) <= limit))
    _check_width(len(states), tables)
    return assignments.possible(task, states)


def _check_width(width: int, tables: DistanceTables) -> None:
    lookups = width * (len(tables.groups) + _LOOKUPS_TO_COPY)
    if lookups > _MOST_LOOKUPS and tables.moves.cells > _ALWAYS_PROVED:
        raise TooWideError
