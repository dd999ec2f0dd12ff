"""Deals graded by par, and the stars that a win earns."""

from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from kenken_tui.core.game import Help
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.puzzle import Puzzle, Size
from kenken_tui.core.sliding.routes import Route, RouteCache
from kenken_tui.core.stopping import Stop, never

MOST_STARS = 3


class LevelSpec(NamedTuple):
    """What a level deals: its range of pars, its board, and patterns as (size, colours)."""

    pars: range
    board: Size
    patterns: tuple[tuple[Size, int], ...]

    @property
    def recipes(self) -> list[Recipe]:
        return [Recipe(self.board, size, colors) for size, colors in self.patterns]


LEVEL_SPECS = {
    Level.EASY: LevelSpec(
        range(4, 8), (4, 4), (((2, 2), 5), ((2, 2), 4), ((1, 3), 6), ((3, 1), 6))
    ),
    Level.NORMAL: LevelSpec(
        range(8, 13), (4, 4), (((2, 3), 6), ((3, 2), 5), ((1, 4), 7), ((2, 4), 3), ((3, 3), 3))
    ),
    Level.HARD: LevelSpec(
        range(13, 20), (5, 5), (((3, 3), 6), ((3, 3), 8), ((2, 4), 8), ((4, 2), 7), ((3, 4), 4))
    ),
    Level.EXPERT: LevelSpec(
        range(20, 40), (6, 6), (((4, 4), 7), ((3, 5), 8), ((5, 3), 8), ((4, 5), 4), ((3, 6), 6))
    ),
    Level.FIENDISH: LevelSpec(
        range(40, 120), (7, 7), (((5, 5), 8), ((4, 6), 7), ((6, 4), 7), ((5, 6), 5), ((6, 6), 4))
    ),
}


class DealtPuzzle(NamedTuple):
    """A new puzzle, with the route that sets its par if dealing had to find that."""

    puzzle: Puzzle
    route: Route | None = None


def deal_recipe_or_level(wanted: Recipe | Level, seed: int, stop: Stop = never) -> DealtPuzzle:
    """Deal from a recipe or at a level. A level takes a search or two, so use a worker."""
    if isinstance(wanted, Recipe):
        return DealtPuzzle(deal(wanted, seed))
    spec, rng = LEVEL_SPECS[wanted], SeededRandom(f"{wanted} {seed}")
    recipe = rng.choice(spec.recipes)
    puzzles = (deal(recipe, rng.below(10**9)) for _ in count())
    routes = ((each, RouteCache(each).find(rules.start(each), stop)) for each in puzzles)
    return next(DealtPuzzle(each, route) for each, route in routes if len(route.moves) in spec.pars)


def deal_with_par(wanted: Recipe | Level, seed: int, stop: Stop = never) -> DealtPuzzle:
    puzzle, route = deal_recipe_or_level(wanted, seed, stop)
    return DealtPuzzle(puzzle, route or RouteCache(puzzle).find(rules.start(puzzle), stop))


def level_of(par: int) -> Level:
    return next((level for level in Level if par < LEVEL_SPECS[level].pars.stop), Level.FIENDISH)


def harder(level: Level, steps: int = 1) -> Level:
    """The level so many steps up or down, or the last that way."""
    return list(Level)[min(max(level.rank + steps, 0), len(Level) - 1)]


def most_slides_for(stars: int, par: int) -> int:
    """The most slides that earn two or three stars. The taught method earns two."""
    return 5 * par // 2 + 1 if stars == MOST_STARS else 4 * par + 3


def stars_for(slides: int, par: int, help_used: Collection[Help] = ()) -> int:
    """Any win earns one. A hint costs the third, and Solve the second too."""
    if Help.SOLVE in help_used or slides > most_slides_for(2, par):
        return 1
    if Help.HINT in help_used or slides > most_slides_for(MOST_STARS, par):
        return 2
    return MOST_STARS


def star_line(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)
