"""What is known about a grid at one point in the reasoning.

Sets of digits are ints, with bit d for the digit d. As with pencil marks, only an empty cell has
candidates, and placing a digit takes it from the candidates of its peers. A *filling* is a digit
for each cell of a cage, and a set of them is an int too: see `tables`.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.fillings import DigitSet
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.layout import Layout
from kenken_tui.core.kenken.tutor.tables import Table, narrowed_table
from kenken_tui.core.stopping import Stop, check

Fact = tuple[int, int]
"""A cell and a digit. It means "placed" if the cell holds that digit, and otherwise "ruled out"."""


@dataclass(slots=True)
class Board:
    layout: Layout
    digits: list[int]
    candidates: list[int]
    lacking: list[int]
    """For each house, the digits that it has yet to get."""
    tables: list[Table | None]
    live: list[int]
    """For each cage, the fillings that fit its cells and whose set is not crossed out."""
    allowed: list[int]
    """For each cage, the digits that its arithmetic alone allows in its empty cells."""
    changed: int = 0
    """The units that have changed since this board was copied."""

    @classmethod
    def empty(cls, puzzle: Puzzle, stop: Stop) -> "Board":
        layout = Layout(puzzle, stop)
        return cls(
            layout,
            digits=[0] * puzzle.size**2,
            candidates=[layout.every_digit] * puzzle.size**2,
            lacking=[layout.every_digit] * len(layout.houses),
            tables=layout.tables,
            live=[table.every if table else 0 for table in layout.tables],
            allowed=[table.digits if table else layout.every_digit for table in layout.tables],
        )

    def copy(self) -> "Board":
        return Board(
            self.layout,
            self.digits[:],
            self.candidates[:],
            self.lacking[:],
            self.tables,
            self.live[:],
            self.allowed[:],
        )

    @property
    def is_full(self) -> bool:
        return not any(self.lacking)

    @property
    def grid(self) -> Grid[int]:
        rows = self.layout.houses[: self.layout.size]
        return tuple(tuple(self.digits[cell] for cell in row) for row in rows)

    def options(self) -> list[int]:
        """Each cell's candidates or, if it is filled, its digit."""
        cells = zip(self.candidates, self.digits, strict=True)
        return [candidates or 1 << digit for candidates, digit in cells]

    def table(self, cage: int) -> Table:
        """The table of a cage that is known to have one."""
        table = self.tables[cage]
        assert table
        return table

    def units_with(self, cell: int, digit: int) -> list[int]:
        """The cell's houses that already have the digit, and its cage if that bars a repeat."""
        layout, cage = self.layout, self.layout.cage_of[cell]
        units = [it for it in layout.houses_of[cell] if not self.lacking[it] >> digit & 1]
        if not layout.variant.repeats and any(held == digit for _, held in self.held(cage)):
            units.append(len(layout.houses) + cage)
        return units

    def open_digits(self, cell: int) -> int:
        """The digits that none of the cell's peers holds."""
        layout, digits = self.layout, self.layout.every_digit
        for house in layout.houses_of[cell]:
            digits &= self.lacking[house]
        if not layout.variant.repeats:
            for mate in layout.cages[layout.cage_of[cell]]:
                digits &= ~(1 << self.digits[mate])
        return digits

    def empty_cells(self, cage: int) -> list[int]:
        return [cell for cell in self.layout.cages[cage] if not self.digits[cell]]

    def held(self, cage: int) -> list[Fact]:
        """The digits placed in the cage."""
        return [(cell, self.digits[cell]) for cell in self.layout.cages[cage] if self.digits[cell]]

    def fitting(self, cage: int) -> int:
        """The fillings that keep the digits placed in the cage, whatever lies outside it."""
        table = self.table(cage)
        fillings = table.every
        for having, cell in zip(table.having, self.layout.cages[cage], strict=True):
            if self.digits[cell]:
                fillings &= having[self.digits[cell]]
        return fillings

    def fillings_with(self, cage: int, choices: Iterable[tuple[int, int]]) -> int:
        """The fitting fillings that put any of these digits in its cell, where that is empty."""
        having, fillings = self.table(cage).having, 0
        for cell, digit in choices:
            if not self.digits[cell]:
                fillings |= having[self.layout.place_of[cell]][digit]
        return fillings & self.fitting(cage)

    def sets_of(self, cage: int, fillings: int) -> list[DigitSet]:
        """The sets of digits that these fillings use."""
        return [digits for digits, orders in self.table(cage).sets.items() if orders & fillings]

    def reorderings(self, cage: int, fillings: int) -> int:
        """The fillings that have the same digits as any of these, in whatever order."""
        return sum(orders for orders in self.table(cage).sets.values() if orders & fillings)

    def unsupported(self, cage: int, fillings: int) -> list[tuple[int, int]]:
        """The cells of the cage that have candidates in none of these fillings, with those."""
        removals = []
        for having, cell in zip(self.table(cage).having, self.layout.cages[cage], strict=True):
            lost = 0
            for digit in members(self.candidates[cell]):
                if not having[digit] & fillings:
                    lost |= 1 << digit
            if lost:
                removals.append((cell, lost))
        return removals

    def cells_with_any(self, cells: Iterable[int], digits: int) -> list[tuple[int, int]]:
        """Those of the cells that have any of these digits as candidates, with the digits."""
        return [(cell, held) for cell in cells if (held := self.candidates[cell] & digits)]

    def digits_used(self, cage: int, fillings: int) -> int:
        """The digits that any of these fillings puts in an empty cell."""
        used = 0
        table = self.table(cage)
        for having, cell in zip(table.having, self.layout.cages[cage], strict=True):
            if not self.digits[cell]:
                for digit in members(self.allowed[cage] & ~used):
                    if having[digit] & fillings:
                        used |= 1 << digit
        return used

    def remove(self, cell: int, digits: int) -> None:
        if digits := digits & self.candidates[cell]:
            layout = self.layout
            self.candidates[cell] ^= digits
            self.changed |= layout.units_of[cell]
            cage = layout.cage_of[cell]
            if table := self.tables[cage]:
                having = table.having[layout.place_of[cell]]
                for digit in members(digits):
                    self.live[cage] &= ~having[digit]

    def cross(self, cage: int, fillings: int) -> None:
        """Cross out sets, given as all their fillings."""
        if fillings & self.live[cage]:
            self.live[cage] &= ~fillings
            self.changed |= 1 << len(self.lacking) + cage

    def place(self, cell: int, digit: int) -> None:
        layout, candidates, bit = self.layout, self.candidates, 1 << digit
        self.digits[cell] = digit
        candidates[cell] = 0
        self.changed |= layout.units_of[cell]
        for house in layout.houses_of[cell]:
            self.lacking[house] &= ~bit
        for peer in layout.peers[cell]:
            if candidates[peer] & bit:
                self.remove(peer, bit)
        cage = layout.cage_of[cell]
        if table := self.tables[cage]:
            self.live[cage] &= table.having[layout.place_of[cell]][digit]
            self.allowed[cage] = self.digits_used(cage, self.fitting(cage))

    def narrow_large_cages(self, stop: Stop) -> None:
        """Give a table to each cage without one that the digits on the grid leave few fillings."""
        for cage in [cage for cage, table in enumerate(self.tables) if not table]:
            check(stop)
            clue = self.layout.puzzle.cages[cage]
            if table := narrowed_table(clue, self.layout.variant, self.grid):
                self.adopt(cage, table)

    def adopt(self, cage: int, table: Table) -> None:
        """Give a table to a cage that has none."""
        self.tables = [*self.tables[:cage], table, *self.tables[cage + 1 :]]
        self.live[cage] = fitting = self.fitting(cage)
        self.allowed[cage] = self.digits_used(cage, fitting)
        for cell in self.empty_cells(cage):
            for digit in members(self.layout.every_digit & ~self.candidates[cell]):
                self.live[cage] &= ~table.having[self.layout.place_of[cell]][digit]
