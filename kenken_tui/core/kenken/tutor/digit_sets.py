"""What a cage can still hold, given the digits on the grid. It works for cages of any size."""

from collections.abc import Iterator
from itertools import combinations

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.fillings import Filling
from kenken_tui.core.kenken.fillings.arithmetic import DigitSet, digit_sets_making
from kenken_tui.core.kenken.fillings.shape import shape_of
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.variant import Variant

_STEPS = 1200
"""About two milliseconds."""


def digit_sets(puzzle: Puzzle, position: Position, cell: Cell) -> list[DigitSet] | None:
    """The sorted sets of digits that the cell's cage still allows, or None if too many."""
    try:
        cage = PartFilledCage(puzzle.cage_at(cell), puzzle.variant, position.digits, Budget(_STEPS))
        if cage.has_clash():
            return []
        return sorted(
            tuple(sorted((*drawn, *cage.held)))
            for drawn in cage.draws()
            if next(cage.arrangements(drawn), None)
        )
    except OverBudgetError:
        return None


class PartFilledCage:
    """A cage amid the digits on a grid. Its searches may raise `OverBudgetError`."""

    def __init__(self, cage: Cage, variant: Variant, grid: Grid[int], budget: Budget) -> None:
        self._cage, self._variant, self._budget = cage, variant, budget
        self._digits = [grid[row][column] for row, column in cage.cells]
        self.held = [digit for digit in self._digits if digit]
        self._empty = [place for place, digit in enumerate(self._digits) if not digit]
        budget.spend(len(self._empty) * (1 + variant.size // 8))
        self._shape = shape_of(cage.cells, variant)
        # For each digit, the places where it may yet go, as bits.
        self._open = [0] * (variant.size + 1)
        for place in self._empty:
            houses = variant.houses_of(cage.cells[place])
            seen = {grid[row][column] for house in houses for row, column in house.cells}
            seen.update(() if variant.repeats else self.held)
            for digit in range(1, variant.size + 1):
                self._open[digit] |= (digit not in seen) << place

    def has_clash(self) -> bool:
        """Whether the digits that it already holds repeat where they may not."""
        held = [(place, digit) for place, digit in enumerate(self._digits) if digit]
        return any(
            digit == other_digit and self._shape.clashes[place] >> other & 1
            for (place, digit), (other, other_digit) in combinations(held, 2)
        )

    def draws(self) -> Iterator[DigitSet]:
        """Each set of digits for the empty cells that makes the target, whether or not it fits."""
        stock = [
            min(sum(bool(group & places) for group in groups) for groups in self._shape.splits)
            for places in self._open
        ]
        operators, target = self._cage.operator.meanings, self._cage.target
        return digit_sets_making(
            operators, target, self._variant, len(self._empty), stock, self._budget, self.held
        )

    def arrangements(self, drawn: DigitSet) -> Iterator[Filling]:
        """Each filling that puts these digits in the empty cells."""
        return self._arrange(drawn, self._digits, self._open)

    def _arrange(self, drawn: DigitSet, digits: list[int], open_to: list[int]) -> Iterator[Filling]:
        if not drawn:
            yield tuple(digits)
            return
        place = self._empty[-len(drawn)]
        self._budget.spend(1 + len(drawn) // 2)
        for index, digit in enumerate(drawn):
            if open_to[digit] >> place & 1 and digit not in drawn[:index]:
                placed, still_open = digits.copy(), open_to.copy()
                placed[place] = digit
                still_open[digit] &= ~self._shape.clashes[place]
                yield from self._arrange(drawn[:index] + drawn[index + 1 :], placed, still_open)
