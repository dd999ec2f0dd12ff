"""One grid as a puzzle book draws it. The PDF and the SVG both show this drawing."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil, sqrt

from kenken_tui.core.grid import Cell, Grid, all_cells
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.paper.drawing import DARK, GREY, WHITE, Area, Line, Shape, Text, Weight
from kenken_tui.paper.typeface import DIGIT_HEIGHT, LEADING, fit_text, text_width

_SIGNS = {
    Operator.ADD: "+",
    Operator.SUBTRACT: "−",
    Operator.MULTIPLY: "×",
    Operator.DIVIDE: "÷",
    Operator.HIDDEN: "",
}
_MOST_CLUE_HEIGHT = 0.5
"""The share of a cell's height that the longest clue may take."""


class GridDrawer:
    """Draws a puzzle in a square. The outer wall is centred on the square's edge."""

    def __init__(self, puzzle: Puzzle, square: Area) -> None:
        self._puzzle, self._square = puzzle, square
        self._cell = square.width / puzzle.size
        # Walls and type grow more slowly than cells: legible in small ones, modest in large.
        self._wall = min(0.33 * sqrt(self._cell), self._cell / 14)
        self._clue_size = min(1.85 * sqrt(self._cell), self._cell * 0.36)
        self._inset = self._wall * 0.75 + self._cell * 0.035

    def puzzle(self, position: Position | None = None) -> Iterator[Shape]:
        """The grid with its clues, and with the digits and marks of `position` if it is given."""
        yield from self._cell_lines()
        for cage in self._puzzle.cages:
            yield from self._clue(cage)
        if position:
            yield from self._digits(position.digits, size=0.52, middle=0.62)
            for cell in all_cells(self._puzzle.size, self._puzzle.size):
                yield from self._marks(cell, sorted(position.marks_at(cell)))
        yield from self._walls()

    def answer(self, solution: Grid[int]) -> Iterator[Shape]:
        """The solved grid. It has no clues, which would be too small and crowd the digits."""
        yield from self._cell_lines()
        yield from self._digits(solution, size=0.62, middle=0.5)
        yield from self._walls()

    def _point(self, row: float, column: float) -> tuple[float, float]:
        return self._square.x + column * self._cell, self._square.y + row * self._cell

    def _cell_lines(self) -> Iterator[Line]:
        size, width = self._puzzle.size, max(self._wall / 5, 0.25)
        for line in range(1, size):
            yield Line(*self._point(line, 0), *self._point(line, size), width, GREY)
            yield Line(*self._point(0, line), *self._point(size, line), width, GREY)

    def _walls(self) -> Iterator[Line]:
        size, cage, frame = self._puzzle.size, self._puzzle.cage_index, self._wall * 1.4
        for line in range(1, size):
            for start, end in _wall_runs(
                [cage((line - 1, n)) != cage((line, n)) for n in range(size)]
            ):
                yield Line(*self._point(line, start), *self._point(line, end), self._wall)
            for start, end in _wall_runs(
                [cage((n, line - 1)) != cage((n, line)) for n in range(size)]
            ):
                yield Line(*self._point(start, line), *self._point(end, line), self._wall)
        for edge in (0, size):
            yield Line(*self._point(edge, 0), *self._point(edge, size), frame)
            yield Line(*self._point(0, edge), *self._point(size, edge), frame)

    def _clue(self, cage: Cage) -> Iterator[Shape]:
        """A long clue shrinks a little, then runs on along its cage's top row, and then wraps."""
        text = f"{cage.target}{_SIGNS[cage.operator] if len(cage.cells) > 1 else ''}"
        (row, column), usual, weight = cage.cells[0], self._clue_size, Weight.SEMIBOLD
        span = 1
        while (row, column + span) in cage.cells and (
            text_width(text, usual * 0.8, weight) > span * self._cell - 2 * self._inset
        ):
            span += 1
        width = span * self._cell - 2 * self._inset
        lines, size = fit_text(
            text, weight, width, self._cell * _MOST_CLUE_HEIGHT, usual, usual * 0.6
        )
        left, top = (each + self._inset for each in self._point(row, column))
        bottom = top + size * (DIGIT_HEIGHT + LEADING * (len(lines) - 1))
        for crossed in range(1, span):
            x, y = self._point(row, column + crossed)
            yield Line(x, y + self._wall / 2, x, bottom + self._wall, self._wall, WHITE)
        for index, line in enumerate(lines):
            yield Text(left, top + size * (DIGIT_HEIGHT + LEADING * index), line, size, weight)

    def _digits(self, digits: Grid[int], size: float, middle: float) -> Iterator[Text]:
        """`size` and `middle` are shares of a cell."""
        for row, column in all_cells(self._puzzle.size, self._puzzle.size):
            if digit := digits[row][column]:
                x, y = self._point(row + middle + size * DIGIT_HEIGHT / 2, column + 0.5)
                yield Text(x, y, str(digit), size * self._cell, anchor="middle")

    def _marks(self, cell: Cell, marks: list[int]) -> Iterator[Text]:
        """Each mark has a place of its own below the clue, the same in every cell."""
        most_across = min(self._puzzle.size, 5) if self._puzzle.size <= 15 else 7
        step = min(0.84 / most_across, 0.2)
        size = step * (1 if self._puzzle.size < 10 else 0.8) * self._cell
        rows = ceil(self._puzzle.size / most_across)
        across = ceil(self._puzzle.size / rows)
        for mark in marks:
            row, column = divmod(mark - 1, across)
            x, y = self._point(
                cell[0] + 0.88 - (rows - 1 - row) * step,
                cell[1] + 0.5 + (column - (across - 1) / 2) * step,
            )
            yield Text(x, y, str(mark), size, anchor="middle", shade=DARK)


def _wall_runs(walls: list[bool]) -> Iterator[tuple[int, int]]:
    """Where each unbroken stretch of wall starts and ends."""
    start = 0
    for is_wall, run in groupby(walls):
        end = start + len(list(run))
        if is_wall:
            yield start, end
        start = end
