import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.grid import all_cells, filled_with
from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.fillings import list_fillings
from kenken_tui.core.kenken.fillings.dense import has_at_most
from kenken_tui.core.kenken.fillings.shape import shape_of
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.tutor.tables import narrowed_table, whole_table
from kenken_tui.core.kenken.variant import Variant, classic
from tests.core.kenken.random_puzzles import brute_force_fillings, cages, dice, variant_cages

ELBOW = ((0, 0), (0, 1), (1, 0))


def fillings_in(table):
    return sorted(
        tuple(digit for row in table.having for digit, some in enumerate(row) if some >> bit & 1)
        for bit in range(table.every.bit_length())
        if table.every >> bit & 1
    )


def check_against_brute_force(cage, variant, rng):
    expected = brute_force_fillings(cage, variant)
    assert list(list_fillings(cage, variant, len(expected))) == expected
    if expected:
        assert list_fillings(cage, variant, len(expected) - 1) is None
    clue = (cage.target, cage.operator, cage.cells, variant)
    assert has_at_most(len(expected), *clue)
    assert not expected or not has_at_most(len(expected) - 1, *clue)
    assert fillings_in(whole_table(cage, variant)) == expected
    empty_grid = filled_with(0, variant.size, variant.size)
    assert fillings_in(narrowed_table(cage, variant, empty_grid)) == expected
    for share in (0, 0.3, 0.6, 1):
        digits = [(1 + rng.below(variant.size)) * (rng.fraction() < share) for _ in cage.cells]
        can = any(all(d in (0, e) for d, e in zip(digits, it, strict=True)) for it in expected)
        assert can_make_target(cage, variant, digits) == can


@settings(max_examples=80)
@given(cages(max_size=5, largest_cage=5) | cages(max_size=4, largest_cage=6) | cages(20, 3), dice)
def test_a_classic_cage_has_the_fillings_of_brute_force(drawn, rng):
    cage, size = drawn
    check_against_brute_force(cage, classic(size), rng)


@pytest.mark.parametrize("operator", Operator)
@settings(max_examples=30)
@given(st.data(), dice)
def test_any_operator_and_variant_has_the_fillings_of_brute_force(operator, data, rng):
    drawn = variant_cages(operator, 6, largest_cage=4) | variant_cages(operator, 4, largest_cage=5)
    check_against_brute_force(*data.draw(drawn), rng)


def test_where_a_cage_lies_in_its_box_decides_its_repeats():
    boxed = Variant((1, 2, 3, 4), (2, 2))
    astride = tuple((row + 1, column) for row, column in ELBOW)
    for cells, fillings in ((ELBOW, []), (astride, [(2, 1, 1)])):
        assert fillings_in(whole_table(Cage(4, Operator.ADD, cells), boxed)) == fillings


def test_a_digit_repeats_round_a_corner_but_not_in_a_line():
    assert list_fillings(Cage(4, Operator.ADD, ELBOW), classic(4), 9) == [(2, 1, 1)]
    assert list_fillings(Cage(4, Operator.ADD, ((0, 0), (0, 1), (0, 2))), classic(4), 9) == []


def test_a_filling_that_suits_two_hidden_operators_is_listed_once():
    cage = Cage(2, Operator.HIDDEN, ((0, 0), (0, 1)))
    assert list_fillings(cage, classic(4), 99) == [(1, 2), (1, 3), (2, 1), (2, 4), (3, 1), (4, 2)]


@pytest.mark.parametrize(
    "cage",
    [
        Cage(4200, Operator.ADD, tuple(all_cells(20, 20))),
        Cage(math.factorial(20) ** 20, Operator.MULTIPLY, tuple(all_cells(20, 20))),
        Cage(1500, Operator.HIDDEN, tuple(all_cells(12, 12))),
        Cage(210, Operator.ADD, tuple(all_cells(1, 20))),
    ],
    ids=["sum", "product", "hidden", "row"],
)
def test_a_huge_cage_is_not_listed(cage):
    assert list_fillings(cage, classic(20), 10_000) is None


@given(cages(max_size=5, largest_cage=9))
def test_capacity_is_the_most_cells_with_no_more_than_k_in_a_line(drawn):
    cells = drawn[0].cells
    busiest_line = {
        part: max(line.count(place) for line in zip(*part, strict=True) for place in line)
        for count in range(1, len(cells) + 1)
        for part in combinations(cells, count)
    }
    assert shape_of(cells, classic(5)).capacity == tuple(
        max(len(part) for part, most in busiest_line.items() if most <= k)
        for k in range(1, busiest_line[cells] + 1)
    )
