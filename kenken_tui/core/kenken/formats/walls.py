"""Cages as the walls between cells, which is how both kinds of ID hold them."""

from collections.abc import Callable, Sequence

from kenken_tui.core.grid import Cell, all_cells, neighbours
from kenken_tui.core.kenken.cage import Cage
from kenken_tui.core.kenken.puzzle import Puzzle


def inner_edges(size: int) -> list[tuple[Cell, Cell]]:
    """The upright edges row by row, then the level ones column by column."""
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
    doors = {edge for edge, wall in zip(inner_edges(size), walls, strict=True) if not wall}
    doors |= {(other, cell) for cell, other in doors}
    cages = []
    seen: set[Cell] = set()
    for first in all_cells(size, size):
        if first not in seen:
            cells = joined_to(first, lambda cell, other: (cell, other) in doors)
            seen |= cells
            cages.append(tuple(cells))
    return cages


def joined_to(first: Cell, can_step: Callable[[Cell, Cell], bool]) -> set[Cell]:
    """The cells that can be reached from the first, edge to edge."""
    reached = {first}
    waiting = [first]
    while waiting:
        cell = waiting.pop()
        for other in neighbours(cell):
            if other not in reached and can_step(cell, other):
                reached.add(other)
                waiting.append(other)
    return reached
