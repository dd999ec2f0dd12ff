"""The search that always works: give every tile a home, and take them there one at a time.

The board is finished one edge line at a time, towards the gap's home. The last two tiles of a line
go in together, since the corner cannot be filled on its own, and the last three of the board rotate
into place. The beam search of a large board uses the same place and order of lines.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import combinations, product

from kenken_tui.core.grid import Cell, Grid, neighbours
from kenken_tui.core.sliding.counting import distance
from kenken_tui.core.sliding.puzzle import (
    GAP,
    MAX_SIDE,
    MIN_SIDE,
    Puzzle,
    by_cell,
    find_gap,
    tiles_of,
)
from kenken_tui.core.sliding.solvability import can_slide, open_places
from kenken_tui.core.stopping import Stop, check

_STEPS_A_CELL = 5
"""The gap walks round a tile to push it again, so each cell of a tile's way costs five moves."""

_State = tuple[Cell, ...]
"""The gap, then each tile that is being brought home."""

_MOST_TABLES = MAX_SIDE * MAX_SIDE
_MARGIN_COST = 5
"""Each line between the pattern and the nearest corner has to be filled, or cleared, as well."""


@dataclass(frozen=True)
class RemainingArea:
    """The part of the board that is still in play.

    It is always a rectangle of two or more cells each way, so it is a sliding board too.
    """

    rows: range
    columns: range

    @property
    def cells(self) -> list[Cell]:
        return list(product(self.rows, self.columns))

    def crop(self, board: Grid[int]) -> Grid[int]:
        return tuple(board[row][self.columns.start : self.columns.stop] for row in self.rows)

    def split_off_edge(self, keep: Cell) -> tuple[list[Cell], "RemainingArea"]:
        """The shortest edge line that does not hold this cell, and the area without it."""
        rows, columns = self.rows, self.columns
        if len(rows) > MIN_SIDE and len(rows) >= len(columns):
            row, rows = _far_end(rows, keep[0])
            return [(row, column) for column in columns], RemainingArea(rows, columns)
        column, columns = _far_end(columns, keep[1])
        return [(row, column) for row in rows], RemainingArea(rows, columns)


def gap_home(area: RemainingArea, goal: Mapping[Cell, int]) -> Cell:
    """The pattern's own gap, or else the cell farthest from the pattern."""
    for cell, tile in goal.items():
        if tile == GAP:
            return cell
    free = [cell for cell in area.cells if cell not in goal]
    return max(free, key=lambda cell: distance(cell, min(goal)) + distance(cell, max(goal)))


def _far_end(lines: range, keep: int) -> tuple[int, range]:
    if keep - lines[0] >= lines[-1] - keep:
        return lines[0], lines[1:]
    return lines[-1], lines[:-1]


def construct(puzzle: Puzzle, place: Cell, stop: Stop) -> Iterator[Cell]:
    """One-tile moves that build the pattern at an open place, worked out as they are read."""
    area = RemainingArea(range(puzzle.rows), range(puzzle.columns))
    goal = puzzle.goal_at(place)
    last = gap_home(area, goal)
    homes = _choose_homes(puzzle, goal, last)
    gap = find_gap(puzzle.board)
    for group, free in _groups(area, last):
        check(stop)
        cell_of = {home: cell for cell, home in homes.items()}
        for move in _bring_home((gap, *(cell_of[home] for home in group)), group, free):
            homes[gap], homes[move] = homes[move], homes[gap]
            gap = move
            yield move


def _choose_homes(puzzle: Puzzle, goal: dict[Cell, int], last: Cell) -> dict[Cell, Cell]:
    """Where the content of each cell is to go: somewhere near, and allowed by parity."""
    board, gap = by_cell(puzzle.board), find_gap(puzzle.board)
    homes, taken = {gap: last}, {last}
    pairings = [
        (cell, home) for home in board for cell in board if goal.get(home) in (board[cell], None)
    ]
    for cell, home in sorted(
        pairings, key=lambda pairing: (pairing[1] not in goal, distance(*pairing))
    ):
        if cell not in homes and home not in taken:
            homes[cell] = home
            taken.add(home)
    if not can_slide(homes, gap):
        twins = [
            (first, second)
            for first, second in combinations([cell for cell in board if cell != gap], 2)
            if board[first] == board[second] or not {homes[first], homes[second]} & goal.keys()
        ]
        first, second = min(twins, key=lambda pair: distance(*pair))
        homes[first], homes[second] = homes[second], homes[first]
    return homes


def _groups(area: RemainingArea, last: Cell) -> Iterator[tuple[list[Cell], Collection[Cell]]]:
    """The homes to fill at each turn, and the cells that may be disturbed meanwhile."""
    while len(area.cells) > MIN_SIDE * MIN_SIDE:
        line, area = area.split_off_edge(last)
        for index in range(len(line) - 1):
            yield [line[index]], {*line[index:], *area.cells}
        yield line[-2:], {*line[-2:], *area.cells}
    yield [cell for cell in area.cells if cell != last], area.cells


def _bring_home(start: _State, homes: list[Cell], free: Collection[Cell]) -> list[Cell]:
    """Best-first search over the gap and these few tiles. It is complete, so it cannot fail."""
    routes: dict[_State, list[Cell]] = {start: []}
    queue = [(0, start)]
    while True:
        _, state = heappop(queue)
        gap, *tiles = state
        if tiles == homes:
            return routes[state]
        for move in neighbours(gap):
            after = (move, *(gap if tile == move else tile for tile in tiles))
            if move in free and after not in routes:
                routes[after] = [*routes[state], move]
                heappush(queue, (len(routes[after]) + _estimate(after, homes), after))


def _estimate(state: _State, homes: list[Cell]) -> int:
    gap, *tiles = state
    return _STEPS_A_CELL * sum(map(distance, tiles, homes)) + distance(gap, tiles[-1])


def places_to_try(puzzle: Puzzle) -> list[Cell]:
    """The open places; or only the best, if the pattern has a gap and each needs its own tables."""
    places, wanted = open_places(puzzle), tiles_of(puzzle.pattern)
    if GAP not in wanted:
        return places
    places = sorted(places, key=lambda place: _distance_to_tiles(puzzle, place))
    return places[: _MOST_TABLES // len(wanted)]


def place_to_build(puzzle: Puzzle) -> Cell:
    """Where to build a line at a time: a corner, unless the tiles clearly favour another place."""
    last_row, last_column = puzzle.places[-1]

    def cost(place: Cell) -> int:
        margin = min(place[0], last_row - place[0]) + min(place[1], last_column - place[1])
        return _distance_to_tiles(puzzle, place) + _MARGIN_COST * margin

    return min(open_places(puzzle), key=cost)


def _distance_to_tiles(puzzle: Puzzle, place: Cell) -> int:
    """The distance from each of the pattern's cells to the nearest tile that would do, added up."""
    board = by_cell(puzzle.board).items()
    return sum(
        min(distance(home, cell) for cell, tile in board if tile == wanted)
        for home, wanted in puzzle.goal_at(place).items()
        if wanted != GAP
    )
