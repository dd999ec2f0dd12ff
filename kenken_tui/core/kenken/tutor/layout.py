"""How a puzzle's cells, houses and cages are numbered inside the tutor.

Cells count from 0 in reading order. Houses are the rows, then the columns, then any boxes. Cages
keep the puzzle's order. A set of *units* has a bit for each house, and above those one for each
cage.
"""

from functools import lru_cache
from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.tutor.tables import Table, whole_table
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.stopping import Stop, check

Cells = tuple[int, ...]


class Overlap(NamedTuple):
    """Two or more cells of a cage that share a house."""

    house: int
    places: tuple[int, ...]
    """Their indices in the cage."""
    outside: Cells
    """The rest of the house."""


class BoxLine(NamedTuple):
    """A box and a row or column that runs through it."""

    box: int
    line: int
    shared: Cells
    rest_of_box: Cells
    rest_of_line: Cells


class Layout:
    def __init__(self, puzzle: Puzzle, stop: Stop) -> None:
        self.puzzle = puzzle
        self.variant = variant = puzzle.variant
        self.size = size = puzzle.size
        self.every_digit = (2 << size) - 2
        grid = _grid(variant)
        self.houses, self.houses_of, self.box_lines = grid.houses, grid.houses_of, grid.box_lines
        self.peers = grid.peers if variant.repeats else grid.peers[:]
        """For each cell, those that cannot have its digit."""
        self.units_of = units_of = grid.units_of[:]
        self.cages: list[Cells] = []
        self.overlaps: list[list[Overlap]] = []
        self.tables: list[Table | None] = []
        self.cage_of = cage_of = [0] * size**2
        self.place_of = place_of = [0] * size**2
        unit = 1 << len(self.houses)
        for index, cage in enumerate(puzzle.cages):
            check(stop)
            cells, overlaps, table = _cage_layout(cage, grid)
            self.cages.append(cells)
            self.overlaps.append(overlaps)
            self.tables.append(table)
            for place, cell in enumerate(cells):
                cage_of[cell] = index
                place_of[cell] = place
                units_of[cell] |= unit
            unit <<= 1
        self.every_unit = unit - 1
        if not variant.repeats:
            for cell, peers in enumerate(grid.peers):
                mates = self.cages[cage_of[cell]]
                self.peers[cell] += tuple([it for it in mates if it != cell and it not in peers])

    def cage_unit(self, cage: int) -> int:
        return len(self.houses) + cage

    def number(self, cell: Cell) -> int:
        return cell[0] * self.size + cell[1]

    def cell(self, number: int) -> Cell:
        return divmod(number, self.size)


class _Grid:
    """The part of a layout that does not depend on the cages."""

    def __init__(self, variant: Variant) -> None:
        self.variant, size = variant, variant.size
        self.houses = houses = [
            tuple(row * size + column for row, column in house.cells) for house in variant.houses
        ]
        self.houses_of: list[tuple[int, ...]] = [()] * size**2
        for house, cells in enumerate(houses):
            for cell in cells:
                self.houses_of[cell] += (house,)
        self.units_of = [sum(1 << house for house in its) for its in self.houses_of]
        self.peers = [
            tuple(dict.fromkeys(it for house in its for it in houses[house] if it != cell))
            for cell, its in enumerate(self.houses_of)
        ]
        self.box_lines = [
            BoxLine(box, line, shared, self.outside(box, shared), self.outside(line, shared))
            for box in range(2 * size, len(houses))
            for line in range(2 * size)
            if (shared := tuple(cell for cell in houses[box] if cell in houses[line]))
        ]

    def outside(self, house: int, cells: Cells) -> Cells:
        return tuple([cell for cell in self.houses[house] if cell not in cells])


_grid = lru_cache(maxsize=4)(_Grid)


@lru_cache(maxsize=512)
def _cage_layout(cage: Cage, grid: _Grid) -> tuple[Cells, list[Overlap], Table | None]:
    """Cached, as the generator changes only a cage or two between one grading and the next."""
    size = grid.variant.size
    cells = tuple([row * size + column for row, column in cage.cells])
    places_in: dict[int, list[int]] = {}
    for place, cell in enumerate(cells):
        for house in grid.houses_of[cell]:
            places_in.setdefault(house, []).append(place)
    overlaps = [
        Overlap(house, tuple(places), grid.outside(house, cells))
        for house, places in places_in.items()
        if len(places) > 1
    ]
    return cells, overlaps, whole_table(cage, grid.variant)
