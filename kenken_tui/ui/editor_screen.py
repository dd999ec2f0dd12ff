"""The base of the two games' editors: a board to draw on, and a screen that stores the drawing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar, cast

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Size
from textual.message import Message
from textual.reactive import var

from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, translatable
from kenken_tui.ui.bindings import bind, remappable
from kenken_tui.ui.board import Board, BoardLayout
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.draft import Draft
from kenken_tui.ui.keymap import fill_in_keys
from kenken_tui.ui.page import SCROLL_SIDEBAR, Page
from kenken_tui.ui.text import KeyHint

T = TypeVar("T")

_LAST_DRAWING_KEPT = translatable("Your last drawing is kept in My games. {undo} goes back to it.")


class EditorBoard(Board, Generic[T]):
    """Shows a drawing with a cursor, and posts `Edited` for each change that the player makes."""

    drawing: var[T] = var(cast(Any, None))
    cursor: var[Cell] = var((0, 0))

    @dataclass
    class Edited(Message):
        """The board has a new drawing, for the screen to store."""

        drawing: Any
        amends: bool
        """Whether the change belongs to the last undo step."""

    def __init__(self, drawing: T) -> None:
        super().__init__()
        self.set_reactive(EditorBoard.drawing, drawing)  # type: ignore[misc]

    def grid_size(self) -> tuple[int, int]:
        """The drawing's rows and columns."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.redraw_on("drawing", "cursor")

    def watch_drawing(self, old: T, new: T) -> None:
        self.cursor = self.beside_cursor(0, 0)  # The grid may have shrunk.

    def beside_cursor(self, rows: int, columns: int) -> Cell:
        """The cell this far from the cursor. It stops at the edges."""
        (row, column), (height, width) = self.cursor, self.grid_size()
        return min(max(row + rows, 0), height - 1), min(max(column + columns, 0), width - 1)

    def edit(self, drawing: T, *, amends: bool = False) -> None:
        """Make one undo step or, with `amends`, add to the last one."""
        # Straight to the screen, so that the change is stored before it is drawn.
        self.screen.post_message(self.Edited(drawing, amends))
        self.drawing = drawing


class EditorScreen(Page, Generic[T]):
    """Stores every change to its board's drawing, and has undo and redo."""

    BINDINGS: ClassVar[list[BindingType]] = [
        remappable("undo", "undo", "Undo", "Undo the last change", show=True),
        remappable("redo", "redo", "Redo", "Redo what was undone"),
        bind("escape", "back", "Back", "Leave the editor; your drawing is kept"),
        *SCROLL_SIDEBAR,
    ]

    def __init__(
        self, draft: Draft[T], board: EditorBoard[T], buttons: Sequence[KeyHint] = ()
    ) -> None:
        super().__init__()
        self.draft, self._board = draft, board
        self.board_layout = BoardLayout(board, self.sidebar_text, buttons)

    @property
    def drawing(self) -> T:
        return self._board.drawing

    def sidebar_text(self, room: Size) -> list[TextOrStrips]:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield self.board_layout

    def on_mount(self) -> None:
        self.watch(self._board, "drawing", self.board_layout.fit, init=False)
        if self.draft.is_resumed:
            self.notify(fill_in_keys(tr("Here is your drawing. {new} begins a new one.")))
        elif self.draft.has_previous_drawing:
            self.notify(fill_in_keys(tr(_LAST_DRAWING_KEPT)))

    @on(EditorBoard.Edited)
    def _store_edit(self, message: EditorBoard.Edited) -> None:
        self.draft.change(message.drawing, amends=message.amends)
        self.clear_toast()

    def change(self, drawing: T) -> None:
        """Make one undo step, for a change that does not come from the board."""
        self.draft.change(drawing)
        self._show_draft()

    def begin(self, blank: T) -> None:
        """Go on to a new drawing."""
        was_blank = self.draft.is_blank
        self.draft.begin(blank)
        self._show_draft()
        if not was_blank:
            self.notify(fill_in_keys(tr(_LAST_DRAWING_KEPT)))

    def action_undo(self) -> None:
        if self.draft.step(-1):
            self._show_draft()
        else:
            self.notify(tr("Nothing to undo."))

    def action_redo(self) -> None:
        if self.draft.step(1):
            self._show_draft()
        else:
            self.notify(tr("Nothing to redo."))

    def _show_draft(self) -> None:
        self._board.drawing = self.draft.drawing
        self.clear_toast()
