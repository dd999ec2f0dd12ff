"""New puzzles: cut a random solution into cages, then recut them until the level is right."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count

from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.generator.cutter import long_operators
from kenken_tui.core.kenken.generator.tuner import DifficultyTuner
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import DEFAULT_OPERATORS, Recipe
from kenken_tui.core.language import tr
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import Stop, never

Progress = Callable[[float], None]

_STEPS = 180_000
"""How long a search that may fail goes on: a second or two, but alike on every machine."""
_USUAL_CHECKS = 200
_CHECKS_PER_REPORT = 20


class OutOfReachError(CannotMakeError):
    """No puzzle was found for a recipe. `nearest` is one for which the same seed gives one."""

    def __init__(self, recipe: Recipe, nearest: Recipe) -> None:
        super().__init__(
            tr(
                "Cannot make {puzzle}; the nearest that works is {nearest}",
                puzzle=recipe,
                nearest=nearest,
            )
        )
        self.nearest = nearest


def generate(
    recipe: Recipe, seed: int, *, stop: Stop = never, progress: Progress = lambda _: None
) -> Puzzle:
    """A puzzle with one solution that needs just the recipe's level.

    `progress` is given rising fractions. How long a search takes is luck, so they are estimates.
    """
    stop = _reporting(stop, progress)
    if puzzle := _attempt(recipe, seed, _STEPS, stop):
        progress(1.0)
        return puzzle
    # A recipe is offered only if it works with ease, so that other seeds are likely to work too.
    steps = _STEPS // 4
    working = (
        it for it in _near(recipe) if _always_succeeds(it) or _attempt(it, seed, steps, stop)
    )
    raise OutOfReachError(recipe, next(working))


def _attempt(recipe: Recipe, seed: int, steps: int, stop: Stop) -> Puzzle | None:
    """Try one solution after another until the steps run out."""
    if _is_hopeless(recipe):
        return None
    rng, budget = SeededRandom(seed), Budget() if _always_succeeds(recipe) else Budget(steps)
    with suppress(OverBudgetError):
        while True:
            if puzzle := DifficultyTuner(recipe, rng, budget, stop).make():
                return puzzle
    return None


def _near(recipe: Recipe) -> list[Recipe]:
    """Nearest first: one level easier, then with the usual operators, then on down to easy.

    An easy puzzle leans on its one-cell cages, so without them a harder level may be nearest.
    """
    easier = [replace(recipe, level=level) for level in reversed(list(Level)[: recipe.level.rank])]
    if (usual := replace(recipe, operators=DEFAULT_OPERATORS)) != recipe:
        easier.insert(1, usual)
    if recipe.no_singles:
        if recipe.level is Level.EASY:
            easier.append(replace(recipe, level=Level.NORMAL))
        plain = replace(recipe, no_singles=False)
        return [*easier[:2], plain, *_near(plain)]
    return easier


def _always_succeeds(recipe: Recipe) -> bool:
    """Whether puzzles are so plentiful that the search needs no limit, and so never fails."""
    if recipe.no_singles:
        return False
    is_usual = recipe.operators == DEFAULT_OPERATORS and recipe.variant.is_classic
    return recipe.level is Level.EASY or (is_usual and recipe.size >= 5)


def _is_hopeless(recipe: Recipe) -> bool:
    """Whether the search is known to find nothing, so that it can be spared."""
    if recipe.no_singles and recipe.size % 2 and not long_operators(recipe):
        return True  # Pairs cannot cover an odd number of cells.
    if recipe.size == 3 and recipe.level.rank > Level.HARD.rank:
        return True  # A 3x3 has only twelve solutions.
    if recipe.digits:
        return False
    if recipe.killer:
        return (recipe.size, recipe.level) == (4, Level.EXPERT)
    # With / alone, most cages are left with one cell.
    return recipe.operators == "/" and not recipe.hide_operators and recipe.level is not Level.EASY


def _reporting(stop: Stop, progress: Progress) -> Stop:
    """Progress that is half done after the usual work, and slows down from there."""
    calls = count()

    def report() -> bool:
        if (checks := next(calls)) % _CHECKS_PER_REPORT == 0:
            progress(checks / (checks + _USUAL_CHECKS))
        return stop()

    return report
