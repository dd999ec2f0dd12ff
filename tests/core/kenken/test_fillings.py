import math
from itertools import combinations

import pytest
from hypothesis import given, settings

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.fillings import list_fillings
from kenken_tui.core.kenken.fillings.cache import WeighedCache
from kenken_tui.core.kenken.fillings.dense import count_fillings, dense_index
from kenken_tui.core.kenken.fillings.shape import shape_of
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.variant import classic
from tests.core.kenken.random_puzzles import brute_force_fillings, cages

ELBOW = ((0, 0), (0, 1), (1, 0))


@settings(max_examples=200)
@given(cages(max_size=6, largest_cage=5) | cages(max_size=4, largest_cage=6) | cages(20, 3))
def test_fillings_are_those_of_brute_force_and_the_limit_is_exact(drawn):
    cage, size = drawn
    expected = brute_force_fillings(cage, classic(size))
    assert list(list_fillings(cage, classic(size), len(expected))) == expected
    if expected:
        assert list_fillings(cage, classic(size), len(expected) - 1) is None


@settings(max_examples=130)
@given(cages(max_size=6, largest_cage=5) | cages(20, 3))
def test_a_dense_index_holds_the_fillings_of_brute_force(drawn):
    cage, size = drawn
    question = cage.target, cage.operator, cage.cells, classic(size)
    if cage.operator not in "+*" or (cage.operator, cage.target) == ("*", 0):
        assert dense_index(cage, classic(size)) is None
        return
    index, expected = dense_index(cage, classic(size)), brute_force_fillings(cage, classic(size))
    fillings = [
        tuple(digit for having in index for digit, some in enumerate(having) if some >> bit & 1)
        for bit in members(sum(index[0]))
    ]
    assert fillings == expected
    assert count_fillings(*question) == len(expected)


def test_a_digit_repeats_round_a_corner_but_not_in_a_line():
    assert list_fillings(Cage(4, Operator.ADD, ELBOW), classic(4), 9) == ((2, 1, 1),)
    assert list_fillings(Cage(4, Operator.ADD, ((0, 0), (0, 1), (0, 2))), classic(4), 9) == ()


def test_a_filling_that_suits_two_hidden_operators_is_listed_once():
    cage = Cage(2, Operator.HIDDEN, ((0, 0), (0, 1)))
    assert list_fillings(cage, classic(4), 99) == ((1, 2), (1, 3), (2, 1), (2, 4), (3, 1), (4, 2))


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
def test_a_vast_cage_is_not_listed(cage):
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


def test_the_cache_never_outgrows_its_capacity():
    cache = WeighedCache(capacity=10)
    cache.keep("first", 1, weight=6)
    cache.keep("second", 2, weight=4)
    assert (cache["first"], cache["second"]) == (1, 2)
    cache.keep("third", 3, weight=1)
    assert cache["third"] == 3
    with pytest.raises(KeyError):
        cache["first"]
    assert cache.keep("too heavy", 4, weight=11) == 4
    with pytest.raises(KeyError):
        cache["too heavy"]
