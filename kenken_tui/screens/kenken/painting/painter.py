"""Paints a whole KenKen grid from its cells and walls, at full size or as a thumbnail."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.grid import Cell, all_cells, neighbours
from kenken_tui.core.kenken.position import NO_MARKS, Marks, Position
from kenken_tui.core.kenken.puzzle import Puzzle, cage_letter
from kenken_tui.core.language import current_language
from kenken_tui.screens.kenken.painting.box_names import with_box_names
from kenken_tui.screens.kenken.painting.cells import (
    CellContent,
    CellFormat,
    has_room_for_large_digits,
    name_style,
    paint_cell,
)
from kenken_tui.screens.kenken.painting.marks import value_width
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay, Place
from kenken_tui.screens.kenken.painting.rectangle import with_rectangle
from kenken_tui.screens.kenken.painting.sizing import Sizing, fit, on_wall
from kenken_tui.screens.kenken.painting.walls import Walls
from kenken_tui.storage.settings import Letters, Settings
from kenken_tui.ui.board import BoardImage
from kenken_tui.ui.glyphs import Glyph, glyphs, overwrite, text_style, to_segments, to_strip
from kenken_tui.ui.text import math_signs
from kenken_tui.ui.theme import Palette

WITHOUT_LETTERS = Settings(letters=Letters.IN_HINTS)
_NO_OVERLAY = Overlay()


class Painter:
    """Paints positions of one puzzle at one size. Lines that have not changed come from caches.

    Where cells are one line high, a clue is on the wall over its cage. A cage's letter then
    moves to a line too, once its cell is written in.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        sizing: Sizing,
        palette: Palette,
        settings: Settings,
        clues: Sequence[str] = (),
        places: Sequence[Place] = (),
    ) -> None:
        """`clues` replace the cages' own, for a puzzle that is still being drawn in the editor.

        `places` are those that a hint names. If there are any, nothing else is tinted.
        """
        self._puzzle, self._sizing, self._palette = puzzle, sizing, palette
        self._letters, self._xs = settings.letters, sizing.xs
        self._places = sorted(places, key=lambda it: (it.kind != "cell", len(it.cells)))
        if places:
            self._tints = _place_tints(puzzle, palette, self._places)
        else:
            self._tints = _cell_tints(puzzle, palette, settings.cage_tints)
        self._cage_colors = _colors_of("cage", places, palette, puzzle.cage_index)
        self._row_colors = _colors_of("row", places, palette, itemgetter(0))
        self._column_colors = _colors_of("column", places, palette, itemgetter(1))
        clues = clues or [cage.clue for cage in puzzle.cages]
        self._clues = {
            it.cells[0]: math_signs(clue) for it, clue in zip(puzzle.cages, clues, strict=False)
        }
        self._letter_cells = [*map(self._cells_for_letter, range(len(puzzle.cages)))]
        is_large = settings.large_digits and has_room_for_large_digits(puzzle.variant, sizing)
        self._formats = [
            CellFormat(width, sizing.height, puzzle.variant, is_large, palette, current_language())
            for width in sizing.widths
        ]
        self._cached_content = lru_cache(4 * puzzle.size**2)(self._content)
        self._cached_wall_line = lru_cache(16 * puzzle.size)(self._wall_line)
        self._cached_row_lines = lru_cache(4 * puzzle.size)(self._row_lines)
        self._cached_vertical_walls = cache(self._vertical_walls)
        self._cached_letter_place = cache(self._letter_place)

    def paint(self, position: Position, overlay: Overlay) -> BoardImage:
        puzzle, sizing, cursor, is_won = self._puzzle, self._sizing, overlay.cursor, overlay.is_won
        outlined = puzzle.cage_index(cursor) if cursor and overlay.outlines_cage else None
        rows = set() if outlined is None else {row for row, _ in puzzle.cages[outlined].cells}
        contents = self._contents(position, overlay)
        letters = self._letters_on_lines(contents)
        lines = [self._column_numbers(contents)] if sizing.is_numbered else []
        # A line is told only of what touches it, so that its cached copy serves more often.
        for row in range(puzzle.size + 1):
            near = outlined if {row - 1, row} & rows else None
            lines.append(self._cached_wall_line(row, near, is_won, tuple(letters[row])))
            if row < puzzle.size and sizing.height:
                near = outlined if row in rows else None
                lines += self._cached_row_lines(row, contents[row], near, is_won)
        xs, ys = self._xs, sizing.ys
        if overlay.rectangle:
            lines = with_rectangle(lines, sizing, overlay.rectangle, self._palette.accent)
        for place in self._places:
            if place.kind == "box":
                lines = with_box_names(lines, sizing, puzzle.variant, place, self._palette)
        return BoardImage(lines, xs, ys, Size(xs[0], ys[0]), overlay.keep_in_view)

    def _contents(self, position: Position, overlay: Overlay) -> list[tuple[CellContent, ...]]:
        guessed = set() if overlay.is_won else _guessed_cells(position)
        overlaid = overlay.cells | guessed

        def content(cell: Cell, digit: int, marks: Marks) -> CellContent:
            if cell in overlaid:
                return self._content(cell, digit, marks, overlay, cell in guessed)
            return self._cached_content(cell, digit, marks)

        return [
            tuple(
                content((row, column), digit, marks[column]) for column, digit in enumerate(digits)
            )
            for row, (digits, marks) in enumerate(zip(position.digits, position.marks, strict=True))
        ]

    def _content(
        self,
        cell: Cell,
        digit: int,
        own_marks: Marks,
        overlay: Overlay = _NO_OVERLAY,
        is_guess: bool = False,
    ) -> CellContent:
        cage, is_tall = self._puzzle.cage_index(cell), self._sizing.height > 1
        marks, cage_color = overlay.marks.get(cell, own_marks), self._cage_colors.get(cage, "")
        label, ruled_out = overlay.labels.get(cell, ""), overlay.ruled_out.get(cell, NO_MARKS)
        has_letter = (
            (cage_color or self._letters is not Letters.IN_HINTS)
            and cell in self._letter_cells[cage]
            and (is_tall or not (digit or marks or label or ruled_out))
        )
        return CellContent(
            self._tints[cell],
            self._clues.get(cell, "") if is_tall else "",
            cage_letter(cage) if has_letter else "",
            digit,
            marks,
            overlay.highlights.get(cell, Highlight.NONE),
            cell == overlay.cursor,
            label,
            overlay.emphasized.get(cell, NO_MARKS) & (marks or {digit}),
            ruled_out,
            overlay.clashing.get(cell, NO_MARKS),
            is_guess,
            cell in overlay.win_cells,
            bool(self._places) and (cell != overlay.cursor or overlay.is_cursor_quiet),
            cage_color,
        )

    def _cells_for_letter(self, index: int) -> Sequence[Cell]:
        """The cells of a cage that may show its letter."""
        cells = self._puzzle.cages[index].cells
        beside_clue = f"{self._clues[cells[0]]} {cage_letter(index)}"
        if self._sizing.height > 1 and len(beside_clue) > self._sizing.widths[cells[0][1]]:
            cells = cells[1:]
        return cells if self._letters is Letters.EVERY_CELL else cells[:1]

    def _letters_on_lines(
        self, contents: list[tuple[CellContent, ...]]
    ) -> list[list[tuple[int, int]]]:
        """By line, the letters that no cell shows: the screen column and the cage."""
        lines: list[list[tuple[int, int]]] = [[] for _ in range(self._puzzle.size + 1)]
        for index, cells in enumerate(self._letter_cells):
            is_wanted = index in self._cage_colors or self._letters is not Letters.IN_HINTS
            if is_wanted and not any(contents[row][column].letter for row, column in cells):
                row, x = self._cached_letter_place(index)
                lines[row].append((x, index))
        return lines

    def _letter_place(self, index: int) -> tuple[int, int]:
        """The row and screen column for a letter on the line above a cell.

        It uses a faint line inside the cage, or else the right end of its top wall.
        """
        cells = self._puzzle.cages[index].cells
        row, column = next((it for it in cells if (it[0] - 1, it[1]) in cells), cells[-1])
        return row, self._xs[column + 1] - len(cage_letter(index))

    def _walls(self, outlined: int | None, is_won: bool) -> Walls:
        return Walls(self._puzzle, self._palette, self._tints, self._places, outlined, is_won)

    def _wall_line(
        self, row: int, outlined: int | None, is_won: bool, letters: Sequence[tuple[int, int]]
    ) -> Strip:
        palette, widths = self._palette, self._sizing.widths
        line = self._margin() + self._walls(outlined, is_won).above(row, widths)

        def write(x: int, text: str, cage: int, color: str, bold: bool) -> None:
            """On the background that the line has there, unless a hint names the cage."""
            style = line[x][1] + Style(color=color, bold=bold)
            if cage in self._cage_colors:
                style = name_style(self._cage_colors[cage], palette)
            overwrite(line, x, glyphs(text, style))

        for column, width in enumerate(widths if self._sizing.height == 1 else ()):
            if clue := on_wall(self._clues.get((row, column), "")):
                gap = " " if len(clue) + 1 < width and not clue.endswith(" ") else ""
                cage = self._puzzle.cage_index((row, column))
                write(self._xs[column] + 1, clue + gap, cage, palette.clue, bold=True)
        for x, cage in letters:
            write(x, cage_letter(cage), cage, palette.faint, bold=False)
        return to_strip(line)

    def _vertical_walls(self, row: int, outlined: int | None, is_won: bool) -> list[Segment]:
        walls = self._walls(outlined, is_won)
        return [Segment(*walls.left_of(row, column)) for column in range(self._puzzle.size + 1)]

    def _row_lines(
        self, row: int, contents: tuple[CellContent, ...], outlined: int | None, is_won: bool
    ) -> list[Strip]:
        first, *walls = self._cached_vertical_walls(row, outlined, is_won)
        cells = list(map(paint_cell, contents, self._formats))
        style = self._number_style(self._row_colors.get(row), contents)
        number = glyphs(f"{row + 1} ".rjust(self._sizing.margin), style)[: self._sizing.margin]
        strips = []
        for y in range(self._sizing.height):
            line = [
                *to_segments(number if y == self._sizing.height // 2 else self._margin()),
                first,
            ]
            for cell, wall in zip(cells, walls, strict=True):
                line += *cell[y], wall
            strips.append(Strip(line, self._xs[-1] + 1))
        return strips

    def _column_numbers(self, contents: list[tuple[CellContent, ...]]) -> Strip:
        line = self._margin()
        for column, width in enumerate(self._sizing.widths):
            cells = [row[column] for row in contents]
            style = self._number_style(self._column_colors.get(column), cells)
            line += self._blank(1) + glyphs(f"{column + 1:^{width}}", style)
        return to_strip(line)

    def _margin(self) -> list[Glyph]:
        return self._blank(self._sizing.margin)

    def _blank(self, width: int) -> list[Glyph]:
        return glyphs(" " * width, text_style(self._palette.faint, self._palette.background))

    def _number_style(self, named: str | None, cells: Sequence[CellContent]) -> Style:
        """For the number of the row or column of these cells. `named` is its colour in a hint."""
        palette = self._palette
        if named:
            return name_style(named, palette)
        has_cursor = any(cell.is_cursor and not cell.is_in_hint for cell in cells)
        return text_style(palette.accent if has_cursor else palette.faint, palette.background)


def thumbnail(
    puzzle: Puzzle, position: Position, room: Size, palette: Palette, clues: Sequence[str] = ()
) -> list[Strip]:
    """A preview for menus: the whole grid if it fits, or else without clues, or else just walls."""
    sizing, size = fit(puzzle, room, is_numbered=False), puzzle.size
    if not sizing.fits(room):
        sizing, clues = Sizing((max(3, value_width(puzzle.variant)),) * size, 1), [""] * size**2
        position = Position(position.digits, ((NO_MARKS,) * size,) * size)
    if not sizing.fits(room):
        sizing = Sizing((1,) * size, 0)
    painter = Painter(puzzle, sizing, palette, WITHOUT_LETTERS, clues)
    return list(painter.paint(position, _NO_OVERLAY).lines)


def _place_tints(puzzle: Puzzle, palette: Palette, places: Sequence[Place]) -> dict[Cell, str]:
    """The places come smallest first, and the first shows where they overlap."""
    tints = dict.fromkeys(all_cells(puzzle.size, puzzle.size), palette.background)
    for place in reversed(places):
        tints |= dict.fromkeys(place.cells, palette.places[place.color])
    return tints


def _colors_of(
    kind: str, places: Sequence[Place], palette: Palette, index_of: Callable[[Cell], int]
) -> dict[int, str]:
    """The colours of the cages, of the rows or of the columns that are named, by their indexes."""
    named = (place for place in places if place.kind == kind)
    return {index_of(cell): palette.places[it.color] for it in named for cell in it.cells}


def _cell_tints(puzzle: Puzzle, palette: Palette, tints_cages: bool) -> dict[Cell, str]:
    """Each cell's background. It tells boxes apart, like a chessboard, or else perhaps cages."""
    cells = all_cells(puzzle.size, puzzle.size)
    if box := puzzle.variant.box:
        shades = palette.box_shade, palette.background
        return {cell: shades[(cell[0] // box[0] + cell[1] // box[1]) % 2] for cell in cells}
    if not tints_cages:
        return dict.fromkeys(cells, palette.background)
    tints = _cage_tints(puzzle, palette.tints)
    return {cell: tints[puzzle.cage_index(cell)] for cell in cells}


def _cage_tints(puzzle: Puzzle, tints: tuple[str, ...]) -> list[str]:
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
