"""The base of every full screen: a header, a body, the status bar and the footer."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen

from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr
from kenken_tui.core.stopping import Stop
from kenken_tui.ui.bars import PageFooter, PageHeader, StatusBar, ToastKind, TooSmallNotice
from kenken_tui.ui.bindings import bind, footer_actions
from kenken_tui.ui.board import Board, KeyButton
from kenken_tui.ui.canvas import Canvas, TextOrStrips
from kenken_tui.ui.text import ACCENT, styled
from kenken_tui.ui.workers import Job

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

T = TypeVar("T")

SCROLL_SIDEBAR = (
    bind("pagedown", "scroll_sidebar(1)", "Sidebar down", "Scroll a long sidebar"),
    bind("pageup", "scroll_sidebar(-1)", "Sidebar up", "Scroll it back"),
)

_QUICK_SEARCH_SECONDS = 0.02
_SPINNER_SECONDS = 0.25


class Page(Screen[None], inherit_bindings=False):
    """A subclass writes `compose_body` and `heading`, and names its state in `redraw_on`."""

    if TYPE_CHECKING:

        @property
        def app(self) -> GameApp: ...  # type: ignore[override]

    DEFAULT_CLASSES = "-wide -high"  # The app's usual breakpoints. Adding them later is slow.

    search_label = var("")
    """What the search that the player is waiting for is doing. Empty if there is none."""

    def __init__(self) -> None:
        super().__init__()
        self.header = PageHeader()
        self.status_bar = StatusBar()
        self._body = Horizontal(id="body")
        self._search: Job[Any] | None = None
        self._is_redraw_due = False
        self._footer_actions: list[str] = []

    def compose(self) -> ComposeResult:
        yield self.header
        with self._body:
            yield from self.compose_body()
        yield self.status_bar
        yield PageFooter(compact=True, show_command_palette=False)
        yield TooSmallNotice()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def heading(self) -> tuple[Content, Content]:
        """The left and the right of the header."""
        raise NotImplementedError

    def status(self) -> Content:
        """What the status bar says when there is no toast or search."""
        return Content()

    def help_text(self, room: Size) -> list[TextOrStrips]:
        """What help shows above the keys."""
        return []

    def close(self) -> None:
        """Called just before the page goes, or the app quits. Save what is unsaved."""

    def on_mount(self) -> None:
        self._spinner = self.set_interval(_SPINNER_SECONDS, self._update_status, pause=True)
        self.redraw_on("search_label")
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw_soon()

    def on_board_changed(self, message: Board.Changed) -> None:
        if message.board.needs_redraw:
            self.redraw_soon()

    def redraw_soon(self) -> None:
        """One key may change several things, and the page is drawn once for them all."""
        if not self._is_redraw_due:
            self._is_redraw_due = True
            self.call_next(self.redraw)

    def redraw_on(self, *names: str) -> None:
        """Redraw whenever one of these reactive attributes changes. Call it on mounting."""
        for name in names:
            self.watch(self, name, self.redraw_soon, init=False)

    def redraw(self) -> None:
        """Bring the whole page up to date, so that one key is drawn in one frame."""
        self._is_redraw_due = False
        self.header.update(*self.heading())
        self._update_status()
        for widget in self._body.walk_children():
            if isinstance(widget, KeyButton) and widget.action:
                widget.visible = bool(self.check_action(widget.action.removeprefix("screen."), ()))
            elif isinstance(widget, Canvas) and (
                not isinstance(widget, Board) or widget.needs_redraw
            ):
                widget.redraw()
        shown = [*footer_actions(self), *(footer_actions(self.focused) if self.focused else ())]
        if shown != self._footer_actions:  # A refresh checks every binding, which is slow.
            self._footer_actions = shown
            self.refresh_bindings()

    def show_toast(self, text: str, kind: ToastKind) -> None:
        self.status_bar.show_toast(text, kind)

    def clear_toast(self) -> None:
        self.status_bar.clear_toast()

    def start_search(
        self, label: str, work: Callable[[Stop], T], on_done: Callable[[T], None]
    ) -> None:
        """Run work that the player waits for, in place of any other. Esc stops it."""
        if label == self.search_label:
            return  # An impatient second press must not throw the work away.

        def done(result: T) -> None:
            self.stop_search()
            on_done(result)

        def failed(error: GameError) -> None:
            self.stop_search()
            self.show_toast(str(error), ToastKind.ERROR)

        self.stop_search()
        self.clear_toast()
        self._search, self.search_label = Job(self, work, done, failed), label
        self._search.hold_input(_QUICK_SEARCH_SECONDS, if_slow=self._spinner.resume)

    def stop_search(self) -> bool:
        """Returns whether there was one."""
        search, self._search, self.search_label = self._search, None, ""
        if search:
            search.cancel()
            self._spinner.pause()
        return search is not None

    def handle_escape(self) -> bool:
        """For Esc: stop or close one thing. Returns whether there was one."""
        if self.stop_search():
            self.notify(tr("Stopped."))
            return True
        return isinstance(self.focused, Board) and self.focused.handle_escape()

    def action_back(self) -> None:
        if not (self.handle_escape() or self.status_bar.clear_toast(warning=True)):
            self.app.go_back()

    def action_scroll_sidebar(self, pages: int) -> None:
        sidebar = self.query_one("#sidebar")
        sidebar.scroll_relative(y=pages * (sidebar.size.height - 2), animate=False, immediate=True)

    def _update_status(self) -> None:
        if self._search:
            status = Content(self._search.status(self.search_label)) + styled(
                "   " + tr("Esc stops"), ACCENT
            )
        else:
            status = self.status()
        self.status_bar.update(status)
