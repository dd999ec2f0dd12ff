"""The unfinished part of a board: which tile may go where, and the slides that take it there."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from heapq import heapify, heappop, heappush
from itertools import islice
from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.counting import distance
from kenken_tui.core.sliding.puzzle import GAP
from kenken_tui.core.sliding.rules import cells_between
from kenken_tui.core.sliding.solvability import can_slide

_NEAREST = 3
"""A person weighs only the nearest few tiles that would do."""

_STEPS = (-1, 0), (0, -1), (0, 1), (1, 0)
_SLIDE_COST = 10
"""What a slide costs. Each tile in it adds one, so that short slides are preferred."""
_COST_PER_CELL = 4 * _SLIDE_COST
"""An estimate for each cell that a tile has to go, as the gap must come round it each time."""


@dataclass(frozen=True)
class UnsolvedRegion:
    """The cells that the method has not finished, with their `tiles`.

    The gap is to end at `last`.
    """

    tiles: Mapping[Cell, int]
    gap: Cell
    goal: Mapping[Cell, int]
    last: Cell

    def after(self, moves: Iterable[Cell]) -> "UnsolvedRegion":
        tiles, gap = dict(self.tiles), self.gap
        for move in moves:
            for cell in cells_between(gap, move):
                tiles[gap], tiles[cell], gap = tiles[cell], GAP, cell
        return replace(self, tiles=tiles, gap=gap)

    def without(self, finished: Sequence[Cell]) -> "UnsolvedRegion":
        tiles = {cell: tile for cell, tile in self.tiles.items() if cell not in finished}
        return replace(self, tiles=tiles)

    def is_finished(self, homes: Sequence[Cell]) -> bool:
        """Whether these cells can be left as they are for good."""
        return all(self._suits(home, home) for home in homes) and self._stays_solvable(homes, homes)

    def choices(
        self, homes: Sequence[Cell], chosen: tuple[Cell, ...] = ()
    ) -> Iterator[tuple[Cell, ...]]:
        """Ways to choose a tile for each home, from those near it."""
        if len(chosen) == len(homes):
            yield chosen
            return
        home, so_far = homes[len(chosen)], homes[: len(chosen) + 1]
        fitting = (
            (*chosen, cell)
            for cell in sorted(self.tiles, key=lambda cell: distance(cell, home))
            if cell not in chosen and self._suits(cell, home)
        )
        possible = (longer for longer in fitting if self._stays_solvable(longer, so_far))
        for longer in islice(possible, _NEAREST):
            yield from self.choices(homes, longer)

    def _suits(self, cell: Cell, home: Cell) -> bool:
        return cell != self.gap and self.goal.get(home) in (None, self.tiles[cell])

    def _stays_solvable(self, cells: Sequence[Cell], homes: Sequence[Cell]) -> bool:
        """Whether the rest can still be built, if the tiles in these cells go to these homes."""
        rest = {cell: self.tiles[cell] for cell in self.tiles.keys() - {*cells, self.gap}}
        wanted = {home: self.goal.get(home) for home in self.tiles.keys() - {*homes, self.last}}
        needed = Counter(tile for tile in wanted.values() if tile is not None)
        if needed - Counter(rest.values()):
            return False
        if len(set(rest.values())) < len(rest) or len(rest) - needed.total() > 1:
            return True  # two tiles can trade places unseen, so parity forbids nothing
        home_of = {tile: home for home, tile in wanted.items()}
        ends = {cell: home_of[tile if tile in needed else None] for cell, tile in rest.items()}
        ends |= {self.gap: self.last, **dict(zip(cells, homes, strict=True))}
        return can_slide(ends, self.gap)


class TrackedTiles(NamedTuple):
    """A state of `find_path`: where the gap is, and the one to three tiles being moved."""

    gap: Cell
    tiles: tuple[Cell, ...]


def find_path(
    starts: Iterable[TrackedTiles],
    ends: Sequence[Cell],
    free: Collection[Cell],
    most_slides: int | None = None,
) -> list[TrackedTiles] | None:
    """A short path that brings the tiles to `ends`, moving only within the `free` cells.

    It begins with one of the starts, and has a state after each slide. Without `most_slides` it
    tries every state, so None means that there is no path.
    """
    ends = tuple(ends)
    paths = {start: [start] for start in starts}
    costs = dict.fromkeys(paths, 0)
    queue = [(_estimate(start, ends), start) for start in paths]
    heapify(queue)
    while queue:
        _, state = heappop(queue)
        path = paths[state]
        if state.tiles == ends:
            return path
        # A slide takes each tile one cell at most.
        if most_slides and len(path) - 1 + max(map(distance, state.tiles, ends)) > most_slides:
            continue
        for length, after in _next_states(state, free):
            cost = costs[state] + _SLIDE_COST + length
            if cost < costs.get(after, cost + 1):
                paths[after], costs[after] = [*path, after], cost
                heappush(queue, (cost + _estimate(after, ends), after))
    return None


def _next_states(state: TrackedTiles, free: Collection[Cell]) -> Iterator[tuple[int, TrackedTiles]]:
    for down, across in _STEPS:
        (gap, tiles), length = state, 0
        while (cell := (gap[0] + down, gap[1] + across)) in free:
            if cell in tiles:
                tiles = tuple(gap if tile == cell else tile for tile in tiles)
            gap, length = cell, length + 1
            yield length, TrackedTiles(gap, tiles)


def _estimate(state: TrackedTiles, ends: tuple[Cell, ...]) -> int:
    to_go = sum(map(distance, state.tiles, ends))
    return _COST_PER_CELL * to_go + distance(state.gap, state.tiles[-1]) if to_go else 0
