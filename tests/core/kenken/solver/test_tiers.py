"""Each tier, and each of the SAT tier's encodings, finds just the solutions of brute force."""

from contextlib import ExitStack
from itertools import product
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.grid import filled_with
from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.kenken.solver import sat, search
from kenken_tui.core.kenken.solver.prospects import first_prospects
from kenken_tui.core.kenken.solver.sat import binary, clues, equations, unary
from kenken_tui.core.kenken.solver.sat.formula import Formula
from kenken_tui.core.stopping import never
from tests.core.kenken.random_puzzles import brute_force, puzzles

small_puzzles = puzzles(max_size=4, largest_cage=8) | puzzles(5, 5, largest_cage=4)

# The most fillings to list, and limits lowered so that small cages are treated as big ones.
ENCODINGS = {
    "tables": (10_000, []),
    "some cages unlisted": (6, []),
    "digit sets": (0, []),
    "unary totals": (0, [(clues, "_MOST_DIGIT_SETS", 1)]),
    "binary totals": (0, [(clues, "_MOST_DIGIT_SETS", 1), (equations, "_WIDEST_UNARY", 0)]),
}


def prospects_of(puzzle, most_fillings):
    return first_prospects(puzzle, filled_with(0, puzzle.size, puzzle.size), most_fillings, never)


@settings(max_examples=100)
@given(small_puzzles)
def test_the_search_finds_every_solution_once(puzzle):
    prospects = prospects_of(puzzle, 10_000)
    found = search.solutions(prospects, Budget(), never) if prospects else []
    assert sorted(found) == brute_force(puzzle)


@pytest.mark.parametrize("encoding", ENCODINGS)
@settings(max_examples=40)
@given(puzzle=small_puzzles)
def test_the_sat_tier_finds_every_solution_once(encoding, puzzle):
    most_fillings, limits = ENCODINGS[encoding]
    prospects = prospects_of(puzzle, most_fillings)
    with ExitStack() as stack:
        for limit in limits:
            stack.enter_context(patch.object(*limit))
        found = sat.solutions(prospects, never) if prospects else []
        assert sorted(found) == brute_force(puzzle)


def require_in_unary(formula, terms, total):
    numbers = [unary.between(formula, min(cases), max(cases)) for cases in terms]
    for number, cases in zip(numbers, terms, strict=True):
        unary.tie(formula, number, cases)
    unary.total(formula, numbers, total, total)


@pytest.mark.parametrize("require", [require_in_unary, binary.require_total])
@given(
    values=st.lists(st.sets(st.integers(-9, 20), min_size=1, max_size=4), min_size=1, max_size=5),
    above_least=st.integers(0, 40),
)
def test_a_total_allows_just_the_values_that_add_up_to_it(require, values, above_least):
    total = sum(map(min, values)) + above_least
    formula = Formula(never)
    literals = [{value: formula.variable() for value in term} for term in values]
    for term in literals:
        formula.exactly_one(list(term.values()))
    require(formula, [{value: [lit] for value, lit in term.items()} for term in literals], total)
    found = []
    while model := formula.satisfy():
        chosen = [(value, lit) for term in literals for value, lit in term.items() if lit in model]
        found.append(tuple(value for value, _ in chosen))
        formula.add(*(-lit for _, lit in chosen))
    assert sorted(found) == sorted(each for each in product(*values) if sum(each) == total)
