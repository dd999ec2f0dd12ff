import re
from contextlib import redirect_stdout
from datetime import date
from io import BytesIO, TextIOWrapper
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.cli.main import main
from kenken_tui.core import stats_text
from kenken_tui.core.game import Help
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind, Outcome, Record, Result, streak
from kenken_tui.core.sliding.race import Match
from kenken_tui.core.stats import StatsRow
from kenken_tui.storage.game_rows import new_id
from kenken_tui.storage.races import Races
from kenken_tui.storage.stats import player_stats, players_with_stats
from tests.command_line import kenken
from tests.storage.stores import enter, new_game, store_in

TODAY = date(2026, 3, 4)


def result(seconds=60, outcome=Outcome.WON, helped=False, **details):
    details = {"kind": Kind.KENKEN, "size": "4x4", "level": "easy", "dealt": True, **details}
    return Result(Record(seconds=seconds, outcome=outcome, **details), helped)


def sheets(results):
    with TemporaryDirectory() as folder, store_in(Path(folder)) as store:
        for record, helped in results:
            saved = new_game(store)
            saved.record = record
            saved.codec = saved.codec._replace(
                puzzle_id=lambda _: new_id()
            )  # each a puzzle of its own
            saved.game.help_used.update([Help.HINT] * helped)
            saved.save()
        return [player_stats(store, *owner) for owner in players_with_stats(store)]


def test_times_come_from_unhelped_wins_alone():
    [sheet] = sheets(
        [
            *map(result, (30, 50, 100)),
            result(1, helped=True),
            result(2, Outcome.SOLVED_FOR_PLAYER, helped=True),
            result(3, Outcome.GAVE_UP),
        ]
    )
    assert sheet.rows == [StatsRow("4x4", "easy", 6, 4, 2, 30, 50, None, None)]
    assert stats_text.table_cells(sheet, sheet.rows[0]) == [
        "4x4",
        "easy",
        "6",
        "4",
        "2",
        "0:30",
        "0:50",
    ]
    assert stats_text.chart(sheet)[-2].split() == list("✓✓✓+××")


def test_slides_are_set_against_par():
    games = [(12, 10, False), (9, 10, False), (5, 10, True), (7, None, False)]
    [sheet] = sheets(
        result(kind=Kind.SLIDING, slides=slides, par=par, helped=helped)
        for slides, par, helped in games
    )
    assert stats_text.table_cells(sheet, sheet.rows[0])[-2:] == ["-1", "+0.5"]


def test_each_player_and_game_has_statistics_with_rows_from_small_and_easy():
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


def test_a_streak_keeps_the_days_that_a_flight_west_has_put_in_the_future():
    assert streak(lambda day: (TODAY - day).days in (-1, 0, 1), TODAY) == 3


def test_a_game_that_was_solved_for_the_player_is_no_win_in_json_either(home):
    with store_in(home) as store:
        enter(
            new_game(
                store, outcome=Outcome.SOLVED_FOR_PLAYER, ended=TODAY, variant="only:+* no-singles"
            ),
            0,
            2,
        )
    [sheet] = kenken("stats", "--json").records
    assert (sheet["played"], sheet["won"], sheet["recent"][0]["won"]) == (1, 0, False)
    assert (sheet["rows"][0]["won"], sheet["rows"][0]["variant"]) == (0, "only + *, no singles")


def test_the_calendar_ticks_dailies_unless_they_were_solved_for_the_player():
    outcomes = {2: Outcome.SOLVED_FOR_PLAYER, 3: Outcome.WON, 4: Outcome.WON}
    [sheet] = sheets(
        result(outcome=outcome, daily=TODAY.replace(day=day), helped=day < 4)
        for day, outcome in outcomes.items()
    )
    lines = stats_text.calendar(sheet, TODAY, TODAY)
    assert lines[3].split() == ["2×", "3+", "4✓", "5", "6", "7", "8"]
    assert lines[-1] == "Streak: 2 days"


def test_a_late_daily_is_marked_and_mends_no_streak():
    [sheet] = sheets(result(daily=TODAY.replace(day=day), late=day == 3) for day in (2, 3, 4))
    lines = stats_text.calendar(sheet, TODAY, TODAY)
    assert lines[3].split()[:3] == ["2✓", "3~", "4✓"]
    assert lines[-1] == "Streak: 1 day   ~ late"


def test_unlike_deals_have_rows_of_their_own():
    [sheet] = sheets(result(seconds, variant=f"colours:{seconds}") for seconds in (8, 2))
    assert [(row.variant, row.best_seconds) for row in sheet.rows] == [
        ("colours:2", 2),
        ("colours:8", 8),
    ]


_RESULTS = st.builds(
    result,
    st.integers(0, 99),
    st.sampled_from(Outcome),
    st.sampled_from([False, False, True]),
    dealt=st.sampled_from([True, True, False]),
    repeated=st.sampled_from([False, False, True]),
    variant=st.sampled_from(["", "no-singles"]),
)


@settings(max_examples=25)
@given(st.lists(_RESULTS, min_size=8, max_size=30))
def test_the_figures_are_those_of_first_unhelped_wins_of_like_deals(results):
    [sheet] = sheets(results)
    assert sum(row.played for row in sheet.rows) == len(results)
    for row in sheet.rows:
        times = [
            record.seconds
            for record, helped in results
            if (record.variant, record.outcome) == (row.variant, Outcome.WON)
            and (record.dealt, record.repeated, helped) == (True, False, False)
        ]
        wanted = (min(times), median(times)) if times else (None, None)
        assert (row.best_seconds, row.median_seconds) == wanted


def test_the_remarks_tell_of_trends_and_averages():
    classic = {"kind": Kind.SLIDING, "level": "classic"}
    [sheet] = sheets(result(seconds, **classic) for seconds in range(42, 28, -1))
    assert sheet.remarks == [
        "4x4 classic: last 5 averaged 31.00, last 12 averaged 34.50",
        "Lately, 4x4 classic: 18% faster",
    ]


def test_a_numbered_board_has_hundredths_and_long_averages():
    [sheet] = sheets([result(3.02, kind=Kind.SLIDING, level="classic")] * 50)
    assert stats_text.table_cells(sheet, sheet.rows[0]).count("3.02") == 2
    assert re.search("50 [a-z ]*3.02", " ".join(sheet.remarks))


def test_a_player_who_has_only_raced_has_statistics(home):
    with store_in(home) as store:
        for rounds in ((True,) * 3, (False,) * 3):
            Races(store.database, "Ann").keep(Match(Level.HARD, 1, rounds, id=str(rounds)))
        [owner] = players_with_stats(store)
        assert player_stats(store, *owner).remarks == ["Races won: hard 1 of 2"]
    assert "Races won: hard 1 of 2" in kenken("stats").out


@pytest.mark.parametrize(("encoding", "name"), [("ascii", "Zoe"), ("latin-1", "Zoë")])
def test_the_command_draws_with_what_the_encoding_has(home, monkeypatch, encoding, name):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)  # Or on Windows the output would be UTF-8.
    with store_in(home) as store:
        details = {"player": "Zoë", "outcome": Outcome.WON, "ended": TODAY, "seconds": 60}
        enter(new_game(store, **details), 0, 2)
    with redirect_stdout(TextIOWrapper(BytesIO(), encoding)) as out:
        assert main(["stats"]) == 0
    text = out.buffer.getvalue().decode(encoding)
    assert (f"KenKen: {name}" in text, "1:00 #" in text, "\\" in text) == (True, True, False)
