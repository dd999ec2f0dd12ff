"""The frame that both games' editors share: a draft on a desk, with undo."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.shell.actions import Action, Footer, Part
from kenken_tui.shell.frame.base_app import BaseApp
from kenken_tui.shell.games.actions import SCROLL_PANEL
from kenken_tui.shell.games.desk import Desk
from kenken_tui.shell.games.draft import Draft, Medium
from kenken_tui.shell.page import COMMON_ACTIONS, Page
from kenken_tui.shell.widgets.board_view import Picture, Touch
from kenken_tui.shell.widgets.canvas import Block

T = TypeVar("T")

_KEPT = "Your last drawing is kept in My games. u goes back to it."

EDITOR_ACTIONS = (
    Action("u,ctrl+z", "undo", "Undo", "Undo (also Ctrl+Z)", Footer.IF_ROOM),
    Action("r,ctrl+y", "redo", "Redo", "Redo (also Ctrl+Y)"),
    Action("escape", "back", "Back", "Leave the editor; your drawing is kept", Footer.IF_ROOM),
    *SCROLL_PANEL,
    *COMMON_ACTIONS,
)


class Editor(Page, Generic[T]):
    """A game's editor lists its own actions and then `EDITOR_ACTIONS`."""

    def __init__(
        self,
        app: BaseApp,
        medium: Medium[T],
        brought: T | None = None,
        buttons: Sequence[tuple[str, str, str]] = (),
    ) -> None:
        """With nothing `brought`, it opens with the player's unfinished drawing or a blank one."""
        super().__init__()
        self.draft = Draft(app.games, app.settings.name, medium, brought)
        self._medium = medium
        self.desk = Desk(
            self,
            draw=self.draw,
            describe=self.describe,
            least_widths=self.least_widths,
            point=self.point,
            buttons=buttons,
        )

    @property
    def drawing(self) -> T:
        return self.draft.drawing

    def own_parts(self) -> Sequence[Part]:
        return ()

    def draw(self, room: Size) -> Picture:
        raise NotImplementedError

    def describe(self, room: Size) -> list[Block]:
        """The side panel."""
        raise NotImplementedError

    def least_widths(self) -> tuple[int, int]:
        """The columns that the board and the side panel need."""
        raise NotImplementedError

    def point(self, how: Touch) -> None:
        raise NotImplementedError

    def drawing_changed(self) -> None:
        """Called after each change, undo and redo, before the screen is drawn."""

    def change(self, drawing: T, *, amends: bool = False) -> None:
        """One undo step or, with `amends`, more of the last. It is stored before it is drawn."""
        self.draft.change(drawing, amends=amends)
        self._show_change()

    def begin(self, blank: T) -> None:
        """Go on to a new drawing."""
        was_blank = self._medium.is_blank(self.drawing)
        self.draft.begin(blank)
        self._show_change()
        if not was_blank:
            self.toast(_KEPT)

    def parts(self) -> Sequence[Part]:
        return *self.own_parts(), self.desk

    def compose_body(self) -> Iterator[Widget]:
        yield self.desk

    def on_mount(self) -> None:
        if self.draft.is_resumed:
            self.toast("Here is your drawing. n begins a new one.")
        elif self.draft.has_set_aside:
            self.toast(_KEPT)

    def action_undo(self) -> None:
        self._step(-1, "Nothing to undo.")

    def action_redo(self) -> None:
        self._step(1, "Nothing to redo.")

    def _step(self, steps: int, otherwise: str) -> None:
        if self.draft.step(steps):
            self._show_change()
        else:
            self.toast(otherwise)

    def _show_change(self) -> None:
        self.toasts.clear()
        self.drawing_changed()
        self.desk.fit()
        self.redraw()
