"""A player's statistics as plain lines, for the statistics screen and the `stats` command."""

from calendar import Calendar
from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import pairwise
from statistics import median
from typing import TypeVar

from kenken_tui.core.language import tr, tr_count, tr_date, tr_number
from kenken_tui.core.level import level_label
from kenken_tui.core.record import (
    UNNAMED,
    Kind,
    Outcome,
    Result,
    level_or_pattern_label,
    streak,
    streak_line,
)
from kenken_tui.core.sliding.averages import game_time, is_dnf
from kenken_tui.core.stats import PlayerStats, StatsRow
from kenken_tui.core.text import printable
from kenken_tui.core.usual_times import SpeedTrend

WON, HELPED, LOST, LATE, BEGUN = "✓", "+", "×", "~", "…"
CHART_HEIGHT = 5
_MOST_WIDE_BARS = 15
_A_MONDAY = date(2024, 1, 1)
_BARS = " ▁▂▃▄▅▆▇█"

T = TypeVar("T")


def heading(stats: PlayerStats) -> str:
    return f"{stats.kind.label}: {printable(stats.player) or tr(UNNAMED)}"


def time_played(stats: PlayerStats) -> str:
    hours, minutes = divmod(round(stats.seconds_played / 60), 60)
    if hours:
        return tr("Time played: {hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("Time played: {minutes} min", minutes=minutes)


def table_headings(stats: PlayerStats) -> list[str]:
    figures = [tr("Played"), tr("Wins"), tr("Helped"), tr("Best"), tr("Median")]
    if stats.kind is Kind.SLIDING:
        return [tr("Size"), tr("Pattern"), *figures, tr("Best ±par"), tr("Mean ±par")]
    return [tr("Size"), tr("Level"), *figures]


def table_cells(stats: PlayerStats, row: StatsRow) -> list[str]:
    """One for each of `table_headings`."""
    level = level_or_pattern_label(stats.kind, row.level)
    cells = [
        printable(row.size),
        printable(f"{level} {level_label(row.grade)}").strip() or tr("ungraded"),
        *map(str, (row.played, row.won, row.helped)),
        _or_dash(row.best_seconds, partial(game_time, row.level)),
        _or_dash(row.median_seconds, partial(game_time, row.level)),
    ]
    if stats.kind is Kind.SLIDING:
        cells.append(_or_dash(row.best_over_par, "{:+}".format))
        cells.append(_or_dash(row.mean_over_par, partial(tr_number, pattern="+0.0;-0.0")))
    return cells


def chart(stats: PlayerStats) -> list[str]:
    """A heading, bars and a legend: the trend in speed or, until there is one, recent times."""
    return _speed_chart(stats.speed) if stats.speed else _times_chart(stats.recent)


def speed_remark(speed: SpeedTrend | None) -> str:
    if speed is None:
        return tr("The trend in your speed will show after more wins without help.")
    if speed.change is None:
        return tr("It is too early to say whether you are getting faster.")
    percent = round(100 * abs(speed.change))
    if speed.change < 0:
        return tr(
            "You are {percent}% faster than before, on puzzles just as hard.", percent=percent
        )
    if speed.change > 0:
        return tr(
            "You are {percent}% slower than before, on puzzles just as hard.", percent=percent
        )
    return tr("Your speed shows no clear change.")


def _speed_chart(speed: SpeedTrend) -> list[str]:
    """Each bar is the median of a run of wins."""
    shares, count = speed.shares, min(len(speed.shares), _MOST_WIDE_BARS)
    ends = [len(shares) * bar // count for bar in range(count + 1)]
    medians = [median(shares[start:end]) for start, end in pairwise(ends)]
    # A label and a line are drawn in the middle of a row, so that is where the usual time is.
    usual_row = max(1, min(CHART_HEIGHT - 2, int(CHART_HEIGHT / max(medians) - 0.5)))
    row_share = 1 / (usual_row + 0.5)
    axis = {CHART_HEIGHT - 1: f"{(CHART_HEIGHT - 0.5) * row_share:.0%}", usual_row: "100%"}
    bars = _bars(medians, CHART_HEIGHT * row_share, axis, line_row=usual_row)
    wins = tr_count(
        "Last {count} win; lower is faster", "Last {count} wins; lower is faster", len(shares)
    )
    return [tr("Your time, as a share of your usual time"), *bars, wins]


def _times_chart(results: Sequence[Result]) -> list[str]:
    """Under each bar is how the game ended. A DNF has no bar."""
    times = [None if is_dnf(it.record) else it.record.seconds for it in results]
    timed = [it.record for it in results if not is_dnf(it.record)]
    slowest = max(timed, key=lambda record: record.seconds, default=None)
    level, longest = (slowest.level, max(1, slowest.seconds)) if slowest else ("", 1)
    axis = {CHART_HEIGHT - 1: game_time(level, longest), 0: game_time(level, 0)}
    endings = "".join(_result_sign(it).ljust(_bar_width(len(times))) for it in results)
    legend = tr("✓ won  + with help  × not won")
    if None in times:
        legend = tr("✓ won  + with help  × not won (DNF)")
    return [tr("Times of recent games"), *_bars(times, longest, axis), f"{'':8}{endings}", legend]


def _bars(
    values: Sequence[float | None], top: float, axis: Mapping[int, str], line_row: int | None = None
) -> list[str]:
    """`axis` labels rows, counted from 0 at the bottom. A line runs behind the bars in one row."""
    eighths = [0 if it is None else max(1, round(8 * CHART_HEIGHT * it / top)) for it in values]
    width, lines = _bar_width(len(values)), []
    for row in reversed(range(CHART_HEIGHT)):
        bars = "".join(_BARS[min(8, max(0, height - 8 * row))].ljust(width) for height in eighths)
        lines.append(
            f"{axis.get(row, ''):>7} {bars.replace(' ', '─') if row == line_row else bars}"
        )
    return lines


def _bar_width(count: int) -> int:
    return 2 if count <= _MOST_WIDE_BARS else 1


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
    title = tr("Dailies, {month}", month=tr_date("LLLL y", month))
    return [title, "  ".join(weekday_headings()), *weeks, foot]


def weekday_headings() -> list[str]:
    """Two letters for each column of a calendar."""
    return [tr_date("EEEEEE", _A_MONDAY + timedelta(days))[:2] for days in range(7)]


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
