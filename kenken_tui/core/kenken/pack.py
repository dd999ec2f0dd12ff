"""A pack: new puzzles in which neither size nor level ever falls."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.kenken.generator import Progress, generate
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import Recipe, sizes_between
from kenken_tui.core.language import tr
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, never


class PackPuzzle(NamedTuple):
    """A puzzle of a pack, and its level."""

    puzzle: Puzzle
    level: Level
    skipped: tuple[Recipe, ...] = ()
    """The easier recipes that were tried in its place, and could not be made."""


@dataclass(frozen=True)
class Pack:
    """A puzzle for each seed. The two recipes differ only in size and level, which may not fall."""

    first: Recipe
    last: Recipe
    seeds: range

    def __post_init__(self) -> None:
        if self.first != self.last and len(self.seeds) < 2:
            raise CannotMakeError(tr("A pack that gets harder needs 2 puzzles or more"))

    @cached_property
    def stages(self) -> list[Recipe]:
        """From the first recipe to the last. Each raises the size or the level, but not both."""
        sizes = sizes_between(self.first.size, self.last.size, self.first.killer)
        levels = list(Level)[self.first.level.rank : self.last.level.rank + 1]
        stages, size, level = [self.first], 0, 0
        for _ in range(len(sizes) + len(levels) - 2):
            # On a tie the size goes first, as the smallest grids lack the hardest levels.
            if (size + 1) * len(levels) <= (level + 1) * len(sizes):
                size += 1
            else:
                level += 1
            stages.append(replace(self.first, size=sizes[size], level=levels[level]))
        return stages

    def make(
        self, seed: int, stop: Stop = never, progress: Progress = lambda _: None
    ) -> PackPuzzle:
        """The puzzle of one seed. It depends on no other, so all can be made at once.

        A stage that cannot be made gives way to the next. If it is the first puzzle, or the last
        stage, that raises `CannotMakeError`.
        """
        place = self.seeds.index(seed)
        recipes = self.stages[self._stage_at(place) :] if place else [self.first]
        for tried, recipe in enumerate(recipes[:-1]):
            with suppress(CannotMakeError):
                puzzle = generate(recipe, seed, stop=stop, progress=progress)
                return PackPuzzle(puzzle, recipe.level, tuple(recipes[:tried]))
        puzzle = generate(recipes[-1], seed, stop=stop, progress=progress)
        return PackPuzzle(puzzle, recipes[-1].level, tuple(recipes[:-1]))

    def _stage_at(self, place: int) -> int:
        """The stages get equal shares. With too few puzzles, some in the middle get none."""
        count, stages = len(self.seeds), len(self.stages)
        return place * stages // count if count >= stages else place * (stages - 1) // (count - 1)


def easiest_first(made: Iterable[PackPuzzle]) -> list[PackPuzzle]:
    """The seeds' order may not be this one, as a stage can fail for one seed and not the next."""
    return sorted(made, key=lambda each: (each.puzzle.size, each.level.rank))


def skipped_notice(made: Iterable[PackPuzzle]) -> str:
    """Says which stages gave way to harder ones. It is empty if none did."""
    names = dict.fromkeys(str(recipe) for each in made for recipe in each.skipped)
    notice = tr(
        "Harder puzzles replace those that could not be made: {recipes}", recipes="; ".join(names)
    )
    return notice if names else ""
