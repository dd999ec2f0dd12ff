"""What a player usually takes for a KenKen of some difficulty, and whether that is changing."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from kenken_tui.core.trends import change_in_times

_FEWEST_WINS = 5
"""Fewer wins of like puzzles give no usual time."""
_RECENT_WINS = 15
_LIKE_EFFORT = 1.5
"""Puzzles are alike if neither takes more than this many times the effort of the other."""
_WINS_IN_TREND, _FEWEST_IN_TREND = 60, 10


class MeasuredWin(NamedTuple):
    """A win, with the effort of its puzzle. See `kenken.tutor.effort`."""

    size: str
    level: str
    variant: str
    effort: int
    seconds: float

    @property
    def pace(self) -> float:
        return self.seconds / self.effort


class SpeedTrend(NamedTuple):
    """How a player's latest wins compare with their usual times."""

    shares: list[float]
    """Each win's time as a share of the usual time, the oldest first."""
    change: float | None
    """As `change_in_times` gives it."""


def usual_seconds(win: MeasuredWin, earlier: Sequence[MeasuredWin]) -> float | None:
    """The usual time for a puzzle this hard, by the latest of the earlier wins that are like it."""
    return _median_time(win, _wins_like(win, earlier)[-_RECENT_WINS:])


def speed_trend(wins: Sequence[MeasuredWin]) -> SpeedTrend | None:
    """None if there are too few wins. They are given with the oldest first."""
    wins, shares = wins[-_WINS_IN_TREND:], []
    for index, win in enumerate(wins):
        # Later wins count too. A usual time that followed the player would hide their progress.
        if usual := _median_time(win, _wins_like(win, [*wins[:index], *wins[index + 1 :]])):
            shares.append(win.seconds / usual)
    if len(shares) < _FEWEST_IN_TREND:
        return None
    # Effort does not predict time equally well for all puzzles. So that a move to another size or
    # level is never taken for progress, wins are tested only against those of the same recipe.
    paces = defaultdict(list)
    for win in wins:
        paces[win.size, win.level, win.variant].append(win.pace)
    return SpeedTrend(shares, change_in_times(paces.values()))


def _wins_like(win: MeasuredWin, others: Sequence[MeasuredWin]) -> list[MeasuredWin]:
    """Those of its variant and about its effort. Other sizes count only while its own has few."""
    like = [
        other
        for other in others
        if other.variant == win.variant
        and 1 / _LIKE_EFFORT <= other.effort / win.effort <= _LIKE_EFFORT
    ]
    same_size = [other for other in like if other.size == win.size]
    return same_size if len(same_size) >= _FEWEST_WINS else like


def _median_time(win: MeasuredWin, like: Sequence[MeasuredWin]) -> float | None:
    """The median of their times, each scaled to the effort of this win."""
    return win.effort * median(it.pace for it in like) if len(like) >= _FEWEST_WINS else None
