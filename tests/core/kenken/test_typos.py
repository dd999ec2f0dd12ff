"""The typo finder, against trying every change with a brute-force solver."""

from dataclasses import replace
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
from kenken_tui.core.kenken.variant import classic
from kenken_tui.core.seeded_random import SeededRandom
from tests.core.kenken.random_puzzles import dice, solved_puzzles, with_false_clue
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


def solutions(cages, squares=SQUARES):
    return sum(
        all(
            makes_target(cage, classic(len(grid)), [grid[r][c] for r, c in cage.cells])
            for cage in cages
        )
        for grid in squares
    )


@settings(max_examples=50)
@given(solved_puzzles(min_size=3, max_size=3, largest_cage=3), dice)
def test_every_cage_that_a_slip_mends_is_named_or_else_a_least_conflict(solved, dice):
    puzzle = with_false_clue(with_false_clue(with_false_clue(solved[0], dice), dice), dice)
    counts = {
        meant: min(2, solutions(repaired(puzzle, meant).cages))
        for cage in puzzle.cages
        for meant in likely_corrections(cage, puzzle)
    }
    diagnosis = diagnose(puzzle)
    named = [suspect.cage for suspect in diagnosis.suspects]
    if solutions(puzzle.cages):
        assert (diagnosis.status is Status.NONE, named) == (False, [])
    elif fewest := min(filter(None, counts.values()), default=0):
        mended = {meant.cells for meant, count in counts.items() if count == fewest}
        assert {cage.cells for cage in named} == mended
        assert {counts[suspect.repair] for suspect in diagnosis.suspects} == {fewest}
    else:
        assert not diagnosis.repairs
        assert not solutions(named)
        assert all(solutions(set(named) - {cage}) for cage in named)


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
    assert (diagnosis.repairs, solutions(named, squares)) == ([], 0)
    assert all(solutions(named - {cage}, squares) for cage in named)


def test_a_neighbouring_digit_is_a_likelier_slip_than_a_distant_one():

    typed = Cage(7, Operator.ADD, ((0, 0), (0, 1)))
    weights = {meant.clue: weight for meant, weight in likely_corrections(typed, KK4X4).items()}
    assert weights["6+"] > weights["4+"]
