"""The app as its screens see it: storage, settings, the palette, and moving between screens."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual import events
from textual._styles_cache import StylesCache
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from kenken_tui.core.errors import GameError
from kenken_tui.core.record import Kind
from kenken_tui.core.stopping import Stop
from kenken_tui.shell.jobs import Job, settle
from kenken_tui.shell.page import Page
from kenken_tui.shell.palette import Palette, palette_for
from kenken_tui.shell.toast import Tone
from kenken_tui.shell.view import View
from kenken_tui.storage.database import Database
from kenken_tui.storage.settings import load_settings, save_settings
from kenken_tui.storage.shelf import Shelf

if TYPE_CHECKING:
    from kenken_tui.shell.launcher import Launcher

T = TypeVar("T")

_UNNOTICED_WAIT = 0.3


class BaseApp(App[None]):
    """One page at a time, with dialogs over it.

    Keys, clicks on actions and the results of jobs are all handled in this one queue, each to its
    end, so a screen never sees two changes interleaved.
    """

    TITLE = "kenken-tui"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, folder: Path) -> None:
        super().__init__()
        # Neither is used, and each would add a widget and its CSS to every screen.
        self._disable_tooltips = self._disable_notifications = True
        self.page: Page | None = None
        self.warnings: list[str] = []
        """All that storage has had to say."""
        self._warnings_shown = 0
        self.database = Database(folder, self._warn)
        self.shelf = Shelf(self.database)
        self.settings = load_settings(self.database)
        self.palette = self._register_palette()
        # Set quietly: a change of theme would have all the CSS parsed a second time.
        self.set_reactive(App.theme, self.palette.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def launcher(self, kind: Kind) -> "Launcher[Any, Any, Any]":
        raise NotImplementedError

    async def action_home(self) -> None:
        raise NotImplementedError

    def change_settings(self, **changes: Any) -> None:
        old, self.settings = self.settings, self.settings._replace(**changes)
        save_settings(self.database, old, self.settings)
        if self.settings.theme != old.theme:
            self.palette = self._register_palette()
            self.theme = self.palette.name
        if self.page and self.settings != old:
            self.page.redraw()

    async def show(self, page: Page) -> None:
        """Replace the page, and close any dialogs."""
        self.leave_page()
        with self.batch_update():
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            # This cache would keep the drawn lines of a thousand removed widgets alive.
            StylesCache.get_inner_outer.cache_clear()
            self.page = page
            await self.push_screen(page)
        self._show_warnings()

    async def open(self, dialog: View) -> None:
        if self.page is None:
            await self.action_home()
        await self.push_screen(dialog)

    def leave_page(self) -> None:
        if self.page:
            self.page.leave()
            self.page = None

    def tell(self, text: str) -> None:
        if self.page:
            self.page.toast(text)

    def complain(self, error: GameError) -> None:
        if isinstance(self.screen, View):
            self.screen.complain(error)

    async def wait_for(
        self,
        label: str,
        work: Callable[[Stop], T],
        done: Callable[[T], Awaitable[None]],
        failed: Callable[[GameError], object] | None = None,
        progress: Callable[[], float] = lambda: 0,
    ) -> None:
        """Do work that the player waits for, behind a dialog if it takes long enough to notice."""
        from kenken_tui.shell.dialog import Waiting

        async def finish(then: Callable[[Any], object], result: object) -> None:
            await dialog.action_close()
            await settle(then(result))

        job = Job(self, work, partial(finish, done), partial(finish, failed or self.complain))
        dialog = Waiting(label, job, progress)
        if not await job.finishes_within(_UNNOTICED_WAIT):
            await self.open(dialog)

    def in_turn(self, view: Screen[Any], callback: Callable[[], object]) -> None:
        """Run the callback in the app's queue, if the view is still on top by then."""

        async def run() -> None:
            if self.screen is view:
                await settle(callback())

        self.call_later(run)

    def action_press(self, action: str) -> None:
        """Run an action of the top screen, for a click."""
        self.in_turn(self.screen, partial(self.run_action, action, self.screen))

    async def on_event(self, event: events.Event) -> None:
        text = _text_of(event)
        view = self.screen if text else None
        if not (isinstance(view, View) and not view.is_cramped and view.take_text(text)):
            await super().on_event(event)

    def action_command_palette(self) -> None:
        from kenken_tui.shell.commands import ActionProvider, Commands

        self.push_screen(Commands([ActionProvider], id="--command-palette"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "command_palette" or self.screen is self.page

    def _register_palette(self) -> Palette:
        palette = palette_for(self.settings.theme, self.console.color_system)
        self.register_theme(palette.theme())
        return palette

    def _warn(self, warning: str) -> None:
        self.warnings.append(warning)
        if self.page:
            self.call_later(self._show_warnings)

    def _show_warnings(self) -> None:
        if self.page and (new := self.warnings[self._warnings_shown :]):
            self._warnings_shown += len(new)
            self.page.toast("  ".join(new), Tone.WARNING)


def _text_of(event: events.Event) -> str:
    if event.is_forwarded:
        return ""
    if isinstance(event, events.Key) and event.is_printable:
        return event.character or ""
    return event.text if isinstance(event, events.Paste) else ""
