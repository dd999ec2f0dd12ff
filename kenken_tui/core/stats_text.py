"""A sheet of statistics as plain lines, for the statistics screen and the `stats` command alike."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from typing import TypeVar

from kenken_tui.core.record import UNNAMED, Kind, Result, streak
from kenken_tui.core.stats import Row, Sheet
from kenken_tui.core.text import clock_time, counted, printable

WON, HELPED, LOST = "✓", "+", "×"
CHART_HEIGHT = 5
_BARS = " ▁▂▃▄▅▆▇█"

T = TypeVar("T")


def heading(sheet: Sheet) -> str:
    return f"{sheet.kind.label}: {printable(sheet.player) or UNNAMED}"


def table(sheet: Sheet) -> list[str]:
    """A line of headings, then a line for each size and level."""
    headings = ["Size", "Level", "Played", "Won", "Helped", "Best", "Median"]
    if sheet.kind is Kind.SLIDING:
        headings[1] = "Pattern"
        headings += ["Best ±par", "Mean ±par"]
    lines = [headings, *(_entries(row)[: len(headings)] for row in sheet.rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return [
        "  ".join(
            entry.ljust(width) if index < 2 else entry.rjust(width)
            for index, (entry, width) in enumerate(zip(line, widths, strict=True))
        )
        for line in lines
    ]


def chart(sheet: Sheet) -> list[str]:
    """A heading, a bar for the time of each recent game, and under each bar how the game ended."""
    times = [result.record.seconds for result in sheet.recent]
    longest = max([1, *times])
    eighths = [max(1, round(8 * CHART_HEIGHT * seconds / longest)) for seconds in times]
    width = 2 if len(times) <= 15 else 1
    axis = {CHART_HEIGHT - 1: clock_time(longest), 0: clock_time(0)}
    bars = [
        f"{axis.get(floor, ''):>7} "
        + "".join(_BARS[min(8, max(0, height - 8 * floor))].ljust(width) for height in eighths)
        for floor in reversed(range(CHART_HEIGHT))
    ]
    endings = "".join(_ending(result).ljust(width) for result in sheet.recent)
    legend = f"{WON} won  {HELPED} helped  {LOST} gave up"
    return ["Times of recent games", *bars, f"{'':8}{endings}", legend]


def calendar(sheet: Sheet, month: date, today: date) -> list[str]:
    """A heading, the month with its dailies ticked, and the streak."""
    signs = {
        day: _ending(result) if sheet.has_won_daily(day) else LOST
        for day, result in sheet.dailies.items()
    }
    weeks = [
        " ".join(
            f"{day.day:2}{signs.get(day, ' ')}" if day.month == month.month else "   "
            for day in week
        )
        for week in Calendar().monthdatescalendar(month.year, month.month)
    ]
    days = counted(streak(sheet.has_won_daily, today), "day")
    return [f"Dailies, {month:%B %Y}", "Mo  Tu  We  Th  Fr  Sa  Su", *weeks, f"Streak: {days}"]


def _entries(row: Row) -> list[str]:
    return [
        printable(row.size),
        printable(row.level) or "ungraded",
        *map(str, (row.played, row.won, row.helped)),
        _or_dash(row.best_seconds, clock_time),
        _or_dash(row.median_seconds, clock_time),
        _or_dash(row.best_over_par, "{:+}".format),
        _or_dash(row.mean_over_par, "{:+.1f}".format),
    ]


def _or_dash(value: T | None, show: Callable[[T], str]) -> str:
    return "-" if value is None else show(value)


def _ending(result: Result) -> str:
    if not result.won:
        return LOST
    return HELPED if result.helped else WON
