"""Cages as the walls between cells, which is how both kinds of ID hold them."""

from collections.abc import Sequence

from kenken_tui.core.grid import Cell, all_cells, connected_cells
from kenken_tui.core.kenken.puzzle import Cage, Puzzle


def inner_edges(size: int) -> list[tuple[Cell, Cell]]:
    """Each pair of neighbouring cells: side by side row by row, then stacked column by column."""
    steps = all_cells(size, size - 1)
    return [
        *(((row, column), (row, column + 1)) for row, column in steps),
        *(((row, column), (row + 1, column)) for column, row in steps),
    ]


def walls_of(puzzle: Puzzle) -> list[bool]:
    """Whether each inner edge is a wall."""
    index = puzzle.cage_index
    return [index(cell) != index(other) for cell, other in inner_edges(puzzle.size)]


def in_reading_order(puzzle: Puzzle) -> list[Cage]:
    return sorted(puzzle.cages, key=lambda cage: cage.cells[0])


def enclosed_by(walls: Sequence[bool], size: int) -> list[tuple[Cell, ...]]:
    """The cells of each cage, with the cages in reading order."""
    open_edges = {edge for edge, wall in zip(inner_edges(size), walls, strict=True) if not wall}
    open_edges |= {(other, cell) for cell, other in open_edges}
    cages = []
    seen: set[Cell] = set()
    for first in all_cells(size, size):
        if first not in seen:
            cells = connected_cells(first, lambda cell, other: (cell, other) in open_edges)
            seen |= cells
            cages.append(tuple(cells))
    return cages
