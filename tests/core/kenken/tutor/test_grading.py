"""Levels and hints come from one reasoner, and agree."""

import pytest
from hypothesis import given, settings

from kenken_tui.core.kenken.tutor import explain, grade
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading import TIERS_UP_TO
from kenken_tui.core.kenken.tutor.reasoner import Reasoner
from kenken_tui.core.kenken.variant import Variant, classic, killer
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import never
from tests.core.kenken.random_puzzles import dice, random_puzzle, solved_variant_puzzles
from tests.core.kenken.tutor.positions import hard_puzzles, hints_of

VARIANTS = [classic(5), Variant((-2, -1, 0, 1, 3)), killer((0, 1, 2, 3, 4, 5))]


def highest_level(steps):
    return max((step.level for step in steps), key=lambda level: level.rank)


@pytest.mark.parametrize("variant", VARIANTS, ids=["classic", "negative", "killer"])
def test_a_puzzles_level_is_the_highest_that_its_hints_use(variant):
    """Random puzzles, until each level above easy has been met twice."""
    rng, wanted = SeededRandom(0), 2 * list(Level)[1:]
    while wanted:
        puzzle, _ = random_puzzle(variant.size, rng, cage_sizes=(2, 3, 3, 4), variant=variant)
        if (level := grade(puzzle)) in wanted:
            wanted.remove(level)
            explanation = explain(puzzle)
            assert level == explanation.level == highest_level(explanation.steps)


def test_so_it_is_for_the_hardest_puzzles():
    for puzzle in hard_puzzles():
        steps = [step for _, hint in hints_of(puzzle) for step in hint.steps]
        assert grade(puzzle) == highest_level(steps)


@settings(max_examples=20)
@given(solved_variant_puzzles(min_size=5, max_size=6), dice)
def test_any_order_of_techniques_sticks_at_the_same_board(solved, dice):
    """Looking again only where something has changed misses nothing either."""
    empty, tiers = Board.empty(solved[0], never), TIERS_UP_TO[Level.EXPERT]
    in_order, shuffled = Reasoner(empty, never), Reasoner(empty, never)
    in_order.run(tiers)
    shuffled.run(dice.shuffled(tiers))
    assert in_order.board.options() == shuffled.board.options()
    assert in_order.board.live == shuffled.board.live
    in_order.run(TIERS_UP_TO[Level.FIENDISH])
    assert not Reasoner(in_order.board, never).advance(TIERS_UP_TO[Level.FIENDISH])
