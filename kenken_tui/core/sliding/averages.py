"""Times as speed solvers keep them. A game that was given up has the time `UNFINISHED`."""

from collections.abc import Sequence
from math import inf
from statistics import fmean

from kenken_tui.core.record import Result
from kenken_tui.core.text import clock_time

UNFINISHED = inf
AVERAGED = (5, 12)


def time_of(result: Result) -> float:
    """The time that counts in averages. A helped game is `UNFINISHED`, like one given up."""
    return result.record.seconds if result.won and not result.helped else UNFINISHED


def average_of(count: int, times: Sequence[float]) -> float | None:
    """The mean of the last few, less the best and the worst. None if there are too few."""
    return fmean(sorted(times[-count:])[1:-1]) if len(times) >= count else None


def best_average_of(count: int, times: Sequence[float]) -> float | None:
    averages = (average_of(count, times[:end]) for end in range(count, len(times) + 1))
    return min((each for each in averages if each is not None), default=None)


def fine_time(seconds: float | None) -> str:
    """`7.25`, `1:07.25`; `DNF` for no finish, and a dash for no time yet."""
    if seconds is None or seconds == UNFINISHED:
        return "-" if seconds is None else "DNF"
    whole, hundredths = divmod(round(seconds * 100), 100)
    return f"{clock_time(whole) if whole >= 60 else whole}.{hundredths:02}"
