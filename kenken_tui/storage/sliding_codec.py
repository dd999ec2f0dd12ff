"""Sliding games in the database."""

from operator import index

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.counting import count_slides
from kenken_tui.core.sliding.detector import best_match
from kenken_tui.core.sliding.puzzle import Puzzle, find_gap
from kenken_tui.core.sliding.rules import RULES, Position
from kenken_tui.storage.codec import Codec


def _share_put_in_place(puzzle: Puzzle, position: Position) -> float:
    """How much of what the deal lacked of the pattern has been made good."""
    return max(0, 1 - _lacking(puzzle, position.tiles) / max(1, _lacking(puzzle, puzzle.board)))


def _lacking(puzzle: Puzzle, tiles: Grid[int]) -> int:
    headway = best_match(puzzle, tiles)
    return headway.wanted - len(headway.right)


CODEC: Codec[Puzzle, Position, Cell] = Codec(
    RULES,
    key=notation.write,
    progress=_share_put_in_place,
    write_puzzle=notation.write,
    read_puzzle=notation.read,
    write_move=list,
    read_move=lambda value: (index(value[0]), index(value[1])),
    count_slides=lambda puzzle, moves: count_slides(find_gap(puzzle.board), moves),
)
