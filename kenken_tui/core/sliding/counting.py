"""How a game's length is counted. Moves the same way in a row are one slide, however typed."""

from collections.abc import Iterable
from itertools import groupby, pairwise

from kenken_tui.core.grid import Cell


def slide_direction(start: Cell, end: Cell) -> Cell:
    """The step, in rows and columns, from one cell towards another in its line."""
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def distance(first: Cell, second: Cell) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def merged_into_slides(gap: Cell, moves: Iterable[Cell]) -> list[Cell]:
    """The same play from this gap, with one move for each slide."""
    runs = groupby(pairwise([gap, *moves]), key=lambda move: slide_direction(*move))
    return [[*run][-1][1] for _, run in runs]


def count_slides(gap: Cell, moves: Iterable[Cell]) -> int:
    return len(merged_into_slides(gap, moves))


def count_tile_moves(gap: Cell, moves: Iterable[Cell]) -> int:
    return sum(distance(*move) for move in pairwise([gap, *moves]))
