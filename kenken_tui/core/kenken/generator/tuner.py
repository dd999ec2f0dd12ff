"""Recut a draft: for stronger clues while it is too hard, and weaker ones while too easy."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kenken_tui.core.grid import all_cells, neighbours
from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.kenken.generator.cutter import Cutter, usage
from kenken_tui.core.kenken.generator.grader import Draft, DraftGrader, Fit
from kenken_tui.core.kenken.generator.propagation import bit_grid
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import Stop, check

Cages = list[Cage]

_WEAKER_RECUTS_COMPARED = 3
_CELLS_PER_RECUT = 40
"""While much of the grid is unsolved, several recuts share the cost of one grading."""
_FAILURES_PER_SINGLE = 7
_MOST_FAILURES = 40
_REPAIRS = 2
"""How often to strengthen a draft that was made too hard, before going back to the last."""


class Recut(NamedTuple):
    old: Cages
    new: Cages


class DifficultyTuner:
    """Recuts one random solution until logic solves it, and then until that takes the level."""

    def __init__(self, recipe: Recipe, rng: SeededRandom, budget: Budget, stop: Stop) -> None:
        self._recipe, self._rng, self._budget, self._stop = recipe, rng, budget, stop
        self._grid = bit_grid(recipe.variant)
        self._cutter = Cutter(recipe, rng)
        self._grader = DraftGrader(recipe, self._cutter.solution, budget, stop)
        self._most_singles = self._cutter.style.singles_per_ten_rows * recipe.size // 10
        if recipe.no_singles:
            self._most_singles = 0

    def make(self) -> Puzzle | None:
        """None if this solution seems to lead nowhere."""
        size = self._recipe.size
        cages = self._cutter.cut(all_cells(size, size), usage([]), self._most_singles)
        if self._recipe.no_singles:
            cages = self._without_singles(cages)
            if _singles(cages):
                return None
        if self._cutter.pairs_only:
            self._most_singles = _singles(cages)
        draft = self._made_solvable(self._grader.graded(cages))
        if draft.fit is Fit.TOO_EASY:
            draft = self._made_harder(draft)
        return self._grader.puzzle(draft)

    def _without_singles(self, cages: Cages) -> Cages:
        """Recut round the one-cell cages, which move about until a larger cage takes them in."""
        for _ in range(_MOST_FAILURES * self._recipe.size):
            if not (singles := [cage for cage in cages if len(cage.cells) == 1]):
                break
            cages = _applied(cages, next(self._recuts(cages, singles, add_single=False), None))
        return cages

    def _made_solvable(self, draft: Draft) -> Draft:
        """Each run of failures allows one more one-cell cage, so an easy puzzle always comes out.

        Where there may be none, the runs are only counted.
        """
        size = self._recipe.size
        runs_left = size**2 // 7
        if self._recipe.level is Level.EASY:
            runs_left = size**2 - self._most_singles
        failures = 0
        while draft.fit is Fit.TOO_HARD:
            before, draft = draft, self._strengthened(draft)
            is_better = self._open_count(draft) * 10 < self._open_count(before) * 9
            failures = 0 if is_better else failures + 1
            if failures == _FAILURES_PER_SINGLE:
                if not runs_left:
                    break
                runs_left -= 1
                self._most_singles += not self._recipe.no_singles
                failures = 0
        return draft

    def _made_harder(self, draft: Draft) -> Draft:
        """Weaken some clues, repair what that breaks, and keep the result unless it is easier."""
        failures, recut_count = 0, 1
        while failures < _MOST_FAILURES:
            cages = draft.cages
            for _ in range(recut_count):
                cages = self._weakest_recut(cages)
            trial = self._grader.graded(cages)
            went_too_far = trial.fit is Fit.TOO_HARD
            recut_count = 1 if went_too_far else min(recut_count + 1, 1 + self._recipe.size // 3)
            for _ in range(_REPAIRS):
                if trial.fit is Fit.TOO_HARD:
                    trial = self._strengthened(trial)
            if trial.fit is Fit.RIGHT:
                return trial
            gain = trial.difficulty - draft.difficulty
            is_solvable = trial.fit is Fit.TOO_EASY
            failures = 0 if is_solvable and gain > 0 else failures + 1
            if is_solvable and gain >= 0:
                draft = trial
        return draft

    def _strengthened(self, draft: Draft) -> Draft:
        """A draft that logic gets at least as far with: this one, if the recuts did not help."""
        cages = draft.cages
        for _ in range(1 + self._grid.empty_count(draft.candidates) // _CELLS_PER_RECUT):
            cages = self._strongest_recut(cages, draft.candidates)
        return min(self._grader.graded(cages), draft, key=self._open_count)

    def _open_count(self, draft: Draft) -> int:
        """How many candidates the empty cells have."""
        return (draft.candidates & self._grid.empty(draft.candidates)).bit_count()

    def _strongest_recut(self, cages: Cages, candidates: int) -> Cages:
        """Of a few recuts where logic stuck at these candidates, the one that should help most."""
        grid = self._grid
        empty = grid.empty(candidates)
        by_houses = grid.place(candidates & ~empty, grid.everything)

        def gain(recut: Recut) -> int:
            lost = self._grader.strength(recut.old, by_houses) - self._grader.strength(
                recut.new, by_houses
            )
            return 2 * self._grader.strength(recut.new, candidates) - lost

        unsolved = [cage for cage in cages if grid.mask(cage.cells) & empty]
        recuts = self._recuts(cages, unsolved, add_single=True)
        # Near the end any change is worth a try, as it may break up a second solution.
        is_near_end = grid.empty_count(candidates) < _CELLS_PER_RECUT
        best = max(recuts, key=gain, default=None)
        return _applied(cages, best) if best and (is_near_end or gain(best) > 0) else cages

    def _weakest_recut(self, cages: Cages) -> Cages:
        """Of a few recuts anywhere, the one whose clues give away least."""
        everything = self._grid.everything

        def loss(recut: Recut) -> int:
            return self._grader.strength(recut.old, everything) - self._grader.strength(
                recut.new, everything
            )

        recuts = islice(self._recuts(cages, cages, add_single=False), _WEAKER_RECUTS_COMPARED)
        return _applied(cages, max(recuts, key=loss, default=None))

    def _recuts(self, cages: Cages, among: Sequence[Cage], add_single: bool) -> Iterator[Recut]:
        """New cages in place of one of `among` and up to two beside it."""
        used, spare = usage(cages), max(self._most_singles - _singles(cages), 0)
        for _ in range(self._cutter.style.recuts_compared):
            check(self._stop)
            old = [self._rng.choice(among)]
            for _ in range(self._rng.below(3)):
                inside = [cell for cage in old for cell in cage.cells]
                edge = {n for cell in inside for n in neighbours(cell)}.difference(inside)
                beside = [cage for cage in cages if not edge.isdisjoint(cage.cells)]
                old += [self._rng.choice(beside)] if beside else []
            rest = used.copy()
            for cage in old:
                rest[cage.operator] -= len(cage.cells) > 1
            room = spare + _singles(old)
            singles = 0 if self._recipe.no_singles else min(room, _singles(old) + add_single)
            cells = [cell for cage in old for cell in cage.cells]
            self._budget.spend(len(cells) * self._recipe.size // 3)
            new = self._cutter.cut(cells, rest, singles)
            if _singles(new) <= room:
                yield Recut(old, new)


def _applied(cages: Cages, recut: Recut | None) -> Cages:
    if not recut:
        return cages
    gone = {cage.cells for cage in recut.old}
    return [cage for cage in cages if cage.cells not in gone] + recut.new


def _singles(cages: Cages) -> int:
    return [len(cage.cells) for cage in cages].count(1)
