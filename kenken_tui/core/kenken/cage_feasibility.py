"""What a partly filled cage can still hold, found without listing its fillings.

Each set of digits that would make the target is tried in the empty cells. Sets of cells are ints,
as in `fillings.shape`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.fillings import DigitSet, Filling
from kenken_tui.core.kenken.fillings.arithmetic import digit_sets_making
from kenken_tui.core.kenken.fillings.shape import shape_of
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.variant import Variant

_STEPS = 3000
_STEPS_IF_MANY_CELLS = 400
_MANY_CELLS = 20
"""With more empty cells than this, only a clear impossibility is worth looking for."""

_Needs = tuple[tuple[int, int], ...]
"""For each digit still to be placed: how many times, and the cells open to it. Sorted."""


def can_make_target(cage: Cage, variant: Variant, digits: Sequence[int]) -> bool:
    """Whether the cage alone can be completed. `digits` follow its cells, with 0 for empty.

    The answer is true if the cage is too large to decide in a few milliseconds.
    """
    budget = Budget(_STEPS_IF_MANY_CELLS if digits.count(0) > _MANY_CELLS else _STEPS)
    rest = PartFilledCage(cage, variant, digits, budget)
    try:
        return any(map(rest.fits, rest.missing_sets()))
    except OverBudgetError:
        return True


class PartFilledCage:
    """A cage with a digit or 0 for each cell. Its searches may raise `OverBudgetError`."""

    def __init__(self, cage: Cage, variant: Variant, digits: Sequence[int], budget: Budget) -> None:
        self._cage, self._variant, self._digits, self._budget = cage, variant, digits, budget
        self._shape = shape_of(cage.cells, variant)
        self.held = [digit for digit in digits if digit]
        self._empty = sum(1 << place for place, digit in enumerate(digits) if not digit)
        self._is_legal = True
        barred = [0] * (variant.size + 1)
        for place, digit in enumerate(digits):
            if 0 < digit <= variant.size and not barred[digit] >> place & 1:
                barred[digit] |= self._shape.clashes[place]
            elif digit:
                self._is_legal = False
        self._open = [0, *(self._empty & ~cells for cells in barred[1:])]
        """For each digit, the cells where it may yet go."""
        self._dead_ends: set[_Needs] = set()
        """Needs name no digit, so one failure serves many digit sets."""

    @classmethod
    def on_grid(
        cls, cage: Cage, variant: Variant, grid: Grid[int], budget: Budget
    ) -> "PartFilledCage":
        """The cage with the grid's digits, which also rule out digits in their houses."""
        rest = cls(cage, variant, [grid[row][column] for row, column in cage.cells], budget)
        for place, (row, column) in enumerate(cage.cells):
            if not grid[row][column]:
                budget.spend(1 + variant.size // 8)
                houses = variant.houses_of((row, column))
                for digit in {grid[r][c] for house in houses for r, c in house.cells}:
                    rest._open[digit] &= ~(1 << place)
        return rest

    def missing_sets(self) -> Iterator[DigitSet]:
        """Each set of digits for the empty cells that makes the target. Some may not fit."""
        if not self._is_legal:
            return
        shape, held, cage = self._shape, self.held, self._cage
        stock = [
            min(
                shape.capacity[0] - held.count(digit),
                *(sum(bool(group & cells) for group in groups) for groups in shape.splits),
            )
            for digit, cells in enumerate(self._open)
        ]
        count, operators = self._empty.bit_count(), cage.operator.meanings
        for missing in digit_sets_making(
            operators, cage.target, self._variant, count, stock, self._budget, held
        ):
            self._budget.spend(1 + len(cage.cells) // 8)
            if shape.has_capacity(Counter((*missing, *held)).values()):
                yield missing

    def fits(self, missing: DigitSet) -> bool:
        """Whether these digits can go in the empty cells. It refutes far sooner than listing."""
        needs = sorted((count, self._open[digit]) for digit, count in Counter(missing).items())
        return self._fits(tuple(needs), self._empty)

    def fillings_with(self, missing: DigitSet) -> Iterator[Filling]:
        """Each filling that puts these digits in the empty cells."""
        return self._arrange(missing, list(self._digits), self._open)

    def _arrange(
        self, missing: DigitSet, digits: list[int], open_to: list[int]
    ) -> Iterator[Filling]:
        if not missing:
            yield tuple(digits)
            return
        place = digits.index(0)
        self._budget.spend(1 + len(missing) // 2)
        for index, digit in enumerate(missing):
            if open_to[digit] >> place & 1 and digit not in missing[:index]:
                placed, still_open = digits.copy(), open_to.copy()
                placed[place] = digit
                still_open[digit] &= ~self._shape.clashes[place]
                yield from self._arrange(missing[:index] + missing[index + 1 :], placed, still_open)

    def _fits(self, needs: _Needs, empty: int) -> bool:
        if not empty:
            return True
        if needs in self._dead_ends:
            return False
        splits = self._shape.splits
        self._budget.spend(len(needs) * sum(map(len, splits)) // 16 + 1)
        if all(_groups_have_room(groups, needs, empty) for groups in splits):
            cell = _most_constrained_cell(needs)
            clash = self._shape.clashes[cell.bit_length() - 1]
            for index in reversed(range(len(needs))):
                count, cells = needs[index]
                if not cells & cell or needs[index : index + 1] == needs[index + 1 : index + 2]:
                    continue
                rest = [(times, room & ~cell) for times, room in needs[:index] + needs[index + 1 :]]
                if count > 1:
                    rest.append((count - 1, cells & ~clash))
                if self._fits(tuple(sorted(rest)), empty ^ cell):
                    return True
        self._dead_ends.add(needs)
        return False


def _groups_have_room(groups: Sequence[int], needs: _Needs, empty: int) -> bool:
    """A digit goes once in a group: each needs enough groups, and each group enough digits."""
    lacking = [(group & empty).bit_count() for group in groups]
    for count, cells in needs:
        for index, group in enumerate(groups):
            if group & cells:
                lacking[index] -= 1
                count -= 1
        if count > 0:
            return False
    return max(lacking) <= 0


def _most_constrained_cell(needs: _Needs) -> int:
    """The bit of a cell that few of the digits can go in."""
    once = twice = thrice = 0
    for _, cells in needs:
        thrice |= twice & cells
        twice |= once & cells
        once |= cells
    cells = once & ~twice or once & ~thrice or once
    return cells & -cells
