from datetime import date

import pytest

from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.record_tags import recipe_tags
from kenken_tui.core.record import CLASSIC, Kind, Record, streak, variant_label

TODAY = date(2026, 3, 10)


@pytest.mark.parametrize(
    ("days_won", "length"),
    [
        ((), 0),
        ((8, 9, 10), 3),
        ((8, 9), 2),
        ((7, 8), 0),
        ((7, 9, 10), 2),
        ((10, 11), 2),
        ((10, 11, 12), 3),
    ],
)
def test_a_streak_runs_up_to_today_or_yesterday(days_won, length):
    assert streak(lambda day: day.day in days_won, TODAY) == length


def test_a_game_is_known_by_its_name_or_else_its_day_or_its_file():
    known = [{"name": "Mine", "daily": TODAY}, {"daily": TODAY, "late": True}, {"source": "a.txt"}]
    origins = [Record(Kind.KENKEN, "4x4", **fields).origin for fields in known]
    assert origins == ["Mine", "daily, Tue 10 Mar, late", "a.txt"]


def test_a_title_names_the_pattern_unless_the_tiles_are_numbered():
    titles = [Record(Kind.SLIDING, "6x6", level).title for level in ("heart", CLASSIC)]
    assert titles == ["Sliding heart on 6x6", "Sliding 6x6 classic"]


def test_only_an_unusual_puzzle_is_a_variant():
    assert recipe_tags(Recipe()) == ""
    variant = recipe_tags(Recipe(operators="*+", no_singles=True))
    assert variant_label(variant) == "only + *, no singles"
