"""A puzzle in the making, and the two ways to rework it: tighter clues, or looser ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kenken_tui.core.dice import Dice
from kenken_tui.core.grid import all_cells, neighbours
from kenken_tui.core.kenken.cage import Cage, Operator
from kenken_tui.core.kenken.generator.cutter import STYLES, Cutter
from kenken_tui.core.kenken.generator.verdicts import Fit, Verdict, judge
from kenken_tui.core.kenken.level import Level
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.tables import whole_table
from kenken_tui.core.stopping import Stop, check

Cages = list[Cage]

_RECUTS_COMPARED = 5
_CELLS_PER_RECUT = 40
_SETBACKS_PER_GIVEN = 10
_MOST_SETBACKS = 40
_MENDS = 2


class Draft(NamedTuple):
    cages: Cages
    verdict: Verdict


class Workshop:
    """Works on one solution: first until the tutor can solve it, then until that takes the level."""

    def __init__(self, recipe: Recipe, dice: Dice, stop: Stop) -> None:
        self._recipe, self._dice, self._stop = recipe, dice, stop
        self._cutter = Cutter(recipe, dice)
        self._most_givens = STYLES[recipe.level].givens_per_ten_rows * recipe.size // 10

    def make(self) -> Puzzle | None:
        """None if this solution seems to lead nowhere."""
        size = self._recipe.size
        cages = self._cutter.cut(all_cells(size, size), [], self._most_givens)
        if self._cutter.pairs_only:
            self._most_givens = _givens(cages)
        draft = self._made_solvable(self._judged(cages))
        if draft.verdict.fit is Fit.TOO_EASY:
            draft = self._made_harder(draft)
        return self._puzzle(draft.cages) if draft.verdict.fit is Fit.RIGHT else None

    def _made_solvable(self, draft: Draft) -> Draft:
        """Each run of setbacks earns one more given, so an easy puzzle always comes out."""
        size = self._recipe.size
        limit = size**2 if self._recipe.level is Level.EASY else self._most_givens + size // 2
        setbacks = 0
        while draft.verdict.fit is Fit.TOO_HARD:
            before, draft = draft, self._tightened(draft)
            setbacks = 0 if draft.verdict.doubt < before.verdict.doubt else setbacks + 1
            if setbacks == _SETBACKS_PER_GIVEN:
                if self._most_givens == limit:
                    break
                self._most_givens += 1
                setbacks = 0
        return draft

    def _made_harder(self, draft: Draft) -> Draft:
        """Recut at random, mend what that breaks, and keep the result unless it is easier."""
        setbacks = 0
        while setbacks < _MOST_SETBACKS:
            cages = draft.cages
            for _ in range(1 + self._recipe.size**2 // _CELLS_PER_RECUT):
                cages = self._loosened(cages)
            trial = self._judged(cages)
            for _ in range(_MENDS):
                if trial.verdict.fit is Fit.TOO_HARD:
                    trial = self._tightened(trial)
            if trial.verdict.fit is Fit.RIGHT:
                return trial
            gain = trial.verdict.resistance - draft.verdict.resistance
            solvable = trial.verdict.fit is Fit.TOO_EASY
            setbacks = 0 if solvable and gain > 0 else setbacks + 1
            if solvable and gain >= 0:
                draft = trial
        return draft

    def _tightened(self, draft: Draft) -> Draft:
        """A draft that gets the tutor at least as far: this one, if the recuts did not."""
        cages, stuck = draft.cages, draft.verdict.board
        for _ in range(1 + stuck.digits.count(0) // _CELLS_PER_RECUT):
            cages = self._sharpest_recut(cages, stuck)
        return min(self._judged(cages), draft, key=lambda it: it.verdict.doubt)

    def _judged(self, cages: Cages) -> Draft:
        solution, level = self._cutter.solution, self._recipe.level
        return Draft(cages, judge(self._puzzle(cages), solution, level, self._stop))

    def _puzzle(self, cages: Cages) -> Puzzle:
        shown = sorted(map(self._shown, cages), key=lambda cage: cage.cells)
        return Puzzle(self._recipe.size, tuple(shown))

    def _shown(self, cage: Cage) -> Cage:
        return replace(cage, operator=Operator.HIDDEN) if self._recipe.hide_operators else cage

    def _sharpest_recut(self, cages: Cages, stuck: Board) -> Cages:
        """Of a few recuts where the tutor stuck, the one that rules out most of what is left."""
        number = stuck.layout.number
        unsolved = [c for c in cages if any(stuck.candidates[number(cell)] for cell in c.cells)]
        recuts = self._recuts(cages, unsolved, allow_given=True)
        kept, new = max(
            recuts, key=lambda cut: sum(self._bite(c, stuck) for c in cut[1]), default=(cages, [])
        )
        return kept + new

    def _loosened(self, cages: Cages) -> Cages:
        kept, new = next(self._recuts(cages, cages, allow_given=False), (cages, []))
        return kept + new

    def _recuts(
        self, cages: Cages, among: Sequence[Cage], allow_given: bool
    ) -> Iterator[tuple[Cages, Cages]]:
        """The cages to keep, and new ones in place of one of `among` and a few beside it."""
        for _ in range(_RECUTS_COMPARED):
            check(self._stop)
            old = [self._dice.choice(among)]
            for _ in range(self._dice.below(3)):
                edge = {n for cage in old for cell in cage.cells for n in neighbours(cell)}
                beside = [c for c in cages if c not in old and not edge.isdisjoint(c.cells)]
                old += [self._dice.choice(beside)] if beside else []
            kept = [cage for cage in cages if cage not in old]
            room = self._most_givens - _givens(kept)
            givens = int(room > 0 and (allow_given or _givens(old) > 0))
            new = self._cutter.cut([cell for cage in old for cell in cage.cells], kept, givens)
            if _givens(new) <= max(room, _givens(old)):
                yield kept, new

    def _bite(self, cage: Cage, stuck: Board) -> int:
        """How many of the board's candidates this cage would rule out."""
        if not (table := whole_table(self._shown(cage), self._recipe.size)):
            return 0
        cells = list(map(stuck.layout.number, cage.cells))
        options = [members(stuck.candidates[cell]) or (stuck.digits[cell],) for cell in cells]
        live = table.every
        for having, digits in zip(table.having, options, strict=True):
            live &= sum(having[digit] for digit in digits)
        pairs = zip(table.having, options, strict=True)
        return sum(not having[digit] & live for having, digits in pairs for digit in digits)


def _givens(cages: Cages) -> int:
    return sum(len(cage.cells) == 1 for cage in cages)
