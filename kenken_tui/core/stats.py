"""Statistics: what one player has done in one game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind, Outcome, Result
from kenken_tui.core.usual_times import SpeedTrend

RECENT_GAMES = 30


@dataclass(frozen=True)
class StatsRow:
    """The totals for games of one size, level and variant.

    Times and slides come only from unhelped first plays of dealt puzzles.
    """

    size: str
    level: str
    played: int
    won: int
    helped: int
    best_seconds: float | None
    median_seconds: float | None
    best_over_par: int | None
    mean_over_par: float | None
    variant: str = ""
    grade: str = ""


@dataclass(frozen=True)
class PlayerStats:
    """All the statistics of one player in one of the two games."""

    player: str
    kind: Kind
    rows: list[StatsRow]
    recent: list[Result]
    dailies: dict[date, Result]
    """The best game of each daily that was begun."""
    remarks: Sequence[str] = ()
    """Trends, techniques, averages and races, a line each."""
    seconds_played: float = 0
    """In all games, finished or not."""
    speed: SpeedTrend | None = None
    """For KenKen, once there are enough wins."""

    def has_kept_daily(self, day: date) -> bool:
        """Whether this day's daily was won on the day itself, as a streak requires."""
        result = self.dailies.get(day)
        return result is not None and result.won and not result.record.late


def best_by_day(dailies: Iterable[Result]) -> dict[date, Result]:
    """The best result for each day's daily."""
    best_last = sorted(dailies, key=_result_rank)
    return {result.record.daily: result for result in best_last if result.record.daily}


def row_order(row: StatsRow) -> tuple[str, int, str, int, str]:
    """A sort key for rows: by variant, then size, then level."""
    levels: list[str] = list(Level)
    level = row.grade or row.level
    rank = levels.index(level) if level in levels else len(levels)
    return row.variant, len(row.size), row.size, rank, row.level


def _result_rank(result: Result) -> tuple[bool, ...]:
    """A sort key: a win on the day beats a late win, then a game in progress, then the rest."""
    record = result.record
    is_won = record.outcome is Outcome.WON
    return is_won, is_won and not record.late, record.outcome is None, not result.helped
