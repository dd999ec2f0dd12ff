import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.game import Game, Rules


def add(goal, total, number):
    if number == 0:
        raise IllegalMoveError("Nothing to add")
    return total + number


COUNTING = Rules(lambda goal: 0, add, lambda goal, total: total == goal)


@given(st.lists(st.integers(0, 5) | st.sampled_from(["undo", "redo"])))
def test_history_behaves_as_two_stacks(steps):
    game, done, undone = Game(COUNTING, 7), [], []
    for step in steps:
        if step == "undo" and done:
            game.go_to(game.played - 1)
            undone.append(done.pop())
        elif step == "redo" and undone:
            game.go_to(game.played + 1)
            done.append(undone.pop())
        elif step == 0:
            with pytest.raises(IllegalMoveError):
                game.play(step)
        elif isinstance(step, int):
            game.play(step)
            done, undone = [*done, step], []
        assert (game.position, game.is_won) == (sum(done), sum(done) == 7)
        assert (game.can_undo, game.can_redo) == (bool(done), bool(undone))
    assert Game(COUNTING, 7, game.moves, game.played).position == sum(done)


@pytest.mark.parametrize("played", [-1, 3])
def test_a_game_cannot_stand_outside_its_moves(played):
    with pytest.raises(ValueError, match="2 moves"):
        Game(COUNTING, 7, [1, 2], played)
