"""The rules of KenKen: which digits are legal, and when a grid is solved."""

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.game import Game, Rules
from kenken_tui.core.grid import Cell, Grid, all_cells, cell_name, filled_with, with_changes
from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.moves import hidden_marks_after, lines_through
from kenken_tui.core.kenken.position import NO_MARKS, Marks, Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle, makes_target
from kenken_tui.core.text import with_article

KenKenGame = Game[Puzzle, Position, Move]


def start(puzzle: Puzzle) -> Position:
    size = puzzle.size
    return Position(filled_with(0, size, size), filled_with(NO_MARKS, size, size))


def apply(puzzle: Puzzle, position: Position, move: Move) -> Position:
    """The position after the move. Only ranges are checked: a player may allow illegal digits."""
    for cell, digit in move.digits:
        check_range(puzzle, cell, *([digit] if digit else []))
    for cell, marks in move.marks:
        check_range(puzzle, cell, *marks)
    for (cell, digits), _ in move.crossed:
        check_range(puzzle, cell, *digits)
    if move.guess < 0 and not position.guesses:
        raise IllegalMoveError("There is no guess to end")
    crossed = dict.fromkeys(position.crossed, True) | dict(move.crossed)
    guesses = (*position.guesses, position)[: len(position.guesses) + move.guess]
    return Position(
        with_changes(position.digits, dict(move.digits)),
        with_changes(position.marks, dict(move.marks)),
        frozenset(filter(crossed.get, crossed)) if move.crossed else position.crossed,
        guesses,
        hidden_marks_after(position, move),
    )


def check_range(puzzle: Puzzle, cell: Cell, *digits: int) -> None:
    if not all(0 <= coordinate < puzzle.size for coordinate in cell):
        raise IllegalMoveError(f"{cell_name(cell)} is off the {puzzle.size}x{puzzle.size} grid")
    for digit in digits:
        if not 1 <= digit <= puzzle.size:
            raise IllegalMoveError(f"{digit} is out of range: digits run from 1 to {puzzle.size}")


def check_digit(puzzle: Puzzle, position: Position, cell: Cell, digit: int) -> None:
    """Raise `IllegalMoveError` unless the digit may stand in the cell, in place of any there."""
    check_range(puzzle, cell, digit)
    if clashes := _cells_with_same_digit(position, cell, digit):
        row, column = clashes[0]
        line = f"Row {row + 1}" if row == cell[0] else f"Column {column + 1}"
        raise IllegalMoveError(f"{line} already has {with_article(digit)}", clashes)
    cage = puzzle.cage_at(cell)
    digits = [digit if other == cell else position.digit_at(other) for other in cage.cells]
    if not can_make_target(cage, puzzle.size, digits):
        raise IllegalMoveError(
            f"Cage {puzzle.cage_name(cell)} cannot make {cage.target} "
            f"with {with_article(digit)} there",
            cage.cells,
        )


def illegal_cells(puzzle: Puzzle, position: Position) -> frozenset[Cell]:
    """The filled cells that break a rule as the grid stands."""
    illegal = {
        cell
        for cell in all_cells(puzzle.size, puzzle.size)
        if position.digit_at(cell)
        and _cells_with_same_digit(position, cell, position.digit_at(cell))
    }
    for cage in puzzle.cages:
        digits = [position.digit_at(cell) for cell in cage.cells]
        if any(digits) and not can_make_target(cage, puzzle.size, digits):
            illegal.update(filter(position.digit_at, cage.cells))
    return frozenset(illegal)


def forbidden_marks(position: Position) -> dict[Cell, Marks]:
    """The marks whose digit already stands in their row or column."""
    size = len(position.digits)
    rows = list(map(frozenset, position.digits))
    columns = list(map(frozenset, zip(*position.digits, strict=True)))
    return {
        (row, column): forbidden
        for row, column in all_cells(size, size)
        if (forbidden := position.marks[row][column] & (rows[row] | columns[column]))
    }


def is_solution(puzzle: Puzzle, grid: Grid[int]) -> bool:
    every_digit = set(range(1, puzzle.size + 1))
    return all(set(line) == every_digit for line in (*grid, *zip(*grid, strict=True))) and all(
        makes_target(cage, [grid[row][column] for row, column in cage.cells])
        for cage in puzzle.cages
    )


def _cells_with_same_digit(position: Position, cell: Cell, digit: int) -> list[Cell]:
    others = lines_through(cell, len(position.digits))
    return [other for other in others if position.digit_at(other) == digit]


RULES: Rules[Puzzle, Position, Move] = Rules(
    start, apply, lambda puzzle, position: is_solution(puzzle, position.digits)
)
