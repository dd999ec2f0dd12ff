from datetime import date

from kenken_tui.core import stats_text
from kenken_tui.core.record import Kind, Outcome, Record, Result
from kenken_tui.core.stats import PlayerStats, StatsRow, best_by_day, row_order


def result(outcome=Outcome.WON, *, day=1, helped=False, **fields):
    record = Record(Kind.KENKEN, "4x4", daily=date(2026, 3, day), outcome=outcome, **fields)
    return Result(record, helped)


def row(size="4x4", level="easy", variant=""):
    return StatsRow(size, level, 5, 4, 1, 61, None, 2, 3.25, variant)


def stats_of(kind=Kind.KENKEN, rows=(), results=()):
    return PlayerStats("Ann", kind, list(rows), list(results), best_by_day(results))


def test_a_day_is_represented_by_its_best_game():
    worst_first = [
        result(Outcome.GAVE_UP),
        result(None),
        result(late=True),
        result(helped=True),
        result(),
    ]
    for count, best in enumerate(worst_first, 1):
        assert [*best_by_day(reversed(worst_first[:count])).values()] == [best]


def test_rows_go_by_variant_then_size_then_level():
    rows = [row(), row(level="normal"), row(level="hard"), row("10x10"), row(variant="no-singles")]
    assert sorted([*rows[3:], *rows[:3][::-1]], key=row_order) == rows


def test_only_the_sliding_table_compares_with_par():
    kenken, sliding = (stats_text.table_cells(stats_of(kind), row()) for kind in Kind)
    assert kenken == ["4x4", "easy", "5", "4", "1", "1:01", "-"]
    assert sliding == [*kenken, "+2", "+3.2"]


def test_the_chart_scales_to_the_longest_game_and_shows_how_each_ended():
    results = [result(seconds=100), result(Outcome.GAVE_UP, seconds=30)]
    assert [line.rstrip() for line in stats_text.chart(stats_of(results=results))[1:-1]] == [
        "   1:40 █",
        "        █",
        "        █",
        "        █ ▄",
        "   0:00 █ █",
        "        ✓ ×",
    ]


def test_the_calendar_signs_each_daily_and_a_late_win_is_not_in_the_streak():
    results = [
        result(Outcome.GAVE_UP, day=2),
        result(None, day=3),
        result(day=4, late=True),
        result(day=5, helped=True),
        result(day=6),
    ]
    lines = stats_text.calendar(stats_of(results=results), date(2026, 3, 1), date(2026, 3, 7))
    assert lines[3].split() == ["2×", "3…", "4~", "5+", "6✓", "7", "8"]
    assert lines[-1] == "Streak: 2 days   ~ late"
