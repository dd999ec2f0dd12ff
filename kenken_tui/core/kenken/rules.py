"""The rules of KenKen: which digits are legal, and when a grid is solved."""

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.game import Game, Rules
from kenken_tui.core.grid import Cell, Grid, all_cells, cell_name, filled_with, with_changes
from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.moves import hidden_marks_after
from kenken_tui.core.kenken.position import NO_MARKS, Marks, Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle, makes_target
from kenken_tui.core.language import tr, translatable

KenKenGame = Game[Puzzle, Position, Move]

_ALREADY_HAS = {
    "row": (
        translatable("Row {name} already has a {digit}"),
        translatable("Row {name} already has an {digit}"),
    ),
    "column": (
        translatable("Column {name} already has a {digit}"),
        translatable("Column {name} already has an {digit}"),
    ),
    "box": (
        translatable("Box {name} already has a {digit}"),
        translatable("Box {name} already has an {digit}"),
    ),
    "cage": (
        translatable("Cage {name} already has a {digit}"),
        translatable("Cage {name} already has an {digit}"),
    ),
}
"""English says "a 4" but "an 8". Another language may give both the same words."""
_ONE_CELL = translatable("Cage {cage} has one cell, which must be {target}")
_CANNOT_MAKE = translatable("Cage {cage} cannot make {target} with {digit} in that cell")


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
        raise IllegalMoveError(tr("There is no guess to end"))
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
        raise IllegalMoveError(
            tr("{cell} is off the {size}x{size} grid", cell=cell_name(cell), size=puzzle.size)
        )
    for digit in digits:
        if not 1 <= digit <= puzzle.size:
            raise IllegalMoveError(
                tr(
                    "{digit} is out of range: digits run from {first} to {last}",
                    digit=digit,
                    first=1,
                    last=puzzle.size,
                )
            )


def check_digit(puzzle: Puzzle, position: Position, cell: Cell, digit: int) -> None:
    """Raise `IllegalMoveError` unless the digit may stand in the cell, in place of any there."""
    check_range(puzzle, cell, digit)
    value = puzzle.variant.value(digit)
    if clashes := _peers_with_digit(puzzle, position, cell, digit):
        raise IllegalMoveError(_clash_text(puzzle, cell, clashes[0], value), clashes)
    cage = puzzle.cage_at(cell)
    digits = [digit if other == cell else position.digit_at(other) for other in cage.cells]
    if not can_make_target(cage, puzzle.variant, digits):
        reason = _ONE_CELL if len(cage.cells) == 1 else _CANNOT_MAKE
        text = tr(reason, cage=puzzle.cage_name(cell), target=cage.target, digit=value)
        raise IllegalMoveError(text, cage.cells)


def _clash_text(puzzle: Puzzle, cell: Cell, peer: Cell, value: int) -> str:
    shared = ((it.kind, it.number) for it in puzzle.variant.houses_of(cell) if peer in it.cells)
    kind, name = next(shared, ("cage", puzzle.cage_name(cell)))
    with_a, with_an = _ALREADY_HAS[kind]
    takes_an = value in (11, 18) or str(value).startswith("8")
    return tr(with_an if takes_an else with_a, name=name, digit=value)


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
