"""The typo finder, against trying every change with a brute-force solver."""

from dataclasses import replace
from functools import partial
from itertools import permutations
from operator import eq

import pytest
from hypothesis import given, settings

import kenken_tui
from kenken_tui.core.errors import StoppedError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, makes_target
from kenken_tui.core.kenken.solver import Status
from kenken_tui.core.kenken.typos import count_solutions, likely_corrections, repaired
from kenken_tui.core.kenken.variant import Variant, classic, killer
from kenken_tui.core.seeded_random import SeededRandom
from tests.core.kenken.random_puzzles import (
    dice,
    random_puzzle,
    solved_puzzles,
    solved_variant_puzzles,
    with_false_clue,
)
from tests.written_puzzles import KK4X4, sample


def latin_squares(size):
    squares = [()]
    for _ in range(size):
        squares = [
            (*rows, row)
            for rows in squares
            for row in permutations(range(1, size + 1))
            if not any(any(map(eq, row, above)) for above in rows)
        ]
    return squares


SQUARES = latin_squares(3)


def diagnose(puzzle):
    return count_solutions(puzzle).with_suspects(puzzle)


def solutions(cages, variant, squares=SQUARES):
    def holds(cage, grid):
        digits = [grid[row][column] for row, column in cage.cells]
        return makes_target(cage, variant, digits)

    return sum(all(holds(cage, grid) for cage in cages) for grid in squares)


def without_repeats(puzzle):
    """The squares that keep the puzzle's rule on repeats, which no typo changes."""
    return [
        grid
        for grid in SQUARES
        if all(grid[r][c] != grid[y][x] for (r, c), peers in puzzle.peers.items() for y, x in peers)
    ]


@settings(max_examples=50)
@given(solved_puzzles(3, 3, largest_cage=3) | solved_variant_puzzles(3, 3, largest_cage=3), dice)
def test_every_cage_that_a_slip_mends_is_named_or_else_a_least_conflict(solved, dice):
    puzzle = with_false_clue(with_false_clue(with_false_clue(solved[0], dice), dice), dice)
    count = partial(solutions, variant=puzzle.variant, squares=without_repeats(puzzle))
    counts = {
        meant: min(2, count(repaired(puzzle, meant).cages))
        for cage in puzzle.cages
        for meant in likely_corrections(cage, puzzle)
    }
    diagnosis = diagnose(puzzle)
    named = [suspect.cage for suspect in diagnosis.suspects]
    if count(puzzle.cages):
        assert (diagnosis.status is Status.NONE, named) == (False, [])
    elif fewest := min(filter(None, counts.values()), default=0):
        mended = {meant.cells for meant, found in counts.items() if found == fewest}
        assert {cage.cells for cage in named} == mended
        assert {counts[suspect.repair] for suspect in diagnosis.suspects} == {fewest}
    else:
        assert not diagnosis.repairs
        assert not count(named)
        assert all(count(set(named) - {cage}) for cage in named)


@pytest.mark.parametrize("typed", ["121*", "130*", "210*", "12*", "20*", "1220*", "120+"])
def test_a_slip_is_a_digit_changed_swapped_lost_or_added_or_another_operator(typed):
    puzzle = kenken_tui.generate(6, seed=1)
    cells = ((0, 0), (0, 1), (0, 2))
    slip = Cage(int(typed[:-1]), Operator(typed[-1]), cells)
    assert Cage(120, Operator.MULTIPLY, cells) in likely_corrections(slip, puzzle)


@pytest.mark.parametrize("hidden", [False, True])
def test_the_mistyped_cage_of_a_large_puzzle_comes_first(hidden):
    puzzle = kenken_tui.generate(7, hide_operators=hidden, seed=3)
    cage = next(cage for cage in puzzle.cages if len(cage.cells) == 3 and cage.target % 10)
    first = diagnose(repaired(puzzle, replace(cage, target=cage.target - 1))).suspects[0]
    assert (first.repair, first.is_unique) == (cage, True)


def test_a_diagnosis_reads_as_a_sentence():
    several = diagnose(formats.read(sample("two-solutions.txt")).puzzle)
    assert str(several) == "several solutions: two differ at (1,1), (1,2), (2,1) and (2,2)"
    twice = formats.read("2\n1 (1,1)\n1 (1,2)\n2 (2,1)\n2 (2,2)").puzzle
    assert str(diagnose(twice)).endswith("cannot both hold")


def test_the_search_can_be_stopped():
    puzzle = repaired(KK4X4, replace(KK4X4.cages[4], target=18))
    with pytest.raises(StoppedError):
        count_solutions(puzzle).with_suspects(puzzle, lambda: True)


def test_two_typos_give_a_conflict_that_needs_each_of_its_cages():
    puzzle = kenken_tui.generate(4, "hard", seed=150)
    dice = SeededRandom(150)
    puzzle = with_false_clue(with_false_clue(puzzle, dice), dice)
    diagnosis = diagnose(puzzle)
    named = {suspect.cage for suspect in diagnosis.suspects}
    squares = latin_squares(4)
    assert (diagnosis.repairs, solutions(named, classic(4), squares)) == ([], 0)
    assert all(solutions(named - {cage}, classic(4), squares) for cage in named)


def test_a_neighbouring_digit_is_a_likelier_slip_than_a_distant_one():
    typed = Cage(7, Operator.ADD, ((0, 0), (0, 1)))
    weights = {meant.clue: weight for meant, weight in likely_corrections(typed, KK4X4).items()}
    assert weights["6+"] > weights["4+"]


def corrections(clue, variant, operators=(Operator.ADD,)):
    """For a clue on the first two cells, in a puzzle whose other clues use these operators."""
    puzzle, _ = random_puzzle(variant.size, SeededRandom(1), operators=operators, variant=variant)
    typed = Cage(int(clue[:-1]), Operator(clue[-1]), ((0, 0), (0, 1)))
    return {meant.clue for meant in likely_corrections(typed, puzzle)}


def test_a_killer_is_mended_with_sums_only():
    variant = killer((1, 2, 3, 4))
    assert corrections("3+", variant) == {"4+", "5+", "6+", "7+"}
    assert corrections("3*", variant) == {"3+"}


def test_a_target_may_be_negative_or_zero_only_where_the_digits_allow():
    assert {"-1+", "0+"} <= corrections("1+", Variant((-1, 0, 1, 2)))
    assert {"2+", "-3+"} <= corrections("-2+", Variant((-2, -1, 0, 2)))
    assert "0x" in corrections("10*", Variant((0, 1, 2, 3)))
    assert not {"-1-", "0-"} & corrections("1-", classic(4))


def test_an_unusual_operator_is_suggested_only_where_the_puzzle_uses_it():
    assert "1%" not in corrections("1/", classic(4))
    assert "1%" in corrections("1/", classic(4), [Operator.MODULO])


def test_a_mistyped_sum_in_a_killer_is_found():
    puzzle = formats.read(sample("family/killer.txt")).puzzle
    cage = puzzle.cages[0]
    diagnosis = diagnose(repaired(puzzle, replace(cage, target=cage.target - 1)))
    assert cage in [suspect.repair for suspect in diagnosis.suspects]
