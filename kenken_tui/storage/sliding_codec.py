"""The `Codec` that stores sliding puzzles and moves."""

from operator import index

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.counting import count_slides
from kenken_tui.core.sliding.detector import best_match
from kenken_tui.core.sliding.puzzle import Puzzle, find_gap
from kenken_tui.core.sliding.rules import RULES, Position
from kenken_tui.storage.codec import Codec


def _progress(puzzle: Puzzle, position: Position) -> float:
    """The fraction of the pattern's tiles, of those missing at the deal, that are now in place."""
    return max(
        0, 1 - _tiles_missing(puzzle, position.tiles) / max(1, _tiles_missing(puzzle, puzzle.board))
    )


def _tiles_missing(puzzle: Puzzle, tiles: Grid[int]) -> int:
    best = best_match(puzzle, tiles)
    return best.wanted - len(best.right)


CODEC: Codec[Puzzle, Position, Cell] = Codec(
    RULES,
    puzzle_id=notation.write,
    progress=_progress,
    write_puzzle=notation.write,
    read_puzzle=notation.read,
    write_move=list,
    read_move=lambda value: (index(value[0]), index(value[1])),
    count_slides=lambda puzzle, moves: count_slides(find_gap(puzzle.board), moves),
)
