"""The search, and each of the SAT solver's encodings, finds just the solutions of brute force."""

from contextlib import ExitStack
from dataclasses import replace
from itertools import product
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.solver import sat
from kenken_tui.core.kenken.solver.exact_cover import ExactCover
from kenken_tui.core.kenken.solver.sat import clues, sums
from kenken_tui.core.kenken.solver.sat.arithmetic import add_arithmetic
from kenken_tui.core.kenken.solver.sat.board import SatBoard
from kenken_tui.core.kenken.solver.sat.formula import Formula
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.stopping import never
from tests.core.kenken.random_puzzles import (
    brute_force,
    brute_force_fillings,
    dice,
    puzzles,
    random_puzzle,
    variants,
)

# The most fillings to list, and limits lowered so that small cages are treated as big ones.
ENCODINGS = {
    "tables": (10_000, []),
    "house totals": (0, [(sat, "_STEPS_WITHOUT_TOTALS", 0)]),
    "some cages unlisted": (6, []),
    "digit sets": (0, []),
    "arithmetic in unary": (0, [(clues, "_MOST_DIGIT_SETS", 0)]),
    "arithmetic in binary": (0, [(clues, "_MOST_DIGIT_SETS", 0), (sums, "_WIDEST_UNARY", 0)]),
}


def by_search(puzzle):
    cover = ExactCover(puzzle, None, 10_000, never)
    return sorted(cover.solutions(Budget())) if cover.may_have_solution else []


def by_sat(puzzle, encoding):
    most_fillings, limits = ENCODINGS[encoding]
    cover = ExactCover(puzzle, None, most_fillings, never)
    with ExitStack() as stack:
        for limit in limits:
            stack.enter_context(patch.object(*limit))
        return sorted(sat.solutions(cover, never)) if cover.may_have_solution else []


def check_every_method(puzzle):
    expected = brute_force(puzzle)
    assert by_search(puzzle) == expected
    for encoding in ENCODINGS:
        assert by_sat(puzzle, encoding) == expected, encoding


@settings(max_examples=15)
@given(puzzles(max_size=4, largest_cage=8) | puzzles(5, 5, largest_cage=4))
def test_every_solution_of_a_classic_puzzle_is_found_once(puzzle):
    check_every_method(puzzle)


@pytest.mark.parametrize("operator", Operator)
@settings(max_examples=10)
@given(variants(3, 4), dice)
def test_every_solution_is_found_once_with_any_operator_and_variant(operator, variant, rng):
    puzzle, _ = random_puzzle(
        variant.size, rng, cage_sizes=(2, 2, 3, 4), operators=operator.meanings, variant=variant
    )
    first, *others = (
        replace(cage, operator=operator) if cage.operator in operator.meanings else cage
        for cage in puzzle.cages
    )
    first = replace(first, target=rng.choice([first.target] * 3 + [0, -first.target, 1]))
    check_every_method(replace(puzzle, cages=(first, *others)))


@pytest.mark.parametrize("operator", [it for it in Operator if it is not Operator.HIDDEN])
@pytest.mark.parametrize("values", [(-2, 0, 1), (-1, 1, 2), (0, 1, 3)])
def test_the_clauses_for_arithmetic_mind_signs_and_zeros(operator, values):
    variant, cells = Variant(values), list(all_cells(3, 3))
    elbow = ((0, 0), (0, 1), (1, 0))
    others = [Cage(0, Operator.ADD, (cell,)) for cell in cells if cell not in elbow]
    for target in range(-2, 4):
        cage = Cage(target, operator, elbow)
        puzzle = Puzzle(3, (cage, *others), variant)
        board = SatBoard(Formula(never), puzzle, {cell: {1, 2, 3} for cell in cells})
        add_arithmetic(board, cage, operator)
        found = {tuple(grid[r][c] for r, c in elbow) for grid in board.grids(Budget())}
        assert sorted(found) == brute_force_fillings(cage, variant)


@pytest.mark.parametrize("widest_unary", [0, 1000], ids=["binary", "unary"])
@settings(max_examples=30)
@given(
    values=st.lists(st.sets(st.integers(-9, 20), min_size=1, max_size=4), min_size=1, max_size=5),
    above_least=st.integers(0, 40),
)
def test_a_sum_allows_just_the_values_that_add_up_to_it(widest_unary, values, above_least):
    total = sum(map(min, values)) + above_least
    formula = Formula(never)
    literals = [{value: formula.variable() for value in term} for term in values]
    for term in literals:
        formula.exactly_one(list(term.values()))
    terms = [{value: [literal] for value, literal in term.items()} for term in literals]
    with patch.object(sums, "_WIDEST_UNARY", widest_unary):
        sums.require_sum(formula, terms, total)
    found = []
    while model := formula.satisfy(Budget()):
        chosen = [(value, lit) for term in literals for value, lit in term.items() if lit in model]
        found.append(tuple(value for value, _ in chosen))
        formula.add(*(-lit for _, lit in chosen))
    assert sorted(found) == sorted(each for each in product(*values) if sum(each) == total)
