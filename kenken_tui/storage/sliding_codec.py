"""Sliding games in the database."""

from operator import index

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.puzzle import Puzzle, by_cell
from kenken_tui.core.sliding.rules import RULES, Position
from kenken_tui.storage.codec import Codec


def _share_put_in_place(puzzle: Puzzle, position: Position) -> float:
    """How much of what the deal lacked of the pattern has been made good."""
    return max(0, 1 - _lacking(puzzle, position.tiles) / max(1, _lacking(puzzle, puzzle.board)))


def _lacking(puzzle: Puzzle, tiles: Grid[int]) -> int:
    """How many tiles are wrong at the place where fewest are."""
    pattern = by_cell(puzzle.pattern).items()
    return min(
        sum(tiles[top + row][left + column] != tile for (row, column), tile in pattern)
        for top, left in puzzle.places
    )


CODEC: Codec[Puzzle, Position, Cell] = Codec(
    RULES,
    key=notation.write,
    progress=_share_put_in_place,
    write_puzzle=notation.write,
    read_puzzle=notation.read,
    write_move=list,
    read_move=lambda value: (index(value[0]), index(value[1])),
)
