"""Rework drafts until one is right or the effort runs out, and then look for the nearest."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from kenken_tui.core.dice import Dice
from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.kenken.fillings.effort import Effort, TooHardError
from kenken_tui.core.kenken.generator.draft import Workshop
from kenken_tui.core.kenken.level import Level
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.stopping import Stop, never

Progress = Callable[[float], None]

_EFFORT = 600_000
"""In rounds of reasoning times the size: about three seconds."""


class OutOfReachError(CannotMakeError):
    """No puzzle was found for a recipe. `nearest` is one for which the same seed gives one."""

    def __init__(self, recipe: Recipe, nearest: Recipe) -> None:
        super().__init__(f"Cannot make a {recipe} puzzle. The nearest that works is {nearest}")
        self.nearest = nearest


def generate(
    recipe: Recipe, seed: int, *, stop: Stop = never, progress: Progress = lambda _: None
) -> Puzzle:
    """A puzzle with one solution that needs just the recipe's level."""
    if puzzle := _attempt(recipe, seed, _EFFORT, stop):
        progress(1.0)
        return puzzle
    for level in reversed(list(Level)[: recipe.level.rank]):
        if _attempt(nearest := replace(recipe, level=level), seed, _EFFORT // 4, stop):
            break
    raise OutOfReachError(recipe, nearest)


def _attempt(recipe: Recipe, seed: int, steps: int, stop: Stop) -> Puzzle | None:
    dice, effort = Dice(seed), Effort(steps)

    def spend() -> bool:
        if recipe.level is not Level.EASY:
            effort.spend(recipe.size)
        return stop()

    with suppress(TooHardError):
        while True:
            if puzzle := Workshop(recipe, dice, spend).make():
                return puzzle
    return None
