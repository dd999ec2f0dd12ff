"""Paints a whole KenKen grid from its cells and walls, at full size or as a thumbnail."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from rich.segment import Segment
from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.grid import Cell, all_cells, neighbours
from kenken_tui.core.kenken.position import NO_MARKS, Marks, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.screens.kenken.painting.cells import (
    CellContent,
    CellFormat,
    has_room_for_large_digits,
    has_room_for_letter,
    paint_cell,
    value_width,
)
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay
from kenken_tui.screens.kenken.painting.sizing import Sizing, fit
from kenken_tui.screens.kenken.painting.walls import WallLabels, Walls
from kenken_tui.storage.settings import Letters
from kenken_tui.ui.board import BoardImage
from kenken_tui.ui.glyphs import Glyph, glyphs, text_style, to_segments, to_strip
from kenken_tui.ui.theme import Palette

_NO_OVERLAY = Overlay()


class Painter:
    """Paints positions of one puzzle at one size. Lines that have not changed come from caches."""

    def __init__(
        self,
        puzzle: Puzzle,
        sizing: Sizing,
        palette: Palette,
        large_digits: bool,
        letters: Letters = Letters.EVERY_CELL,
        clues: Sequence[str] = (),
    ) -> None:
        """`clues` replace the cages' own, for a puzzle that is still being drawn in the editor."""
        self._puzzle, self._sizing, self._palette, self._letters = puzzle, sizing, palette, letters
        self._tints = _cell_tints(puzzle, palette)
        clues = clues or [cage.clue for cage in puzzle.cages]
        self._labels = WallLabels(puzzle, clues, sizing, palette, self._tints)
        large_digits = large_digits and has_room_for_large_digits(puzzle.variant, sizing)
        self._formats = [
            CellFormat(width, sizing.height, puzzle.variant, large_digits, palette)
            for width in sizing.widths
        ]
        self._cached_content = lru_cache(4 * puzzle.size**2)(self._content)
        self._cached_wall_line = lru_cache(16 * puzzle.size)(self._wall_line)
        self._cached_row_lines = lru_cache(4 * puzzle.size)(self._row_lines)
        self._cached_vertical_walls = cache(self._vertical_walls)

    def paint(self, position: Position, overlay: Overlay) -> BoardImage:
        puzzle, sizing, cursor, is_won = self._puzzle, self._sizing, overlay.cursor, overlay.is_won
        outlined = puzzle.cage_index(cursor) if cursor and overlay.outlines_cage else None
        outlined_rows = (
            {row for row, _ in puzzle.cages[outlined].cells} if outlined is not None else set()
        )
        contents = self._contents(position, overlay)
        lettered = self._cages_lettered_on_walls(contents)
        lines = [self._column_numbers(cursor)] if sizing.is_numbered else []
        # A line is told only of what touches it, so that its cached copy serves more often.
        for row in range(puzzle.size + 1):
            here = self._labels.cages_with_letter_above(row)
            near = outlined if {row - 1, row} & outlined_rows else None
            named = here & overlay.named_cages
            lines.append(self._cached_wall_line(row, near, is_won, here & lettered, named))
            if row < puzzle.size:
                near = outlined if row in outlined_rows else None
                lines += self._cached_row_lines(row, contents[row], near, is_won)
        xs, ys = sizing.xs, sizing.ys
        return BoardImage(lines, xs, ys, Size(xs[0], ys[0]), overlay.keep_in_view)

    def _contents(self, position: Position, overlay: Overlay) -> list[tuple[CellContent, ...]]:
        guessed = set() if overlay.is_won else _guessed_cells(position)
        overlaid = overlay.cells | guessed

        def content(cell: Cell) -> CellContent:
            digit, marks = position.digit_at(cell), position.marks_at(cell)
            if cell in overlaid:
                return self._content(cell, digit, marks, overlay, cell in guessed)
            return self._cached_content(cell, digit, marks)

        indexes = range(self._puzzle.size)
        return [tuple(content((row, column)) for column in indexes) for row in indexes]

    def _content(
        self,
        cell: Cell,
        digit: int,
        own_marks: Marks,
        overlay: Overlay = _NO_OVERLAY,
        is_guess: bool = False,
    ) -> CellContent:
        cage = self._puzzle.cage_index(cell)
        marks = overlay.marks.get(cell, own_marks)
        label, ruled_out = overlay.labels.get(cell, ""), overlay.ruled_out.get(cell, NO_MARKS)
        is_cursor = cell == overlay.cursor
        has_letter = self._letters is Letters.EVERY_CELL and has_room_for_letter(
            self._sizing.height, bool(marks or ruled_out), bool(digit or label or is_cursor)
        )
        return CellContent(
            self._tints[cell],
            self._labels.letters[cage] if has_letter else "",
            digit,
            marks,
            overlay.highlights.get(cell, Highlight.NONE),
            is_cursor,
            label,
            overlay.emphasized.get(cell, NO_MARKS) & (marks or {digit}),
            ruled_out,
            overlay.clashing.get(cell, NO_MARKS),
            is_guess,
            cell in overlay.win_cells,
        )

    def _cages_lettered_on_walls(self, contents: list[tuple[CellContent, ...]]) -> set[int]:
        """A cage's letter goes on a wall if none of its cells has room for it."""
        if self._letters is Letters.IN_HINTS:
            return set()
        shown = {content.letter for row in contents for content in row}
        return {index for index, letter in enumerate(self._labels.letters) if letter not in shown}

    def _walls(self, outlined: int | None, is_won: bool) -> Walls:
        return Walls(self._puzzle, self._sizing, self._palette, self._tints, outlined, is_won)

    def _wall_line(
        self,
        row: int,
        outlined: int | None,
        is_won: bool,
        lettered: frozenset[int],
        named: frozenset[int],
    ) -> Strip:
        line = self._margin() + self._walls(outlined, is_won).above(row)
        self._labels.write(line, row, outlined, lettered, named)
        return to_strip(line)

    def _vertical_walls(self, row: int, outlined: int | None, is_won: bool) -> list[Segment]:
        walls = self._walls(outlined, is_won)
        return [Segment(*walls.left_of((row, column))) for column in range(self._puzzle.size + 1)]

    def _row_lines(
        self, row: int, contents: tuple[CellContent, ...], outlined: int | None, is_won: bool
    ) -> list[Strip]:
        walls = self._cached_vertical_walls(row, outlined, is_won)
        cells = list(map(paint_cell, contents, self._formats))
        number = self._margin(str(row + 1), any(content.is_cursor for content in contents))
        strips, width = [], self._sizing.size.width
        for y in range(self._sizing.height):
            line = to_segments(number if y == (self._sizing.height - 1) // 2 else self._margin())
            for wall, cell in zip(walls, cells, strict=False):
                line.append(Segment(*cell.sign_on_wall) if cell.sign_on_wall and not y else wall)
                line += cell.lines[y]
            strips.append(Strip([*line, walls[-1]], width))
        return strips

    def _column_numbers(self, cursor: Cell | None) -> Strip:
        line = self._margin()
        for column, width in enumerate(self._sizing.widths):
            line += self._number(
                f" {column + 1:^{width}}", cursor is not None and column == cursor[1]
            )
        return to_strip(line)

    def _margin(self, number: str = "", has_cursor: bool = False) -> list[Glyph]:
        width = self._sizing.margin
        return self._number(f"{number} ".rjust(width), has_cursor) if width else []

    def _number(self, text: str, has_cursor: bool) -> list[Glyph]:
        color = self._palette.accent if has_cursor else self._palette.faint
        return glyphs(text, text_style(color, self._palette.background))


def thumbnail(puzzle: Puzzle, position: Position, room: Size, palette: Palette) -> list[Strip]:
    """A preview for menus: the grid if it fits, or else just its digits on their tints."""
    sizing = fit(puzzle, room, is_numbered=False)
    if sizing.fits(room):
        painter = Painter(puzzle, sizing, palette, large_digits=True)
        return list(painter.paint(position, _NO_OVERLAY).lines)
    tints, variant = _cell_tints(puzzle, palette), puzzle.variant
    width = max(3 if 3 * puzzle.size <= room.width else 2, value_width(variant))
    if width == value_width(variant) and (width + 1) * puzzle.size <= room.width:
        width += 1
    strips = []
    for row, digits in enumerate(position.digits):
        line: list[Glyph] = []
        for column, digit in enumerate(digits):
            tint = tints[row, column]
            style = text_style(palette.text if digit else palette.faint, tint, bold=True)
            line += glyphs(f"{variant.value(digit) if digit else '·':^{width}}", style)
        strips.append(to_strip(line))
    return strips


def _cell_tints(puzzle: Puzzle, palette: Palette) -> dict[Cell, str]:
    """Each cell's background. It tells boxes apart, like a chessboard, or else cages."""
    cells = all_cells(puzzle.size, puzzle.size)
    if box := puzzle.variant.box:
        shades = palette.box_shade, palette.background
        return {cell: shades[(cell[0] // box[0] + cell[1] // box[1]) % 2] for cell in cells}
    tints = cage_tints(puzzle, palette.tints)
    return {cell: tints[puzzle.cage_index(cell)] for cell in cells}


def cage_tints(puzzle: Puzzle, tints: tuple[str, ...]) -> list[str]:
    """A tint for each cage. Given six tints, no two neighbouring cages get the same.

    Any map has a region with at most five neighbours. Such cages are set aside one by one and
    tinted in the opposite order, so each meets at most five that are tinted already.
    """
    touching = [_neighbouring_cages(puzzle, index) for index in range(len(puzzle.cages))]
    left = {index: len(others) for index, others in enumerate(touching)}
    order = []
    while left:
        order.append(index := min(left, key=left.__getitem__))
        del left[index]
        for other in touching[index] & left.keys():
            left[other] -= 1
    chosen: dict[int, int] = {}
    used: Counter[int] = Counter()
    for index in reversed(order):
        taken = {chosen.get(other) for other in touching[index]}
        chosen[index] = min(range(len(tints)), key=lambda tint: (tint in taken, used[tint]))
        used[chosen[index]] += 1
    return [tints[chosen[index]] for index in range(len(touching))]


def _neighbouring_cages(puzzle: Puzzle, index: int) -> set[int]:
    return {
        puzzle.cage_index(other)
        for cell in puzzle.cages[index].cells
        for other in neighbours(cell)
        if min(other) >= 0 and max(other) < puzzle.size
    } - {index}


def _guessed_cells(position: Position) -> set[Cell]:
    """The cells that have changed since the outermost guess began."""
    size = len(position.digits)
    return {
        cell
        for before in position.guesses[:1]
        for cell in all_cells(size, size)
        if position.digit_at(cell) != before.digit_at(cell)
        or position.marks_at(cell) != before.marks_at(cell)
    }
