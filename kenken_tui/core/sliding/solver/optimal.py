"""Goes on from where `solve` ends, until a solution is proved shortest, however long it takes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.puzzle import GAP, Numbering, Puzzle, size_of, tiles_of
from kenken_tui.core.sliding.solver import assignments, pattern_databases, solutions
from kenken_tui.core.sliding.solver.arrays import Indices, MoveTable, States, whole_task
from kenken_tui.core.sliding.solver.constructive import construct, place_to_build
from kenken_tui.core.sliding.solver.depth_first import (
    SearchShare,
    SearchSpace,
    blocks,
    route_of_length,
)
from kenken_tui.core.sliding.solver.distance_tables import PairBound, pair_tables
from kenken_tui.core.sliding.solver.search import WORK, find_route
from kenken_tui.core.sliding.solver.solution import Metric, Solution, replay
from kenken_tui.core.stopping import Stop, check, never

_QUICK_WORK = WORK // 20


class SearchHooks(NamedTuple):
    """What a long search needs from its caller, since the core has no files or screen."""

    cached_table: Callable[[str, Callable[[], bytes]], bytes] = lambda _, build: build()
    """Gives the table of this name, and calls for it to be built only if it is not at hand."""
    on_build: Callable[[float], None] = lambda _: None
    """Is told the share of the tables that is built."""
    on_search: Callable[[int, int, float], None] = lambda *_: None
    """Is told the length being tried, the best so far, and about what share of that try is done."""
    stop: Stop = never


def improving_solutions(puzzle: Puzzle, metric: Metric, hooks: SearchHooks) -> Iterator[Solution]:
    """Ever better solutions, of which the last is optimal. The first comes whatever `stop` says.

    Raises `ImpossibleError` if there are none.
    """
    usual = solutions(puzzle, metric, stop=hooks.stop)
    best = replay(puzzle, construct(puzzle, place_to_build(puzzle), never))
    yield best
    for found in chain(_quick(puzzle, metric, hooks), usual):
        if found.optimal or found.length(metric) < best.length(metric):
            yield (best := found)
    if not best.optimal:
        yield prove_optimal(puzzle, metric, best, hooks)


def prove_optimal(puzzle: Puzzle, metric: Metric, known: Solution, hooks: SearchHooks) -> Solution:
    """Try each length in turn, up to that of the known solution."""
    kind = NumberedSpace if puzzle.numbered else ColoredSpace
    space: SearchSpace = kind(puzzle, metric, hooks)
    most = known.length(metric)
    # Each tile move takes the gap one cell, so its ways to one cell are all odd or all even.
    step = 2 if puzzle.numbered and metric == Metric.TILES else 1
    for length in range(most % step or step, most, step):
        report = partial(hooks.on_search, length, most)
        if route := route_of_length(length, space, report, hooks.stop):
            return replace(replay(puzzle, route), optimal=True)
    return replace(known, optimal=True)


def _quick(puzzle: Puzzle, metric: Metric, hooks: SearchHooks) -> Iterator[Solution]:
    """A quick solution, so that a short time limit gets something better than `construct` gives."""
    if not rules.start(puzzle).found_at:
        yield replay(puzzle, find_route(puzzle, metric, hooks.stop, _QUICK_WORK))


class ColoredSpace:
    """The `SearchSpace` of a coloured puzzle: each place, with each choice of tiles for it."""

    def __init__(self, puzzle: Puzzle, metric: Metric, hooks: SearchHooks) -> None:
        self._task = task = whole_task(puzzle, metric)
        self.moves = task.moves
        self._bound = PairBound(task, pair_tables(task), hooks.stop)
        self._stop = hooks.stop

    def roots(self, length: int) -> Iterator[tuple[States, SearchShare]]:
        return self._completions(assignments.unassigned(self._task), SearchShare(), length)

    def onward(self, states: States, left: int) -> tuple[Indices, States]:
        chosen = np.flatnonzero(self._bound.of_children(states) <= left)
        return chosen, states.children(self.moves, chosen)

    def on_board(self, route: list[Cell]) -> list[Cell]:
        return route

    def _completions(
        self, begun: States, share: SearchShare, length: int
    ) -> Iterator[tuple[States, SearchShare]]:
        """Every way to finish these assignments. There can be billions, so they come in blocks."""
        task = self._task
        if len(begun.tiles) == len(task.wanted):
            for run, part in blocks(begun, share, self.moves.lanes):
                yield assignments.possible(task, begun.part(run)), part
            return
        cells = np.flatnonzero(task.board == task.wanted[len(begun.tiles)])
        for run, part in blocks(begun, share, len(cells)):
            check(self._stop)
            states = assignments.with_any_of(begun.part(run), cells)
            near = self._bound.of_newest_tile(states) <= length
            near &= self._least_moves(states) <= length
            yield from self._completions(states.only(np.flatnonzero(near)), part, length)

    def _least_moves(self, states: States) -> Indices:
        """The straight ways of the tiles so far, over the most tiles that one move can shift."""
        homes = self._task.homes.T[: len(states.tiles), states.place]
        reach = max(self.moves.size) - 1 if self.moves.metric == Metric.SLIDES else 1
        least: Indices = -(-self.moves.apart[homes, states.tiles].sum(axis=0) // reach)
        return least


class NumberedSpace:
    """The `SearchSpace` of a numbered board, bounded by pattern databases.

    A tile is known by its home. A board whose gap is to end first is turned half round, so that
    it uses the databases of the usual goal. A square board is also judged by its mirror image in
    the diagonal through the gap's home, which is just as far from home but puts other tiles in
    each group.
    """

    def __init__(self, puzzle: Puzzle, metric: Metric, hooks: SearchHooks) -> None:
        self.moves = moves = MoveTable(size_of(puzzle.board), metric)
        self._puzzle = puzzle
        self._is_turned = puzzle.numbering is Numbering.GAP_FIRST
        way = -1 if self._is_turned else 1
        self._board, self._goal = tiles_of(puzzle.board)[::way], tiles_of(puzzle.pattern)[::way]
        self._gap_home = self._goal.index(GAP)
        self._groups = pattern_databases.groups_for(moves, self._gap_home)
        self._databases = [self._load(number, hooks) for number in range(len(self._groups))]
        self._combine = np.add if metric == Metric.TILES else np.maximum
        self._mirror = np.arange(moves.cells, dtype=np.uint8).reshape(moves.size).T.ravel()
        if self._mirror[self._gap_home] != self._gap_home:
            self._mirror = self._mirror[::-1].copy()  # in the other diagonal
        by_axis = np.arange(moves.gap_states).reshape(-1, moves.cells)
        self._mirrored_gap_states = by_axis[::-1, self._mirror].ravel()
        # States have a row for each home but the gap's.
        self._row_of = [home - (home > self._gap_home) for home in range(moves.cells)]
        self._mirrored_rows = np.take(self._row_of, np.delete(self._mirror, self._gap_home))

    def roots(self, length: int) -> Iterator[tuple[States, SearchShare]]:
        cells = list(map(self._board.index, self._goal))
        gap = cells.pop(self._gap_home)
        starts = np.array(self.moves.starts(divmod(gap, self._puzzle.columns)))
        tiles = np.array(cells, np.uint8)[:, None].repeat(len(starts), axis=1)
        yield States(tiles, np.zeros_like(starts), starts), SearchShare()

    def onward(self, states: States, left: int) -> tuple[Indices, States]:
        chosen = np.flatnonzero(self.moves.penalties.take(states.last, axis=0) == 0)
        children = states.children(self.moves, chosen)
        gap_states = self.moves.after.take(children.last)
        near = np.flatnonzero(self._bound(gap_states, children.tiles) <= left)
        if self._puzzle.rows == self._puzzle.columns:
            tiles = self._mirror.take(children.tiles.take(near, axis=1)[self._mirrored_rows])
            near = near[
                self._bound(self._mirrored_gap_states.take(gap_states[near]), tiles) <= left
            ]
        return chosen[near], children.only(near)

    def on_board(self, route: list[Cell]) -> list[Cell]:
        if not self._is_turned:
            return route
        rows, columns = self.moves.size
        return [(rows - 1 - row, columns - 1 - column) for row, column in route]

    def _bound(self, gap_states: Indices, tiles: NDArray[np.uint8]) -> NDArray[np.int16]:
        bound = np.zeros(len(gap_states), np.int16)
        for homes, database in zip(self._groups, self._databases, strict=True):
            entries = gap_states.astype(np.int32)
            for home in homes:
                entries *= self.moves.cells
                entries += tiles[self._row_of[home]]
            self._combine(bound, database.take(entries), out=bound)
        return bound

    def _load(self, number: int, hooks: SearchHooks) -> NDArray[np.uint8]:
        def report(share: float) -> None:
            hooks.on_build((number + share) / len(self._groups))

        homes = self._groups[number]
        build = partial(
            pattern_databases.build, self.moves, homes, self._gap_home, report, hooks.stop
        )
        name = pattern_databases.name_of(self.moves, homes, self._gap_home)
        return np.frombuffer(hooks.cached_table(name, build), np.uint8)
