"""Levels and hints come from one reasoner, and agree."""

import pytest
from hypothesis import given, settings

from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.tutor import explain, grade
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading import TIERS_UP_TO
from kenken_tui.core.kenken.tutor.reasoner import Reasoner
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import never
from tests.core.kenken.random_puzzles import dice, random_puzzle, solved_variant_puzzles, variants
from tests.core.kenken.tutor.positions import hard_puzzles, hints_of


def highest_level(steps):
    return max((step.level for step in steps), key=lambda level: level.rank)


@settings(max_examples=25)
@given(solved_variant_puzzles(min_size=3, max_size=5, largest_cage=3))
def test_a_puzzles_level_is_the_highest_that_its_hints_use(solved):
    explanation = explain(solved[0])
    assert grade(solved[0]) == explanation.level == highest_level(explanation.steps)


@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT, Level.FIENDISH])
@pytest.mark.parametrize("options", [{"digits": "-2,-1,0,1,2,3"}, {"killer": True}], ids=str)
def test_so_it_is_for_each_level_of_a_variant(level, options):
    puzzle = generate(Recipe(6, level, **options), 0)
    assert grade(puzzle) == highest_level(explain(puzzle).steps) == level


def test_so_it_is_for_the_hardest_puzzles():
    for puzzle in hard_puzzles():
        steps = [step for _, hint in hints_of(puzzle) for step in hint.steps]
        assert grade(puzzle) == highest_level(steps)


@settings(max_examples=15)
@given(variants(min_size=5, max_size=7), dice)
def test_any_order_of_techniques_sticks_at_the_same_board(variant, dice):
    operators = [Operator.ADD, Operator.SUBTRACT]
    puzzle, _ = random_puzzle(
        variant.size, dice, cage_sizes=(2, 3), operators=operators, variant=variant
    )
    empty, tiers = Board.empty(puzzle, never), TIERS_UP_TO[Level.EXPERT]
    in_order, shuffled = Reasoner(empty, never), Reasoner(empty, never)
    in_order.run(tiers)
    shuffled.run(dice.shuffled(tiers))
    assert in_order.board.options() == shuffled.board.options()
    assert in_order.board.live == shuffled.board.live
