"""Puzzles for property tests, and the check that every solution must pass."""

from itertools import pairwise

from hypothesis import strategies as st

from kenken_tui.core.game import Game
from kenken_tui.core.grid import all_cells
from kenken_tui.core.sliding.puzzle import (
    GAP,
    Numbering,
    Puzzle,
    find_gap,
    in_rows,
    numbered_puzzle,
)
from kenken_tui.core.sliding.rules import RULES
from tests.core.sliding.obvious import full_scan

SHAPES = [(rows + 2, columns + 2) for rows, columns in all_cells(9, 9)]


def shapes_up_to(cells):
    return [shape for shape in SHAPES if shape[0] * shape[1] <= cells]


@st.composite
def pattern_sizes(draw, board):
    sizes = [(rows + 1, columns + 1) for rows, columns in all_cells(*board)]
    return draw(st.sampled_from(sizes[1:]))


@st.composite
def puzzles(draw, shapes=SHAPES):
    """Any puzzle with enough tiles: numbered or not, solved or not, of either parity."""
    rows, columns = shape = draw(st.sampled_from(shapes))
    count = rows * columns - 1
    if draw(st.integers(0, 4)) == 4:
        tiles = draw(st.permutations(range(count + 1)))
        return numbered_puzzle(in_rows(tiles, columns), draw(st.sampled_from(Numbering)))
    colors = draw(st.sampled_from([8, 4, 3, 2, 1]))
    tiles = [index % colors + 1 for index in range(count)]
    height, width = draw(pattern_sizes(shape))
    wanted = draw(st.permutations(tiles))[: height * width]
    if (height, width) == shape or draw(st.integers(0, 3)) == 3:
        wanted = draw(st.permutations([*wanted[: height * width - 1], GAP]))
    return Puzzle(in_rows(draw(st.permutations([*tiles, GAP])), columns), in_rows(wanted, width))


def assert_solves(puzzle, solution):
    """The pattern appears at the last move and no sooner, and the counts are true."""
    game = Game(RULES, puzzle)
    for move in solution.moves:
        assert not game.is_won
        game.play(move)
    assert solution.at == full_scan(game.position.tiles, puzzle.pattern)[0]
    assert solution.slides == len(solution.moves)
    path = pairwise([find_gap(puzzle.board), *solution.moves])
    assert solution.tiles == sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in path)
