"""The rules of KenKen: which digits are legal, and when a grid is solved."""

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.game import Game, Rules
from kenken_tui.core.grid import Cell, Grid, all_cells, cell_name, filled_with, with_changes
from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.moves import hidden_marks_after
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
        hidden_marks_after(puzzle, position, move),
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
    a_digit = with_article(puzzle.variant.value(digit))
    if clashes := _peers_with_digit(puzzle, position, cell, digit):
        shared = (it.name for it in puzzle.variant.houses_of(cell) if clashes[0] in it.cells)
        place = next(shared, f"cage {puzzle.cage_name(cell)}")
        raise IllegalMoveError(f"{place.capitalize()} already has {a_digit}", clashes)
    cage = puzzle.cage_at(cell)
    digits = [digit if other == cell else position.digit_at(other) for other in cage.cells]
    if not can_make_target(cage, puzzle.variant, digits):
        reason = f"cannot make {cage.target} with {a_digit} there"
        if len(cage.cells) == 1:
            reason = f"has one cell, which must be {cage.target}"
        raise IllegalMoveError(f"Cage {puzzle.cage_name(cell)} {reason}", cage.cells)


def illegal_cells(puzzle: Puzzle, position: Position) -> frozenset[Cell]:
    """The filled cells that break a rule as the grid stands."""
    illegal = {
        cell
        for cell in all_cells(puzzle.size, puzzle.size)
        if position.digit_at(cell)
        and _peers_with_digit(puzzle, position, cell, position.digit_at(cell))
    }
    for cage in puzzle.cages:
        digits = [position.digit_at(cell) for cell in cage.cells]
        if any(digits) and not can_make_target(cage, puzzle.variant, digits):
            illegal.update(filter(position.digit_at, cage.cells))
    return frozenset(illegal)


def forbidden_marks(puzzle: Puzzle, position: Position) -> dict[Cell, Marks]:
    """The marks whose digit already stands in a peer."""
    return {
        cell: forbidden
        for cell, peers in puzzle.peers.items()
        if (marks := position.marks_at(cell))
        and (forbidden := marks.intersection(map(position.digit_at, peers)))
    }


def is_solution(puzzle: Puzzle, grid: Grid[int]) -> bool:
    variant, every_digit = puzzle.variant, set(range(1, puzzle.size + 1))
    if any({grid[r][c] for r, c in house.cells} != every_digit for house in variant.houses):
        return False
    for cage in puzzle.cages:
        digits = [grid[row][column] for row, column in cage.cells]
        has_repeat = len(set(digits)) < len(digits)
        if (has_repeat and not variant.repeats) or not makes_target(cage, variant, digits):
            return False
    return True


def _peers_with_digit(puzzle: Puzzle, position: Position, cell: Cell, digit: int) -> list[Cell]:
    return [peer for peer in puzzle.peers[cell] if position.digit_at(peer) == digit]


RULES: Rules[Puzzle, Position, Move] = Rules(
    start, apply, lambda puzzle, position: is_solution(puzzle, position.digits)
)
