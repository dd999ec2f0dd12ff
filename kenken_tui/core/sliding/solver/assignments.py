"""Where a search starts: choices of a place, and of which tile is to fill each of its cells."""

import numpy as np
from numpy.typing import NDArray

from kenken_tui.core.sliding.solver.arrays import FORBIDDEN, Indices, SearchTask, States, lowest
from kenken_tui.core.stopping import Stop, check


def cheapest(task: SearchTask, count: int, stop: Stop) -> States:
    """About `count` assignments whose tiles are nearest home, chosen a cell at a time."""
    squares = task.moves.apart**2
    states = unassigned(task)
    costs = np.zeros(len(states), np.intp)
    for homes, tile in zip(task.homes.T, task.wanted, strict=True):
        check(stop)
        cells = np.flatnonzero(task.board == tile)
        totals = costs[:, None] + squares[:, cells][homes[states.place]]
        totals[in_use(states, cells)] = FORBIDDEN
        chosen = lowest(totals.ravel(), count)
        states, costs = extended(states, cells, chosen), totals.take(chosen)
    return possible(task, states)


def unassigned(task: SearchTask) -> States:
    """A state for each place and each way to begin, with no tiles yet."""
    starts = np.array(task.moves.starts(task.gap))
    places = np.arange(len(task.homes))
    return States(
        np.empty((0, len(places) * len(starts)), np.uint8),
        places.repeat(len(starts)),
        np.tile(starts, len(places)),
    )


def in_use(states: States, cells: Indices) -> NDArray[np.bool_]:
    """By state and cell: whether the tile there already has a home."""
    return np.stack([(states.tiles == cell).any(axis=0) for cell in cells.tolist()], axis=1)


def extended(states: States, cells: Indices, chosen: Indices) -> States:
    """States with one more tile each. A choice is numbered `state * len(cells) + cell`."""
    parents, picks = np.divmod(chosen, len(cells))
    kept = states.only(parents)
    return States(np.vstack([kept.tiles, cells[picks].astype(np.uint8)]), kept.place, kept.last)


def with_any_of(states: States, cells: Indices) -> States:
    """Every way to give each state one more tile, from these cells."""
    return extended(states, cells, np.flatnonzero(~in_use(states, cells)))


def possible(task: SearchTask, states: States) -> States:
    """The assignments that parity allows: all of them, if two tiles are left without a home."""
    moves = task.moves
    if len(task.wanted) < moves.cells - 2:
        return states
    gap = moves.number(task.gap)
    gap_homes = np.array([np.setdiff1d(range(moves.cells), homes)[0] for homes in task.homes])
    goals = _swaps(task.homes.T, gap_homes) + moves.apart[gap, gap_homes]
    starts = _swaps(states.tiles, np.full(len(states), gap))
    return states.only(np.flatnonzero((starts + goals[states.place]) % 2 == 0))


def _swaps(tiles: NDArray[np.integer], gaps: Indices) -> Indices:
    """How many swaps of neighbours would sort each column: its tiles, its gap, and any spare."""
    cells = np.vstack([tiles, gaps])
    among = sum((cells[:index] > cell).sum(axis=0) for index, cell in enumerate(cells))
    spare = sum(range(len(cells) + 1)) - cells.sum(axis=0)  # past the end, if there is none
    swaps: Indices = among + (cells > spare).sum(axis=0)
    return swaps
