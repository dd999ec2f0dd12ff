"""One grid as a puzzle book draws it. The PDF and the SVG both show this drawing.

Bold lines are the walls of cages. Where there are boxes, they have the bold lines instead, and each
cage is a dashed outline inside its cells, as in a killer sudoku.
"""

from collections.abc import Iterator
from itertools import groupby
from math import ceil, dist, sqrt

from kenken_tui.core.grid import Cell, Grid, all_cells
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.paper.drawing import BLACK, DARK, GREY, WHITE, Area, Line, Shape, Text, Weight
from kenken_tui.paper.typeface import DIGIT_HEIGHT, LEADING, FittedText, fit_text, text_width

_PRINTED_SIGNS = str.maketrans("-x/", "−×÷", Operator.HIDDEN)
_MOST_CLUE_HEIGHT = 0.5
_OUTLINE_INSET = 0.085
_DASH_PERIOD = 0.115
"""Shares of a cell: the longest clue's height, an outline's inset, and a dash with its gap."""

_SIDES = (((-1, 0), (0, 1)), ((1, 0), (0, 1)), ((0, -1), (1, 0)), ((0, 1), (1, 0)))
"""For each side of a cell, the step out through it and the step along it."""

_Point = tuple[float, float]
"""A row and a column, in cells from the grid's top left corner."""


class GridDrawer:
    """Draws a puzzle in a square. The outer wall is centred on the square's edge."""

    def __init__(self, puzzle: Puzzle, square: Area) -> None:
        self._puzzle, self._square = puzzle, square
        self._cell = square.width / puzzle.size
        # Walls and type grow more slowly than cells: legible in small ones, modest in large.
        self._wall = min(0.33 * sqrt(self._cell), self._cell / 14)
        self._clue_size = min(1.85 * sqrt(self._cell), self._cell * 0.36)
        self._inset = self._wall * 0.75 + self._cell * 0.035
        self._has_boxes = puzzle.variant.box is not None
        if self._has_boxes:
            self._clue_size *= 0.85
            # The outline is level with the top of a clue, where a dash cannot pass for a minus.
            self._inset = max(self._inset, _OUTLINE_INSET * self._cell)
        self._values = [str(value).replace("-", "−") for value in puzzle.variant.values]
        self._value_ems = max(text_width(each, 1, Weight.REGULAR) for each in self._values)

    def puzzle(self, position: Position | None = None) -> Iterator[Shape]:
        """The grid with its clues, and with the digits and marks of `position` if it is given."""
        yield from self._cell_lines()
        for cage in self._puzzle.cages:
            clue = self._fit_clue(cage)
            yield from self._clue(cage, clue)
            if self._has_boxes:
                yield from self._outline(cage, clue)
        if position:
            yield from self._digits(position.digits, size=0.52, middle=0.62)
            for cell in all_cells(self._puzzle.size, self._puzzle.size):
                yield from self._marks(cell, sorted(position.marks_at(cell)))
        yield from self._walls()

    def answer(self, solution: Grid[int]) -> Iterator[Shape]:
        """The solved grid. It has no clues, which would be too small and crowd the digits."""
        yield from self._cell_lines()
        if self._has_boxes:
            for cage in self._puzzle.cages:
                yield from self._outline(cage)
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
        """The bold lines: round the boxes if there are any, and else round the cages."""
        size, frame = self._puzzle.size, self._wall * 1.4

        def parts(one: Cell, other: Cell) -> bool:
            if self._has_boxes:
                return other not in self._puzzle.variant.houses_of(one)[-1].cells
            return other not in self._puzzle.cage_at(one).cells

        for line in range(1, size):
            for start, end in _wall_runs([parts((line - 1, n), (line, n)) for n in range(size)]):
                yield Line(*self._point(line, start), *self._point(line, end), self._wall)
            for start, end in _wall_runs([parts((n, line - 1), (n, line)) for n in range(size)]):
                yield Line(*self._point(start, line), *self._point(end, line), self._wall)
        for edge in (0, size):
            yield Line(*self._point(edge, 0), *self._point(edge, size), frame)
            yield Line(*self._point(0, edge), *self._point(size, edge), frame)

    def _outline(self, cage: Cage, clue: FittedText | None = None) -> Iterator[Line]:
        """A dashed line just inside the cage, which leaves its first corner open for the clue."""
        width = max(self._wall / 3.5, 0.35)
        corner = self._point(*(each + _OUTLINE_INSET for each in cage.cells[0]))
        for start, end in _inset_sides(cage.cells):
            (x, y), (to_x, to_y) = self._point(*start), self._point(*end)
            if clue and dist((x, y), corner) < width:
                area = self._clue_area(cage, clue)
                x, y = (area.right + 3 * width, y) if y == to_y else (x, area.bottom + 4 * width)
            length = to_x - x + to_y - y
            if length > 0:
                # It begins and ends with a dash, so that corners show. Square ends add to a dash.
                period = length / (round(length / (_DASH_PERIOD * self._cell)) + 0.4)
                yield Line(x, y, to_x, to_y, width, BLACK, (0.4 * period, 0.6 * period))

    def _fit_clue(self, cage: Cage) -> FittedText:
        """A long clue shrinks a little, then runs on along its cage's top row, and then wraps."""
        clue = str(cage.target) if self._puzzle.is_killer_sudoku else cage.clue
        text = clue.translate(_PRINTED_SIGNS)
        (row, column), usual, weight = cage.cells[0], self._clue_size, Weight.SEMIBOLD
        margins = 2 * self._inset + (_OUTLINE_INSET * self._cell if self._has_boxes else 0)
        most_span = self._puzzle.size - column
        if box := self._puzzle.variant.box:  # A clue may not cross a bold line.
            most_span = box[1] - column % box[1]
        span = 1
        while (
            span < most_span
            and (row, column + span) in cage.cells
            and text_width(text, usual * 0.8, weight) > span * self._cell - margins
        ):
            span += 1
        width, height = span * self._cell - margins, self._cell * _MOST_CLUE_HEIGHT
        return fit_text(text, weight, width, height, usual, usual * 0.6)

    def _clue_area(self, cage: Cage, clue: FittedText) -> Area:
        left, top = (each + self._inset for each in self._point(*cage.cells[0]))
        width = max(text_width(line, clue.size, Weight.SEMIBOLD) for line in clue.lines)
        return Area(left, top, width, clue.size * (DIGIT_HEIGHT + LEADING * (len(clue.lines) - 1)))

    def _clue(self, cage: Cage, clue: FittedText) -> Iterator[Shape]:
        """The clue, on white where it runs over a line between two cells."""
        area, (row, column) = self._clue_area(cage, clue), cage.cells[0]
        for crossed in range(1, ceil((area.width + self._inset) / self._cell)):
            x, y = self._point(row, column + crossed)
            yield Line(x, y + self._wall / 2, x, area.bottom + self._wall, self._wall, WHITE)
        for index, line in enumerate(clue.lines):
            baseline = area.y + clue.size * (DIGIT_HEIGHT + LEADING * index)
            yield Text(area.x, baseline, line, clue.size, Weight.SEMIBOLD)

    def _digits(self, digits: Grid[int], size: float, middle: float) -> Iterator[Text]:
        """`size` and `middle` are shares of a cell. All shrink if the widest value needs it."""
        size = min(size, 0.72 / self._value_ems)
        for row, column in all_cells(self._puzzle.size, self._puzzle.size):
            if digit := digits[row][column]:
                x, y = self._point(row + middle + size * DIGIT_HEIGHT / 2, column + 0.5)
                yield Text(x, y, self._values[digit - 1], size * self._cell, anchor="middle")

    def _marks(self, cell: Cell, marks: list[int]) -> Iterator[Text]:
        """Each mark has a place of its own below the clue, the same in every cell."""
        count = self._puzzle.size
        width, bottom = (0.76, 0.85) if self._has_boxes else (0.84, 0.88)
        most_across = min(count, 5) if count <= 15 else 7
        rows = ceil(count / most_across)
        across = ceil(count / rows)
        down = min(width / most_across, 0.2)
        step = min(width / across, down * max(1, self._value_ems / 0.8))
        size = min(down, 0.8 * step / self._value_ems) * self._cell
        for mark in marks:
            row, column = divmod(mark - 1, across)
            x, y = self._point(
                cell[0] + bottom - (rows - 1 - row) * down,
                cell[1] + 0.5 + (column - (across - 1) / 2) * step,
            )
            yield Text(x, y, self._values[mark - 1], size, anchor="middle", shade=DARK)


def _inset_sides(cells: tuple[Cell, ...]) -> Iterator[tuple[_Point, _Point]]:
    """The two ends of each straight side of an outline just inside these cells."""

    def moved(cell: Cell, step: Cell, times: int = 1) -> Cell:
        return cell[0] + times * step[0], cell[1] + times * step[1]

    def end(cell: Cell, out: Cell, along: Cell, way: int) -> _Point:
        # At an inner corner the side runs on into the next cell. At an outer one it stops short.
        is_inner = moved(cell, along, way) in cells
        reach = way * (0.5 + (_OUTLINE_INSET if is_inner else -_OUTLINE_INSET))
        row, column = (
            at + 0.5 + by * (0.5 - _OUTLINE_INSET) + on * reach
            for at, by, on in zip(cell, out, along, strict=True)
        )
        return row, column

    for out, along in _SIDES:
        walled = [cell for cell in cells if moved(cell, out) not in cells]
        for first in walled:
            if moved(first, along, -1) not in walled:
                last = first
                while moved(last, along) in walled:
                    last = moved(last, along)
                yield end(first, out, along, -1), end(last, out, along, 1)


def _wall_runs(walls: list[bool]) -> Iterator[tuple[int, int]]:
    """Where each unbroken stretch of wall starts and ends."""
    start = 0
    for is_wall, run in groupby(walls):
        end = start + len(list(run))
        if is_wall:
            yield start, end
        start = end
