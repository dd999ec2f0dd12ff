"""Choosing the size of a KenKen grid's cells to fit the room on the screen."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from textual.geometry import Size

from kenken_tui.core.kenken.puzzle import Cage, Puzzle, cage_letter

# For each height of a cell, the width at which it looks square with its walls.
_SQUARE_WIDTHS = {7: 16, 6: 14, 5: 12, 4: 10, 3: 9, 2: 7, 1: 5}
_NARROWEST, _MOST_STRETCH = 5, 4


class Sizing(NamedTuple):
    """The width of each column of cells and the height of the rows, without the walls."""

    widths: tuple[int, ...]
    height: int
    is_numbered: bool = False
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
    fitting = (it for it in _largest_first(puzzle, room, is_numbered) if it.fits(room))
    return next(fitting, smallest(puzzle, is_numbered))


def smallest(puzzle: Puzzle, is_numbered: bool = True) -> Sizing:
    return Sizing(_widths(puzzle, _NARROWEST, 1), 1, is_numbered)


def on_wall(clue: str) -> str:
    """A space parts a minus sign from the wall, or it would pass for a piece of it."""
    return " " * clue.startswith("−") + clue + " " * clue.endswith("−")


def _largest_first(puzzle: Puzzle, room: Size, is_numbered: bool) -> Iterator[Sizing]:
    """Cells are wider than square where a full set of marks needs it."""
    size = puzzle.size
    for_marks = sum(len(str(value)) for value in puzzle.variant.values) + 1
    for height, square in _SQUARE_WIDTHS.items():
        if size * (height + 1) >= room.height:
            continue
        widest = min(max(square, for_marks | 1), square + _MOST_STRETCH, room.width // size)
        for width in range(widest, max(square - 2, _NARROWEST) - 1, -1):
            widths = _widths(puzzle, width, height)
            yield Sizing((max(widths),) * size, height, is_numbered)
            yield Sizing(widths, height, is_numbered)
    yield smallest(puzzle, is_numbered=False)


def _widths(puzzle: Puzzle, least: int, height: int) -> tuple[int, ...]:
    """Column widths, with those widened whose clue or cage letter would otherwise be cut short."""
    widths = [least] * puzzle.size
    for index, cage in enumerate(puzzle.cages):
        columns, length = _top_columns(cage), len(cage.clue)
        if height > 1:
            columns = columns[:1]
        else:
            length += cage.clue.count("-")  # See `on_wall`.
        if len(columns) == len(cage.cells):  # Its letter has nowhere else to go.
            length += 1 + len(cage_letter(index))
        for extra in range(length + 1 - sum(widths[column] + 1 for column in columns)):
            widths[columns[extra % len(columns)]] += 1
    return tuple(widths)


def _top_columns(cage: Cage) -> range:
    """A clue on a wall may run along the top of the cage, from its first cell to the right."""
    row, first = cage.cells[0]
    end = first + 1
    while (row, end) in cage.cells:
        end += 1
    return range(first, end)
