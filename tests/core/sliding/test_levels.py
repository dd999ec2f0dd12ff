from itertools import pairwise

import pytest

from kenken_tui.core.game import Game, Help
from kenken_tui.core.level import Level
from kenken_tui.core.sliding.levels import (
    LEVEL_SPECS,
    deal_recipe_or_level,
    level_of,
    most_slides_for,
    stars_for,
)
from kenken_tui.core.sliding.rules import RULES


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.FIENDISH])
def test_a_graded_deal_has_a_par_of_its_level(level):
    puzzle, route = deal_recipe_or_level(level, 1)
    assert Game(RULES, puzzle, route.moves).is_won
    assert level_of(len(route.moves)) is level


def test_the_levels_leave_no_par_out():
    assert all(a.pars.stop == b.pars.start for a, b in pairwise(LEVEL_SPECS.values()))
    assert (level_of(1), level_of(5000)) == (Level.EASY, Level.FIENDISH)


@pytest.mark.parametrize(
    ("slides", "help_used", "stars"),
    [(43, (), 3), (44, (), 2), (71, (), 2), (72, (), 1), (17, [Help.HINT], 2), (17, [*Help], 1)],
)
def test_stars_for_a_par_of_17(slides, help_used, stars):
    assert stars_for(slides, 17, help_used) == stars


def test_a_par_on_the_border_belongs_to_the_level_that_deals_it():
    for level, spec in LEVEL_SPECS.items():
        assert level_of(spec.pars[0]) is level_of(spec.pars[-1]) is level


def test_three_stars_allow_fewer_slides_than_two():
    assert (most_slides_for(3, 17), most_slides_for(2, 17)) == (43, 71)
