"""A player's statistics as plain lines, for the statistics screen and the `stats` command."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TypeVar

from kenken_tui.core.dates import month_and_year, weekday_headings
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.record import UNNAMED, Kind, Outcome, Result, streak
from kenken_tui.core.sliding.averages import game_time
from kenken_tui.core.stats import PlayerStats, StatsRow
from kenken_tui.core.text import printable

WON, HELPED, LOST, LATE, BEGUN = "✓", "+", "×", "~", "…"
CHART_HEIGHT = 5
_BARS = " ▁▂▃▄▅▆▇█"

T = TypeVar("T")


def heading(stats: PlayerStats) -> str:
    return f"{stats.kind.label}: {printable(stats.player) or UNNAMED}"


def table_headings(stats: PlayerStats) -> list[str]:
    counts_and_times = ["Played", "Won", "Helped", "Best", "Median"]
    if stats.kind is Kind.SLIDING:
        return ["Size", "Pattern", *counts_and_times, "Best ±par", "Mean ±par"]
    return ["Size", "Level", *counts_and_times]


def table_cells(stats: PlayerStats, row: StatsRow) -> list[str]:
    """One for each of `table_headings`."""
    cells = [
        printable(row.size),
        printable(f"{row.level} {row.grade}").strip() or "ungraded",
        *map(str, (row.played, row.won, row.helped)),
        _or_dash(row.best_seconds, partial(game_time, row.level)),
        _or_dash(row.median_seconds, partial(game_time, row.level)),
    ]
    if stats.kind is Kind.SLIDING:
        cells.append(_or_dash(row.best_over_par, "{:+}".format))
        cells.append(_or_dash(row.mean_over_par, "{:+.1f}".format))
    return cells


def chart(stats: PlayerStats) -> list[str]:
    """A heading, a bar for the time of each recent game, and under each bar how the game ended."""
    times = [result.record.seconds for result in stats.recent]
    longest = max([1, *times])
    eighths = [max(1, round(8 * CHART_HEIGHT * seconds / longest)) for seconds in times]
    width = 2 if len(times) <= 15 else 1
    slowest = max(stats.recent, key=lambda result: result.record.seconds, default=None)
    level = slowest.record.level if slowest else ""
    axis = {CHART_HEIGHT - 1: game_time(level, longest), 0: game_time(level, 0)}
    bars = [
        f"{axis.get(bar_row, ''):>7} "
        + "".join(_BARS[min(8, max(0, height - 8 * bar_row))].ljust(width) for height in eighths)
        for bar_row in reversed(range(CHART_HEIGHT))
    ]
    endings = "".join(_result_sign(result).ljust(width) for result in stats.recent)
    legend = f"{WON} won  {HELPED} with help  {LOST} not won"
    return ["Times of recent games", *bars, f"{'':8}{endings}", legend]


def calendar(stats: PlayerStats, month: date, today: date) -> list[str]:
    """A heading, the month with its dailies ticked, and the streak."""
    weeks = [
        " ".join(
            f"{day.day:2}{daily_sign(stats.dailies.get(day))}" if day else "   " for day in week
        )
        for week in weeks_of(month)
    ]
    foot = streak_line(streak(stats.has_kept_daily, today))
    if any(LATE in week for week in weeks):
        foot += "   " + tr("{sign} late", sign=LATE)
    title = tr("Dailies, {month}", month=month_and_year(month))
    return [title, "  ".join(weekday_headings()), *weeks, foot]


def streak_line(days: int) -> str:
    return tr_count("Streak: {count} day", "Streak: {count} days", days)


def streak_label(days: int) -> str:
    """For a place among other words."""
    return tr_count("streak {count} day", "streak {count} days", days)


def weeks_of(month: date) -> list[list[date | None]]:
    """The month's weeks, each from Monday, with None for the days of other months."""
    weeks = Calendar().monthdayscalendar(month.year, month.month)
    return [[month.replace(day=day) if day else None for day in week] for week in weeks]


def daily_sign(result: Result | None) -> str:
    if result is None:
        return " "
    if result.record.outcome is not Outcome.WON:
        return LOST if result.record.outcome else BEGUN
    return LATE if result.record.late else _result_sign(result)


def _or_dash(value: T | None, show: Callable[[T], str]) -> str:
    return "-" if value is None else show(value)


def _result_sign(result: Result) -> str:
    if not result.won:
        return LOST
    return HELPED if result.helped else WON
