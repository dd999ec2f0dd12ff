"""Try one solution after another until the effort runs out, and then look for the nearest."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count

from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.kenken.generator.workshop import Workshop
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import DEFAULT_OPERATORS, Recipe
from kenken_tui.core.kenken.tutor.grading.meter import SpentError, metered
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import with_article

Progress = Callable[[float], None]

_EFFORT = 280_000
"""In rounds of reasoning times the size: a few seconds."""
_MOST_ROUNDS = 40_000
_USUAL_ROUNDS = 1000
_ROUNDS_PER_REPORT = 100


class OutOfReachError(CannotMakeError):
    """No puzzle was found for a recipe. `nearest` is one for which the same seed gives one."""

    def __init__(self, recipe: Recipe, nearest: Recipe) -> None:
        article, _ = with_article(recipe.size).split()
        super().__init__(f"Cannot make {article} {recipe}; the nearest that works is {nearest}")
        self.nearest = nearest


def generate(
    recipe: Recipe, seed: int, *, stop: Stop = never, progress: Progress = lambda _: None
) -> Puzzle:
    """A puzzle with one solution that needs just the recipe's level.

    `progress` is given rising fractions. How long a search takes is luck, so they are estimates.
    """
    stop = _reporting(stop, progress)
    rounds = min(_EFFORT // recipe.size, _MOST_ROUNDS)
    if puzzle := _attempt(recipe, seed, rounds, stop):
        progress(1.0)
        return puzzle
    # A recipe is offered only if it works with ease, so that other seeds are likely to work too.
    working = (it for it in _near(recipe) if _is_sure(it) or _attempt(it, seed, rounds // 4, stop))
    raise OutOfReachError(recipe, next(working))


def _near(recipe: Recipe) -> list[Recipe]:
    """Nearest first: one level easier, then with every operator, then on down to easy.

    An easy puzzle leans on its one-cell cages, so without them a harder level may be nearest.
    """
    easier = [replace(recipe, level=level) for level in reversed(list(Level)[: recipe.level.rank])]
    if recipe.operators != DEFAULT_OPERATORS:
        easier.insert(1, replace(recipe, operators=DEFAULT_OPERATORS))
    if recipe.no_singles:
        if recipe.level is Level.EASY:
            easier.append(replace(recipe, level=Level.NORMAL))
        plain = replace(recipe, no_singles=False)
        return [*easier[:2], plain, *_near(plain)]
    return easier


def _attempt(recipe: Recipe, seed: int, rounds: int, stop: Stop) -> Puzzle | None:
    if _is_hopeless(recipe):
        return None
    if is_metered := not _is_sure(recipe):
        stop = metered(stop, rounds)
    dice = SeededRandom(seed)
    with suppress(SpentError):
        while True:
            if puzzle := Workshop(recipe, dice, stop, is_metered=is_metered).make():
                return puzzle
    return None


def _is_sure(recipe: Recipe) -> bool:
    """Whether puzzles are so plentiful that the search needs no limit, and so never fails."""
    if recipe.no_singles:
        return False
    every_operator = recipe.operators == DEFAULT_OPERATORS
    return recipe.level is Level.EASY or (every_operator and recipe.size >= 5)


def _is_hopeless(recipe: Recipe) -> bool:
    """A 3x3 has only twelve solutions, and with / alone most cages are left with one cell."""
    if recipe.no_singles and set(recipe.operators) <= set("-/") and recipe.size % 2:
        return True  # These operators make pairs, which cannot cover an odd number of cells.
    if recipe.operators == "/" and not recipe.hide_operators:
        return recipe.level is not Level.EASY
    return recipe.size == 3 and recipe.level.rank > Level.HARD.rank


def _reporting(stop: Stop, progress: Progress) -> Stop:
    """Progress that is half done after the usual work, and slows down from there."""
    calls = count()

    def report() -> bool:
        if (rounds := next(calls)) % _ROUNDS_PER_REPORT == 0:
            progress(rounds / (rounds + _USUAL_ROUNDS))
        return stop()

    return report
