"""Sliding games in the database."""

from operator import index

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.puzzle import Puzzle, by_cell
from kenken_tui.core.sliding.rules import RULES, Position
from kenken_tui.storage.codec import Codec


def _share_in_place(puzzle: Puzzle, position: Position) -> float:
    """How much of the pattern stands at the place where most of it does."""
    pattern = by_cell(puzzle.pattern).items()
    most = max(
        sum(position.tiles[top + row][left + column] == tile for (row, column), tile in pattern)
        for top, left in puzzle.places
    )
    return most / len(pattern)


CODEC: Codec[Puzzle, Position, Cell] = Codec(
    RULES,
    key=notation.write,
    progress=_share_in_place,
    write_puzzle=notation.write,
    read_puzzle=notation.read,
    write_move=list,
    read_move=lambda value: (index(value[0]), index(value[1])),
)
