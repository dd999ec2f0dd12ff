"""How a puzzle's cells, lines and cages are numbered inside the tutor.

Cells count from 0 in reading order. Lines are the rows and then the columns. Cages keep the
puzzle's order. A set of *units* has a bit for each line, and above those a bit for each cage.
"""

from functools import lru_cache
from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.tutor.tables import Table, whole_table
from kenken_tui.core.kenken.variant import classic
from kenken_tui.core.stopping import Stop, check

Cells = tuple[int, ...]


class Overlap(NamedTuple):
    """Two or more cells of a cage that share a line."""

    house: int
    places: tuple[int, ...]
    outside: Cells
    """The rest of the line."""


class Layout:
    def __init__(self, puzzle: Puzzle, stop: Stop) -> None:
        self.puzzle = puzzle
        self.size = size = puzzle.size
        self.every_digit = (2 << size) - 2
        self.houses, self.houses_of, self.peers = _grid_lines(size)
        self.cages: list[Cells] = []
        self.overlaps: list[list[Overlap]] = []
        self.tables: list[Table | None] = []
        self.cage_of = [0] * size**2
        self.place_of = [0] * size**2
        for index, cage in enumerate(puzzle.cages):
            check(stop)
            cells, overlaps, table = _survey(cage, size)
            self.cages.append(cells)
            self.overlaps.append(overlaps)
            self.tables.append(table)
            for place, cell in enumerate(cells):
                self.cage_of[cell] = index
                self.place_of[cell] = place
        self.units_of = [
            1 << row | 1 << column | 1 << 2 * size + cage
            for (row, column), cage in zip(self.houses_of, self.cage_of, strict=True)
        ]
        self.every_unit = (1 << 2 * size + len(self.cages)) - 1

    def number(self, cell: Cell) -> int:
        return cell[0] * self.size + cell[1]

    def cell(self, number: int) -> Cell:
        return divmod(number, self.size)


@lru_cache(maxsize=4)
def _grid_lines(size: int) -> tuple[list[Cells], list[tuple[int, int]], list[Cells]]:
    """Each line's cells, each cell's two lines, and the other cells in those two."""
    cells = range(size**2)
    lines = [tuple(cells[row * size : (row + 1) * size]) for row in range(size)]
    lines += [tuple(cells[column::size]) for column in range(size)]
    houses_of = [(cell // size, size + cell % size) for cell in cells]
    peers = [
        tuple(other for line in houses_of[cell] for other in lines[line] if other != cell)
        for cell in cells
    ]
    return lines, houses_of, peers


@lru_cache(maxsize=512)
def _survey(cage: Cage, size: int) -> tuple[Cells, list[Overlap], Table | None]:
    """Cached, as the generator changes only a cage or two between one grading and the next."""
    lines, houses_of, _ = _grid_lines(size)
    cells = tuple([row * size + column for row, column in cage.cells])
    places_in: dict[int, list[int]] = {}
    for place, cell in enumerate(cells):
        for line in houses_of[cell]:
            places_in.setdefault(line, []).append(place)
    overlaps = [
        Overlap(line, tuple(places), tuple([cell for cell in lines[line] if cell not in cells]))
        for line, places in places_in.items()
        if len(places) > 1
    ]
    return cells, overlaps, whole_table(cage, classic(size))
