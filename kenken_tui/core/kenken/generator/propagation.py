"""The techniques up to hard, on the whole grid at once and with no record of the reasons.

The generator tries many drafts of a puzzle, and needs to know only how far each can be solved. A
deduction stays true as others are made, so any order of them ends at the same candidates as the
tutor's. This is several times as fast, and is tested against the tutor's `Reasoner`.

The *candidates* of the whole grid are one int. Each cell has `size + 1` bits of it, in reading
order, and bit d of those stands for the digit d. A cell with one candidate is filled. A grid that
cannot be finished has no candidates at all.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from kenken_tui.core.grid import Cell, all_cells
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.tutor.tables import Table
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.level import Level


class Groups(NamedTuple):
    """Sets of candidates of which just one is true: a cell's digits, or a digit's cells in a house.

    They all have one shape, so a few shifts count the candidates in every group at once.
    """

    starts: int
    """The bit at which each group starts."""
    offsets: Sequence[int]
    """Where a group's candidates lie, from its start."""
    shape: int
    """The offsets as bits. Some starts, multiplied by this, give their whole groups."""

    def tally(self, candidates: int) -> tuple[int, int]:
        """The starts of the groups that have any of the candidates, and of those with several."""
        once = twice = 0
        for offset in self.offsets:
            shifted = candidates >> offset
            twice |= once & shifted
            once |= shifted
        return once & self.starts, twice & self.starts


class BitGrid:
    """Where a variant's cells and houses lie among the bits, and the techniques of its houses."""

    def __init__(self, variant: Variant) -> None:
        size = variant.size
        self.digits = range(1, size + 1)
        self.every_digit = (2 << size) - 2
        self.offset = {cell: n * (size + 1) for n, cell in enumerate(all_cells(size, size))}
        self.cells = Groups(_bits(self.offset.values()), self.digits, self.every_digit)
        self.everything = self.cells.starts * self.every_digit
        offsets = [[self.offset[cell] for cell in house.cells] for house in variant.houses]
        self.houses = [(_bits(it), it) for it in offsets]
        """The cells of each house, as their lowest bits and as their offsets."""
        self._groups = [self.cells]
        for first in range(0, len(offsets), size):
            starts = _bits(it[0] for it in offsets[first : first + size]) * self.every_digit
            self._groups.append(Groups(starts, offsets[first], _bits(offsets[first])))
        lines, boxes = self.houses[: 2 * size], self.houses[2 * size :]
        self._crossings = [
            (line, box) for (line, _), (box, _) in product(lines, boxes) if line & box
        ]

    def mask(self, cells: Iterable[Cell]) -> int:
        """Every candidate of these cells."""
        return _bits([self.offset[cell] for cell in cells]) * self.every_digit

    def empty(self, candidates: int) -> int:
        """The mask of the cells that are not yet filled."""
        return self.cells.tally(candidates)[1] * self.every_digit

    def empty_count(self, candidates: int) -> int:
        return self.cells.tally(candidates)[1].bit_count()

    def place(self, placed: int, candidates: int) -> int:
        """The candidates, less those that share a group with any that is placed."""
        rivals = 0
        for groups in self._groups:
            once, twice = groups.tally(placed)
            if twice:
                return 0
            rivals |= once * groups.shape
        return candidates & ~rivals | placed

    def after_singles(self, candidates: int) -> int:
        """Last digit and last cell: place each candidate that is alone in one of its groups."""
        alone = 0
        for groups in self._groups:
            once, twice = groups.tally(candidates)
            if once != groups.starts:
                return 0
            alone |= (once ^ twice) * groups.shape
        return self.place(alone & candidates, candidates)

    def after_pairs(self, candidates: int) -> int:
        """Naked and hidden pairs."""
        every_digit = self.every_digit
        for house, offsets in self.houses:
            cell_with: dict[int, int] = {}
            for offset in offsets:
                digits = candidates >> offset & every_digit
                if digits.bit_count() == 2 and cell_with.setdefault(digits, offset) != offset:
                    candidates &= ~((house ^ 1 << offset ^ 1 << cell_with[digits]) * digits)
            digit_in: dict[int, int] = {}
            for digit in self.digits:
                cells = candidates >> digit & house
                if cells.bit_count() == 2 and digit_in.setdefault(cells, digit) != digit:
                    candidates &= ~(cells * (every_digit ^ 1 << digit ^ 1 << digit_in[cells]))
        return candidates

    def after_box_pointing(self, candidates: int) -> int:
        """A digit that a box can take only in one line leaves the rest of that line."""
        for line, box in self._crossings:
            rest_of_box, rest_of_line = box & ~line, line & ~box
            for digit in self.digits:
                if not candidates >> digit & rest_of_box:
                    candidates &= ~(rest_of_line << digit)
        return candidates


class CageFilter(dict[int, int]):
    """Cage fit: look up the candidates of a cage's cells, and get those of the grid that it allows.

    Drafts differ by a cage or two, so most questions come up again and again.
    """

    def __init__(self, cage: Cage, table: Table, grid: BitGrid) -> None:
        self._grid, self._table = grid, table
        self._offsets = [grid.offset[cell] for cell in cage.cells]
        self.mask = _bits(self._offsets) * grid.every_digit
        self._outside = grid.everything ^ self.mask
        self._uses = [
            (1 << offset + digit, fillings)
            for offset, having in zip(self._offsets, table.having, strict=True)
            for digit, fillings in enumerate(having)
            if fillings
        ]
        """Each candidate of the cage, with the fillings that use it."""
        self._live: dict[int, int] = {}
        self._with_pointing: dict[int, int] = {}

    def __missing__(self, own: int) -> int:
        dead = kept = 0
        for bit, fillings in self._uses:
            if not own & bit:
                dead |= fillings
        live = self._table.every ^ dead
        for bit, fillings in self._uses:
            if fillings & live:
                kept |= bit
        self._live[own] = self._live[kept] = live
        allowed = self[own] = self[kept] = kept | self._outside
        return allowed

    def after_cage_digits(self, candidates: int) -> int:
        """Easy's weaker rule: a digit stays in all the empty cells while it fits any of them."""
        own, every_digit = candidates & self.mask, self._grid.every_digit
        allowed, digits = self[own], 0
        if not own & ~allowed:
            return candidates
        for offset in self._offsets:
            if (own >> offset & every_digit).bit_count() > 1:
                digits |= allowed >> offset & every_digit
        return candidates & (allowed | self._grid.cells.starts * digits)

    def with_pointing(self, own: int) -> int:
        """As a look-up, less the digits that the cage must put in a house, in the rest of it."""
        if (allowed := self._with_pointing.get(own)) is None:
            allowed, live = self[own], self._live[own]
            for bits, fillings in self._pointers:
                if not fillings & live:
                    allowed &= ~bits
            self._with_pointing[own] = self._with_pointing[own & allowed] = allowed
        return allowed

    @cached_property
    def _pointers(self) -> list[tuple[int, int]]:
        """Each digit in the rest of a house, with the fillings that leave it room there."""
        table, cells = self._table, _bits(self._offsets)
        pointers = []
        for house, _ in self._grid.houses:
            if (house & cells).bit_count() > 1:
                places = tuple([n for n, it in enumerate(self._offsets) if house >> it & 1])
                pointers += [
                    ((house & ~cells) << digit, table.every ^ holding)
                    for digit, holding in enumerate(table.holding(places))
                    if holding
                ]
        return pointers


def propagate(grid: BitGrid, cages: Sequence[CageFilter], candidates: int, level: Level) -> int:
    """The candidates that are left when the techniques up to this level find no more."""
    before = 0
    while candidates != before:
        before, candidates = candidates, one_round(grid, cages, candidates, level)
        if candidates == before and level is Level.HARD and grid.empty(candidates):
            candidates = grid.after_box_pointing(grid.after_pairs(candidates))
    return candidates


def one_round(grid: BitGrid, cages: Sequence[CageFilter], candidates: int, level: Level) -> int:
    """The level's technique for cages in each of them, and then the singles."""
    if level is Level.EASY:
        for cage in cages:
            candidates = cage.after_cage_digits(candidates)
    elif level is Level.NORMAL:
        for cage in cages:
            candidates &= cage[candidates & cage.mask]
    else:
        for cage in cages:
            candidates &= cage.with_pointing(candidates & cage.mask)
    return grid.after_singles(candidates)


@lru_cache(maxsize=4)
def bit_grid(variant: Variant) -> BitGrid:
    return BitGrid(variant)


def _bits(offsets: Iterable[int]) -> int:
    return sum([1 << offset for offset in offsets])
