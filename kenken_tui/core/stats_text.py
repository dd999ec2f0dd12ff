"""A sheet of statistics as plain lines, for the statistics screen and the `stats` command alike."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from itertools import groupby
from typing import TypeVar

from kenken_tui.core.record import UNNAMED, Kind, Outcome, Result, streak, variant_label
from kenken_tui.core.stats import Row, Sheet
from kenken_tui.core.text import clock_time, counted, printable

WON, HELPED, LOST, LATE, BEGUN = "✓", "+", "×", "~", "…"
WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
CHART_HEIGHT = 5
_BARS = " ▁▂▃▄▅▆▇█"

T = TypeVar("T")


def heading(sheet: Sheet) -> str:
    return f"{sheet.kind.label}: {printable(sheet.player) or UNNAMED}"


def table(sheet: Sheet) -> list[str]:
    """A line of headings, then a line for each size and level, under the name of any variant."""
    headings = ["Size", "Level", "Played", "Won", "Helped", "Best", "Median"]
    if sheet.kind is Kind.SLIDING:
        headings[1] = "Pattern"
        headings += ["Best ±par", "Mean ±par"]
    lines = [headings, *(_entries(row)[: len(headings)] for row in sheet.rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    top, *rest = (
        "  ".join(
            entry.ljust(width) if index < 2 else entry.rjust(width)
            for index, (entry, width) in enumerate(zip(line, widths, strict=True))
        )
        for line in lines
    )
    shown = [top]
    for variant, own in groupby(zip(sheet.rows, rest, strict=True), lambda pair: pair[0].variant):
        shown += [
            *([f"With {variant_label(variant)}:"] if variant else []),
            *(line for _, line in own),
        ]
    return shown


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
    legend = f"{WON} won  {HELPED} with help  {LOST} not won"
    return ["Times of recent games", *bars, f"{'':8}{endings}", legend]


def calendar(sheet: Sheet, month: date, today: date) -> list[str]:
    """A heading, the month with its dailies ticked, and the streak."""
    weeks = [
        " ".join(
            f"{day.day:2}{daily_sign(sheet.dailies.get(day))}" if day else "   " for day in week
        )
        for week in weeks_of(month)
    ]
    days = counted(streak(sheet.has_kept_daily, today), "day")
    late = f"   {LATE} late" * any(LATE in week for week in weeks)
    return [f"Dailies, {month:%B %Y}", "  ".join(WEEKDAYS), *weeks, f"Streak: {days}{late}"]


def weeks_of(month: date) -> list[list[date | None]]:
    """From Monday. The days of other months are None."""
    weeks = Calendar().monthdayscalendar(month.year, month.month)
    return [[month.replace(day=day) if day else None for day in week] for week in weeks]


def daily_sign(result: Result | None) -> str:
    if result is None:
        return " "
    if result.record.outcome is not Outcome.WON:
        return LOST if result.record.outcome else BEGUN
    return LATE if result.record.late else _ending(result)


def _entries(row: Row) -> list[str]:
    return [
        printable(row.size),
        printable(f"{row.level} {row.grade}").strip() or "ungraded",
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
