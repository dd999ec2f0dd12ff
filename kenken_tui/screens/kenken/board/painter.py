"""A KenKen grid as a picture. Rows that have not changed are not drawn again."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import repeat

from rich.segment import Segment
from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.grid import Cell, all_cells
from kenken_tui.core.kenken.position import NO_MARKS, Marks, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.screens.kenken.board.cells import draw_cell, has_room_for_letter
from kenken_tui.screens.kenken.board.labels import Labels
from kenken_tui.screens.kenken.board.looks import Face, Look, State
from kenken_tui.screens.kenken.board.overlay import Overlay
from kenken_tui.screens.kenken.board.sizing import Sizing
from kenken_tui.screens.kenken.board.tints import cage_tints
from kenken_tui.screens.kenken.board.walls import Walls
from kenken_tui.shell.look.glyphs import Glyph, glyphs, pen, to_segments, to_strip
from kenken_tui.shell.look.palette import Palette
from kenken_tui.shell.widgets.board_view import Picture
from kenken_tui.storage.settings import Letters

_BARE = Overlay()


class Painter:
    def __init__(
        self,
        puzzle: Puzzle,
        sizing: Sizing,
        palette: Palette,
        large_digits: bool,
        letters: Letters = Letters.EVERY_CELL,
        clues: Sequence[str] = (),
    ) -> None:
        """`clues` stand in for the cages' own, for a puzzle that is still being drawn."""
        self._puzzle, self._sizing, self._palette, self._letters = puzzle, sizing, palette, letters
        self._tints = cage_tints(puzzle, palette.tints)
        clues = clues or [cage.clue for cage in puzzle.cages]
        self._labels = Labels(puzzle, clues, sizing, palette, self._tints)
        self._rows_of = [{row for row, _ in cage.cells} for cage in puzzle.cages]
        self._faces = [
            Face(width, sizing.height, puzzle.size, large_digits, palette)
            for width in sizing.widths
        ]
        self._plain_look = lru_cache(4 * puzzle.size**2)(self._look)
        self._wall_line = lru_cache(16 * puzzle.size)(self._draw_wall_line)
        self._uprights = cache(self._draw_uprights)
        self._column_numbers = cache(self._draw_column_numbers)
        self._row_lines = lru_cache(4 * puzzle.size)(self._draw_row_lines)

    def paint(self, position: Position, overlay: Overlay) -> Picture:
        size, cursor, is_won = self._puzzle.size, overlay.cursor, overlay.is_won
        picked = self._puzzle.cage_index(cursor) if cursor and overlay.picks_cage else None
        rows = set() if picked is None else self._rows_of[picked]
        looks = self._looks(position, overlay)
        lettered = self._lettered_on_walls(looks)
        lines = [self._column_numbers(cursor[1] if cursor else None)] * self._sizing.has_rulers
        for row, here in enumerate(self._labels.lettered_on):
            near = picked if {row - 1, row} & rows else None
            lines.append(self._wall_line(row, near, is_won, here & lettered, here & overlay.named))
            if row < size:
                lines += self._row_lines(row, looks[row], picked if row in rows else None, is_won)
        xs, ys = self._sizing.xs, self._sizing.ys
        return Picture(lines, xs, ys, Size(xs[0], ys[0]), overlay.watched)

    def _looks(self, position: Position, overlay: Overlay) -> list[tuple[Look, ...]]:
        """Most cells show only what they hold, and look as they did a key ago."""
        size = self._puzzle.size
        looks = [
            list(map(self._plain_look, zip(repeat(row), range(size)), digits, marks))
            for row, (digits, marks) in enumerate(zip(position.digits, position.marks, strict=True))
        ]
        tentative = set() if overlay.is_won else _guessed_cells(position)
        for cell in overlay.cells | tentative:
            held = position.digit_at(cell), position.marks_at(cell)
            looks[cell[0]][cell[1]] = self._look(cell, *held, overlay, cell in tentative)
        return list(map(tuple, looks))

    def _look(
        self, cell: Cell, digit: int, own: Marks, overlay: Overlay = _BARE, is_guess: bool = False
    ) -> Look:
        cage = self._puzzle.cage_index(cell)
        marks = overlay.marks.get(cell, own)
        note, struck = overlay.notes.get(cell, ""), overlay.struck.get(cell, NO_MARKS)
        is_cursor = cell == overlay.cursor
        has_letter = self._letters is Letters.EVERY_CELL and has_room_for_letter(
            self._sizing.height, bool(marks or struck), bool(digit or note or is_cursor)
        )
        return Look(
            self._tints[cage],
            self._labels.letters[cage] if has_letter else "",
            digit,
            marks,
            overlay.states.get(cell, State.PLAIN),
            is_cursor,
            note,
            overlay.lit.get(cell, NO_MARKS) & (marks or {digit}),
            struck,
            overlay.forbidden.get(cell, NO_MARKS),
            is_guess,
            cell in overlay.glowing,
        )

    def _lettered_on_walls(self, looks: list[tuple[Look, ...]]) -> set[int]:
        """The cages whose letter none of their cells shows."""
        if self._letters is Letters.IN_HINTS:
            return set()
        shown = {look.letter for row in looks for look in row}
        return {index for index, letter in enumerate(self._labels.letters) if letter not in shown}

    def _walls(self, picked: int | None, is_won: bool) -> Walls:
        return Walls(self._puzzle, self._sizing, self._palette, self._tints, picked, is_won)

    def _draw_wall_line(
        self,
        row: int,
        picked: int | None,
        is_won: bool,
        lettered: frozenset[int],
        named: frozenset[int],
    ) -> Strip:
        line = self._margin() + self._walls(picked, is_won).above(row)
        self._labels.set_into(line, row, picked, lettered, named)
        return to_strip(line)

    def _draw_uprights(self, row: int, picked: int | None, is_won: bool) -> list[Segment]:
        walls = self._walls(picked, is_won)
        return [Segment(*walls.left_of((row, column))) for column in range(self._puzzle.size + 1)]

    def _draw_row_lines(
        self, row: int, looks: tuple[Look, ...], picked: int | None, is_won: bool
    ) -> list[Strip]:
        uprights = self._uprights(row, picked, is_won)
        cells = list(map(draw_cell, looks, self._faces))
        number = self._margin(str(row + 1), any(look.is_cursor for look in looks))
        strips, width = [], self._sizing.size.width
        for y in range(self._sizing.height):
            line = to_segments(number if y == (self._sizing.height - 1) // 2 else self._margin())
            for upright, cell in zip(uprights, cells, strict=False):
                line += [Segment(*cell.sign) if cell.sign and not y else upright, *cell.lines[y]]
            strips.append(Strip([*line, uprights[-1]], width))
        return strips

    def _draw_column_numbers(self, current: int | None) -> Strip:
        line = self._margin()
        for column, width in enumerate(self._sizing.widths):
            line += self._ruler(f" {column + 1:^{width}}", column == current)
        return to_strip(line)

    def _margin(self, number: str = "", is_current: bool = False) -> list[Glyph]:
        width = self._sizing.margin
        return self._ruler(f"{number} ".rjust(width), is_current) if width else []

    def _ruler(self, text: str, is_current: bool) -> list[Glyph]:
        palette = self._palette
        return glyphs(
            text, pen(palette.accent if is_current else palette.faint, palette.background)
        )


def _guessed_cells(position: Position) -> set[Cell]:
    """Those that have changed since the outermost guess began."""
    size = len(position.digits)
    return {
        cell
        for sure in position.guesses[:1]
        for cell in all_cells(size, size)
        if position.digit_at(cell) != sure.digit_at(cell)
        or position.marks_at(cell) != sure.marks_at(cell)
    }
