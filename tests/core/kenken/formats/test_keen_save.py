import pytest

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.game import Game
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.rules import RULES
from tests.paths import SHARED, needs_shared
from tests.written_puzzles import KEEN_ID, SOLUTION, keen_save


def game_from(text):
    reading = formats.read(text)
    return Game(RULES, reading.puzzle, reading.moves, reading.played)


def test_moves_name_the_column_first():
    position = game_from(keen_save("R1,0,4", "P0,2,1", "P0,2,3", "P0,2,2", "P0,2,1")).position
    assert position.digit_at((0, 1)) == 4
    assert position.marks_at((2, 0)) == {2, 3}


def test_a_digit_replaces_its_own_cells_marks_and_no_others():
    position = game_from(keen_save("R3,3,1", "M", "R0,0,2", "R1,1,0")).position
    marks = [position.marks_at(cell) for cell in [(3, 3), (0, 0), (1, 1), (0, 1)]]
    assert marks == [set(), set(), set(), {1, 2, 3, 4}]


def test_undone_moves_can_be_redone():
    game = game_from(keen_save("R2,2,0", "R0,0,2", "R1,0,4", played=2))
    assert game.position.digits[0] == (2, 0, 0, 0)
    game.go_to(game.played + 1)
    assert game.position.digits[0] == (2, 4, 0, 0)


def test_solve_and_restart_are_states_too():
    solve = ("SOLVE", "S" + "".join(str(digit) for row in SOLUTION for digit in row))
    text = keen_save("P0,0,1", solve, ("RESTART", KEEN_ID[2:]), played=2)
    game = game_from(text)
    assert game.is_won
    game.go_to(3)
    assert game.position == RULES.start(game.puzzle)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (keen_save(game="Solo"), "a save of 'Solo'"),
        (keen_save("R4,0,1"), "not a move on a 4x4 grid"),
        (keen_save("P0,0,5"), "not a move on a 4x4 grid"),
        (keen_save("R0,0,1", played=2), "STATEPOS must be from 1 to 2"),
        (keen_save("R0,0,1")[:-3], "should have 6 characters"),
        (keen_save("R0,0,1").rpartition("MOVE")[0], "NSTATES"),
        (keen_save().partition("DESC")[0], "no DESC line"),
    ],
)
def test_a_damaged_save_is_refused(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        formats.read(text)


@needs_shared
def test_a_real_save_is_won_by_redoing_the_rest():
    game = game_from((SHARED / "formats" / "keen.sav").read_text())
    assert game.position.marks_at((1, 0)) == {1, 3}
    assert not game.is_won
    game.go_to(len(game.moves))
    assert game.is_won
