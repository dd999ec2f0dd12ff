import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.game import Game
from kenken_tui.core.grid import all_cells
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.detector import find_touching
from kenken_tui.core.sliding.rules import RULES, cell_after_move, moving_cells
from tests.core.sliding.examples import puzzles, shapes_up_to
from tests.core.sliding.obvious import full_scan, slides


def game_of(text):
    return Game(RULES, notation.read(text))


def test_a_move_slides_every_tile_up_to_the_one_chosen():
    game = game_of("RGB./YYYY:GR")
    assert moving_cells(game.position, (0, 1)) == ((0, 2), (0, 1))
    game.play((0, 1))
    assert notation.write_pattern(game.position.tiles) == "R.GB/YYYY"
    assert game.position.gap == (0, 1)


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ((0, 0), "not in the gap's row or column"),
        ((1, 2), "That is the gap"),
        ((1, 3), r"\(2,4\) is off the 2x3 board"),
        ((-1, 2), "off the 2x3 board"),
    ],
)
def test_an_illegal_slide_is_refused_with_the_reason(cell, reason):
    game = game_of("RGB/YY.:GR")
    assert moving_cells(game.position, cell) == ()
    with pytest.raises(IllegalMoveError, match=reason):
        game.play(cell)


def test_a_gap_in_the_pattern_must_be_matched():
    game = game_of("RGB/YY.:G.")
    assert not game.is_won
    game.play((0, 2))
    assert game.position.found_at == (0, 1)


def test_the_detector_looks_only_where_tiles_moved():
    board = notation.read_pattern("RGBB/BBBB")
    assert find_touching(board, ((1, 2),), [(0, 1), (1, 1)]) == (0, 0)
    assert find_touching(board, ((1, 2),), [(0, 2), (1, 2)]) is None


@given(puzzles(shapes_up_to(24)), st.randoms())
def test_moves_and_finds_match_the_obvious_rules(puzzle, chance):
    game = Game(RULES, puzzle)
    for _ in range(15):
        position = game.position
        assert position.found_at == min(full_scan(position.tiles, puzzle.pattern), default=None)
        legal = dict(slides(position.tiles, 9))
        cells = all_cells(puzzle.rows, puzzle.columns)
        assert {cell for cell in cells if moving_cells(position, cell)} == legal.keys()
        move = chance.choice(sorted(legal))
        game.play(move)
        assert game.position.tiles == legal[move]


def test_a_slide_takes_each_of_its_tiles_one_cell_towards_the_gap():
    cells = (1, 0), (1, 1), (1, 2), (2, 1)
    after = [cell_after_move(cell, gap=(1, 3), move=(1, 1)) for cell in cells]
    assert after == [(1, 0), (1, 2), (1, 3), (2, 1)]
