"""How a draft's difficulty compares with a level. A grid that logic fills has one solution."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.kenken.generator.propagation import (
    CageFilter,
    bit_grid,
    one_round,
    propagate,
)
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading import reason_up_to
from kenken_tui.core.kenken.tutor.reasoner import Reasoner
from kenken_tui.core.kenken.tutor.tables import whole_table
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop

_MOST_CHAINS = 6
_CHAIN_ROUNDS = 4


class Fit(Enum):
    TOO_EASY = auto()
    RIGHT = auto()
    TOO_HARD = auto()


class Draft(NamedTuple):
    cages: list[Cage]
    """With their true operators, even if the puzzle hides them."""
    fit: Fit
    candidates: int
    """What the level's techniques leave, as in `propagation`."""
    difficulty: int = 0
    """If it is too easy, the cells that the lower levels leave empty; more for a higher level."""


class DraftGrader:
    """Grades the drafts of one solution."""

    def __init__(self, recipe: Recipe, solution: Grid[int], budget: Budget, stop: Stop) -> None:
        self._recipe, self._budget, self._stop = recipe, budget, stop
        self._grid = grid = bit_grid(recipe.variant)
        self._solution = sum([1 << it + solution[r][c] for (r, c), it in grid.offset.items()])
        self._filter = cache(self._new_filter)

    def graded(self, cages: list[Cage]) -> Draft:
        """A level counts only if a third of the grid needs it: a last corner is not enough."""
        grid, level, area = self._grid, self._recipe.level, self._recipe.size**2
        self._budget.spend(area)
        filters = self._filters(cages)
        left: dict[Level, int] = {}

        def left_by(level: Level) -> int:
            if level not in left:
                if level.rank <= 1:
                    left[level] = propagate(grid, filters, grid.everything, level)
                elif level is Level.HARD:
                    left[level] = propagate(grid, filters, left_by(Level.NORMAL), level)
                elif level is Level.EXPERT:
                    left[level] = self._after_expert(cages, left_by(Level.HARD))
                else:
                    left[level] = self._after_chains(filters, left_by(Level.HARD))
            return left[level]

        if left_by(level) != self._solution:
            return Draft(cages, Fit.TOO_HARD, left_by(level))
        lower = list(Level)[: level.rank]
        if not lower or grid.empty_count(left_by(lower[-1])) * 3 >= area:
            return Draft(cages, Fit.RIGHT, self._solution)
        difficulty = sum(grid.empty_count(left_by(it)) << it.rank for it in lower)
        return Draft(cages, Fit.TOO_EASY, self._solution, difficulty)

    def strength(self, cages: Iterable[Cage], candidates: int) -> int:
        """How many candidates of their own cells these cages rule out, each on its own."""
        count = 0
        for cage in self._filters(cages):
            own = candidates & cage.mask
            count += (own & ~cage[own]).bit_count()
        return count

    def uses_every_clue(self, cages: list[Cage]) -> bool:
        """A cage with too many fillings to list is passed over here, but may help the tutor."""
        return len(self._filters(cages)) == len(cages)

    def puzzle(self, cages: Iterable[Cage]) -> Puzzle:
        shown = sorted(map(self._shown, cages), key=lambda cage: cage.cells)
        return Puzzle(self._recipe.size, tuple(shown), self._recipe.variant)

    def _shown(self, cage: Cage) -> Cage:
        return (
            Cage(cage.target, Operator.HIDDEN, cage.cells) if self._recipe.hide_operators else cage
        )

    def _filters(self, cages: Iterable[Cage]) -> list[CageFilter]:
        return [it for it in map(self._filter, cages) if it is not None]

    def _new_filter(self, cage: Cage) -> CageFilter | None:
        table = whole_table(self._shown(cage), self._recipe.variant)
        return CageFilter(cage, table, self._grid) if table else None

    def _after_expert(self, cages: list[Cage], candidates: int) -> int:
        if candidates == self._solution:
            return candidates
        offsets = self._grid.offset.values()
        board = Board.empty(self.puzzle(cages), self._stop)
        left = [candidates >> offset & self._grid.every_digit for offset in offsets]
        for cell, digits in enumerate(left):
            board.remove(cell, ~digits)
        for cell, digits in enumerate(left):
            if digits.bit_count() == 1:
                board.place(cell, digits.bit_length() - 1)
        reasoner = Reasoner(board, self._stop)
        reason_up_to(reasoner, Level.EXPERT)
        return sum(it << at for it, at in zip(reasoner.board.options(), offsets, strict=True))

    def _after_chains(self, cages: list[CageFilter], candidates: int) -> int:
        for _ in range(_MOST_CHAINS):
            if not (wrong := self._refuted(cages, candidates)):
                break
            candidates = propagate(self._grid, cages, candidates ^ wrong, Level.HARD)
        return candidates

    def _refuted(self, cages: list[CageFilter], candidates: int) -> int:
        grid = self._grid
        empty = grid.empty(candidates)
        cages = [it for it in cages if it.mask & empty]
        wrong = candidates & ~self._solution
        once, twice = grid.cells.tally(wrong)
        untried = wrong & (once ^ twice) * grid.every_digit
        while untried:
            supposed = untried & -untried
            trial, before = grid.place(supposed, candidates), 0
            for _ in range(_CHAIN_ROUNDS):
                if trial == before:
                    break
                before, trial = trial, one_round(grid, cages, trial, Level.HARD)
                if not trial:
                    return supposed
            untried &= grid.empty(trial) | ~trial
        return 0
