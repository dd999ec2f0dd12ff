import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.game import Game
from kenken_tui.core.sliding import notation, rules
from kenken_tui.core.sliding.counting import count_slides, count_tile_moves, merged_into_slides
from kenken_tui.core.sliding.detector import best_match
from kenken_tui.core.sliding.notation.typed_moves import read_moves
from kenken_tui.core.sliding.review import find_losses
from kenken_tui.core.sliding.routes import RouteCache

EIGHT = notation.read("8 6 7/2 5 4/3 0 1")


def typed(text, puzzle=EIGHT):
    return read_moves(text, puzzle, rules.start(puzzle))


def test_steps_the_same_way_are_one_slide_and_a_step_back_is_another():
    moves = [(0, 1), (0, 2), (0, 3), (0, 2), (2, 2)]
    assert merged_into_slides((0, 0), moves) == [(0, 3), (0, 2), (2, 2)]
    assert (count_slides((0, 0), moves), count_tile_moves((0, 0), moves)) == (3, 6)


@given(st.lists(st.tuples(st.booleans(), st.integers(1, 2)), min_size=1, max_size=8))
def test_a_solution_reads_back_as_it_was_written(steps):
    moves, (row, column) = [], (2, 1)
    for is_across, step in steps:
        row, column = (row, (column + step) % 3) if is_across else ((row + step) % 3, column)
        moves.append((row, column))
    assert typed(notation.speed_notation((2, 1), moves)) == moves


@pytest.mark.parametrize("text", ["1,2 1,1", "(1,2) (1,1)", "d2r", " D2, R ", "1 2; R1"])
def test_moves_are_typed_as_cells_or_as_ways(text):
    assert typed(text) == [(0, 1), (0, 0)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Type row,column"),
        ("D2X", "'X' is not a move"),
        ("DD2", "Move 2, D2: 2 tiles cannot slide"),
        ("U", "No tile can slide"),
        ("D0", "No tile can slide"),
        ("1,1", "not in the gap's row"),
        ("9,2", "off the 3x3 board"),
    ],
)
def test_a_bad_move_is_named(text, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        typed(text)


def test_a_typed_solution_ends_at_the_win():
    assert typed("LRL", notation.read("1 2/0 3")) == [(1, 1)]


def test_the_best_match_is_where_most_tiles_are_right():
    puzzle = notation.read("RGWW/WWRG/WW.W:RG/BY")
    assert best_match(puzzle, puzzle.board) == ((0, 0), {(0, 0), (0, 1)}, 4)


def test_a_detour_is_where_the_slides_were_lost():
    puzzle = notation.read("1 2 3/0 5 6/4 7 8")
    moves = typed("UDULL", puzzle)
    assert Game(rules.RULES, puzzle, moves).is_won
    losses = [
        (loss.first, loss.last, loss.lost)
        for loss in find_losses(puzzle, moves, RouteCache(puzzle))
    ]
    assert losses == [(0, 1, 0), (1, 2, 2), (2, 3, 0), (3, 5, 0)]
