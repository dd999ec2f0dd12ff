from itertools import permutations

import pytest
from hypothesis import given, settings

from kenken_tui.core.sliding.notation import read, read_pattern
from kenken_tui.core.sliding.puzzle import Puzzle, in_rows
from kenken_tui.core.sliding.solvability import open_places, why_impossible
from tests.core.sliding.examples import puzzles, shapes_up_to
from tests.core.sliding.obvious import fewest_moves, full_scan, layers


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("RG/B.:RR", "Too few tiles of the colour red: the pattern needs 2, and the board has 1"),
        ("RG/B.:RC", "cyan: the pattern needs 1, and the board has 0"),
        ("RG/B.:RG/BB", "must include the gap"),
        ("GR/B.:RG/B.", "Wrong order"),
        ("2 1 3/4 5 6/7 8 0", "Wrong parity"),
        ("GRB/YO.:RG/YO", "Wrong parity"),
    ],
)
def test_an_impossible_puzzle_gets_its_reason(text, reason):
    assert reason in why_impossible(read(text))


@settings(max_examples=130)
@given(puzzles(shapes_up_to(6)))
def test_impossible_means_that_breadth_first_search_finds_nothing(puzzle):
    assert (why_impossible(puzzle) is None) == (fewest_moves(puzzle, "tiles") is not None)


@pytest.mark.parametrize("board", ["RG/B.", "RGB/YO.", "RG/BY/.O", "RGBY/OWP."])
def test_with_one_spare_tile_each_place_has_its_own_parity(board):
    board = read_pattern(board)
    rows, columns = len(board), len(board[0])
    height, width = (rows, columns - 1) if columns > rows else (rows - 1, columns)
    reachable = set().union(*layers(board, "tiles"))
    for tiles in list(permutations(range(1, rows * columns), height * width))[:3]:
        pattern = in_rows(list(tiles), width)
        places = {place for tiles in reachable for place in full_scan(tiles, pattern)}
        assert set(open_places(Puzzle(board, pattern))) == places
