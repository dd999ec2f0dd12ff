"""The generator's quick ways give just what the tutor's rounds do."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.generator.cutter import Cutter, usage
from kenken_tui.core.kenken.generator.settling import sprint
from kenken_tui.core.kenken.generator.sieves import Sieves
from kenken_tui.core.kenken.generator.verdicts import Judge
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading.reasoner import Reasoner
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import never
from tests.core.kenken.random_puzzles import solved_puzzles


def knowledge(board):
    return board.digits, board.candidates, board.lacking, board.live, board.allowed


def first_draft(recipe, seed):
    cutter = Cutter(recipe, SeededRandom(seed))
    cages = cutter.cut(all_cells(recipe.size, recipe.size), usage([]))
    return Puzzle(recipe.size, tuple(cages)), cutter.solution


def assert_sprints_as_it_climbs(puzzle):
    empty, sieves = Board.empty(puzzle, never), Sieves()
    climber, sprinter = Reasoner(empty, never), Reasoner(empty, never)
    for level in Level:
        climber.climb(level)
        sprint(sprinter, level, sieves)
        assert knowledge(sprinter.board) == knowledge(climber.board)


@settings(max_examples=60)
@given(solved_puzzles(max_size=7))
def test_a_sprint_ends_where_a_climb_does(solved):
    assert_sprints_as_it_climbs(solved[0])


def test_a_sprint_passes_over_a_vast_cage():
    puzzle, solution = first_draft(Recipe(8, Level.EASY), 1)
    cells = [cell for cage in puzzle.cages[:3] for cell in cage.cells]
    vast = Cage(sum(solution[row][column] for row, column in cells), Operator.ADD, tuple(cells))
    puzzle = Puzzle(8, (vast, *puzzle.cages[3:]))
    assert Board.empty(puzzle, never).tables[0] is None
    assert_sprints_as_it_climbs(puzzle)


@settings(max_examples=40)
@given(st.integers(5, 8), st.integers())
def test_a_fiendish_draft_gets_the_same_verdict_either_way(size, seed):
    puzzle, solution = first_draft(Recipe(size, Level.FIENDISH), seed)
    slow, quick = (
        Judge(solution, Level.FIENDISH, never, sieves).verdict(puzzle)
        for sieves in (None, Sieves())
    )
    assert (quick.fit, quick.resistance) == (slow.fit, slow.resistance)
    assert knowledge(quick.board) == knowledge(slow.board)


@pytest.mark.parametrize(
    ("recipe", "rounds"),
    [(Recipe(4, Level.EXPERT), 140), (Recipe(6, Level.HARD, "+-"), 149)],
    ids=str,
)
def test_a_metered_search_spends_the_rounds_that_it_always_has(recipe, rounds):
    """They decide which seeds are refused."""
    asked = count()
    generate(recipe, 1, stop=lambda: next(asked) < 0)
    assert next(asked) == rounds
