"""The editor's cursor and colour, and the strokes that they make."""

from textual.content import Content

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding import painting
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.puzzle import COLOR_NAMES, GAP, size_of
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.editor import Editor
from kenken_tui.shell.look.palette import ink_on
from kenken_tui.shell.look.words import KEY, MUTED, STRONG, clickable
from kenken_tui.shell.widgets.board_view import Gesture, Touch
from kenken_tui.shell.widgets.canvas import Block
from sliding_tui.screens.board.sprites import TileSet


class Brush(Part):
    def __init__(self, editor: Editor[NamedPattern]) -> None:
        self._editor = editor
        self.cursor: Cell = (0, 0)
        self.is_mirrored = False
        self._tile = 1
        self._before_drag = editor.drawing

    def keep_inside(self) -> None:
        rows, columns = size_of(self._editor.drawing.tiles)
        row, column = self.cursor
        self.cursor = min(max(row, 0), rows - 1), min(max(column, 0), columns - 1)

    def point(self, how: Touch) -> None:
        if how.cell is None:
            return
        self.cursor = how.cell
        if how.start:
            self._before_drag = self._editor.drawing
        if how.gesture is Gesture.HOVER:
            self._editor.redraw()
            return
        goes_on = how.gesture is Gesture.DRAG and self._editor.drawing != self._before_drag
        self._paint([how.cell, how.start or how.cell], self._tile, amends=goes_on)

    def colors(self) -> list[Block]:
        tile_set, lines = TileSet(self._editor.app.palette), list[Block]()
        for tile, name in enumerate(COLOR_NAMES, 1):
            color, letter, _ = tile_set.token(tile)
            is_chosen = tile == self._tile
            line = Content.assemble(
                (f"{'›' if is_chosen else ' '} {tile} ", KEY),
                (f" {letter} ", f"bold {ink_on(color)} on {color}"),
                (f" {name}", STRONG if is_chosen else MUTED),
            )
            lines.append(clickable(line, f"choose({tile})"))
        return lines

    def action_move_cursor(self, rows: int, columns: int) -> None:
        self.cursor = self.cursor[0] + rows, self.cursor[1] + columns
        self.keep_inside()
        self._editor.redraw()

    def action_choose(self, tile: int) -> None:
        self._tile = tile
        self._editor.redraw()

    def action_paint_with(self, tile: int) -> None:
        if tile != GAP:
            self._tile = tile
        self._paint([self.cursor], tile)

    def action_paint(self) -> None:
        self._paint([self.cursor], self._tile)

    def action_stroke(self, rows: int, columns: int) -> None:
        start = self.cursor
        self.action_move_cursor(rows, columns)
        self._paint([start, self.cursor], self._tile)

    def action_fill(self) -> None:
        self._paint(painting.same_color_area(self._editor.drawing.tiles, self.cursor), self._tile)

    def action_mirror(self) -> None:
        self.is_mirrored = not self.is_mirrored
        self._editor.redraw()

    def _paint(self, cells: list[Cell], tile: int, *, amends: bool = False) -> None:
        design = self._editor.drawing
        if self.is_mirrored:
            cells = painting.with_mirrors(design.tiles, cells)
        tiles = painting.painted(design.tiles, cells, tile)
        self._editor.change(NamedPattern(design.name, tiles), amends=amends)
