"""The walls of a KenKen grid, and the clues and cage letters that are written on them."""

from collections.abc import Sequence

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.puzzle import Puzzle, cage_letter
from kenken_tui.screens.kenken.painting.sizing import LARGE_FROM_HEIGHT, Sizing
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
_OUTSIDE = -1
"""The cage index of a cell beyond the edge of the grid."""


class Walls:
    """The outlined cage has heavy walls. So has the whole grid, once it is won."""

    def __init__(
        self,
        puzzle: Puzzle,
        sizing: Sizing,
        palette: Palette,
        tints: list[str],
        outlined: int | None,
        is_won: bool,
    ) -> None:
        self._puzzle, self._sizing, self._palette, self._tints = puzzle, sizing, palette, tints
        self._outlined, self._is_won = outlined, is_won
        self._styles = {
            _THIN: text_style(palette.win if is_won else palette.wall, palette.background),
            _HEAVY: text_style(palette.win if is_won else palette.accent, palette.background),
        }

    def left_of(self, cell: Cell) -> Glyph:
        weight = self._weight((cell[0], cell[1] - 1), cell)
        return self._glyph(_VERTICALS[weight], weight, cell)

    def above(self, row: int) -> list[Glyph]:
        line: list[Glyph] = []
        for column, width in enumerate(self._sizing.widths):
            weight = self._weight((row - 1, column), (row, column))
            line.append(self._joint(row, column))
            line += [self._glyph(_HORIZONTALS[weight], weight, (row, column))] * width
        line.append(self._joint(row, self._puzzle.size))
        return line

    def _joint(self, row: int, column: int) -> Glyph:
        """Where the walls meet, at the top left of this cell."""
        around = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)]
        up, right, down, left = arms = [
            self._weight(cell, around[(turn + 1) % 4]) for turn, cell in enumerate(around)
        ]
        return self._glyph(_JOINTS[27 * up + 9 * right + 3 * down + left], max(arms), (row, column))

    def _glyph(self, character: str, weight: int, cell: Cell) -> Glyph:
        if weight != _DOTTED:
            return character, self._styles[weight]
        tint = self._tints[self._puzzle.cage_index(cell)]
        return character, text_style(self._palette.dotted_line_on(tint), tint)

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
        tints: list[str],
    ) -> None:
        self._puzzle, self._clues, self._sizing = puzzle, clues, sizing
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
            tint, (first_row, first_column) = self._tints[index], cage.cells[0]
            if first_row == row:
                color = palette.accent if index == outlined else palette.text
                clue = glyphs(self._clues[index], text_style(color, tint, bold=is_bold))
                overwrite(line, self._sizing.xs[first_column] + 1, clue)
            if index in lettered | named and (place := self._letter_places[index]):
                is_named = index in named
                style = text_style(palette.hint if is_named else palette.faint, tint, bold=is_named)
                overwrite(line, place[1], glyphs(self.letters[index], style))

    def _letter_place(self, index: int) -> tuple[int, int] | None:
        """The row and screen column for a letter: above a cell of its cage, and clear of the clue.

        A line inside the cage is best, since the letter then breaks no wall.
        """
        cells, xs = self._puzzle.cages[index].cells, self._sizing.xs
        clue_end = cells[0][0], xs[cells[0][1]] + 1 + len(self._clues[index])
        best_first = sorted(cells, key=lambda it: ((it[0] - 1, it[1]) not in cells, it[0], -it[1]))
        places = ((row, xs[column + 1] - len(self.letters[index])) for row, column in best_first)
        return next((place for place in places if place > clue_end), None)
