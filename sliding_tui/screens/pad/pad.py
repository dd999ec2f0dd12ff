"""The sliding pad: it has the cursor, draws a position and slides its tiles."""

from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.counting import slide_direction
from kenken_tui.core.sliding.detector import PartialMatch, best_match, match_at
from kenken_tui.core.sliding.puzzle import Puzzle, size_of
from kenken_tui.core.sliding.rules import Position, moving_cells
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.desk import NARROWEST_PANEL
from kenken_tui.shell.games.slate import Slate
from kenken_tui.shell.widgets.board_view import Gesture, Picture, Touch
from kenken_tui.shell.widgets.effect import Effect
from sliding_tui.screens.board.painter import (
    Glide,
    Overlay,
    board_picture,
    board_width,
    small_picture,
)
from sliding_tui.screens.board.sprites import LEAST_DISC, Emphasis, TileSet, tile_set_for
from sliding_tui.screens.pad import marks
from sliding_tui.screens.pad.marks import Pointer

SlidingSlate = Slate[Puzzle, Position, Cell]

_GLIDE_SECONDS = 0.12
_FLASHES = 3
_LINES_ROUND_BOARD = 4
_ROOMY_PANEL = 37
_SMALL_DISC = 2 * LEAST_DISC
"""The columns that it takes."""
_NEEDS_PLAY = {"slide", "shift", "move_cursor", "switch_arrows"}


class SlidingPad(Part):
    def __init__(
        self, slate: SlidingSlate, place: Cell | None = None, *, is_picture: bool = False
    ) -> None:
        """`place` is given where the pattern counts at one place only."""
        self._slate, self._view, self._puzzle = slate, slate.view, slate.puzzle
        self._place, self._is_picture = place, is_picture
        self.cursor = slate.position.gap
        self.pointer = Pointer()
        self._refused: Cell | None = None
        self._glide = Glide()
        self._gliding = Effect(slate.view, _GLIDE_SECONDS)
        self._nearest = best_match(self._puzzle, slate.position.tiles)

    @property
    def headway(self) -> PartialMatch:
        """At the place that is set, or that a hint has chosen, or else that is nearest to done."""
        place = self._place or self.pointer.place
        tiles = self._slate.position.tiles
        return match_at(self._puzzle, tiles, place) if place else self._nearest

    def least_widths(self) -> tuple[int, int]:
        """First comes a board of discs, then room for a hint, then larger discs."""
        size, tile_set = self._view.app.size, self._tile_set
        across = size_of(self._puzzle.pattern)[1]
        widest, usual = (
            board_width(self._puzzle.board, tile_set, size - (panel, _LINES_ROUND_BOARD))
            for panel in (NARROWEST_PANEL, _ROOMY_PANEL)
        )
        board = max(usual, min(widest, _SMALL_DISC * self._puzzle.columns + 4))
        wanted = max(_ROOMY_PANEL, _SMALL_DISC * across + 8)
        if wanted > size.width - board:
            wanted = max(_ROOMY_PANEL, (tile_set.digits + 3) * across + 4)
        return board, max(NARROWEST_PANEL, min(wanted, size.width - board))

    def draw(self, room: Size, fanfare: float | None = None) -> Picture:
        """`fanfare` runs from 0 to 1 while a win is celebrated."""
        position, glide = self._slate.position, self._glide_now()
        if position.found and not glide.cells:
            overlay = self._finished(position.found, fanfare or 0)
        else:
            overlay = self._in_play(glide)
        picture = board_picture(position.tiles, self._tile_set, room, overlay)
        return picture._replace(watched=[self.cursor])

    def pattern(self, room: Size) -> list[Strip]:
        is_marked = self._view.app.settings.show_progress and not self._slate.position.found
        overlay = Overlay(right=self.headway.on_pattern if is_marked else ())
        return small_picture(self._puzzle.pattern, self._tile_set, room, overlay)

    def changed(self, before: Position) -> None:
        position = self._slate.position
        last = self.pointer.place or self._nearest.place
        self._nearest = best_match(self._puzzle, position.tiles, last)
        self.cursor, self.pointer, self._refused = position.gap, Pointer(), None
        moved = moving_cells(position, before.gap)
        self._glide = Glide(frozenset(moved), *slide_direction(before.gap, position.gap))
        self._view.animate_with(self._gliding)

    def point_out(self, pointer: Pointer | None) -> None:
        """The cursor goes to the slide, so that Enter makes it."""
        self.pointer = pointer or Pointer()
        self.cursor = self.pointer.move or self.cursor

    def allows(self, action: str) -> bool:
        return action not in _NEEDS_PLAY or self._slate.is_open()

    def point(self, how: Touch) -> None:
        if how.cell is None or not self._view.allows("slide"):
            return
        if how.gesture in (Gesture.HOVER, Gesture.DRAG):
            self._move_to(how.cell)
        elif how.gesture is Gesture.CLICK:
            self.cursor = how.cell
            self.action_slide()

    def action_move_cursor(self, rows: int, columns: int) -> None:
        if self._view.app.settings.arrows_move_tiles:
            self.action_shift(rows, columns)
            return
        row = min(max(self.cursor[0] + rows, 0), self._puzzle.rows - 1)
        self._move_to((row, min(max(self.cursor[1] + columns, 0), self._puzzle.columns - 1)))

    def action_slide(self) -> None:
        try:
            self._slate.play(self.cursor)
        except IllegalMoveError as error:
            if self._shown_cursor is None:
                self._view.toast("The arrows move tiles. Tab brings back the cursor.")
                return
            self._refused = self.cursor
            self._view.complain(error)
            self._view.redraw()

    def action_shift(self, rows: int, columns: int) -> None:
        position = self._slate.position
        way = 1 if self._view.app.settings.invert_arrows else -1
        cell = position.gap[0] + way * rows, position.gap[1] + way * columns
        if moving_cells(position, cell):
            self._slate.play(cell)
        else:
            self._view.complain(IllegalMoveError("No tile can slide that way"))

    def action_switch_arrows(self) -> None:
        app = self._view.app
        self.cursor = self.pointer.move or self._slate.position.gap
        app.change_settings(arrows_move_tiles=not app.settings.arrows_move_tiles)
        moved = "the gap" if app.settings.invert_arrows else "tiles"
        moved = moved if app.settings.arrows_move_tiles else "the cursor"
        self._view.toast(f"The arrows move {moved}. Tab switches back.")

    @property
    def _tile_set(self) -> TileSet:
        app = self._view.app
        return tile_set_for(self._puzzle, app.palette, app.settings.fringe_colors)

    @property
    def _shown_cursor(self) -> Cell | None:
        """While the arrows move tiles, only the mouse or a hint brings it out."""
        is_idle = self.cursor == self._slate.position.gap
        is_hidden = is_idle and self._view.app.settings.arrows_move_tiles
        return self.cursor if self._slate.is_open() and not is_hidden else None

    def _move_to(self, cell: Cell) -> None:
        self.cursor, self._refused, self._glide = cell, None, Glide()
        self._view.redraw()

    def _in_play(self, glide: Glide) -> Overlay:
        app, headway = self._view.app, self.headway
        emphases = marks.in_play(
            self._slate.position, self._shown_cursor, self.pointer, app.palette
        )
        if self._refused == self.cursor:
            emphases[self.cursor] = Emphasis(app.palette.error, "!", "!")
        shows_progress = app.settings.show_progress
        is_framed = self._place or self.pointer.place or shows_progress
        has_choice = len(self._puzzle.places) > 1
        return Overlay(
            {} if glide.cells else emphases,
            glide,
            frame=self._puzzle.goal_at(headway.place) if is_framed and has_choice else (),
            right=headway.right - glide.cells if shows_progress else (),
        )

    def _finished(self, place: Cell, fanfare: float) -> Overlay:
        app = self._view.app
        is_clean = self._is_picture and not app.no_color
        overlay = marks.finished(self._puzzle, place, self._tile_set, is_clean=is_clean)
        lit = self._puzzle.goal_at(place) if int(fanfare * 2 * _FLASHES) % 2 else ()
        return overlay._replace(emphases=dict.fromkeys(lit, Emphasis(app.palette.win)))

    def _glide_now(self) -> Glide:
        if (done := self._gliding.progress) is None:
            return Glide()
        cells, rows, columns = self._glide
        left = (1 - done) ** 2
        return Glide(cells, rows * left, columns * left)
