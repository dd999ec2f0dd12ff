import pytest
from hypothesis import given, settings

from kenken_tui.core.errors import StoppedError
from kenken_tui.core.grid import all_cells, filled_with
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import why_not
from kenken_tui.core.kenken.tutor.why_not import MOST_STEPS
from kenken_tui.core.kenken.variant import killer
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from tests.core.kenken.random_puzzles import brute_force, dice, random_puzzle, solved_puzzles
from tests.core.kenken.tutor.positions import holds, keeps, puzzle_at, scribbled, written
from tests.written_puzzles import KK4X4


def asked(puzzle, digits, cell, digit):
    return why_not(puzzle, written(puzzle, digits).digits, cell, digit)


@settings(max_examples=25)
@given(solved_puzzles(max_size=4), dice)
def test_every_step_holds_in_each_solution_that_keeps_the_other_digits(solved, dice):
    puzzle, solution = solved
    cell = dice.choice(list(all_cells(puzzle.size, puzzle.size)))
    position = scribbled(puzzle, solution, dice)
    others = written(puzzle, {it: position.digit_at(it) for it in puzzle.peers if it != cell})
    solutions = [one for one in brute_force(puzzle) if keeps(one, others)]
    for digit in range(1, puzzle.size + 1):
        steps = why_not(puzzle, position.digits, cell, digit).steps
        assert len(steps) <= MOST_STEPS
        assert not steps or (cell, digit) in steps[-1].remove
        assert all(holds(step, one, puzzle) for step in steps for one in solutions)


@pytest.mark.parametrize("is_killer", [False, True])
def test_longer_reasons_hold_too_and_the_right_digit_has_none(is_killer):
    if is_killer:
        variant = killer((-2, 0, 1, 3, 4, 10))
        puzzle, solution = random_puzzle(6, SeededRandom(3), cage_sizes=(2, 3), variant=variant)
    else:
        puzzle = puzzle_at(Level.EXPERT)
        solution = solve(puzzle).grid
    digits = (solution[0], *filled_with(0, 5, 6))
    reasons = []
    for row, column in [(1, 1), (2, 4), (4, 0), (5, 5)]:
        for digit in range(1, 7):
            steps = why_not(puzzle, digits, (row, column), digit).steps
            assert not steps or ((row, column), digit) in steps[-1].remove
            assert all(holds(step, solution, puzzle) for step in steps)
            reasons.append(steps)
    assert any(steps[1:] for steps in reasons)


def test_a_digit_in_the_row_is_the_whole_reason_even_if_it_is_wrong():
    [step] = asked(KK4X4, {(1, 0): 4}, (1, 3), 4).steps
    assert step.text == "Row 2 has 4 in (2,1), so (2,4) cannot be 4."


def test_the_cell_s_own_cage_is_the_reason_despite_a_dead_end_elsewhere():
    steps = asked(KK4X4, {(1, 3): 3, (0, 3): 2}, (3, 2), 1).steps
    assert [step.technique for step in steps] in (["cage fit"], ["cage fit"] * 2)
    assert (0, 3) in steps[0].cells


def test_a_given_is_told_as_a_fact_and_a_long_link_has_its_own_step():
    puzzle = puzzle_at(Level.HARD, 6, 3)
    assert asked(puzzle, {}, (5, 0), 5).steps[0].place == (((5, 4), 5),)
    assert "So the 5 must go in (5,6)." in asked(puzzle, {}, (4, 5), 6).steps[-1].text
    assert asked(puzzle, {}, (1, 1), 5).steps[0].text.endswith("Suppose (2,2) is 5.")


def test_a_digit_in_the_cell_itself_is_left_out():
    assert asked(KK4X4, {(0, 0): 3}, (0, 0), 3) == asked(KK4X4, {}, (0, 0), 3)


def test_without_a_short_reason_a_right_digit_and_a_wrong_one_get_the_same_answer():
    puzzle = puzzle_at(Level.FIENDISH)
    empty, solution = filled_with(0, 6, 6), solve(puzzle).grid
    cell = (0, 0)
    answers = {digit: why_not(puzzle, empty, cell, digit) for digit in range(1, 7)}
    unanswered = {digit: it for digit, it in answers.items() if not it.steps}
    assert solution[0][0] in unanswered and len(unanswered) > 1
    assert len({(it.look.replace(f" {d} ", ""), it.area) for d, it in unanswered.items()}) == 1


def test_it_can_be_stopped():
    with pytest.raises(StoppedError):
        why_not(KK4X4, filled_with(0, 4, 4), (0, 0), 2, lambda: True)
