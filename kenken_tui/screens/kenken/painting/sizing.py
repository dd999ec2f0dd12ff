"""Choosing the size of a KenKen grid's cells to fit the room on the screen."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from textual.geometry import Size

from kenken_tui.core.kenken.puzzle import Cage, Puzzle

# Columns and rows inside the walls, largest first. With the walls, each is about square.
_CELL_SIZES = ((16, 7), (12, 5), (10, 4), (7, 3), (7, 2), (5, 1))
LARGE_FROM_HEIGHT = 4
"""Cells this high have room for large digits."""


class Sizing(NamedTuple):
    """The width of each column of cells and the height of the rows, without the walls."""

    widths: tuple[int, ...]
    height: int
    is_numbered: bool
    """Whether the numbers of the rows and columns stand beside the grid."""

    @property
    def margin(self) -> int:
        """The width of the row numbers."""
        return len(str(len(self.widths))) + 1 if self.is_numbered else 0

    @property
    def xs(self) -> list[int]:
        """The screen column of each vertical wall."""
        return list(accumulate((width + 1 for width in self.widths), initial=self.margin))

    @property
    def ys(self) -> list[int]:
        """The screen line of each horizontal wall."""
        return list(accumulate([self.height + 1] * len(self.widths), initial=int(self.is_numbered)))

    @property
    def size(self) -> Size:
        return Size(self.xs[-1] + 1, self.ys[-1] + 1)

    def fits(self, room: Size) -> bool:
        return self.size.width <= room.width and self.size.height <= room.height


def fit(puzzle: Puzzle, room: Size, is_numbered: bool = True) -> Sizing:
    """The largest sizing that fits or, if none does, the smallest, to be scrolled."""
    fitting = (sizing for sizing in _largest_first(puzzle, is_numbered) if sizing.fits(room))
    return next(fitting, smallest(puzzle, is_numbered))


def smallest(puzzle: Puzzle, is_numbered: bool = True) -> Sizing:
    width, height = _CELL_SIZES[-1]
    return Sizing(_widths(puzzle, width), height, is_numbered)


def on_wall(clue: str) -> str:
    """A space comes before a minus sign, which would otherwise pass for a piece of the wall."""
    return f" {clue}" if clue.startswith("-") else clue


def _largest_first(puzzle: Puzzle, is_numbered: bool) -> Iterator[Sizing]:
    for width, height in _CELL_SIZES:
        widths = _widths(puzzle, width)
        yield Sizing((max(widths),) * puzzle.size, height, is_numbered)
        yield Sizing(widths, height, is_numbered)
    yield smallest(puzzle, is_numbered=False)


def _widths(puzzle: Puzzle, least: int) -> tuple[int, ...]:
    """Column widths, with those widened whose clue would otherwise be cut short."""
    widths = [least] * puzzle.size
    for cage in puzzle.cages:
        columns, length = _clue_columns(cage), len(on_wall(cage.clue))
        for extra in range(length + 1 - sum(widths[column] + 1 for column in columns)):
            widths[columns[extra % len(columns)]] += 1
    return tuple(widths)


def _clue_columns(cage: Cage) -> range:
    """A clue may run along the top of the cage, from its first cell to the right."""
    row, first = cage.cells[0]
    end = first + 1
    while (row, end) in cage.cells:
        end += 1
    return range(first, end)
