from datetime import date, timedelta

import pytest

from kenken_tui.core import stats_text
from kenken_tui.core.daily import kenken_daily, sliding_daily
from kenken_tui.core.record import Kind, Outcome, Record, Result, streak
from kenken_tui.core.stats import Row, sheets

TODAY = date(2026, 3, 4)


def result(seconds=60, outcome=Outcome.WON, helped=False, **details):
    details = {"kind": Kind.KENKEN, "size": "4x4", "level": "easy", **details}
    return Result(Record(seconds=seconds, outcome=outcome, **details), helped)


def test_times_come_from_unhelped_wins_alone():
    [sheet] = sheets(
        [
            *map(result, (30, 50, 100)),
            result(1, helped=True),
            result(2, Outcome.SOLVED, helped=True),
            result(3, Outcome.GAVE_UP),
        ]
    )
    assert sheet.rows == [Row("4x4", "easy", 6, 5, 2, 30, 50, None, None)]
    assert stats_text.table(sheet)[1].split() == ["4x4", "easy", "6", "5", "2", "0:30", "0:50"]
    assert stats_text.chart(sheet)[-2].split() == list("✓✓✓++×")


def test_slides_are_set_against_par():
    games = [(12, 10, False), (9, 10, False), (5, 10, True), (7, None, False)]
    [sheet] = sheets(
        result(kind=Kind.SLIDING, slides=slides, par=par, helped=helped)
        for slides, par, helped in games
    )
    assert stats_text.table(sheet)[1].split()[-2:] == ["-1", "+0.5"]


def test_each_player_and_game_has_a_sheet_with_rows_from_small_and_easy():
    kinds = [("12x12", "easy"), ("9x9", "expert"), ("9x9", ""), ("9x9", "normal")]
    found = sheets(
        [
            *(result(size=size, level=level, player="Ann") for size, level in kinds),
            result(player="Ann", kind=Kind.SLIDING),
            result(),
        ]
    )
    assert [*map(stats_text.heading, found)] == ["KenKen: Player", "KenKen: Ann", "Sliding: Ann"]
    assert [(row.size, row.level) for row in found[1].rows] == [kinds[i] for i in (3, 1, 2, 0)]


@pytest.mark.parametrize(
    ("days_ago", "days"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)]
)
def test_a_streak_runs_back_from_today_or_yesterday(days_ago, days):
    assert streak(lambda day: (TODAY - day).days in days_ago, TODAY) == days


def test_the_calendar_ticks_dailies_unless_they_were_solved_for_the_player():
    outcomes = {2: Outcome.SOLVED, 3: Outcome.WON, 4: Outcome.WON}
    [sheet] = sheets(
        result(outcome=outcome, daily=TODAY.replace(day=day), helped=day < 4)
        for day, outcome in outcomes.items()
    )
    lines = stats_text.calendar(sheet, TODAY, TODAY)
    assert lines[3].split() == ["2×", "3+", "4✓", "5", "6", "7", "8"]
    assert lines[-1] == "Streak: 2 days"


def test_the_kenken_daily_gets_harder_through_the_week():
    week = [kenken_daily(date(2026, 3, 2) + timedelta(days)) for days in range(7)]
    hardness = [(recipe.size, recipe.level.rank) for recipe, _ in week]
    assert hardness == sorted(set(hardness))
    assert len({seed for _, seed in week}) == 7
    assert sliding_daily(TODAY)[1] == 20260304
