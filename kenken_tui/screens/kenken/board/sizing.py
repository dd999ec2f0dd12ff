"""How large the cells of a KenKen grid are in the room that there is."""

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
    widths: tuple[int, ...]
    height: int
    has_rulers: bool
    """Whether rows and columns are numbered."""

    @property
    def margin(self) -> int:
        return len(str(len(self.widths))) + 1 if self.has_rulers else 0

    @property
    def xs(self) -> list[int]:
        return list(accumulate((width + 1 for width in self.widths), initial=self.margin))

    @property
    def ys(self) -> list[int]:
        return list(accumulate([self.height + 1] * len(self.widths), initial=int(self.has_rulers)))

    @property
    def size(self) -> Size:
        return Size(self.xs[-1] + 1, self.ys[-1] + 1)

    def fits(self, room: Size) -> bool:
        return self.size.width <= room.width and self.size.height <= room.height


def fit(puzzle: Puzzle, room: Size, has_rulers: bool = True) -> Sizing:
    """The largest sizing that fits or, if none does, the smallest, to be scrolled."""
    fitting = (sizing for sizing in _largest_first(puzzle, has_rulers) if sizing.fits(room))
    return next(fitting, smallest(puzzle, has_rulers))


def smallest(puzzle: Puzzle, has_rulers: bool = True) -> Sizing:
    width, height = _CELL_SIZES[-1]
    return Sizing(_widths(puzzle, width), height, has_rulers)


def _largest_first(puzzle: Puzzle, has_rulers: bool) -> Iterator[Sizing]:
    for width, height in _CELL_SIZES:
        widths = _widths(puzzle, width)
        yield Sizing((max(widths),) * puzzle.size, height, has_rulers)
        yield Sizing(widths, height, has_rulers)
    yield smallest(puzzle, has_rulers=False)


def _widths(puzzle: Puzzle, least: int) -> tuple[int, ...]:
    """Column widths, with those widened whose clue would otherwise be cut short."""
    widths = [least] * puzzle.size
    for cage in puzzle.cages:
        columns = _top_wall(cage)
        for extra in range(len(cage.clue) + 1 - sum(widths[column] + 1 for column in columns)):
            widths[columns[extra % len(columns)]] += 1
    return tuple(widths)


def _top_wall(cage: Cage) -> range:
    """The columns along which the wall runs on from the cage's first cell."""
    row, first = cage.cells[0]
    end = first + 1
    while (row, end) in cage.cells:
        end += 1
    return range(first, end)
