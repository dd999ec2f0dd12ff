"""Cells and grids. Rows and columns count from 0 here, and from 1 wherever a person sees them."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")

Cell = tuple[int, int]
"""A row and a column."""

Grid = tuple[tuple[T, ...], ...]
"""Rows of values."""


def cell_name(cell: Cell) -> str:
    return f"({cell[0] + 1},{cell[1] + 1})"


def all_cells(rows: int, columns: int) -> list[Cell]:
    """Every cell of a grid, in reading order."""
    return [(row, column) for row in range(rows) for column in range(columns)]


def neighbours(cell: Cell) -> Iterator[Cell]:
    """The four cells that share an edge with this one, on the grid or off it."""
    row, column = cell
    yield from ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))


def connected_cells(first: Cell, can_step: Callable[[Cell, Cell], bool]) -> set[Cell]:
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


def filled_with(value: T, rows: int, columns: int) -> Grid[T]:
    return ((value,) * columns,) * rows


def with_changes(grid: Grid[T], changes: Mapping[Cell, T]) -> Grid[T]:
    """A copy of the grid that shares its unchanged rows, so that long histories stay small."""
    rows = list(grid)
    for (row, column), value in changes.items():
        rows[row] = (*rows[row][:column], value, *rows[row][column + 1 :])
    return tuple(rows)
