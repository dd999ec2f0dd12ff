"""The moves that a player can make. Whether a digit is legal is left to `rules.check_digit`."""

import re
from collections.abc import Collection, Iterable, Mapping

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Cell, Grid, all_cells, with_changes
from kenken_tui.core.kenken.position import NO_MARKS, CageSet, Marks, Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.language import tr
from kenken_tui.core.text_lines import quoted

BEGIN_GUESS, KEEP_GUESS = Move(guess=1), Move(guess=-1)

SAVE_AND_QUIT = ((-1, -1), 0)
"""What `read_typed_move` returns for `0,0=0`, which saves and ends the game."""
_MOVE = re.compile(r"\(?\s*+(-?\d{1,30})\s*+,\s*+(-?\d{1,30})\s*+\)?\s*+=\s*+(?:(-?\d{1,30})|\.?)")


def enter(puzzle: Puzzle, position: Position, digits: Mapping[Cell, int]) -> Move:
    """Write digits, 0 to clear, and rub out the marks that they rule out in their peers.

    The marks that a removed digit had rubbed out come back, unless another digit rules them out.
    """
    changed = {cell: digit for cell, digit in digits.items() if digit != position.digit_at(cell)}
    marks: dict[Cell, Marks] = {}
    for cell, digit in changed.items():
        for other in puzzle.peers[cell]:
            if digit in (held := marks.get(other, position.marks_at(other))):
                marks[other] = held - {digit}
    after = with_changes(position.digits, changed)
    for cell in _near_removed_digits(puzzle, position, changed):
        is_empty = not after[cell[0]][cell[1]]
        if is_empty and (
            back := position.hidden_marks_at(cell) - _peer_digits(puzzle, after, cell)
        ):
            marks[cell] = marks.get(cell, position.marks_at(cell)) | back
    marks.update((cell, NO_MARKS) for cell in changed if position.marks_at(cell))
    return Move(tuple(changed.items()), tuple(marks.items()))


def enter_grid(puzzle: Puzzle, position: Position, grid: Grid[int]) -> Move:
    size = len(grid)
    return enter(puzzle, position, {cell: grid[cell[0]][cell[1]] for cell in all_cells(size, size)})


def clear(puzzle: Puzzle, position: Position, *cells: Cell) -> Move:
    """Remove each cell's digit, as `enter` does, or if it has none, its marks."""
    move = enter(puzzle, position, dict.fromkeys(cells, 0))
    if not (move or any(map(position.marks_at, cells))):
        return move
    # A cell whose marks are all hidden is named too, so that none of them comes back.
    wiped = {
        cell: NO_MARKS
        for cell in cells
        if not position.digit_at(cell)
        and (position.marks_at(cell) or position.hidden_marks_at(cell))
    }
    return Move(move.digits, tuple((dict(move.marks) | wiped).items()))


def toggle_marks(position: Position, cells: Iterable[Cell], digit: int) -> Move:
    """Mark the digit in all these empty cells or, if they all have it, rub it out of them."""
    held = {cell: position.marks_at(cell) for cell in cells if not position.digit_at(cell)}
    lacking = {cell: marks for cell, marks in held.items() if digit not in marks}
    return Move(marks=tuple((cell, marks ^ {digit}) for cell, marks in (lacking or held).items()))


def toggle_crossed(position: Position, sets: Collection[CageSet]) -> Move:
    """Cross the sets out or, if they all are, bring them back."""
    uncrossed = [each for each in sets if each not in position.crossed]
    return Move(crossed=tuple((each, bool(uncrossed)) for each in uncrossed or sets))


def drop_guess(position: Position) -> Move:
    """Go back to where the innermost guess began."""
    start, size = position.guesses[-1], len(position.digits)
    cells = list(all_cells(size, size))
    return Move(
        tuple(
            (it, start.digit_at(it)) for it in cells if start.digit_at(it) != position.digit_at(it)
        ),
        tuple(
            (it, start.marks_at(it)) for it in cells if start.marks_at(it) != position.marks_at(it)
        ),
        tuple((each, each in start.crossed) for each in sorted(start.crossed ^ position.crossed)),
        guess=-1,
    )


def fill_marks(puzzle: Puzzle, position: Position) -> Move:
    """Mark each bare cell with the digits that its peers lack. Marks already made are kept."""
    every_digit = frozenset(range(1, len(position.digits) + 1))
    lacking = (
        (cell, every_digit - _peer_digits(puzzle, position.digits, cell))
        for cell in _bare_cells(position)
    )
    return Move(marks=tuple((cell, marks) for cell, marks in lacking if marks))


def lone_digits(puzzle: Puzzle, position: Position) -> dict[Cell, int]:
    """The digit of each empty one-cell cage, and then every other cell's lone mark."""
    variant = puzzle.variant
    digits = {
        cage.cells[0]: variant.digit(cage.target)
        for cage in puzzle.cages
        if len(cage.cells) == 1 and cage.target in variant.values
    }
    for cell in all_cells(puzzle.size, puzzle.size):
        if len(marks := position.marks_at(cell)) == 1:
            digits.setdefault(cell, min(marks))
    return {cell: digit for cell, digit in digits.items() if not position.digit_at(cell)}


def hidden_marks_after(puzzle: Puzzle, position: Position, move: Move) -> Grid[Marks]:
    """`Position.hidden_marks` after the move, judged from the move's results alone."""
    if move.guess:
        is_dropped = move.guess < 0 and move != KEEP_GUESS
        return position.guesses[-1].hidden_marks if is_dropped else position.hidden_marks
    if _is_fill_marks_move(puzzle, position, move):
        left_out = {it: _peer_digits(puzzle, position.digits, it) for it in _bare_cells(position)}
        return with_changes(position.hidden_marks, left_out)
    digits, marks = dict(move.digits), dict(move.marks)
    after = with_changes(position.digits, digits)
    writes_digit = any(digits.values())
    changes = {}
    for cell in {*digits, *marks, *_near_removed_digits(puzzle, position, digits)}:
        shown, hidden = marks.get(cell, position.marks_at(cell)), position.hidden_marks_at(cell)
        if writes_digit:  # Marks that go in any other move are rubbed out by the player.
            hidden |= position.marks_at(cell)
        if hidden and not after[cell[0]][cell[1]]:
            ruled_out = _peer_digits(puzzle, after, cell)
            # Of a cell left bare on purpose nothing is kept: it would return as a false lone mark.
            is_wiped = not shown and (hidden - ruled_out or (cell in marks and not writes_digit))
            hidden = NO_MARKS if is_wiped else (hidden & ruled_out) - shown
        if hidden != position.hidden_marks_at(cell):
            changes[cell] = hidden
    return with_changes(position.hidden_marks, changes) if changes else position.hidden_marks


def _is_fill_marks_move(puzzle: Puzzle, position: Position, move: Move) -> bool:
    """Whether this is the move that `fill_marks` would make. Its first cell is a quick test."""
    if move.digits or not move.marks:
        return False
    cell, marks = move.marks[0]
    is_full = len(marks | _peer_digits(puzzle, position.digits, cell)) == len(position.digits)
    return is_full and not position.marks_at(cell) and move == fill_marks(puzzle, position)


def _bare_cells(position: Position) -> list[Cell]:
    """The cells with neither a digit nor a mark."""
    cells = all_cells(len(position.digits), len(position.digits))
    return [cell for cell in cells if not (position.digit_at(cell) or position.marks_at(cell))]


def _peer_digits(puzzle: Puzzle, digits: Grid[int], cell: Cell) -> Marks:
    return frozenset([digits[row][column] for row, column in puzzle.peers[cell]]) - {0}


def _near_removed_digits(puzzle: Puzzle, position: Position, changed: Iterable[Cell]) -> list[Cell]:
    """Those of the changed cells that have a digit, and all their peers."""
    filled = filter(position.digit_at, changed)
    return sorted({other for cell in filled for other in (cell, *puzzle.peers[cell])})


def read_typed_move(text: str, variant: Variant) -> tuple[Cell, int]:
    """The cell, which may be off the grid, and the digit of a move typed as `i,j=val`.

    The digit is 0 for a move that clears: `i,j=`, `i,j=.` or, unless 0 is a digit, `i,j=0`.
    Raises `IllegalMoveError` for a value that is no digit, and `GameError` for any other text.
    """
    match = _MOVE.fullmatch(text.strip().replace("−", "-"))
    if not match:
        raise GameError(
            tr(
                "{text} is not i,j=val, such as 1,2={digit}",
                text=quoted(text),
                digit=variant.values[:3][-1],
            )
        )
    cell = int(match[1]) - 1, int(match[2]) - 1
    if match[3] is None:
        return cell, 0
    value = int(match[3])
    if value == 0 and (0 not in variant.values or cell == SAVE_AND_QUIT[0]):
        return cell, 0
    return cell, variant.digit(value)
