"""The moves that a player can make. None is judged here: that is `rules.check_digit`."""

from collections.abc import Iterator, Mapping

from kenken_tui.core.grid import Cell, Grid, all_cells
from kenken_tui.core.kenken.position import NO_MARKS, Marks, Move, Position


def lines_through(cell: Cell, size: int) -> Iterator[Cell]:
    """The other cells of this cell's row, then those of its column."""
    row, column = cell
    yield from ((row, other) for other in range(size) if other != column)
    yield from ((other, column) for other in range(size) if other != row)


def enter(position: Position, digits: Mapping[Cell, int]) -> Move:
    """Write digits, 0 to clear, and rub out the marks that they rule out in their lines."""
    changed = {cell: digit for cell, digit in digits.items() if digit != position.digit_at(cell)}
    marks: dict[Cell, Marks] = {}
    for cell, digit in changed.items():
        for other in lines_through(cell, len(position.digits)):
            if digit in (held := marks.get(other, position.marks_at(other))):
                marks[other] = held - {digit}
    marks.update((cell, NO_MARKS) for cell in changed if position.marks_at(cell))
    return Move(tuple(changed.items()), tuple(marks.items()))


def enter_grid(position: Position, grid: Grid[int]) -> Move:
    size = len(grid)
    return enter(position, {cell: grid[cell[0]][cell[1]] for cell in all_cells(size, size)})


def clear(position: Position, cell: Cell) -> Move:
    """Remove the cell's digit or, if it has none, its marks."""
    if position.marks_at(cell):
        return Move(marks=((cell, NO_MARKS),))
    return enter(position, {cell: 0})


def toggle_mark(position: Position, cell: Cell, digit: int) -> Move:
    return Move(marks=((cell, position.marks_at(cell) ^ {digit}),))


def fill_marks(position: Position) -> Move:
    """Mark each bare cell with the digits that its lines lack. Marks already made are kept."""
    size = len(position.digits)
    every_digit = frozenset(range(1, size + 1))
    lacking = (
        (cell, every_digit - {position.digit_at(other) for other in lines_through(cell, size)})
        for cell in all_cells(size, size)
        if not position.digit_at(cell) and not position.marks_at(cell)
    )
    return Move(marks=tuple((cell, marks) for cell, marks in lacking if marks))
