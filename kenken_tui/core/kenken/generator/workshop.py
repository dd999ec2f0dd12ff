"""Rework a draft's cages: towards sharper clues if it is too hard, blunter ones if too easy."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from kenken_tui.core.grid import all_cells, neighbours
from kenken_tui.core.kenken.generator.cutter import STYLES, Cutter, usage
from kenken_tui.core.kenken.generator.sieves import Sieves
from kenken_tui.core.kenken.generator.verdicts import Fit, Judge, Verdict
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.tutor.bits import bits_of
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.tables import whole_table
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import Stop, check

Cages = list[Cage]

_RECUTS_COMPARED = 5
_BLUNT_RECUTS_COMPARED = 3
_CELLS_PER_RECUT = 40
"""While much of the grid is stuck, several recuts share the cost of one verdict."""
_SETBACKS_PER_GIVEN = 7
_MOST_SETBACKS = 40
_MENDS = 2
"""How often to sharpen a draft that was made too hard before going back to the last."""


class CageDraft(NamedTuple):
    cages: Cages
    verdict: Verdict


class Recut(NamedTuple):
    old: Cages
    new: Cages


class Workshop:
    """Recuts one solution until the tutor can solve it, and then until that takes the level."""

    def __init__(self, recipe: Recipe, dice: SeededRandom, stop: Stop, *, is_metered: bool) -> None:
        """Where `stop` meters the rounds of reasoning, their count matters, so none is skipped."""
        self._recipe, self._dice, self._stop = recipe, dice, stop
        self._cutter = Cutter(recipe, dice)
        self._sieves = Sieves()
        shortcut = None if is_metered else self._sieves
        self._judge = Judge(self._cutter.solution, recipe.level, stop, shortcut)
        self._most_givens = STYLES[recipe.level].givens_per_ten_rows * recipe.size // 10
        if recipe.no_singles:
            self._most_givens = 0

    def make(self) -> Puzzle | None:
        """None if this solution seems to lead nowhere."""
        size = self._recipe.size
        cages = self._cutter.cut(all_cells(size, size), usage([]), self._most_givens)
        if self._recipe.no_singles:
            cages = self._without_givens(cages)
            if _givens(cages):
                return None
        if self._cutter.pairs_only:
            self._most_givens = _givens(cages)
        draft = self._made_solvable(self._judged(cages))
        if draft.verdict.fit is Fit.TOO_EASY:
            draft = self._made_harder(draft)
        return self._puzzle(draft.cages) if draft.verdict.fit is Fit.RIGHT else None

    def _without_givens(self, cages: Cages) -> Cages:
        """Recut round the stranded cells, which wander until they are taken into a cage."""
        for _ in range(_MOST_SETBACKS * self._recipe.size):
            if not (stranded := [cage for cage in cages if len(cage.cells) == 1]):
                break
            recuts = self._recuts(cages, stranded, add_given=False)
            cages = _recut(cages, next(recuts, Recut([], [])))
        return cages

    def _made_solvable(self, draft: CageDraft) -> CageDraft:
        """Each run of setbacks earns one more given, so an easy puzzle always comes out.

        Where there may be no givens, the runs are only counted.
        """
        size = self._recipe.size
        runs_left = size**2 // 7
        if self._recipe.level is Level.EASY:
            runs_left = size**2 - self._most_givens
        setbacks = 0
        while draft.verdict.fit is Fit.TOO_HARD:
            before, draft = draft, self._sharpened(draft)
            headway = draft.verdict.doubt * 10 < before.verdict.doubt * 9
            setbacks = 0 if headway else setbacks + 1
            if setbacks == _SETBACKS_PER_GIVEN:
                if not runs_left:
                    break
                runs_left -= 1
                self._most_givens += not self._recipe.no_singles
                setbacks = 0
        return draft

    def _made_harder(self, draft: CageDraft) -> CageDraft:
        """Blunt some clues, mend what that breaks, and keep the result unless it is easier."""
        setbacks, stride = 0, 1
        while setbacks < _MOST_SETBACKS:
            cages = draft.cages
            for _ in range(stride):
                cages = self._bluntest_recut(cages)
            trial = self._judged(cages)
            overshot = trial.verdict.fit is Fit.TOO_HARD
            stride = 1 if overshot else min(stride + 1, 1 + self._recipe.size // 3)
            for _ in range(_MENDS):
                if trial.verdict.fit is Fit.TOO_HARD:
                    trial = self._sharpened(trial)
            if trial.verdict.fit is Fit.RIGHT:
                return trial
            gain = trial.verdict.resistance - draft.verdict.resistance
            solvable = trial.verdict.fit is Fit.TOO_EASY
            setbacks = 0 if solvable and gain > 0 else setbacks + 1
            if solvable and gain >= 0:
                draft = trial
        return draft

    def _sharpened(self, draft: CageDraft) -> CageDraft:
        """A draft that gets the tutor at least as far: this one, if the recuts did not."""
        cages, stuck = draft.cages, draft.verdict.board
        for _ in range(1 + stuck.digits.count(0) // _CELLS_PER_RECUT):
            cages = self._sharpest_recut(cages, stuck)
        return min(self._judged(cages), draft, key=lambda it: it.verdict.doubt)

    def _judged(self, cages: Cages) -> CageDraft:
        return CageDraft(cages, self._judge.verdict(self._puzzle(cages)))

    def _puzzle(self, cages: Cages) -> Puzzle:
        shown = sorted(map(self._shown, cages), key=lambda cage: cage.cells)
        return Puzzle(self._recipe.size, tuple(shown))

    def _shown(self, cage: Cage) -> Cage:
        return replace(cage, operator=Operator.HIDDEN) if self._recipe.hide_operators else cage

    def _sharpest_recut(self, cages: Cages, stuck: Board) -> Cages:
        """Of a few recuts where the tutor stuck, the one that should get it furthest."""
        layout, left = stuck.layout, stuck.options()
        in_sight = [
            1 << digit if digit else stuck.open_digits(cell)
            for cell, digit in enumerate(stuck.digits)
        ]

        def gain(recut: Recut) -> int:
            lost = self._bite(recut.old, in_sight) - self._bite(recut.new, in_sight)
            return 2 * self._bite(recut.new, left) - lost

        empty = {layout.cell(cell) for cell, digit in enumerate(stuck.digits) if not digit}
        unsolved = [cage for cage in cages if not empty.isdisjoint(cage.cells)]
        recuts = self._recuts(cages, unsolved, add_given=True)
        best = max(recuts, key=gain, default=Recut([], []))
        # Near the end any change is worth a try, as it may break up a second solution.
        near_the_end = stuck.digits.count(0) < _CELLS_PER_RECUT
        return _recut(cages, best) if near_the_end or gain(best) > 0 else cages

    def _bluntest_recut(self, cages: Cages) -> Cages:
        """Of a few recuts anywhere, the one whose clues give away least."""
        size = self._recipe.size
        anything = [bits_of(range(1, size + 1))] * size**2

        def loss(recut: Recut) -> int:
            return self._bite(recut.old, anything) - self._bite(recut.new, anything)

        recuts = islice(self._recuts(cages, cages, add_given=False), _BLUNT_RECUTS_COMPARED)
        return _recut(cages, max(recuts, key=loss, default=Recut([], [])))

    def _recuts(self, cages: Cages, among: Sequence[Cage], add_given: bool) -> Iterator[Recut]:
        """New cages in place of one of `among` and up to two beside it."""
        used, spare = usage(cages), max(self._most_givens - _givens(cages), 0)
        for _ in range(_RECUTS_COMPARED):
            check(self._stop)
            old = [self._dice.choice(among)]
            for _ in range(self._dice.below(3)):
                inside = [cell for cage in old for cell in cage.cells]
                edge = {n for cell in inside for n in neighbours(cell)}.difference(inside)
                beside = [cage for cage in cages if not edge.isdisjoint(cage.cells)]
                old += [self._dice.choice(beside)] if beside else []
            rest = used.copy()
            for cage in old:
                rest[cage.operator] -= len(cage.cells) > 1
            room = spare + _givens(old)
            givens = 0 if self._recipe.no_singles else min(room, _givens(old) + add_given)
            new = self._cutter.cut([cell for cage in old for cell in cage.cells], rest, givens)
            if _givens(new) <= room:
                yield Recut(old, new)

    def _bite(self, cages: Cages, options: Sequence[int]) -> int:
        """How many of the digits open to their cells these cages rule out, each on its own."""
        size, bite = self._recipe.size, 0
        for cage in cages:
            if table := whole_table(self._shown(cage), self._recipe.variant):
                open_to = tuple([options[row * size + column] for row, column in cage.cells])
                _, _, _, unused = self._sieves[table][open_to]
                bite += unused
        return bite


def _recut(cages: Cages, recut: Recut) -> Cages:
    gone = {cage.cells for cage in recut.old}
    return [cage for cage in cages if cage.cells not in gone] + recut.new


def _givens(cages: Cages) -> int:
    return [len(cage.cells) for cage in cages].count(1)
