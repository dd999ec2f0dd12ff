"""Changes to a pattern that is being painted."""

from collections.abc import Iterable

from kenken_tui.core.grid import Cell, Grid, neighbours, with_changes
from kenken_tui.core.sliding.puzzle import COLORS, GAP, Size, by_cell, size_of

BACKGROUND = COLORS.index("W") + 1
"""The colour of whatever has not been painted."""


def blank(size: Size) -> Grid[int]:
    return ((BACKGROUND,) * size[1],) * size[0]


def painted(tiles: Grid[int], cells: Iterable[Cell], tile: int) -> Grid[int]:
    """The pattern with these cells painted. The gap, being single, moves to the first of them."""
    if tile != GAP:
        return with_changes(tiles, dict.fromkeys(cells, tile))
    filled = {cell: BACKGROUND for cell, each in by_cell(tiles).items() if each == GAP}
    return with_changes(tiles, filled | {next(iter(cells)): GAP})


def same_color_area(tiles: Grid[int], cell: Cell) -> list[Cell]:
    """The cell, and all of its colour that join it side to side."""
    alike = {each for each, tile in by_cell(tiles).items() if tile == tiles[cell[0]][cell[1]]}
    area = [cell]
    for reached in area:
        area += [each for each in neighbours(reached) if each in alike and each not in area]
    return area


def with_mirrors(tiles: Grid[int], cells: list[Cell]) -> list[Cell]:
    """The cells, then those opposite them from left to right."""
    return [*cells, *((row, size_of(tiles)[1] - 1 - column) for row, column in cells)]


def resized(tiles: Grid[int], size: Size) -> Grid[int]:
    """The pattern cropped or padded to this size, keeping its top left corner."""
    kept = {
        cell: tile
        for cell, tile in by_cell(tiles).items()
        if cell[0] < size[0] and cell[1] < size[1]
    }
    return with_changes(blank(size), kept)
