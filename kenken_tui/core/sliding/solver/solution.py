"""What a solution is, and how its length is counted."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.counting import distance
from kenken_tui.core.sliding.puzzle import Puzzle, find_gap


class Metric(StrEnum):
    """What counts as one move: a slide of any length, or each tile that it shifts."""

    SLIDES = "slides"
    TILES = "tiles"


@dataclass(frozen=True)
class Solution:
    """Moves that win, counted both ways. `at` is where the pattern ends up.

    `optimal` is true only if it is proved that no shorter way exists.
    """

    moves: tuple[Cell, ...]
    slides: int
    tiles: int
    at: Cell
    optimal: bool = False

    def length(self, metric: Metric) -> int:
        return self.slides if metric == Metric.SLIDES else self.tiles


def replay(puzzle: Puzzle, moves: Iterable[Cell]) -> Solution:
    """Play by the game's rules until the pattern first appears, joining moves along one line."""
    position = rules.start(puzzle)
    path = [find_gap(puzzle.board)]
    remaining = iter(moves)
    while position.found_at is None:
        move = next(remaining)
        position = rules.apply(puzzle, position, move)
        if len(path) > 1 and _in_line(path[-2], move):
            path.pop()
        if move != path[-1]:
            path.append(move)
    tiles = sum(distance(*slide) for slide in pairwise(path))
    return Solution(tuple(path[1:]), len(path) - 1, tiles, position.found_at)


def _in_line(first: Cell, second: Cell) -> bool:
    return first[0] == second[0] or first[1] == second[1]
