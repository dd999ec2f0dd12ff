"""How the searches hold moves, goals and states, so that numpy handles thousands at once.

Cells are numbered in reading order. A *gap state* is what decides the moves on offer: the gap's
cell and, when slides are counted, whether the next runs along a row or a column (two slides in a
row along one line are never shorter than one). Each gap state has the same number of *lanes*, one
for each of its moves and the rest unused, and move `gap_state * lanes + lane` is the one in that
lane. After those comes one move for each gap state that stands for "the search starts here".
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self

import numpy as np
from numpy.typing import NDArray

from kenken_tui.core.grid import Cell, Grid, all_cells, neighbours
from kenken_tui.core.sliding.counting import distance
from kenken_tui.core.sliding.puzzle import GAP, Puzzle, Size, find_gap, size_of, tiles_of
from kenken_tui.core.sliding.rules import cells_between
from kenken_tui.core.sliding.solvability import open_places
from kenken_tui.core.sliding.solver.solution import Metric

FORBIDDEN = 1 << 30
"""Added to the score of a move that is not to be made. Real scores stay below it."""

Goal = Mapping[Cell, int]
"""The tile that each of some cells must hold."""

Group = tuple[int, ...]
"""One or two of a task's tiles, by index."""

Indices = NDArray[np.intp]


class MoveTable:
    """The moves of one size of board, under one way of counting."""

    def __init__(self, size: Size, metric: Metric) -> None:
        self.size = size
        self.metric = metric
        self.cells = size[0] * size[1]
        targets_by_state = _gap_targets(size, metric)
        self.gap_states = len(targets_by_state)
        self.lanes = (
            1 << (max(map(len, targets_by_state)) - 1).bit_length()
        )  # numpy copies these fastest
        rows, columns = np.divmod(np.arange(self.cells), size[1])
        self.apart = abs(rows[:, None] - rows) + abs(columns[:, None] - columns)
        """The distance between two cells."""

        gap_states = np.arange(self.gap_states)
        self.after = np.concatenate([gap_states.repeat(self.lanes), gap_states])
        """The gap state that each move leads to."""
        self.shift = np.tile(
            np.arange(self.cells, dtype=np.uint8), (self.gap_states, self.lanes, 1)
        )
        """By gap state, lane and cell: where a tile in that cell ends up."""
        for gap_state, targets in enumerate(targets_by_state):
            for lane, target in enumerate(targets):
                self._add(gap_state, lane, target)
        self.onward = self.after[: -self.gap_states].reshape(self.gap_states, self.lanes)
        """`after`, by gap state and lane."""
        self.penalties = self._penalties()
        """By the last move and the next one's lane: `FORBIDDEN` if that is unused or goes back."""

    def number(self, cell: Cell) -> int:
        return cell[0] * self.size[1] + cell[1]

    def target(self, move: int) -> Cell:
        """The move as the game names it, which is where it leaves the gap."""
        return divmod(int(self.after[move]) % self.cells, self.size[1])

    def starts(self, gap: Cell) -> range:
        first = self.gap_states * self.lanes
        return range(first + self.number(gap), first + self.gap_states, self.cells)

    def _add(self, gap_state: int, lane: int, target: Cell) -> None:
        gap = divmod(gap_state % self.cells, self.size[1])
        line = [self.number(cell) for cell in (gap, *cells_between(gap, target))]
        self.shift[gap_state, lane, line[1:]] = line[:-1]
        turned = self.metric == Metric.SLIDES and gap_state < self.cells
        self.after[gap_state * self.lanes + lane] = line[-1] + (self.cells if turned else 0)

    def _penalties(self) -> NDArray[np.int32]:
        gap_states = np.arange(self.gap_states)
        before = np.concatenate([gap_states.repeat(self.lanes), gap_states])
        onward = self.onward[self.after]
        is_useless = (onward == self.after[:, None]) | (onward == before[:, None])
        return np.where(is_useless, FORBIDDEN, 0).astype(np.int32)


def _gap_targets(size: Size, metric: Metric) -> list[list[Cell]]:
    """For each gap state, the cells that the gap can go to."""
    cells = all_cells(*size)
    if metric == Metric.TILES:
        return [[cell for cell in neighbours(gap) if cell in cells] for gap in cells]
    return [
        [cell for cell in cells if cell != gap and cell[axis] == gap[axis]]
        for axis in (0, 1)
        for gap in cells
    ]


class SearchTask:
    """What one search is to do: reach any of the goals, which are one pattern at several places.

    If `due` is given, only that many of a goal's first tiles must get home.
    """

    def __init__(
        self, board: Grid[int], goals: Sequence[Goal], metric: Metric, due: int | None = None
    ) -> None:
        self.moves = MoveTable(size_of(board), metric)
        self.board = np.array(tiles_of(board))
        self.gap = find_gap(board)
        self.wanted = [tile for tile in goals[0].values() if tile != GAP]
        self.due = due or len(self.wanted)
        self.homes = np.array([self._cells(goal, gap=False) for goal in goals])
        """By place and tile: the cell that the tile must reach."""
        is_full = len(goals[0]) == self.moves.cells
        self.gap_homes = [() if is_full else self._cells(goal, gap=True) for goal in goals]
        """By place: the cell that the gap must reach, unless it is free or the tiles settle it."""

        shape = [cell for cell, tile in goals[0].items() if tile != GAP]
        self.singles: list[Group] = [(index,) for index in range(self.due)]
        self.pairs: list[Group] = list(combinations(range(self.due), 2))
        self.neighbours = [pair for pair in self.pairs if distance(*(shape[i] for i in pair)) == 1]
        """The pairs whose homes share an edge."""

    def _cells(self, goal: Goal, *, gap: bool) -> tuple[int, ...]:
        return tuple(self.moves.number(cell) for cell, tile in goal.items() if (tile == GAP) == gap)


def whole_task(puzzle: Puzzle, metric: Metric, place: Cell | None = None) -> SearchTask:
    """The task of building the whole pattern at this place, or else at any where it can be."""
    places = [place] if place else open_places(puzzle)
    return SearchTask(puzzle.board, [*map(puzzle.goal_at, places)], metric)


@dataclass(frozen=True)
class States:
    """Many states of a search at once, as columns of arrays.

    A state follows only the tiles that have been given a home. The others are all alike to it, so
    boards that differ only in them are one state.
    """

    tiles: NDArray[np.uint8]
    """By tile and state: the tile's cell."""
    place: Indices
    """Which of the task's places each state is making for."""
    last: Indices
    """The move that led to each state."""

    def __len__(self) -> int:
        return len(self.place)

    def only(self, chosen: Indices) -> Self:
        return type(self)(self.tiles.take(chosen, axis=1), self.place[chosen], self.last[chosen])

    def part(self, run: slice) -> Self:
        return type(self)(self.tiles[:, run], self.place[run], self.last[run])

    def children(self, moves: MoveTable, chosen: Indices) -> Self:
        """The states one move on. A child is numbered `parent * lanes + lane`."""
        parents, lanes = np.divmod(chosen, moves.lanes)
        made = moves.after[self.last[parents]] * moves.lanes + lanes
        lookups = self.tiles.take(parents, axis=1) + (made * moves.cells).astype(np.int32)
        return type(self)(moves.shift.take(lookups), self.place[parents], made)


class BackPointers:
    """Remembers which children were kept at each depth, so that a route can be read back."""

    def __init__(self, moves: MoveTable, roots: States) -> None:
        self._moves = moves
        self._roots = roots
        self._kept: list[NDArray[np.int32]] = []

    def add(self, kept: Indices) -> None:
        self._kept.append(kept.astype(np.int32))

    def back_to(self, depth: int) -> None:
        del self._kept[depth:]

    def route(self, child: int) -> list[Cell]:
        """The moves that lead to this child of the states last kept."""
        parent, lane = divmod(child, self._moves.lanes)
        lanes = [lane]
        for kept in reversed(self._kept):
            parent, lane = divmod(int(kept[parent]), self._moves.lanes)
            lanes.append(lane)
        return self._follow(int(self._roots.last[parent]), lanes[::-1])

    def _follow(self, move: int, lanes: Sequence[int]) -> list[Cell]:
        route = []
        for lane in lanes:
            move = int(self._moves.after[move]) * self._moves.lanes + lane
            route.append(self._moves.target(move))
        return route


def lowest(scores: NDArray[np.integer], count: int) -> Indices:
    """The indices of the `count` lowest scores that are not forbidden. Ties go to the earlier."""
    # Which element partition puts here varies by machine, but its value cannot.
    cut = np.partition(scores, count)[count] if count < len(scores) else FORBIDDEN
    if cut >= FORBIDDEN:
        return np.flatnonzero(scores < FORBIDDEN)
    chosen = scores < cut
    chosen[np.flatnonzero(scores == cut)[: count - np.count_nonzero(chosen)]] = True
    return np.flatnonzero(chosen)
