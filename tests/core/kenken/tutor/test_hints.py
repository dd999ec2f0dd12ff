import pytest
from hypothesis import given, settings

from kenken_tui.core.errors import GameError, StoppedError
from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken import formats, rules
from kenken_tui.core.kenken.moves import enter_grid, fill_marks
from kenken_tui.core.kenken.position import Move
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import Tutor, hint, wrong_cells
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from tests.core.kenken.random_puzzles import brute_force, dice, random_puzzle, solved_puzzles
from tests.core.kenken.tutor.positions import (
    hard_puzzles,
    hints_of,
    hints_to_the_end,
    holds,
    keeps,
    puzzle_at,
    scribbled,
    written,
)
from tests.written_puzzles import KK4X4, SOLUTION, sample


@settings(max_examples=80)
@given(solved_puzzles(max_size=4), dice)
def test_hints_finish_the_grid_from_any_position_and_never_mislead(solved, dice):
    puzzle, solution = solved
    solutions = brute_force(puzzle)
    for position, given_hint in hints_to_the_end(puzzle, scribbled(puzzle, solution, dice)):
        possible = [one for one in solutions if keeps(one, position)]
        *_, last = given_hint.steps
        if not possible:
            assert given_hint.technique == "mistake"
            assert [digit for _, digit in given_hint.move.digits] == [0]
        elif last.technique == "mistake":
            (((row, column), _),) = given_hint.move.marks
            assert all(one[row][column] not in position.marks[row][column] for one in possible)
        else:
            assert given_hint.move.digits == last.place
            sound_in = [one for one in possible if holds(last, one, puzzle)]
            free_choice = last.technique == "reveal" or any(map(any, position.marks))
            assert sound_in if free_choice else sound_in == possible


@given(solved_puzzles(max_size=4), dice)
def test_the_wrong_cells_are_just_enough_to_clear(solved, dice):
    puzzle, solution = solved
    solutions = brute_force(puzzle)
    position = scribbled(puzzle, solution, dice)
    wrong = wrong_cells(puzzle, position)

    def can_finish_without(cells):
        cleared = rules.apply(puzzle, position, Move(tuple((cell, 0) for cell in cells)))
        return any(keeps(one, cleared) for one in solutions)

    assert can_finish_without(wrong)
    assert not any(can_finish_without(wrong - {cell}) for cell in wrong)


def test_the_first_hint_is_a_given():
    first = hint(KK4X4, rules.start(KK4X4))
    assert (first.look, first.area) == ("Look at cage d (4). It has only one cell.", {(1, 3)})
    assert [step.text for step in first.steps] == [
        "Cage d (4) has just one cell. So (2,4) must be 4."
    ]
    assert first.move == Move(digits=(((1, 3), 4),))


def test_a_digit_that_breaks_a_rule_is_pointed_out_with_the_rule():
    given_hint = hint(KK4X4, written(KK4X4, {(1, 3): 4, (1, 1): 4}))
    first, step = given_hint.steps
    assert first.text == "The 4 in (2,2) is wrong."
    assert step.text == "Row 2 has 4 in (2,4), so (2,2) cannot be 4."
    assert step.cells == {(1, 1), (1, 3)}
    assert given_hint.move.digits == (((1, 1), 0),)


def test_a_wrong_digit_comes_before_wrong_marks():
    position = written(KK4X4, {(3, 2): 1, (3, 3): 2}, marks={(0, 0): {1}})
    first, *reason = hint(KK4X4, position).steps
    assert first.text.startswith("The 1 in (4,3) is wrong. ")
    assert ((3, 2), 1) in reason[-1].remove
    assert all(holds(step, SOLUTION) for step in reason)


def test_marks_that_leave_out_the_right_digit_are_mended_without_naming_it():
    given_hint = hint(KK4X4, written(KK4X4, marks={(0, 0): {1, 4}}))
    assert given_hint.look == "Look at the marks in (1,1): they leave out the right digit."
    assert given_hint.steps[0].text == "None of the marks in (1,1) can be right."
    assert given_hint.move == Move(marks=(((0, 0), frozenset({2, 3})),))


def test_either_of_two_solutions_is_accepted():
    puzzle = formats.read(sample("two-solutions.txt")).puzzle
    for solution in brute_force(puzzle):
        position = written(puzzle, {(0, 0): solution[0][0]})
        assert not wrong_cells(puzzle, position)
        assert all(holds(step, solution) for step in hint(puzzle, position).steps)


def test_a_set_that_is_wrongly_crossed_out_is_brought_back():
    right = (0, 2), (1, 3, 3)
    position = rules.apply(KK4X4, rules.start(KK4X4), Move(crossed=((right, True),)))
    given_hint = hint(KK4X4, position)
    assert given_hint.steps[0].text == "Cage b (7+) needs 1+3+3, which you have crossed out."
    assert given_hint.move == Move(crossed=((right, False),))


def test_asking_again_gives_the_same_hint_and_a_stop_loses_nothing():
    puzzle = hard_puzzles()[8]
    tutor = Tutor(puzzle)
    for position, expected in hints_of(puzzle)[:12]:
        assert tutor.hint(position) == tutor.hint(position) == expected
    position = next(at for at, one in hints_of(puzzle) if one.technique == "suppose")
    with pytest.raises(StoppedError):
        tutor.hint(position, lambda: True)
    assert tutor.hint(position) == hint(puzzle, position)


def test_the_move_rubs_out_the_marks_that_the_steps_ruled_out():
    puzzle = puzzle_at(Level.EXPERT)
    start = rules.start(puzzle)
    removals = 0
    for position, one in hints_to_the_end(
        puzzle, rules.apply(puzzle, start, fill_marks(puzzle, start))
    ):
        after = rules.apply(puzzle, position, one.move)
        for cell, digit in (removal for step in one.steps for removal in step.remove):
            assert digit in position.marks_at(cell) - after.marks_at(cell)
            removals += 1
    assert removals


@pytest.mark.parametrize("level", Level)
def test_hints_without_marks_never_go_above_the_puzzles_level(level):
    puzzle = puzzle_at(level)
    solution = solve(puzzle).grid
    steps = [step for _, one in hints_to_the_end(puzzle, rules.start(puzzle)) for step in one.steps]
    assert max(step.level.rank for step in steps) in {level.rank, min(level.rank, 3)}
    assert all(holds(step, solution) for step in steps)
    assert sorted(cell for step in steps for cell, _ in step.place) == all_cells(6, 6)


def test_hints_finish_the_largest_grid():
    puzzle, solution = random_puzzle(20, SeededRandom(1))
    digits = {(row, column): solution[row][column] for row, column in all_cells(20, 20)}
    position = written(puzzle, SeededRandom(2).shuffled(digits.items())[30:])
    assert sum(len(one.move.digits) for _, one in hints_to_the_end(puzzle, position)) == 30


def test_a_solved_grid_has_no_hint():
    start = rules.start(KK4X4)
    with pytest.raises(GameError, match="solved"):
        hint(KK4X4, rules.apply(KK4X4, start, enter_grid(KK4X4, start, SOLUTION)))


@pytest.mark.parametrize("ask", [hint, wrong_cells])
def test_a_puzzle_with_no_solution_is_said_to_have_none(ask):
    puzzle = formats.read(sample("no-solution.txt")).puzzle
    with pytest.raises(GameError, match="no solution"):
        ask(puzzle, rules.start(puzzle))
