"""The sliding board widget, which games, races, lessons and reviews all use."""

import time
from math import inf
from typing import ClassVar

from textual.binding import BindingType
from textual.geometry import Size
from textual.message import Message
from textual.reactive import var
from textual.strip import Strip

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr
from kenken_tui.core.sliding.counting import slide_direction
from kenken_tui.core.sliding.detector import PartialMatch, match_at
from kenken_tui.core.sliding.method.wording import Role, arrow
from kenken_tui.core.sliding.puzzle import Puzzle, by_cell, size_of
from kenken_tui.core.sliding.rules import Position, apply, cell_after_move, moving_cells
from kenken_tui.ui.bindings import arrows, bind, shifted_arrows, with_priority
from kenken_tui.ui.board import NARROWEST_SIDEBAR, Animation, Board, BoardImage
from kenken_tui.ui.canvas import TextOrStrips
from sliding_tui.screens.hints import ShownHint, color_of
from sliding_tui.screens.painter import Glide, Overlay, board_width, paint_board, paint_thumbnail
from sliding_tui.screens.tiles import MIN_DISC_HEIGHT, Emphasis, TileSet, tile_set_for

TAPPING_SECONDS = 2
"""A player who follows hints with Enter has stopped once there is a pause this long."""

_GLIDE_SECONDS = 0.12
_WIN_SECONDS = 1
_WIN_FLASHES = 3
_LINES_ROUND_BOARD = 4
_ROOMY_SIDEBAR = 37
_SMALL_DISC_WIDTH = 2 * MIN_DISC_HEIGHT


class SlidingBoard(Board):
    """Shows a position with any hint over it, and posts `MoveMade` for each legal slide.

    Setting `position` glides the tiles, puts the cursor on the gap, and updates or closes the hint.
    """

    BINDINGS: ClassVar[list[BindingType]] = with_priority(
        *arrows("move_cursor", "Move", "Move the cursor; after Tab, move a tile"),
        bind("enter,space", "slide", "Slide", "Slide the cursor's tile (also Space)", show=True),
        bind("enter,space", "ignore_tap"),
        *shifted_arrows("slide_one", "Slide one", "Slide one tile that way, into the gap"),
        bind(
            "tab", "switch_arrows", "Arrows", "Switch the arrows between the cursor and the tiles"
        ),
    )

    position = var(Position((), (0, 0), None), init=False, always_update=True)
    pattern_corner: var[Cell] = var((0, 0), init=False)
    """Where the pattern is being built: the top-left corner of the frame."""
    is_editable = var(True)
    """If it is not, the board has no cursor and leaves every key to its screen."""
    hint: var[ShownHint | None] = var(None, init=False, always_update=True)
    cursor: var[Cell] = var((0, 0), init=False, always_update=True)
    is_refused = var(False)
    """Whether the player has just tried to slide the cursor's tile, which cannot slide."""

    class HintWanted(Message):
        """The player has pressed Enter to see the next slide of an open hint."""

    def __init__(
        self, puzzle: Puzzle, position: Position, pattern_corner: Cell, *, is_picture: bool = False
    ) -> None:
        """`is_picture` hides the tiles' letters once the game is won."""
        super().__init__()
        self.puzzle, self._is_picture = puzzle, is_picture
        self.set_reactive(SlidingBoard.pattern_corner, pattern_corner)
        self.set_reactive(SlidingBoard.position, position)
        self.set_reactive(SlidingBoard.cursor, position.gap)
        self.win_animation = Animation(self, _WIN_SECONDS)
        self._glide, self._glide_animation = Glide(), Animation(self, _GLIDE_SECONDS)
        self._held = position.gap
        """Where the tile that is being dragged is now."""
        self._tapped_at = -inf

    def on_mount(self) -> None:
        self.redraw_on("position", "pattern_corner", "is_editable", "hint", "cursor", "is_refused")

    def set_puzzle(self, puzzle: Puzzle, position: Position, pattern_corner: Cell) -> None:
        """Show another puzzle in place of this one."""
        self.puzzle, self.pattern_corner, self.hint = puzzle, pattern_corner, None
        self.set_reactive(SlidingBoard.position, position)  # so that no tile glides there
        self.position = position

    def watch_position(self, before: Position, now: Position) -> None:
        self.cursor = now.gap
        self.hint = self.hint.after_change(self.puzzle, before, now) if self.hint else None
        self._glide = Glide(
            frozenset(moving_cells(now, before.gap)), *slide_direction(before.gap, now.gap)
        )
        if self._glide.cells and self.is_mounted:
            self._glide_animation.start()

    def watch_pattern_corner(self) -> None:
        self.hint = None  # It was about the place before.

    def watch_hint(self) -> None:
        """The cursor goes to the hint's slide, so that Enter makes it."""
        self.cursor = self.hinted_move or self.cursor

    def watch_cursor(self) -> None:
        self.is_refused = False

    # What the sidebar and the screen ask

    @property
    def progress(self) -> PartialMatch:
        """During the method's hint, a tile that is right but may yet be moved does not count."""
        match = match_at(self.puzzle, self.position.tiles, self.pattern_corner)
        finished = self.hint.finished if self.hint else None
        return match if finished is None else match._replace(right=match.right & finished)

    @property
    def hinted_move(self) -> Cell | None:
        return self.hint.move if self.hint else None

    @property
    def enter_asks_for_hint(self) -> bool:
        """It does while a hint is open, if neither the hint nor the cursor shows a slide."""
        return bool(self.hint) and not self.hinted_move and self.cursor == self.position.gap

    @property
    def is_tapping(self) -> bool:
        """Whether the player has just made a hinted slide with Enter, and is likely to go on."""
        return time.monotonic() < self._tapped_at + TAPPING_SECONDS

    def handle_escape(self) -> bool:
        """A hint on a board that takes no moves is an example, and stays."""
        if not (self.hint and self.is_editable):
            return False
        self.hint = None
        return True

    def hint_text(self) -> list[TextOrStrips]:
        hint = self.hint
        return hint.sidebar_text(self.puzzle, self.position, self.app.palette) if hint else []

    def pattern_thumbnail(self, room: Size) -> list[Strip]:
        is_ticked = self.app.settings.show_progress and not self.position.found_at
        overlay = Overlay(ticked=self.progress.on_pattern if is_ticked else ())
        return paint_thumbnail(self.puzzle.pattern, self._tile_set, room, overlay)

    def min_widths(self) -> tuple[int, int]:
        """Width goes first to round tiles, then to the text of a hint, then to larger tiles."""
        size, tile_set = self.app.size, self._tile_set
        across = size_of(self.puzzle.pattern)[1]
        widest, usual = (
            board_width(self.puzzle.board, tile_set, size - (sidebar, _LINES_ROUND_BOARD))
            for sidebar in (NARROWEST_SIDEBAR, _ROOMY_SIDEBAR)
        )
        board = max(usual, min(widest, _SMALL_DISC_WIDTH * self.puzzle.columns + 4))
        wanted = max(_ROOMY_SIDEBAR, _SMALL_DISC_WIDTH * across + 8)
        if wanted > size.width - board:
            wanted = max(_ROOMY_SIDEBAR, (tile_set.digits + 3) * across + 4)
        return board, max(NARROWEST_SIDEBAR, min(wanted, size.width - board))

    # Keys and the mouse

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "ignore_tap":
            return bool(self.position.found_at) and self.is_tapping
        return self._takes_moves

    def action_ignore_tap(self) -> None:
        """The screen would take the key, and go straight on to another puzzle."""
        self._tapped_at = time.monotonic()
        self.notify(tr("It is solved. To go on, wait a moment and press again."))

    def action_move_cursor(self, rows: int, columns: int) -> None:
        if self.app.settings.arrows_move_tiles:
            self.action_slide_one(rows, columns)
            return
        row = min(max(self.cursor[0] + rows, 0), self.puzzle.rows - 1)
        column = min(max(self.cursor[1] + columns, 0), self.puzzle.columns - 1)
        self._move_cursor_to((row, column))

    def action_slide(self) -> None:
        self._tapped_at = time.monotonic() if self.hint else -inf
        if self.enter_asks_for_hint:
            self.post_message(self.HintWanted())
        else:
            self._slide_to_cursor()

    def action_slide_one(self, rows: int, columns: int) -> None:
        way = 1 if self.app.settings.invert_arrows else -1
        gap = self.position.gap
        cell = gap[0] + way * rows, gap[1] + way * columns
        if moving_cells(self.position, cell):
            self.post_message(self.MoveMade(cell))
        else:
            self.notify(tr("No tile can slide that way"), severity="error")

    def action_switch_arrows(self) -> None:
        app = self.app
        self.cursor = self.hinted_move or self.position.gap
        app.change_settings(arrows_move_tiles=not app.settings.arrows_move_tiles)
        if not app.settings.arrows_move_tiles:
            self.notify(tr("The arrows move the cursor. Tab switches back."))
        elif app.settings.invert_arrows:
            self.notify(tr("The arrows move the gap. Tab switches back."))
        else:
            self.notify(tr("The arrows move tiles. Tab switches back."))

    def cell_clicked(self, cell: Cell, *, is_double: bool, has_modifier: bool) -> None:
        is_handled = is_double or (self.app.settings.hover_slides and cell == self.position.gap)
        if self._takes_moves and not is_handled:
            self.cursor = cell
            self._slide_to_cursor()

    def cell_dragged(self, cell: Cell, *, start: Cell | None, has_modifier: bool) -> None:
        """The tile follows the mouse whenever that goes the way that the tile can slide."""
        self._held = held = start or self._held
        gap = self.position.gap
        if not self._takes_moves:
            return
        if self.app.settings.hover_slides or held == gap:
            if self._slide_if_in_line(cell):
                self._held = cell
        elif moving_cells(self.position, held):
            way = slide_direction(held, gap)
            if (cell[0] - held[0]) * way[0] + (cell[1] - held[1]) * way[1] > 0:
                self._held = cell_after_move(held, gap, held)
                self.post_message(self.MoveMade(held))
        elif start:
            self.cursor = held
            self._slide_to_cursor()  # which says why it cannot

    def cell_hovered(self, cell: Cell) -> None:
        if not self._takes_moves:
            return
        if self.app.settings.hover_slides:
            self._slide_if_in_line(cell)
        else:
            self._move_cursor_to(cell)

    def _slide_if_in_line(self, cell: Cell) -> bool:
        if can_slide := bool(moving_cells(self.position, cell)):
            self.post_message(self.MoveMade(cell))
        return can_slide

    @property
    def _takes_moves(self) -> bool:
        return self.is_editable and not (self.is_paused or self.position.found_at)

    def _move_cursor_to(self, cell: Cell) -> None:
        """It cuts a glide short, as the cursor is hidden during one."""
        self.cursor, self._glide = cell, Glide()

    def _slide_to_cursor(self) -> None:
        try:
            apply(self.puzzle, self.position, self.cursor)
        except IllegalMoveError as error:
            if self._shown_cursor:
                self.is_refused = True
                self.app.show_error(error)
            else:
                self.notify(tr("The arrows move tiles. Tab brings back the cursor."))
        else:
            self.post_message(self.MoveMade(self.cursor))

    # Drawing

    def draw(self, room: Size) -> BoardImage:
        position, glide = self.position, self._glide_now()
        if position.found_at and not glide.cells:
            overlay = self._won_overlay(position.found_at)
        else:
            overlay = self._play_overlay(glide)
        image = paint_board(position.tiles, self._tile_set, room, overlay)
        return image._replace(keep_in_view=[self.cursor])

    @property
    def _tile_set(self) -> TileSet:
        settings = self.app.settings
        tile_set = tile_set_for(self.puzzle, self.app.palette, settings.fringe_colors)
        has_blocks = self.app.has_unicode and not settings.ascii_look
        return tile_set._replace(has_large_digits=settings.large_digits and has_blocks)

    @property
    def shows_frame(self) -> bool:
        return self.app.settings.show_progress or bool(self.hint)

    @property
    def _shown_cursor(self) -> Cell | None:
        """While the arrows move tiles, only the mouse or a hint brings it out."""
        is_hidden = self.cursor == self.position.gap and self.app.settings.arrows_move_tiles
        return self.cursor if self._takes_moves and not is_hidden else None

    def _glide_now(self) -> Glide:
        if (done := self._glide_animation.progress) is None:
            return Glide()
        cells, rows, columns = self._glide
        left = (1 - done) ** 2
        return Glide(cells, rows * left, columns * left)

    def _play_overlay(self, glide: Glide) -> Overlay:
        progress, shows_progress = self.progress, self.app.settings.show_progress
        has_choice = len(self.puzzle.places) > 1
        return Overlay(
            {} if glide.cells else self._emphases(),
            glide,
            frame=self.puzzle.goal_at(self.pattern_corner)
            if self.shows_frame and has_choice
            else (),
            ticked=progress.right - glide.cells if shows_progress else (),
        )

    def _emphases(self) -> dict[Cell, Emphasis]:
        """The cursor, the tiles that it or the hint would slide, and all that the hint names."""
        position, cursor, palette = self.position, self._shown_cursor, self.app.palette
        emphases = {}
        for move in filter(None, (cursor, self.hinted_move)):
            for cell in moving_cells(position, move):
                emphases[cell] = Emphasis(palette.sliding_path, after=arrow(position.gap, cell))
        sentences = self.hint.sentences(self.puzzle, position) if self.hint else []
        names = [words for sentence in sentences for words in sentence]
        for role in (Role.DESTINATION, Role.GAP_DESTINATION, Role.OTHER_TILE, Role.TILE):
            for cell in {cell for words in names if words.role is role for cell in words.cells}:
                under = emphases.get(cell, Emphasis())
                # A tile that stands on a named cell has both signs.
                after = under.before if under.before not in ("", role.sign) else under.after
                emphases[cell] = Emphasis(color_of(role, palette), role.sign, after)
        if cursor:
            background, before, after = emphases.get(cursor, Emphasis())
            if cursor != self.hinted_move:
                # Filled in, the gap would pass for a tile.
                background, after = background if cursor == position.gap else palette.accent, "]"
            emphases[cursor] = Emphasis(background, before or "[", after)
        if self.is_refused:
            emphases[self.cursor] = Emphasis(palette.error, "!", "!")
        return emphases

    def _won_overlay(self, place: Cell) -> Overlay:
        """The pattern alone, among faded tiles. It flashes during the win's animation."""
        tile_set, goal = self._tile_set, self.puzzle.goal_at(place)
        hides_letters = self._is_picture and not self.app.no_color
        faces = dict.fromkeys(by_cell(self.puzzle.board), tile_set.faded)
        for cell, tile in goal.items():
            face = tile_set.face(tile)
            faces[cell] = face._replace(label="") if hides_letters else face
        is_lit = int((self.win_animation.progress or 0) * 2 * _WIN_FLASHES) % 2
        emphases = dict.fromkeys(goal if is_lit else (), Emphasis(self.app.palette.win))
        return Overlay(emphases, faces=faces)
