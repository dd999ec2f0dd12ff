"""Trends in a player's times and techniques, reported only when the evidence is enough."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from statistics import median
from typing import NamedTuple

from kenken_tui.core.kenken.technique_labels import technique_label
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.text import join_words

_FEWEST_TIMES = 7
"""On each side of a comparison. With fewer, no change could be significant."""
_SIGNIFICANT = 3
"""Standard deviations that chance exceeds one time in 370. A player looks after every game."""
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


def change_in_times(groups: Iterable[Sequence[float]]) -> float | None:
    """-0.2 for 20% faster, 0 if chance could explain the change, or None for too few times.

    A group is the times of like games, the oldest first. Its later half is compared with its
    earlier half by Mann and Whitney's rank test, and the groups' evidence is added together.
    """
    ratios: list[float] = []
    compared, variance = 0, 0.0
    for group in groups:
        times = [time for time in group if time > 0]
        if count := len(times) // 2:
            ratios += (new / old for new in times[-count:] for old in times[:count])
            compared += count
            variance += count**2 * (2 * count + 1) / 12
    if compared < _FEWEST_TIMES:
        return None
    lead = sum((ratio < 1) - (ratio > 1) for ratio in ratios) / 2
    return round(median(ratios) - 1, 2) if abs(lead) >= _SIGNIFICANT * sqrt(variance) else 0


def trend(times: Sequence[float]) -> str:
    """`20% faster`, `no clear change`, or nothing if there are too few times."""
    change = change_in_times([times])
    if change is None:
        return ""
    if change < 0:
        return tr("{percent}% faster", percent=round(-100 * change))
    return tr("{percent}% slower", percent=round(100 * change)) if change else tr("no clear change")


def strong_techniques(games: Sequence[Mapping[str, TechniqueTally]]) -> set[str]:
    """Those that were often needed and seldom missed."""
    if len(games) < _FEWEST_GAMES:
        return set()
    found, missed = _totals(games)
    return {
        name
        for name, chances in (found + missed).items()
        if chances >= _FEWEST_CHANCES and missed[name] / chances <= _STRONG
    }


def technique_lines(
    games: Sequence[Mapping[str, TechniqueTally]], techniques: Sequence[str]
) -> list[str]:
    """The hardest techniques that are seldom missed, and those that are missed most."""
    if len(games) < _FEWEST_GAMES:
        return [
            tr_count(
                "Strong and weak techniques will show after {count} more win.",
                "Strong and weak techniques will show after {count} more wins.",
                _FEWEST_GAMES - len(games),
            )
        ]
    found, missed = _totals(games)
    chances = found + missed
    share = {name: missed[name] / chances[name] for name in techniques if chances[name]}
    strong = sorted(strong_techniques(games) & {*techniques}, key=techniques.index, reverse=True)
    weak = [it for it in share if missed[it] >= _FEWEST_MISSES and share[it] >= _WEAK]
    weak.sort(key=share.__getitem__, reverse=True)

    def named(names: list[str]) -> str:
        words = translatable("{technique} ({found} of {chances})")
        return join_words(
            tr(words, technique=technique_label(it), found=found[it], chances=chances[it])
            for it in names[:_MOST_NAMED]
        )

    lines = [tr("Strong: {techniques}", techniques=named(strong))] if strong else []
    lines += [tr("Needs practice: {techniques}", techniques=named(weak))] if weak else []
    return lines or [tr("No technique stands out yet as strong or weak.")]


def _totals(games: Sequence[Mapping[str, TechniqueTally]]) -> tuple[Counter[str], Counter[str]]:
    """How often each technique was found, and how often missed."""
    found, missed = Counter[str](), Counter[str]()
    for game in games:
        for name, tally in game.items():
            found[name] += tally.found
            missed[name] += tally.missed
    return found, missed
