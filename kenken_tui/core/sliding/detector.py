"""Finds the pattern on the board, or the place where most of it stands."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.sliding.puzzle import GAP, Puzzle, by_cell, size_of


def find_anywhere(tiles: Grid[int], pattern: Grid[int]) -> Cell | None:
    """The first place, in reading order, at which the pattern's top-left corner stands."""
    rows, columns = size_of(tiles)
    return find_touching(tiles, pattern, [(0, 0), (rows - 1, columns - 1)])


def find_touching(tiles: Grid[int], pattern: Grid[int], changed: Sequence[Cell]) -> Cell | None:
    """As `find_anywhere`, among the places that overlap the rectangle round the changed cells."""
    places = _places_touching(tiles, pattern, changed)
    return next((place for place in places if stands_at(tiles, pattern, place)), None)


def _places_touching(
    tiles: Grid[int], pattern: Grid[int], changed: Sequence[Cell]
) -> Iterable[Cell]:
    rows, columns = (
        range(max(min(span) - extent + 1, 0), min(max(span), side - extent) + 1)
        for span, extent, side in zip(
            zip(*changed, strict=True), size_of(pattern), size_of(tiles), strict=True
        )
    )
    return product(rows, columns)


def stands_at(tiles: Grid[int], pattern: Grid[int], place: Cell) -> bool:
    top, left = place
    return all(
        tiles[row][left : left + len(wanted)] == wanted for row, wanted in enumerate(pattern, top)
    )


class PartialMatch(NamedTuple):
    """How much of the pattern stands at a place: the `right` cells, of `wanted` in all."""

    place: Cell
    right: frozenset[Cell]
    wanted: int

    @property
    def on_pattern(self) -> frozenset[Cell]:
        """The right cells, counted from the pattern's corner."""
        top, left = self.place
        return frozenset((row - top, column - left) for row, column in self.right)


def match_at(puzzle: Puzzle, tiles: Grid[int], place: Cell) -> PartialMatch:
    goal = {cell: tile for cell, tile in puzzle.goal_at(place).items() if tile != GAP}
    right = frozenset(cell for cell, tile in goal.items() if tiles[cell[0]][cell[1]] == tile)
    return PartialMatch(place, right, len(goal))


def best_match(puzzle: Puzzle, tiles: Grid[int]) -> PartialMatch:
    """The first place where most tiles are right."""
    wanted = [(cell, tile) for cell, tile in by_cell(puzzle.pattern).items() if tile != GAP]

    def count_right(place: Cell) -> int:
        top, left = place
        return sum(tiles[top + row][left + column] == tile for (row, column), tile in wanted)

    return match_at(puzzle, tiles, max(puzzle.places, key=count_right))
