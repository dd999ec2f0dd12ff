import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.variant import classic
from kenken_tui.core.seeded_random import SeededRandom
from tests.core.kenken.random_puzzles import dice, random_puzzle

WHOLE_GRID = tuple(all_cells(20, 20))


def can_be_filled(target, operator, cells, size):
    return can_make_target(
        Cage(target, Operator(operator), tuple(cells)), classic(size), [0] * len(cells)
    )


@settings(max_examples=25)
@given(st.integers(6, 20), st.sampled_from([8, 14, 40, 400]), dice)
def test_digits_from_a_solution_are_never_refused(size, cell_count, chance):
    puzzle, grid = random_puzzle(size, chance, cage_sizes=[cell_count])
    for cage in puzzle.cages:
        share = chance.fraction()
        digits = [grid[row][column] * (chance.fraction() < share) for row, column in cage.cells]
        assert can_make_target(cage, classic(size), digits)


def test_the_range_of_a_big_cage_allows_for_its_lines():
    tee = [*all_cells(1, 9), (1, 4), (2, 4), (3, 4)]
    targets = [target for target in range(120) if can_be_filled(target, "+", tee, 9)]
    assert targets == list(range(45 + 1 + 2 + 3, 45 + 9 + 8 + 7 + 1))


def test_a_digit_already_placed_can_leave_no_room_for_a_repeat():
    stairs = Cage(108, Operator.MULTIPLY, ((0, 0), (1, 0), (1, 1), (2, 1), (2, 2)))
    assert can_make_target(stairs, classic(4), [0, 2, 0, 0, 0])
    assert not can_make_target(
        stairs, classic(4), [0, 0, 2, 0, 0]
    )  # The three 3s need the middle cell.


def test_a_difference_of_zero_needs_three_cells():
    assert not can_be_filled(0, "-", all_cells(1, 2), 9)
    assert can_be_filled(0, "-", all_cells(1, 3), 3)


@pytest.mark.parametrize("operator", "+-*/?")
@pytest.mark.parametrize("target", [-1, 0, 23 * 2**40, 10**4000], ids=["-1", "0", "prime", "huge"])
def test_absurd_targets_are_refused_even_for_a_whole_grid(operator, target):
    assert not can_be_filled(target, operator, WHOLE_GRID, 20)


def test_a_whole_grid_has_one_sum_and_one_product():
    assert [t for t in (4199, 4200, 4201) if can_be_filled(t, "+", WHOLE_GRID, 20)] == [4200]
    assert can_be_filled(math.factorial(20) ** 20, "*", WHOLE_GRID, 20)
    assert not can_be_filled(math.factorial(20) ** 20 // 2, "*", WHOLE_GRID, 20)


def test_the_last_digit_of_a_huge_cage_is_judged_exactly():
    puzzle, grid = random_puzzle(20, SeededRandom(1), cage_sizes=[150], operators=[Operator.ADD])
    cage = max(puzzle.cages, key=lambda cage: len(cage.cells))
    *others, last = [grid[row][column] for row, column in cage.cells]
    assert [d for d in range(1, 22) if can_make_target(cage, classic(20), [*others, d])] == [last]
