"""Statistics, worked out from finished games."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean, median
from typing import TypeVar

from kenken_tui.core.kenken.level import Level
from kenken_tui.core.record import Kind, Outcome, Record, Result

RECENT = 30

K = TypeVar("K")


@dataclass(frozen=True)
class Row:
    """The games of one size and level. Times and slides come from unhelped wins alone."""

    size: str
    level: str
    played: int
    won: int
    helped: int
    best_seconds: float | None
    median_seconds: float | None
    best_over_par: int | None
    mean_over_par: float | None


@dataclass(frozen=True)
class Sheet:
    """All that one player has done in one game."""

    player: str
    kind: Kind
    rows: list[Row]
    recent: list[Result]
    dailies: dict[date, Result]
    """The best result for each daily that was finished."""

    def has_won_daily(self, day: date) -> bool:
        return day in self.dailies and self.dailies[day].record.outcome is Outcome.WON


def sheets(results: Iterable[Result]) -> list[Sheet]:
    """A sheet for each player and game, from results in the order that they ended."""
    groups = _grouped(results, lambda record: (record.player, record.kind))
    return [
        Sheet(player, kind, _rows(own), own[-RECENT:], _dailies(own))
        for (player, kind), own in sorted(groups.items())
    ]


def _dailies(results: Iterable[Result]) -> dict[date, Result]:
    best_last = sorted(
        results, key=lambda each: (each.record.outcome is Outcome.WON, not each.helped)
    )
    return {result.record.daily: result for result in best_last if result.record.daily}


def _grouped(results: Iterable[Result], key: Callable[[Record], K]) -> dict[K, list[Result]]:
    groups = defaultdict(list)
    for result in results:
        groups[key(result.record)].append(result)
    return groups


def _rows(results: Sequence[Result]) -> list[Row]:
    groups = _grouped(results, lambda record: (record.size, record.level))
    return sorted((_row(*key, own) for key, own in groups.items()), key=_smallest_first)


def _row(size: str, level: str, results: Sequence[Result]) -> Row:
    unhelped = [result.record for result in results if result.won and not result.helped]
    times = [record.seconds for record in unhelped]
    over_par = [record.slides - record.par for record in unhelped if record.slides and record.par]
    return Row(
        size,
        level,
        played=len(results),
        won=sum(result.won for result in results),
        helped=sum(result.helped for result in results),
        best_seconds=min(times, default=None),
        median_seconds=median(times) if times else None,
        best_over_par=min(over_par, default=None),
        mean_over_par=fmean(over_par) if over_par else None,
    )


def _smallest_first(row: Row) -> tuple[int, str, int, str]:
    levels: list[str] = list(Level)
    rank = levels.index(row.level) if row.level in levels else len(levels)
    return len(row.size), row.size, rank, row.level
