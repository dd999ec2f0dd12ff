"""Pattern databases: for a group of a numbered board's tiles, the moves that bring them home.

A database is indexed by gap state and then by each tile's cell. Counting tiles, only the group's
own moves are counted, so the distances of disjoint groups add up. A slide can shift tiles of
several groups, so there every move counts, and the largest distance is the bound.
"""

from collections.abc import Callable, Iterator
from itertools import count
from math import ceil, perm

import numpy as np
from numpy.typing import NDArray

from kenken_tui.core.sliding.solver.arrays import MoveTable
from kenken_tui.core.sliding.solver.solution import Metric
from kenken_tui.core.stopping import Stop, check

Homes = tuple[int, ...]

_MOST_ENTRIES = 1 << 25
_MOST_ENTRIES_IN_ALL = 1 << 27
_ENTRIES_AT_ONCE = 1 << 15
_UNREACHED = 255

_Entries = NDArray[np.int32]


def groups_for(moves: MoveTable, gap_home: int) -> list[Homes]:
    """The tiles in as few groups as memory allows.

    They are cut from a winding path two rows thick, so that each group is compact.
    """
    rows, columns = moves.size
    snake = [
        row * columns + column
        for top in range(0, rows, 2)
        for column in range(columns)[:: -1 if top % 4 else 1]
        for row in range(top, min(top + 2, rows))
        if row * columns + column != gap_home
    ]

    def fits(number: int) -> bool:
        entries: int = moves.gap_states * moves.cells ** ceil(len(snake) / number)
        return entries <= min(_MOST_ENTRIES, _MOST_ENTRIES_IN_ALL // number)

    return [tuple(part.tolist()) for part in np.array_split(snake, next(filter(fits, count(2))))]


def name_of(moves: MoveTable, homes: Homes, gap_home: int) -> str:
    """A database's name in the cache. Change its version if the entries' meaning or order does."""
    rows, columns = moves.size
    gap = "" if gap_home == moves.cells - 1 else f"-gap{gap_home}"
    return f"sliding-v1-{rows}x{columns}-{moves.metric}-{'-'.join(map(str, homes))}{gap}"


def build(
    moves: MoveTable, homes: Homes, gap_home: int, report: Callable[[float], None], stop: Stop
) -> bytes:
    """Build a database, breadth first from home. Distances too large for a byte are capped."""
    search = _Search(moves, len(homes), stop)
    known = search.known.reshape(moves.gap_states, -1)
    known[gap_home :: moves.cells, np.ravel_multi_index(homes, [moves.cells] * len(homes))] = 0
    frontier = np.flatnonzero(known == 0).astype(np.int32)
    reached, reachable = 0, moves.gap_states * perm(moves.cells - 1, len(homes))
    for distance in range(_UNREACHED - 1):
        if not len(frontier):
            break
        if moves.metric == Metric.TILES:
            frontier = np.concatenate(list(search.flood(frontier, distance)))
        reached += len(frontier)
        report(reached / reachable)
        frontier = search.step(frontier, distance + 1)
    # Played backwards, a slide leaves the gap state that it would have come to.
    return np.roll(known, moves.cells, axis=0).tobytes()


class _Search:
    """A move's effect on an entry is looked up in two halves, which fit the processor's cache."""

    def __init__(self, moves: MoveTable, tiles: int, stop: Stop) -> None:
        self._stop = stop
        self._per_gap_state: int = moves.cells**tiles
        self._split: int = moves.cells ** (tiles // 2)
        self.known = np.full(moves.gap_states * self._per_gap_state, _UNREACHED, np.uint8)
        high = _moved(moves, tiles - tiles // 2) * self._split
        high += (moves.onward.T * self._per_gap_state)[..., None]
        self._lanes = list(zip(high, _moved(moves, tiles // 2), strict=True))

    def flood(self, frontier: _Entries, distance: int) -> Iterator[_Entries]:
        """The frontier, and all that the gap can reach from it without moving the group's tiles."""
        while len(frontier):
            yield frontier
            frontier = self.step(frontier, distance, is_free=True)

    def step(self, frontier: _Entries, distance: int, *, is_free: bool = False) -> _Entries:
        """The entries that are one move on and were not known."""
        found = []
        for start in range(0, len(frontier), _ENTRIES_AT_ONCE):
            check(self._stop)
            entries = frontier[start : start + _ENTRIES_AT_ONCE]
            gap_states, highs = entries // self._per_gap_state, entries // self._split
            lows = entries + (gap_states - highs) * self._split
            for high, low in self._lanes:
                moved = high.take(highs) + low.take(lows)
                if is_free:
                    moved = moved[(moved - entries) % self._per_gap_state == 0]
                moved = moved[self.known.take(moved) == _UNREACHED]
                self.known[moved] = distance
                found.append(moved)
        ordered: _Entries = np.sort(np.concatenate(found))
        return ordered[np.flatnonzero(np.diff(ordered, prepend=-1))]


def _moved(moves: MoveTable, tiles: int) -> _Entries:
    """By lane, gap state and arrangement of this many tiles: the arrangement after the move."""
    moved = np.zeros((moves.lanes, moves.gap_states, 1), np.int32)
    for _ in range(tiles):
        moved = moved[..., None] * moves.cells + moves.shift.swapaxes(0, 1)[:, :, None]
        moved = moved.reshape(moves.lanes, moves.gap_states, -1)
    return np.ascontiguousarray(moved)
