"""The generator's fast loop ends just where the tutor's reasoning does."""

import pytest
from hypothesis import given, settings

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.generator.cutter import Cutter, usage
from kenken_tui.core.kenken.generator.propagation import Propagator
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading import reason_up_to
from kenken_tui.core.kenken.tutor.reasoner import Reasoner
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import never
from tests.core.kenken.random_puzzles import solved_variant_puzzles


def assert_ends_where_the_tutor_does(puzzle):
    propagator = Propagator(puzzle.variant)
    grid = propagator.grid
    reasoner = Reasoner(Board.empty(puzzle, never), never)
    for level in (Level.EASY, Level.NORMAL, Level.HARD):
        reason_up_to(reasoner, level)
        candidates = propagator.propagate(puzzle.cages, grid.everything, level)
        by_cell = [candidates >> offset & grid.every_digit for offset in grid.offset.values()]
        assert by_cell == reasoner.board.options()


@settings(max_examples=50)
@given(solved_variant_puzzles(max_size=6))
def test_for_any_variant(solved):
    assert_ends_where_the_tutor_does(solved[0])


@pytest.mark.parametrize("killer", [False, True])
def test_for_large_drafts_which_need_pairs_and_boxes(killer):
    recipe = Recipe(9, Level.EXPERT, killer=killer)
    for seed in range(8):
        cages = Cutter(recipe, SeededRandom(seed)).cut(all_cells(9, 9), usage([]))
        assert_ends_where_the_tutor_does(Puzzle(9, tuple(cages), recipe.variant))
