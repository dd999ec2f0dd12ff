"""What is set into the walls of a KenKen grid: clues, and cage letters."""

from collections.abc import Sequence

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.puzzle import Puzzle, cage_letter
from kenken_tui.screens.kenken.board.sizing import LARGE_FROM_HEIGHT, Sizing
from kenken_tui.shell.look.glyphs import Glyph, glyphs, pen, stamp
from kenken_tui.shell.look.palette import Palette


class Labels:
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
        self._spots = list(map(self._spot, range(len(puzzle.cages))))
        self.lettered_on = [
            frozenset(index for index, spot in enumerate(self._spots) if spot and spot[0] == row)
            for row in range(puzzle.size + 1)
        ]
        """For each wall line, the cages whose letter goes there when it is wanted."""

    def set_into(
        self,
        line: list[Glyph],
        row: int,
        picked: int | None,
        lettered: frozenset[int],
        named: frozenset[int],
    ) -> None:
        palette, is_bold = self._palette, self._sizing.height >= LARGE_FROM_HEIGHT
        for index, cage in enumerate(self._puzzle.cages):
            tint = self._tints[index]
            if cage.cells[0][0] == row:
                style = pen(palette.accent if index == picked else palette.text, tint, bold=is_bold)
                stamp(
                    line, self._sizing.xs[cage.cells[0][1]] + 1, glyphs(self._clues[index], style)
                )
            if index in lettered | named and (spot := self._spots[index]):
                is_named = index in named
                style = pen(palette.hint if is_named else palette.faint, tint, bold=is_named)
                stamp(line, spot[1], glyphs(self.letters[index], style))

    def _spot(self, index: int) -> Cell | None:
        """The wall line and column for a letter: over a cell of its cage, and clear of the clue.

        A line inside the cage is best, since the letter then breaks no wall.
        """
        cells, xs = self._puzzle.cages[index].cells, self._sizing.xs
        clue_end = cells[0][0], xs[cells[0][1]] + 1 + len(self._clues[index])
        best_first = sorted(cells, key=lambda it: ((it[0] - 1, it[1]) not in cells, it[0], -it[1]))
        spots = ((row, xs[column + 1] - len(self.letters[index])) for row, column in best_first)
        return next((spot for spot in spots if spot > clue_end), None)
