"""The base of every board widget, and the layout of a board beside its sidebar."""

import time
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.strip import Strip
from textual.timer import Timer
from textual.widgets import Button

from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr
from kenken_tui.ui.canvas import CENTRED, Canvas, TextOrStrips
from kenken_tui.ui.glyphs import glyphs, text_style, to_strip
from kenken_tui.ui.text import KeyHint, key_label

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

NARROWEST_SIDEBAR = 23
_WIDEST_SIDEBAR = 44
_FRAME_SECONDS = 1 / 60


class BoardImage(NamedTuple):
    """A drawn board. `xs` and `ys` hold where each column and row starts, then the far edge."""

    lines: Sequence[Strip]
    xs: Sequence[int] = ()
    ys: Sequence[int] = ()
    pinned: Size = Size()
    """The columns at the left and the lines at the top that never scroll away."""
    keep_in_view: Sequence[Cell] = ()
    """If they do not all fit, the last cell matters most."""

    def cell_at(self, x: int, y: int) -> Cell | None:
        row, column = bisect_right(self.ys, y) - 1, bisect_right(self.xs, x) - 1
        is_inside = 0 <= row < len(self.ys) - 1 and 0 <= column < len(self.xs) - 1
        return (row, column) if is_inside else None

    def region_of(self, cell: Cell) -> Region:
        """The cell with its walls, and room for what is pinned."""
        row, column = cell
        left, top = self.xs[column] - self.pinned.width, self.ys[row] - self.pinned.height
        return Region.from_corners(left, top, self.xs[column + 1] + 1, self.ys[row + 1] + 1)


class Board(Canvas, can_focus=True):
    """A grid that scrolls to follow its cursor, and turns the mouse's position into cells.

    A subclass writes `draw`, and names its reactive state in `redraw_on`.
    """

    if TYPE_CHECKING:

        @property
        def app(self) -> GameApp: ...  # type: ignore[override]

    is_paused = var(False)
    """A paused board is hidden, and takes no input."""
    hint: var[Any] = var(None)
    """The hint that is shown. Each game has its own kind, whose `lesson` names what teaches it."""

    @dataclass
    class Changed(Message, bubble=False):
        """The board has something new to show. Its page redraws it, along with the sidebar."""

        board: "Board"

    class ClickedWhilePaused(Message):
        pass

    @dataclass
    class MoveMade(Message):
        """The player wants this move. The screen plays it, and gives the board the new position."""

        move: Any
        note: str = ""
        """A toast to show once it is played."""

    def __init__(self) -> None:
        super().__init__(self._paint_image, CENTRED)
        self.image = BoardImage([])
        self.needs_redraw = False
        self._followed: Sequence[Cell] = ()
        self._hovered: Cell | None = None
        self._clicked: Cell | None = None
        self._has_dragged = False

    @property
    def hint_lesson(self) -> str:
        """The name of the lesson for the hint that is shown. Empty if there is none."""
        return self.hint.lesson if self.hint else ""

    def draw(self, room: Size) -> BoardImage:
        raise NotImplementedError

    def min_widths(self) -> tuple[int, int]:
        """The columns that the board needs, and those that its sidebar needs."""
        raise NotImplementedError

    def handle_escape(self) -> bool:
        """For Esc: close one thing, such as a selection. Returns whether there was one."""
        return False

    def cell_clicked(self, cell: Cell, *, is_double: bool, has_modifier: bool) -> None:
        """`has_modifier` is whether Ctrl, Alt or Shift is held."""

    def cell_dragged(self, cell: Cell, *, start: Cell | None, has_modifier: bool) -> None:
        """`start` is where the drag began. It is given with the first step only."""

    def cell_hovered(self, cell: Cell) -> None:
        pass

    def redraw_on(self, *names: str) -> None:
        """Redraw whenever one of these reactive attributes changes. Call it on mounting."""
        for name in names:
            self.watch(self, name, self.redraw_soon, init=False)

    def redraw_soon(self) -> None:
        """One key may change several attributes, and the board is drawn once for them all."""
        if not self.needs_redraw:
            self.needs_redraw = True
            self.screen.post_message(self.Changed(self))

    def redraw(self) -> None:
        self.needs_redraw = False
        super().redraw()
        if self.image.keep_in_view != self._followed:
            self._scroll_to_cells()
        if self.scroll_offset.y:
            self.refresh(Region(0, 0, self.size.width, self.image.pinned.height))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.is_paused

    def render_line(self, y: int) -> Strip:
        (left, top), (columns, lines) = self.scroll_offset, self.image.pinned
        number = (y if y < lines else y + top) - self.origin.y
        width = self.size.width
        if not self.max_scroll_x:
            return self.crop_line(number, -self.origin.x, width)
        # Part of a column is left blank, since part of a clue reads as another clue.
        first = left + columns
        edges = [x for x in self.image.xs if first <= x < left + width]
        start, end = (edges[0], edges[-1] + 1) if len(edges) > 1 else (first, left + width)
        parts = [(number, 0, columns), (-1, 0, start - first), (number, start, end - start)]
        parts.append((-1, 0, left + width - end))
        return Strip.join(self.crop_line(*part) for part in parts)

    def on_mount(self) -> None:
        self.redraw_on("is_paused")

    def on_resize(self) -> None:
        self.call_after_refresh(self._scroll_to_cells)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._hovered, self._has_dragged = self._cell_under(event), False

    def on_click(self, event: events.Click) -> None:
        if self.is_paused:
            self.post_message(self.ClickedWhilePaused())
        elif not self._has_dragged:
            before, self._clicked = self._clicked, self._cell_under(event)
            if self._clicked:
                is_double = event.chain == 2 and self._clicked == before
                self.cell_clicked(
                    self._clicked, is_double=is_double, has_modifier=_has_modifier(event)
                )

    def on_mouse_move(self, event: events.MouseMove) -> None:
        before, cell = self._hovered, self._cell_under(event)
        if cell is None or cell == before:
            return
        self._hovered = cell
        if event.button:
            start = None if self._has_dragged else before or cell
            self._has_dragged = True
            self.cell_dragged(cell, start=start, has_modifier=_has_modifier(event))
        else:
            self.cell_hovered(cell)

    def _paint_image(self, room: Size) -> list[TextOrStrips]:
        self.image = self._pause_notice() if self.is_paused else self.draw(room)
        return [self.image.lines]

    def _pause_notice(self) -> BoardImage:
        palette = self.app.palette
        lines = [
            (tr("Paused"), palette.accent),
            ("", palette.text),
            (tr("Esc to go on"), palette.muted),
        ]
        width = max(len(text) for text, _ in lines)
        return BoardImage(
            [
                to_strip(glyphs(f"{text:^{width}}", text_style(foreground, palette.background)))
                for text, foreground in lines
            ]
        )

    def _cell_under(self, event: events.MouseEvent) -> Cell | None:
        if event.widget not in (self, None):  # a scroll bar
            return None
        return self.image.cell_at(*(event.offset + self.scroll_offset - self.origin))

    def _scroll_to_cells(self) -> None:
        self._followed = self.image.keep_in_view
        if not (self.image.xs and (self.max_scroll_x or self.max_scroll_y)):
            return
        for cell in self._followed:
            region = self.image.region_of(cell).translate(self.origin)
            self.scroll_to_region(region, animate=False, immediate=True)


def _has_modifier(event: events.MouseEvent) -> bool:
    return event.ctrl or event.meta or event.shift


class Animation:
    """Redraws a board for a short time. It changes only how the board looks, so no key waits."""

    def __init__(self, board: Board, seconds: float) -> None:
        self._board, self._seconds = board, seconds
        self._began = 0.0
        self._timer: Timer | None = None

    @property
    def progress(self) -> float | None:
        """From 0 to 1 while it runs."""
        done = (time.monotonic() - self._began) / self._seconds
        return done if self._timer and done < 1 else None

    def start(self) -> None:
        """Does nothing if the player has turned animation off."""
        if self._board.app.settings.animation:
            self._began = time.monotonic()
            self._timer = self._timer or self._board.set_interval(_FRAME_SECONDS, self._draw_frame)

    def _draw_frame(self) -> None:
        if self._timer and self.progress is None:
            self._timer.stop()
            self._timer = None
        if not self._board.needs_redraw:  # or else its page is about to draw it
            self._board.redraw()


class KeyButton(Button, can_focus=False):
    """A one-line button that names its key. It never takes the focus from the board."""

    def __init__(self, hint: KeyHint) -> None:
        label = key_label(hint)
        super().__init__(label, action=hint.action, compact=True)
        self.active_effect_duration = 0
        self.label_width = label.cell_length


class BoardLayout(Horizontal):
    """A board beside a sidebar of text, with a row of buttons under the text."""

    def __init__(
        self,
        board: Board,
        paint_sidebar: Callable[[Size], Sequence[TextOrStrips]],
        buttons: Sequence[KeyHint] = (),
    ) -> None:
        super().__init__()
        self.board = board
        self.sidebar = Canvas(paint_sidebar, id="sidebar")
        self._buttons = [*map(KeyButton, buttons)]
        row = HorizontalGroup(*self._buttons, id="buttons")
        self._side = Vertical(self.sidebar, row, id="side")

    def compose(self) -> ComposeResult:
        self.fit()
        yield self.board
        yield self._side

    def on_resize(self) -> None:
        self.fit()

    def fit(self) -> None:
        """The sidebar grows with the terminal, but never into room that the board needs."""
        width, height = self.app.size
        board, least = self.board.min_widths()
        side = max(least, min(width // 4 + 5, _WIDEST_SIDEBAR, width - board))
        self._side.styles.width = side
        is_roomy = side >= NARROWEST_SIDEBAR + 6 and width >= 100 and height >= 30
        self._side.set_class(is_roomy, "roomy")
        # Long labels do without their padding. The sidebar's own, and its border, take 3 columns.
        padded = sum(button.label_width + 3 for button in self._buttons) - 1
        padding = int(padded <= side - 3)
        for button in self._buttons:
            button.styles.line_pad = padding
            button.styles.width = button.label_width + 2 * padding
