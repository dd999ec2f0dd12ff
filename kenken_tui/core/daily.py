"""The daily puzzles: a recipe and a seed for each date, the same throughout a major version."""

from datetime import date

from kenken_tui.core.kenken.recipe import Recipe as KenKenRecipe
from kenken_tui.core.level import Level
from kenken_tui.core.record import DAILY_SIZES
from kenken_tui.core.sliding.dealer import Recipe as SlidingRecipe

_EASY, _NORMAL, _HARD, _EXPERT, _FIENDISH = Level
_RISING_FROM_MONDAY = (
    (4, _EASY),
    (5, _NORMAL),
    (6, _NORMAL),
    (6, _HARD),
    (7, _HARD),
    (8, _EXPERT),
    (9, _FIENDISH),
)
# Where the rising daily has one of these sizes, it has the same level, and so is the same puzzle.
# A date and a size are therefore enough to name a daily.
_LEVELS_FROM_MONDAY = {
    4: (_EASY, _EASY, _EASY, _NORMAL, _NORMAL, _NORMAL, _HARD),
    6: (_EASY, _NORMAL, _NORMAL, _HARD, _HARD, _HARD, _EXPERT),
    9: (_EASY, _NORMAL, _NORMAL, _HARD, _HARD, _EXPERT, _FIENDISH),
}


def kenken_daily(day: date, size: int | None = None) -> tuple[KenKenRecipe, int]:
    """The recipe and the seed.

    `size` is one of `kenken_daily_sizes`, or None for the daily that rises through the week.
    """
    rising = KenKenRecipe(*_RISING_FROM_MONDAY[day.weekday()])
    if size is None or size not in DAILY_SIZES:
        return rising, _seed(day)
    return KenKenRecipe(size, _LEVELS_FROM_MONDAY[size][day.weekday()]), _seed(day)


def kenken_daily_sizes(day: date) -> list[int]:
    """The sizes of all the day's KenKens, the smallest first."""
    return sorted({*DAILY_SIZES, kenken_daily(day)[0].size})


def sliding_daily(day: date) -> tuple[SlidingRecipe, int]:
    return SlidingRecipe(), _seed(day)


def _seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
