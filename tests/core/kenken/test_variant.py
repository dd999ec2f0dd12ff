"""Digits, boxes and operators other than the usual ones, under the rules alone."""

from itertools import combinations

import pytest
from hypothesis import given

from kenken_tui.core.errors import CannotMakeError, GameError, IllegalMoveError
from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken import moves, rules
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle, arithmetic
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.variant import Variant, classic, killer, read_values
from tests.core.kenken.random_puzzles import solved_variant_puzzles, variants


@pytest.mark.parametrize(
    ("sign", "values", "results"),
    [
        ("-", (-2, 1), {3, -3}),
        ("-", (1, 2, 6), {3, -5, -7}),
        ("/", (0, 3), {0}),
        ("/", (0, 0), set()),
        ("/", (-2, 2), {-1}),
        ("/", (2, 3, 12), {2}),
        ("%", (3, 5), {3, 2}),
        ("%", (0, 4), {0}),
        ("%", (2, 3, 5), set()),
        ("^", (2, 3), {8, 9}),
        ("^", (0, 5), {0, 1}),
        ("^", (0, 0), set()),
        ("^", (-1, 2), set()),
        ("|", (1, 4, 5), {5}),
    ],
)
def test_what_each_operator_makes(sign, values, results):
    assert Operator(sign).results(values) == results


def test_arithmetic_is_written_in_values_and_in_the_order_that_makes_the_target():
    pair, variant = ((0, 0), (0, 1)), Variant((-2, 1, 2, 3))
    assert arithmetic(Cage(3, Operator.SUBTRACT, pair), variant, (1, 2)) == "1-(-2)"
    assert arithmetic(Cage(8, Operator.POWER, pair), variant, (3, 4)) == "2^3"
    assert arithmetic(Cage(9, Operator.POWER, pair), variant, (3, 4)) == "3^2"


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("", (1, 2, 3, 4, 5)),
        ("from-zero", (0, 1, 2, 3, 4)),
        ("Primes", (1, 2, 3, 5, 7)),
        ("fibonacci", (1, 2, 3, 5, 8)),
        ("2, −1 0", (-1, 0, 2)),
    ],
)
def test_digits_are_named_or_listed(text, values):
    assert read_values(text, 5) == values


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (((1, 2, 2),), "2 is listed twice"),
        (((1, 1000),), "between -99 and 999"),
        (((-100, 1),), "between -99 and 999"),
        (((1, 2, 3, 4), (1, 4)), "do not fit"),
        (((1, 2, 3, 4, 5), (2, 2)), "do not fit"),
    ],
)
def test_rules_that_make_no_sense_are_refused(arguments, cause):
    with pytest.raises(GameError, match=cause):
        Variant(*arguments)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": 5, "killer": True}, "sizes 4, 6, 8, 9 and 12, not 5"),
        ({"killer": True, "operators": "+*"}, "sums only"),
        ({"size": 3, "digits": "-1,0,1", "operators": "+%"}, "not negative"),
        ({"operators": "+^", "hide_operators": True}, "can be hidden"),
        ({"digits": "1,2,3"}, "needs 6 digits, not 3"),
        ({"digits": "odd"}, "not a digit"),
    ],
)
def test_a_recipe_that_makes_no_sense_is_refused(options, cause):
    with pytest.raises(CannotMakeError, match=cause):
        Recipe(**options)


def test_a_puzzle_needs_a_variant_of_its_size():
    with pytest.raises(ValueError, match="4 digits, not 5"):
        Puzzle(4, (), classic(5))


def test_boxes_are_rows_by_columns_and_count_in_reading_order():
    box = killer(classic(6).values).houses_of((2, 3))[2]
    assert box == ("box", 4, ((2, 3), (2, 4), (2, 5), (3, 3), (3, 4), (3, 5)))


@given(variants())
def test_two_cells_of_a_cage_must_differ_if_they_share_a_house_or_nothing_repeats(variant):
    for first, second in combinations(all_cells(variant.size, variant.size), 2):
        is_shared = any(first in it.cells and second in it.cells for it in variant.houses)
        assert variant.must_differ(first, second) == (is_shared or not variant.repeats)


@given(solved_variant_puzzles(max_size=6))
def test_a_solution_has_no_digit_in_two_peers(solved):
    puzzle, grid = solved
    assert rules.is_solution(puzzle, grid)
    for (row, column), peers in puzzle.peers.items():
        assert grid[row][column] not in [grid[r][c] for r, c in peers]


def test_a_digit_is_refused_and_its_marks_go_in_its_box_and_in_a_cage_without_repeats():
    hook = Cage(6, Operator.ADD, ((1, 1), (1, 2), (2, 2)))
    rest = [Cage(1, Operator.ADD, (it,)) for it in all_cells(4, 4) if it not in hook.cells]
    puzzle = Puzzle(4, (hook, *rest), killer((0, 1, 2, 3)))
    position = rules.start(puzzle)
    position = rules.apply(puzzle, position, moves.fill_marks(puzzle, position))
    position = rules.apply(puzzle, position, moves.enter(puzzle, position, {(1, 1): 3}))
    assert [3 in position.marks_at(it) for it in [(0, 0), (2, 2), (3, 3)]] == [False, False, True]
    for cell, place in [((0, 0), "Box 1"), ((2, 2), r"Cage a \(6\+\)")]:
        with pytest.raises(IllegalMoveError, match=f"{place} already has a 2"):
            rules.check_digit(puzzle, position, cell, 3)
