"""The daily puzzles: a recipe and a seed for each date, the same throughout a major version."""

from datetime import date

from kenken_tui.core.kenken.recipe import Recipe as KenKenRecipe
from kenken_tui.core.level import Level
from kenken_tui.core.sliding.dealer import Recipe as SlidingRecipe

_KENKEN_FROM_MONDAY = (
    (4, Level.EASY),
    (5, Level.NORMAL),
    (6, Level.NORMAL),
    (6, Level.HARD),
    (7, Level.HARD),
    (8, Level.EXPERT),
    (9, Level.FIENDISH),
)


def kenken_daily(day: date) -> tuple[KenKenRecipe, int]:
    return KenKenRecipe(*_KENKEN_FROM_MONDAY[day.weekday()]), _seed(day)


def sliding_daily(day: date) -> tuple[SlidingRecipe, int]:
    return SlidingRecipe(), _seed(day)


def _seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
