"""The walls of a KenKen grid."""

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.screens.kenken.board.sizing import Sizing
from kenken_tui.shell.look.glyphs import Glyph, pen
from kenken_tui.shell.look.palette import Palette

OPEN, THIN, HEAVY = range(3)

# Indexed by the weights of the arms up, right, down and left, as four digits in base 3.
_JOINTS = (
    " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳"
    "╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈"
    "╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"
)  # fmt: skip
_UPRIGHTS, _LEVELS = "┊│┃", "┈─━"


class Walls:
    """The picked cage has heavy walls. So has the whole grid, once it is solved."""

    def __init__(
        self,
        puzzle: Puzzle,
        sizing: Sizing,
        palette: Palette,
        tints: list[str],
        picked: int | None,
        is_won: bool,
    ) -> None:
        self._puzzle, self._sizing, self._palette, self._tints = puzzle, sizing, palette, tints
        self._picked, self._is_won = picked, is_won
        heavy = palette.win if is_won else palette.accent
        self._pens = {
            THIN: pen(palette.win if is_won else palette.wall, palette.background),
            HEAVY: pen(heavy, palette.background),
        }

    def left_of(self, cell: Cell) -> Glyph:
        weight = self._weight((cell[0], cell[1] - 1), cell)
        return self._glyph(_UPRIGHTS[weight], weight, cell)

    def above(self, row: int) -> list[Glyph]:
        line: list[Glyph] = []
        for column, width in enumerate(self._sizing.widths):
            weight = self._weight((row - 1, column), (row, column))
            line.append(self._joint(row, column))
            line += [self._glyph(_LEVELS[weight], weight, (row, column))] * width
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
        if weight != OPEN:
            return character, self._pens[weight]
        tint = self._tints[self._puzzle.cage_index(cell)]
        return character, pen(self._palette.rule_on(tint), tint)

    def _weight(self, first: Cell, second: Cell) -> int:
        cages = self._cage(first), self._cage(second)
        if cages[0] == cages[1]:
            return OPEN
        is_heavy = -1 in cages if self._is_won else self._picked in cages
        return HEAVY if is_heavy else THIN

    def _cage(self, cell: Cell) -> int:
        size = self._puzzle.size
        is_inside = 0 <= cell[0] < size and 0 <= cell[1] < size
        return self._puzzle.cage_index(cell) if is_inside else -1
