"""The lines of a KenKen grid: heavy walls round the cages, and faint rules inside them.

Between boxes a wall is double. Where a cage crosses into another box, the double line is dotted.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.screens.kenken.painting.overlay import Place
from kenken_tui.ui.glyphs import Glyph, text_style
from kenken_tui.ui.theme import Palette

# A rule and a wall, then the same two between boxes.
_VERTICALS, _HORIZONTALS = "┊┃:║", "┈━:═"
# Indexed by the walls that leave the joint up, right, down and left, as four bits.
_JOINTS = " ╸╻┓╺━┏┳╹┛┃┫┗┻┣╋"
# Where one box line passes, by the walls that leave it: none, after it, before it, or both.
_VERTICAL_BOX_JOINTS, _HORIZONTAL_BOX_JOINTS, _BOX_CORNER = "║╟╢╫", "═╤╧╪", "╬"
_BOX_GAP = ":"


class Walls(NamedTuple):
    puzzle: Puzzle
    palette: Palette
    tints: Mapping[Cell, str]
    places: Sequence[Place]
    """Those that a hint names, the smallest first."""
    outlined: int | None
    """The cage whose walls are in the cursor's colour."""
    is_won: bool

    def left_of(self, row: int, column: int) -> Glyph:
        return self._line(
            _VERTICALS, self._parts_boxes(column, 1), (row, column - 1), (row, column)
        )

    def above(self, row: int, widths: tuple[int, ...]) -> list[Glyph]:
        line, parts_boxes = [self._joint(row, 0)], self._parts_boxes(row, 0)
        for column, width in enumerate(widths):
            line += [
                self._line(_HORIZONTALS, parts_boxes, (row - 1, column), (row, column))
            ] * width
            line.append(self._joint(row, column + 1))
        return line

    def _line(self, characters: str, parts_boxes: bool, first: Cell, second: Cell) -> Glyph:
        is_wall = self._cage(first) != self._cage(second)
        return self._glyph(characters[2 * parts_boxes + is_wall], first, second)

    def _joint(self, row: int, column: int) -> Glyph:
        """Where the lines meet, at the top left of this cell."""
        around = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)]
        cages = [*map(self._cage, around)]
        up, right, down, left = (cages[turn] != cages[(turn + 1) % 4] for turn in range(4))
        is_horizontal, is_vertical = self._parts_boxes(row, 0), self._parts_boxes(column, 1)
        if None in cages or not (is_horizontal or is_vertical):
            character = _JOINTS[8 * up + 4 * right + 2 * down + left]
        elif len(set(cages)) == 1:
            character = _BOX_GAP
        elif is_horizontal and is_vertical:
            character = _BOX_CORNER
        elif is_horizontal:
            character = _HORIZONTAL_BOX_JOINTS[2 * up + down]
        else:
            character = _VERTICAL_BOX_JOINTS[2 * left + right]
        return self._glyph(character, *around)

    def _glyph(self, character: str, *cells: Cell) -> Glyph:
        """A line between these cells."""
        palette, cages = self.palette, set(map(self._cage, cells))
        background = self._background(cells)
        if len(cages) == 1 and self.places and background != palette.background:
            color = palette.muted  # A rule's own colour would be lost on a place's.
        elif len(cages) == 1:
            color = palette.faint if character == _BOX_GAP else palette.rule
        elif self.outlined is not None and self.outlined in cages:
            color = palette.accent
        else:
            color = palette.win if self.is_won else palette.wall
        return character, text_style(color, background)

    def _background(self, cells: Sequence[Cell]) -> str:
        """The tint that the cells share, or else the colour of a place that holds them all.

        A named box colours its edge too: it has no clue or number, and cages may cover it.
        """
        tint, *others = {self.tints.get(cell, self.palette.background) for cell in cells}
        if not others:
            return tint
        for place in self.places:
            if (any if place.kind == "box" else all)(cell in place.cells for cell in cells):
                return self.palette.places[place.color]
        return self.palette.background

    def _parts_boxes(self, line: int, axis: int) -> bool:
        """Whether boxes meet at the line before this row (axis 0) or column (axis 1)."""
        box = self.puzzle.variant.box
        return box is not None and 0 < line < self.puzzle.size and not line % box[axis]

    def _cage(self, cell: Cell) -> int | None:
        """None beyond the edge of the grid."""
        return self.puzzle.cage_index(cell) if cell in self.tints else None
