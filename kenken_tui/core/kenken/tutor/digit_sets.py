"""What a cage can still hold, given the digits on the grid. It works for cages of any size."""

from collections.abc import Iterator

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken.fillings import Filling
from kenken_tui.core.kenken.fillings.effort import Effort, TooHardError
from kenken_tui.core.kenken.fillings.totals import DigitSet, Supply
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle

_STEPS = 1200
"""About two milliseconds."""


def digit_sets(puzzle: Puzzle, position: Position, cell: Cell) -> list[DigitSet] | None:
    """The sorted sets of digits that the cell's cage still allows, or None if too many."""
    try:
        cage = PartFilledCage(puzzle.cage_at(cell), position.digits, Effort(_STEPS))
        if cage.has_clash():
            return []
        return sorted(
            tuple(sorted((*drawn, *cage.held)))
            for drawn in cage.draws()
            if next(cage.arrangements(drawn), None)
        )
    except TooHardError:
        return None


class PartFilledCage:
    """A cage amid the digits on a grid. Its searches raise `TooHardError` once effort runs out."""

    def __init__(self, cage: Cage, grid: Grid[int], effort: Effort) -> None:
        self._cage = cage
        self._size = len(grid)
        self._effort = effort
        self._digits = [grid[row][column] for row, column in cage.cells]
        self.held = [digit for digit in self._digits if digit]
        self._empty = [place for place, digit in enumerate(self._digits) if not digit]
        effort.spend(len(self._empty) * (1 + self._size // 8))
        self._rows = [set(row) for row in grid]
        self._columns = [set(column) for column in zip(*grid, strict=True)]

    def has_clash(self) -> bool:
        """Whether the digits that it already holds repeat in a line."""
        held = [pair for pair in zip(self._digits, self._cage.cells, strict=True) if pair[0]]
        lines = {(digit, line) for digit, (row, column) in held for line in (row, ~column)}
        return len(lines) < 2 * len(held)

    def draws(self) -> Iterator[DigitSet]:
        """Each set of digits for the empty cells that makes the target, whether or not it fits."""
        supply = Supply([0, *map(self._room_for, range(1, self._size + 1))], self._effort)
        seen = set()
        for operator in self._cage.operator.meanings:
            for drawn in supply.digit_sets(
                operator, self._cage.target, len(self._empty), self.held
            ):
                if drawn not in seen:
                    seen.add(drawn)
                    yield drawn

    def arrangements(self, drawn: DigitSet) -> Iterator[Filling]:
        """Each filling that puts these digits in the empty cells."""
        return self._arrange(drawn, self._digits, frozenset())

    def _room_for(self, digit: int) -> int:
        cells = [self._cage.cells[place] for place in self._empty]
        cells = [cell for cell in cells if self._lines_lack(cell, digit)]
        return min(len({row for row, _ in cells}), len({column for _, column in cells}))

    def _lines_lack(self, cell: Cell, digit: int) -> bool:
        return digit not in self._rows[cell[0]] and digit not in self._columns[cell[1]]

    def _arrange(
        self, drawn: DigitSet, digits: list[int], taken: frozenset[tuple[int, int]]
    ) -> Iterator[Filling]:
        """`taken` holds each digit just placed with its row, and with its column as ~column."""
        if not drawn:
            yield tuple(digits)
            return
        place = self._empty[-len(drawn)]
        row, column = cell = self._cage.cells[place]
        self._effort.spend(1 + len(drawn) // 2)
        for index, digit in enumerate(drawn):
            if digit in drawn[:index] or not self._lines_lack(cell, digit):
                continue
            if taken.isdisjoint(lines := ((digit, row), (digit, ~column))):
                yield from self._arrange(
                    drawn[:index] + drawn[index + 1 :],
                    [*digits[:place], digit, *digits[place + 1 :]],
                    taken.union(lines),
                )
