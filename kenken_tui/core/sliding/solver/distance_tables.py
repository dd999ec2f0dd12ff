"""Exact distances for one or two tiles at a time, and the scores and bounds made of them.

A table is indexed by gap state and then by each tile's cell. It holds the fewest moves that bring
those tiles home when no other tile matters. Tables are built for each search, in milliseconds.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kenken_tui.core.sliding.solver.arrays import Group, Indices, SearchTask, States
from kenken_tui.core.sliding.solver.solution import Metric
from kenken_tui.core.stopping import Stop, check

UNREACHED = 254
_LOOKUPS_AT_ONCE = 1 << 16  # few enough to stay in the processor's cache

LARGEST_TABLES = 32_000_000


class DistanceTables:
    """The tables that some groups of tiles need. Groups with the same homes share one."""

    def __init__(self, task: SearchTask, groups: Sequence[Group]) -> None:
        self.moves = task.moves
        self.groups = np.array(groups)
        self.shape = (self.moves.gap_states, *[self.moves.cells] * len(groups[0]))
        self.entries = int(np.prod(self.shape))
        numbers: dict[tuple[Group, Group], int] = {}
        places = list(zip(task.homes.tolist(), task.gap_homes, strict=True))
        self.numbers = np.array(
            [
                [
                    numbers.setdefault((tuple(homes[i] for i in group), gap), len(numbers))
                    for homes, gap in places
                ]
                for group in groups
            ]
        )
        """By group and place: which table to use."""
        self.goals = list(numbers)

    @property
    def cost(self) -> int:
        """How many entries building these would touch, at each pass. A few cost as much as 16."""
        return max(len(self.goals), 16) * self.entries * self.moves.lanes

    def distances(self, stop: Stop) -> NDArray[np.uint8]:
        """By table and entry. All tables are relaxed together until none changes."""
        known = np.full((self.entries, len(self.goals)), UNREACHED, np.uint8)
        by_gap_state = known.reshape(self.moves.gap_states, -1, len(self.goals))
        for number, (homes, gap) in enumerate(self.goals):
            gap_states = slice(gap[0], None, self.moves.cells) if gap else slice(None)
            by_gap_state[gap_states, np.ravel_multi_index(homes, self.shape[1:]), number] = 0
        onward = np.ascontiguousarray(self.onward().T)
        while True:
            before = known.copy()
            for lane in onward:
                check(stop)
                np.minimum(known, known.take(lane, axis=0) + 1, out=known)
            if np.array_equal(known, before):
                return np.ascontiguousarray(known.T)

    def straight_distances(self) -> NDArray[np.uint8]:
        """As `distances`, for single tiles, as if nothing stood in their way."""
        apart = self.moves.apart[[homes[0] for homes, _ in self.goals]].astype(np.uint8)
        return np.tile(apart, self.moves.gap_states)

    def onward(self) -> Indices:
        """By entry and lane: the entry that the move leads to."""
        moves = self.moves
        entries = moves.onward[:, None, :]
        shift = moves.shift.transpose(0, 2, 1)[:, None]
        for _ in self.shape[1:]:
            entries = entries[:, :, None] * moves.cells + shift
            entries = entries.reshape(moves.gap_states, -1, moves.lanes)
        return entries.reshape(-1, moves.lanes)


def first_affordable(
    task: SearchTask, choices: Sequence[Sequence[Group]], cost: int
) -> DistanceTables:
    """The first choice that leaves no tile out and is within the cost, or else single tiles."""
    for groups in choices:
        if len({index for group in groups for index in group}) == task.due:
            tables = DistanceTables(task, groups)
            if tables.cost <= cost:
                return tables
    return DistanceTables(task, task.singles)


class Lookahead:
    """Tables laid out so that one lookup gives a group's value in every child of a state."""

    def __init__(self, tables: DistanceTables, values: NDArray[Any], stop: Stop) -> None:
        self._moves = tables.moves
        self._groups = tables.groups
        self._offsets = (tables.numbers * tables.entries).astype(np.int32)
        onward = tables.onward()
        ahead = np.empty((len(values), *onward.shape), values.dtype)
        for table, row in zip(values, ahead, strict=True):
            check(stop)
            table.take(onward, out=row, mode="clip")  # any other mode copies the result
        self._ahead = ahead.reshape(-1, self._moves.lanes)

    def over(self, states: States, combine: np.ufunc = np.add) -> NDArray[np.int32]:
        """By state and lane: the values of all the groups, combined."""
        result = np.empty((len(states), self._moves.lanes), np.int32)
        gap_states = self._moves.after[states.last].astype(np.int32)
        step = _LOOKUPS_AT_ONCE // len(self._groups)
        for start in range(0, len(states), step):
            part = slice(start, start + step)
            entries = self._entries(gap_states[part], states.tiles[:, part])
            entries += self._offsets.take(states.place[part], axis=1)
            combine.reduce(self._ahead.take(entries, axis=0), axis=0, out=result[part])
        return result

    def _entries(
        self, gap_states: NDArray[np.int32], tiles: NDArray[np.uint8]
    ) -> NDArray[np.int32]:
        entries = gap_states
        for members in self._groups.T:
            entries = entries * self._moves.cells + tiles[members]
        return entries


def pair_tables(task: SearchTask) -> DistanceTables:
    """Tables for all pairs or neighbouring pairs, if within `LARGEST_TABLES`, or else singles."""
    return first_affordable(task, [task.pairs, task.neighbours], LARGEST_TABLES)


class PairBound:
    """A lower bound on the moves left, for any puzzle: no pair of tiles can get home sooner.

    Counting tiles, the sum of the tiles' straight distances is used where that is higher.
    """

    def __init__(self, task: SearchTask, tables: DistanceTables, stop: Stop) -> None:
        self._moves, self._tables = task.moves, tables
        self._distances = tables.distances(stop)
        self._farthest = Lookahead(tables, self._distances, stop)
        self._straight = None
        if task.moves.metric == Metric.TILES:
            singles = DistanceTables(task, task.singles)
            self._straight = Lookahead(singles, singles.straight_distances(), stop)

    def of_children(self, states: States) -> NDArray[np.int32]:
        bounds = self._farthest.over(states, np.maximum)
        if self._straight:
            np.maximum(bounds, self._straight.over(states), out=bounds)
        bounds += self._moves.penalties.take(states.last, axis=0)
        return bounds

    def of_newest_tile(self, states: States) -> NDArray[np.uint8]:
        """For assignments in the making: the farthest group that their last tile completes."""
        tables = self._tables
        distances = self._distances.reshape(-1, *tables.shape)
        gap_states = self._moves.after[states.last]
        bounds = np.zeros(len(states), np.uint8)
        for group, numbers in zip(tables.groups, tables.numbers, strict=True):
            if group[-1] == len(states.tiles) - 1:
                found = distances[(numbers[states.place], gap_states, *states.tiles[group])]
                np.maximum(bounds, found, out=bounds)
        return bounds
