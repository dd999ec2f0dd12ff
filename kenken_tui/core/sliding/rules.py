"""The rules of the sliding game. A move names the farthest tile that slides into the gap."""

from dataclasses import dataclass, replace

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.game import Rules
from kenken_tui.core.grid import Cell, Grid, cell_name, with_changes
from kenken_tui.core.language import tr
from kenken_tui.core.sliding.counting import slide_direction
from kenken_tui.core.sliding.detector import find_anywhere, find_touching, stands_at
from kenken_tui.core.sliding.puzzle import GAP, Puzzle, find_gap, size_name, size_of


@dataclass(frozen=True)
class Position:
    """The board as it stands. `found_at` is the pattern's top-left corner, if it is there."""

    tiles: Grid[int]
    gap: Cell
    found_at: Cell | None


def start(puzzle: Puzzle) -> Position:
    board = puzzle.board
    return Position(board, find_gap(board), find_anywhere(board, puzzle.pattern))


def apply(puzzle: Puzzle, position: Position, cell: Cell) -> Position:
    moving = moving_cells(position, cell)
    if not moving:
        raise _refusal(position, cell)
    line = (position.gap, *moving)
    shifted = [*(position.tiles[row][column] for row, column in moving), GAP]
    tiles = with_changes(position.tiles, dict(zip(line, shifted, strict=True)))
    if position.found_at is None:
        return Position(tiles, cell, find_touching(tiles, puzzle.pattern, line))
    # Play has gone on past a find, so the pattern may also stand where nothing moved.
    return Position(tiles, cell, find_anywhere(tiles, puzzle.pattern))


def moving_cells(position: Position, cell: Cell) -> tuple[Cell, ...]:
    """The tiles that choosing this cell would slide, from the gap outwards. Empty if none."""
    return cells_between(position.gap, cell) if _is_on_board(position, cell) else ()


def cells_between(gap: Cell, cell: Cell) -> tuple[Cell, ...]:
    """The cells after the gap up to and including this one, if the two are in line."""
    down, across = cell[0] - gap[0], cell[1] - gap[1]
    if down and across:
        return ()
    length = abs(down + across)
    return tuple(
        (gap[0] + down * step // length, gap[1] + across * step // length)
        for step in range(1, length + 1)
    )


def cell_after_move(cell: Cell, gap: Cell, move: Cell) -> Cell:
    """Where a move leaves the tile that is in this cell."""
    if cell not in cells_between(gap, move):
        return cell
    down, across = slide_direction(move, gap)
    return cell[0] + down, cell[1] + across


def _is_on_board(position: Position, cell: Cell) -> bool:
    rows, columns = size_of(position.tiles)
    return 0 <= cell[0] < rows and 0 <= cell[1] < columns


def _refusal(position: Position, cell: Cell) -> IllegalMoveError:
    if not _is_on_board(position, cell):
        size = size_name(size_of(position.tiles))
        return IllegalMoveError(
            tr("{cell} is off the {size} board", cell=cell_name(cell), size=size)
        )
    if cell == position.gap:
        return IllegalMoveError(tr("That is the gap: choose a tile in its row or column"), [cell])
    return IllegalMoveError(
        tr("That tile cannot slide: it is not in the gap's row or column"), [cell]
    )


def _is_won(puzzle: Puzzle, position: Position) -> bool:
    return position.found_at is not None


SlidingRules = Rules[Puzzle, Position, Cell]
RULES: SlidingRules = Rules(start, apply, _is_won)


def rules_at(place: Cell) -> SlidingRules:
    """The rules of a game in which the pattern counts at one place only."""

    def judged(puzzle: Puzzle, position: Position) -> Position:
        is_there = stands_at(position.tiles, puzzle.pattern, place)
        return replace(position, found_at=place if is_there else None)

    return Rules(
        lambda puzzle: judged(puzzle, start(puzzle)),
        lambda puzzle, position, cell: judged(puzzle, apply(puzzle, position, cell)),
        _is_won,
    )
