"""Times as speed solvers keep them. A game that was given up has the time `UNFINISHED`."""

from collections.abc import Sequence
from math import ceil, inf
from statistics import fmean

from kenken_tui.core.language import tr
from kenken_tui.core.record import CLASSIC, Outcome, Record, Result
from kenken_tui.core.text import clock_time

UNFINISHED = inf
AVERAGED = (5, 12, 50, 100)
_TRIMMED_ONE_IN = 20


def time_of(result: Result) -> float:
    """The time that counts in averages. A helped game is `UNFINISHED`, like one given up."""
    return result.record.seconds if result.won and not result.helped else UNFINISHED


def is_dnf(record: Record) -> bool:
    """Whether it is a numbered game that ended without a win, and so has no time to show."""
    return record.level == CLASSIC and record.outcome not in (None, Outcome.WON)


def average_of(count: int, times: Sequence[float]) -> float | None:
    """The mean of the last few, less the best and the worst 5%, rounded up, as cubers take it.

    None if there are too few.
    """
    trimmed = ceil(count / _TRIMMED_ONE_IN)
    return fmean(sorted(times[-count:])[trimmed:-trimmed]) if len(times) >= count else None


def best_average_of(count: int, times: Sequence[float]) -> float | None:
    averages = (average_of(count, times[:end]) for end in range(count, len(times) + 1))
    return min((each for each in averages if each is not None), default=None)


def game_time(level: str, seconds: float) -> str:
    """A time in a game of this `Record.level`. On a numbered board it has hundredths."""
    return fine_time(seconds) if level == CLASSIC else clock_time(seconds)


def fine_time(seconds: float | None) -> str:
    """As on a stopwatch, in any language: `7.25`, `1:07.25`, `DNF`, or a dash for no time yet."""
    if seconds is None or seconds == UNFINISHED:
        return "-" if seconds is None else tr("DNF")
    whole, hundredths = divmod(round(seconds * 100), 100)
    return f"{clock_time(whole) if whole >= 60 else whole}.{hundredths:02}"
