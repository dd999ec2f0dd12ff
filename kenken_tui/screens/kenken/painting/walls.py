"""The walls of a KenKen grid, and the clues and cage letters that are written on them.

A solid line is always the wall of a cage. Between boxes it is double, and where a cage crosses
from one box to the next the double line is dotted.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.puzzle import Puzzle, cage_letter
from kenken_tui.screens.kenken.painting.sizing import LARGE_FROM_HEIGHT, Sizing, on_wall
from kenken_tui.ui.glyphs import Glyph, glyphs, overwrite, text_style
from kenken_tui.ui.theme import Palette

_DOTTED, _THIN, _HEAVY = range(3)
"""The weights of a line: inside a cage, round a cage, and round the outlined cage."""

# Indexed by the weights of the arms up, right, down and left, as four digits in base 3.
_JOINTS = (
    " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳"
    "╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈"
    "╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"
)  # fmt: skip
_VERTICALS, _HORIZONTALS = "┊│┃", "┈─━"
_BOX_GAP = ":"
_BOX_VERTICALS, _BOX_HORIZONTALS = f"{_BOX_GAP}║┃", f"{_BOX_GAP}═━"
# Where one box line passes, by the walls that leave it: none, after it, before it, or both.
_VERTICAL_BOX_JOINTS, _HORIZONTAL_BOX_JOINTS, _BOX_CORNER = "║╟╢╫", "═╤╧╪", "╬"
_OUTSIDE = -1
"""The cage index of a cell beyond the edge of the grid."""


class Walls:
    """The outlined cage has heavy walls. So has the whole grid, once it is won."""

    def __init__(
        self,
        puzzle: Puzzle,
        sizing: Sizing,
        palette: Palette,
        tints: Mapping[Cell, str],
        outlined: int | None,
        is_won: bool,
    ) -> None:
        self._puzzle, self._sizing, self._palette, self._tints = puzzle, sizing, palette, tints
        self._outlined, self._is_won = outlined, is_won
        self._box = puzzle.variant.box or (puzzle.size, puzzle.size)
        thin = palette.muted if puzzle.variant.box else palette.wall  # Cages have no tints then.
        self._colors = {
            _DOTTED: palette.faint,
            _THIN: palette.win if is_won else thin,
            _HEAVY: palette.win if is_won else palette.accent,
        }

    def left_of(self, cell: Cell) -> Glyph:
        beside = cell[0], cell[1] - 1
        weight = self._weight(beside, cell)
        characters = _BOX_VERTICALS if self._parts_boxes(cell[1], axis=1) else _VERTICALS
        return self._glyph(characters[weight], weight, beside, cell)

    def above(self, row: int) -> list[Glyph]:
        characters = _BOX_HORIZONTALS if self._parts_boxes(row, axis=0) else _HORIZONTALS
        line: list[Glyph] = []
        for column, width in enumerate(self._sizing.widths):
            cells = (row - 1, column), (row, column)
            weight = self._weight(*cells)
            line.append(self._joint(row, column))
            line += [self._glyph(characters[weight], weight, *cells)] * width
        line.append(self._joint(row, self._puzzle.size))
        return line

    def _joint(self, row: int, column: int) -> Glyph:
        """Where the walls meet, at the top left of this cell."""
        around = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)]
        up, right, down, left = arms = [
            self._weight(cell, around[(turn + 1) % 4]) for turn, cell in enumerate(around)
        ]
        is_horizontal, is_vertical = self._parts_boxes(row, 0), self._parts_boxes(column, 1)
        if _HEAVY in arms or not (is_horizontal or is_vertical):
            character = _JOINTS[27 * up + 9 * right + 3 * down + left]
            return self._glyph(character, max(arms), *around)
        if is_horizontal and is_vertical:
            character = _BOX_CORNER
        elif is_horizontal:
            ends = {0: "╞", self._puzzle.size: "╡"}
            character = ends.get(column, _HORIZONTAL_BOX_JOINTS[2 * up + down])
        else:
            ends = {0: "╥", self._puzzle.size: "╨"}
            character = ends.get(row, _VERTICAL_BOX_JOINTS[2 * left + right])
        return self._glyph(character, _THIN, *around)

    def _parts_boxes(self, line: int, axis: int) -> bool:
        """Whether boxes meet at the line before this row (axis 0) or column (axis 1)."""
        return 0 < line < self._puzzle.size and not line % self._box[axis]

    def _glyph(self, character: str, weight: int, *cells: Cell) -> Glyph:
        """A line takes the tint of the `cells` beside it, if they lie in one box or one cage."""
        palette = self._palette
        tint, *others = {self._tints.get(cell, palette.background) for cell in cells}
        if others or (weight != _DOTTED and not self._puzzle.variant.box):
            tint = palette.background
        is_inner_line = weight == _DOTTED and character != _BOX_GAP
        color = palette.dotted_line_on(tint) if is_inner_line else self._colors[weight]
        return character, text_style(color, tint)

    def _weight(self, first: Cell, second: Cell) -> int:
        """Of the line between two neighbouring cells."""
        cages = self._cage_index(first), self._cage_index(second)
        if cages[0] == cages[1]:
            return _DOTTED
        is_heavy = _OUTSIDE in cages if self._is_won else self._outlined in cages
        return _HEAVY if is_heavy else _THIN

    def _cage_index(self, cell: Cell) -> int:
        size = self._puzzle.size
        is_inside = 0 <= cell[0] < size and 0 <= cell[1] < size
        return self._puzzle.cage_index(cell) if is_inside else _OUTSIDE


class WallLabels:
    """Each cage's clue is on the wall over its first cell. Its letter may be on a wall too."""

    def __init__(
        self,
        puzzle: Puzzle,
        clues: Sequence[str],
        sizing: Sizing,
        palette: Palette,
        tints: Mapping[Cell, str],
    ) -> None:
        self._puzzle, self._clues, self._sizing = puzzle, [*map(on_wall, clues)], sizing
        self._palette, self._tints = palette, tints
        self.letters = [cage_letter(index) for index in range(len(puzzle.cages))]
        self._letter_places = list(map(self._letter_place, range(len(puzzle.cages))))

    def cages_with_letter_above(self, row: int) -> frozenset[int]:
        """The cages whose letter, if it is wanted, goes on the wall above this row."""
        places = enumerate(self._letter_places)
        return frozenset(index for index, place in places if place and place[0] == row)

    def write(
        self,
        line: list[Glyph],
        row: int,
        outlined: int | None,
        lettered: frozenset[int],
        named: frozenset[int],
    ) -> None:
        """Write on the wall above a row. The letters of `named` cages are in the hint colour."""
        palette, is_bold = self._palette, self._sizing.height >= LARGE_FROM_HEIGHT
        for index, cage in enumerate(self._puzzle.cages):
            first_row, first_column = cage.cells[0]
            if first_row == row:
                color = palette.accent if index == outlined else palette.text
                x = self._sizing.xs[first_column] + 1
                style = text_style(color, self._tint_behind(row, x), bold=is_bold)
                overwrite(line, x, glyphs(self._clues[index], style))
            if index in lettered | named and (place := self._letter_places[index]):
                is_named, tint = index in named, self._tint_behind(*place)
                style = text_style(palette.hint if is_named else palette.faint, tint, bold=is_named)
                overwrite(line, place[1], glyphs(self.letters[index], style))

    def _tint_behind(self, row: int, x: int) -> str:
        """That of the cell below. Between boxes there is none, to keep their edges straight."""
        if (box := self._puzzle.variant.box) and not row % box[0]:
            return self._palette.background
        return self._tints[row, bisect_right(self._sizing.xs, x) - 1]

    def _letter_place(self, index: int) -> tuple[int, int] | None:
        """The row and screen column for a letter: above a cell of its cage, and clear of the clue.

        A line inside the cage is best, since the letter then breaks no wall.
        """
        cells, xs = self._puzzle.cages[index].cells, self._sizing.xs
        clue_end = cells[0][0], xs[cells[0][1]] + 1 + len(self._clues[index])
        best_first = sorted(cells, key=lambda it: ((it[0] - 1, it[1]) not in cells, it[0], -it[1]))
        places = ((row, xs[column + 1] - len(self.letters[index])) for row, column in best_first)
        return next((place for place in places if place > clue_end), None)
