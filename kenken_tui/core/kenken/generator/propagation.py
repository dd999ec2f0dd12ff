"""The techniques up to hard, on the whole grid at once and with no record of the reasons.

The generator tries many drafts of a puzzle, and needs to know only how far each can be solved. A
deduction stays true as others are made, so any order of them ends at the same candidates as the
tutor's. This is several times as fast, and is tested against the tutor's `Reasoner`.

The *candidates* of the whole grid are one int. Each cell has `size + 1` bits of it, in reading
order, and bit d of those stands for the digit d. A cell with one candidate is filled. A grid that
cannot be finished has no candidates at all.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from kenken_tui.core.grid import Cell, all_cells
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.tutor.tables import Table, whole_table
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

    def cells_with(self, count: int, candidates: int) -> int:
        """The mask of the cells that have just this many of the candidates."""
        for _ in range(count):
            cells = self.cells.tally(candidates)[0]
            candidates &= candidates - cells  # Takes the lowest from each cell that has any.
        return (cells ^ self.cells.tally(candidates)[0]) * self.every_digit

    def place(self, placed: int, candidates: int) -> int:
        """The candidates, less those that share a group with any that is placed."""
        rivals, count = 0, placed.bit_count()
        for starts, offsets, shape in self._groups:
            taken = 0
            for offset in offsets:
                taken |= placed >> offset
            taken &= starts
            if taken.bit_count() < count:
                return 0  # Two were placed in one group.
            rivals |= taken * shape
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
    """Look up the candidates within a cage's `mask`, and get those of the grid that it allows.

    Drafts differ by a cage or two, so most questions come up again and again.
    """

    mask: int


class FitFilter(CageFilter):
    """Cage fit: a candidate stays while a filling that fits the other candidates uses it."""

    def __init__(self, cage: Cage, table: Table, grid: BitGrid) -> None:
        self.grid, self.table = grid, table
        self.offsets = [grid.offset[cell] for cell in cage.cells]
        self.mask = _bits(self.offsets) * grid.every_digit
        self.live: dict[int, int] = {}
        """For each look-up so far, the fillings that fit."""
        self._outside = grid.everything ^ self.mask
        self._uses = [
            (1 << offset + digit, fillings)
            for offset, having in zip(self.offsets, table.having, strict=True)
            for digit, fillings in enumerate(having)
            if fillings
        ]
        """Each candidate of the cage, with the fillings that use it."""

    def __missing__(self, own: int) -> int:
        dead = kept = 0
        for bit, fillings in self._uses:
            if not own & bit:
                dead |= fillings
        live = self.table.every ^ dead
        for bit, fillings in self._uses:
            if fillings & live:
                kept |= bit
        self.live[own] = self.live[kept] = live
        allowed = self[own] = self[kept] = kept | self._outside
        return allowed


class DigitsFilter(CageFilter):
    """Cage digits, which is weaker: a digit stays in all the empty cells while it fits any."""

    def __init__(self, fit: FitFilter) -> None:
        self._fit, self.mask = fit, fit.mask

    def __missing__(self, own: int) -> int:
        grid, fitting, digits = self._fit.grid, self._fit[own], 0
        for offset in self._fit.offsets:
            if (own >> offset & grid.every_digit).bit_count() > 1:
                digits |= fitting >> offset & grid.every_digit
        allowed = self[own] = fitting | grid.cells.starts * digits
        return allowed


class PointingFilter(CageFilter):
    """Cage fit, and pointing: a digit that the cage must put in a house leaves the rest of it."""

    def __init__(self, fit: FitFilter) -> None:
        self._fit, self.mask = fit, fit.mask
        self._pointers: list[tuple[int, int]] = []
        """Each digit in the rest of a house, with the fillings that leave it room there."""
        cells, table = _bits(fit.offsets), fit.table
        for house, _ in fit.grid.houses:
            if (house & cells).bit_count() > 1:
                places = tuple([n for n, offset in enumerate(fit.offsets) if house >> offset & 1])
                rest = house & ~cells
                self._pointers += [
                    (rest << digit, table.every ^ holding)
                    for digit, holding in enumerate(table.holding(places))
                    if holding
                ]

    def __missing__(self, own: int) -> int:
        allowed, live = self._fit[own], self._fit.live[own]
        for bits, fillings in self._pointers:
            if not fillings & live:
                allowed &= ~bits
        self[own] = self[own & allowed] = allowed
        return allowed


class Propagator:
    """Applies the techniques of easy, normal or hard, and keeps the filters of the cages."""

    def __init__(self, variant: Variant) -> None:
        self.grid, self._variant = bit_grid(variant), variant
        self._fits: dict[Cage, FitFilter] = {}
        self._others: dict[tuple[Cage, Level], CageFilter] = {}

    def propagate(self, cages: Iterable[Cage], candidates: int, level: Level) -> int:
        """The candidates that are left when the level's techniques find no more."""
        grid, filters, before = self.grid, self.filters(cages, level), 0
        while candidates != before:
            before, candidates = candidates, self.one_round(filters, candidates)
            if candidates == before and level is Level.HARD and grid.empty(candidates):
                candidates = grid.after_box_pointing(grid.after_pairs(candidates))
        return candidates

    def one_round(self, filters: list[CageFilter], candidates: int) -> int:
        """Each cage in turn, and then the singles."""
        for cage in filters:
            candidates &= cage[candidates & cage.mask]
        return self.grid.after_singles(candidates)

    def filters(self, cages: Iterable[Cage], level: Level) -> list[CageFilter]:
        """A cage with too many fillings to list has none."""
        filters: list[CageFilter] = []
        for cage in cages:
            if (fit := self._fits.get(cage)) is None:
                if not (table := whole_table(cage, self._variant)):
                    continue
                fit = self._fits[cage] = FitFilter(cage, table, self.grid)
            if level is Level.NORMAL:
                filters.append(fit)
                continue
            if (other := self._others.get((cage, level))) is None:
                kind = DigitsFilter if level is Level.EASY else PointingFilter
                other = self._others[cage, level] = kind(fit)
            filters.append(other)
        return filters


@lru_cache(maxsize=4)
def bit_grid(variant: Variant) -> BitGrid:
    return BitGrid(variant)


def _bits(offsets: Iterable[int]) -> int:
    return sum([1 << offset for offset in offsets])
