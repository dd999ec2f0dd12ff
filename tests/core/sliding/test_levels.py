from itertools import pairwise
from statistics import median

import pytest

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.game import Game, Help
from kenken_tui.core.kenken.level import Level
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.averages import UNFINISHED, average_of, best_average_of, fine_time
from kenken_tui.core.sliding.dealer import deal
from kenken_tui.core.sliding.levels import GRADINGS, level_of, make_deal, most_slides_for, stars_for
from kenken_tui.core.sliding.notation import designs
from kenken_tui.core.sliding.race import RACE_RECIPE, RACE_RULES, Match, timetable_for
from kenken_tui.core.sliding.rules import RULES


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.FIENDISH])
def test_a_graded_deal_has_a_par_of_its_level(level):
    puzzle, route = make_deal(level, 1)
    assert Game(RULES, puzzle, route.moves).is_won
    assert level_of(len(route.moves)) is level


def test_the_levels_leave_no_par_out():
    assert all(a.pars.stop == b.pars.start for a, b in pairwise(GRADINGS.values()))
    assert (level_of(1), level_of(5000)) == (Level.EASY, Level.FIENDISH)


@pytest.mark.parametrize(
    ("slides", "help_used", "stars"),
    [(43, (), 3), (44, (), 2), (71, (), 2), (72, (), 1), (17, [Help.HINT], 2), (17, [*Help], 1)],
)
def test_stars_for_a_par_of_17(slides, help_used, stars):
    assert stars_for(slides, 17, help_used) == stars


def test_in_a_race_the_pattern_counts_only_in_the_centre():
    puzzle = notation.read("RGBWW/YOPWW/CRGWW/WWWWW/WWWW.:RGB/YOP/CRG")
    assert (Game(RULES, puzzle).is_won, Game(RACE_RULES, puzzle).is_won) == (True, False)


def test_the_computer_wins_at_a_pace_that_rises_with_its_strength():
    puzzles = [deal(RACE_RECIPE, seed) for seed in range(3)]
    tables = {level: [timetable_for(each, level, 0) for each in puzzles] for level in Level}
    for puzzle, table in zip(puzzles, tables[Level.EASY], strict=True):
        assert Game(RACE_RULES, puzzle, table.moves).is_won
        assert (table.made_by(0), table.made_by(table.times[4])) == (0, 5)
    times = [median(table.times[-1] for table in tables[level]) for level in Level]
    assert times == sorted(times, reverse=True)
    assert times[0] > 120 > 20 < times[-1]


def test_a_match_is_the_best_of_five():
    match = Match(Level.EASY, 7, (True, False, False, True))
    assert not match.is_over
    assert (match.after(False).is_over, match.after(False).score) == (True, (2, 3))


def test_an_average_drops_the_best_and_the_worst():
    assert average_of(5, [1, 2, 3, 4]) is None
    assert average_of(5, [0, 1, 20, 30, 40, UNFINISHED]) == 30
    assert average_of(5, [1, 2, 3, UNFINISHED, UNFINISHED]) == UNFINISHED
    assert best_average_of(5, [9, 1, 2, 3, 4, 5, 70, 80]) == 3


def test_times_are_given_to_a_hundredth():
    times = 7.254, 59.996, 67.2, UNFINISHED, None
    assert [*map(fine_time, times)] == ["7.25", "1:00.00", "1:07.20", "DNF", "-"]


@pytest.mark.parametrize(
    ("text", "is_design"),
    [
        *((text, True) for text in ("PCP/CWC", "pcp/cwc", "RG", "RX/GB", "My own=rg", "a=b=RG")),
        *((text, False) for text in ("heart", "crop", "art/bud", "../", "a=b.txt", "", "3x3")),
    ],
)
def test_a_design_is_told_from_a_name_or_a_path(text, is_design):
    assert designs.looks_like_design(text) == is_design


def test_a_design_is_shared_with_its_name():
    design = designs.read_design(" Ann's  花 = pcp/CWC")
    assert designs.write_design(design) == "Ann%27s%20%E8%8A%B1=PCP/CWC"
    assert designs.read_design("PCP/CWC").name == "design"


@pytest.mark.parametrize("name", ["Easy", "classic", "3x3", "a=b", "n" * 25])
def test_a_design_cannot_take_a_name_that_means_something_else(name):
    with pytest.raises(PuzzleError, match="name"):
        designs.read_design(f"{name}=RG")


def test_the_next_rival_is_stronger_only_after_a_won_match():
    won, lost = (Match(Level.NORMAL, 7, (it, not it, it, it)) for it in (True, False))
    assert (won.next_strength, lost.next_strength) == (Level.HARD, Level.NORMAL)
    assert Match(Level.FIENDISH, 7, won.rounds).next_strength is Level.FIENDISH


def test_a_par_on_the_border_belongs_to_the_level_that_deals_it():
    for level, spec in GRADINGS.items():
        assert level_of(spec.pars[0]) is level_of(spec.pars[-1]) is level


def test_three_stars_allow_fewer_slides_than_two():
    assert (most_slides_for(3, 17), most_slides_for(2, 17)) == (43, 71)
