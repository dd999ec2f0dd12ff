"""Trends in a player's times and techniques, reported only when the evidence is enough."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import median
from typing import NamedTuple

from kenken_tui.core.text import counted, listed

_FEWEST_TIMES, _MOST_TIMES = 5, 10
"""On each side of a comparison."""
_SIGNIFICANT = 1.96
"""Standard deviations that chance exceeds one time in twenty."""
_FEWEST_GAMES = 5
_FEWEST_CHANCES = 8
_FEWEST_MISSES = 3
_STRONG, _WEAK = 0.1, 0.25
"""Shares of the chances that were missed."""
_MOST_NAMED = 3


class TechniqueTally(NamedTuple):
    """How often a technique was needed in a game: found alone, or missed (a stall or a hint)."""

    found: int = 0
    missed: int = 0


def trend(times: Sequence[float]) -> str:
    """`20% faster`, `steady`, or nothing if there are too few times.

    It compares the latest times with as many before them, by Mann and Whitney's rank test.
    """
    count = min(len(times) // 2, _MOST_TIMES)
    if count < _FEWEST_TIMES:
        return ""
    earlier, later = times[-2 * count : -count], times[-count:]
    lead = sum((new < old) - (new > old) for new in later for old in earlier) / 2
    change = median(later) / median(earlier) - 1 if median(earlier) else 0
    if abs(lead) < _SIGNIFICANT * count * sqrt((2 * count + 1) / 12) or abs(change) < 0.01:
        return "steady"
    return f"{abs(change):.0%} {'faster' if change < 0 else 'slower'}"


def technique_lines(
    games: Sequence[Mapping[str, TechniqueTally]], techniques: Sequence[str]
) -> list[str]:
    """The hardest techniques that are seldom missed, and those that are missed most."""
    if len(games) < _FEWEST_GAMES:
        wanted = counted(_FEWEST_GAMES - len(games), "more win")
        return [f"Strong and weak techniques will show after {wanted}."]
    found, missed = Counter[str](), Counter[str]()
    for game in games:
        for name, tally in game.items():
            found[name] += tally.found
            missed[name] += tally.missed
    chances = found + missed
    share = {name: missed[name] / chances[name] for name in techniques if chances[name]}
    strong = [it for it in share if chances[it] >= _FEWEST_CHANCES and share[it] <= _STRONG][::-1]
    weak = [it for it in share if missed[it] >= _FEWEST_MISSES and share[it] >= _WEAK]
    weak.sort(key=share.__getitem__, reverse=True)
    lines = [
        f"{label}: {listed(f'{it} ({found[it]} of {chances[it]})' for it in names[:_MOST_NAMED])}"
        for label, names in (("Strong", strong), ("Needs practice", weak))
        if names
    ]
    return lines or ["No technique stands out yet as strong or weak."]
