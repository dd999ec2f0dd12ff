"""The app as its screens see it: storage, settings, the palette, and moving between screens."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, cast

from textual import events
from textual._context import active_message_pump
from textual._styles_cache import StylesCache
from textual.app import App
from textual.binding import Binding, BindingType
from textual.dom import NoScreen
from textual.filter import LineFilter
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from kenken_tui.core.errors import GameError
from kenken_tui.core.record import Kind
from kenken_tui.shell.frame.jobs import RIGHT_OF_WAY, settle
from kenken_tui.shell.look.backdrop import own_background
from kenken_tui.shell.look.palette import Palette, palette_for
from kenken_tui.shell.widgets.toast import Tone
from kenken_tui.storage.game_store import GameStore
from kenken_tui.storage.settings import load_settings, save_settings
from kenken_tui.storage.sqlite.database import Database

_MOST_HOPS = 20
"""The turns of the loop in which a click gets from its widget to its screen."""


class FullScreen(Screen[None]):
    def _screen_resized(self, size: Size) -> None:
        """A layout posts its size anew, so two stale sizes in the queue could alternate."""
        super()._screen_resized(self.app.size)


class Shown(FullScreen):
    """What the app asks of each page and dialog. `View` supplies it."""

    def toast(self, text: str, tone: Tone = Tone.NOTE) -> None:
        raise NotImplementedError

    def complain(self, error: GameError) -> None:
        """The one place where an error becomes a toast."""
        self.toast(str(error), Tone.ERROR)

    def offer_text(self, text: str) -> bool:
        raise NotImplementedError

    def redraw(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        """The page is going, or the app is."""


class BaseApp(App[None], inherit_css=False):
    """A page, any pages that are visited from it, and dialogs over them.

    Keys, clicks on actions and the results of jobs are all handled in this one queue, each to its
    end, so a screen never sees two changes interleaved.
    """

    TITLE = "kenken-tui"
    # The rest of Textual's own is for widgets and modes that the game lacks, and is slow to parse.
    DEFAULT_CSS = "BaseApp { background: $background; color: $foreground; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", show=False, priority=True),
        Binding("ctrl+l", "repaint", show=False, priority=True),
    ]
    ENABLE_COMMAND_PALETTE = False  # each page opens its own

    def __init__(self, folder: Path) -> None:
        super().__init__()
        # Neither is used, and each would add a widget and its CSS to every screen.
        self._disable_tooltips = self._disable_notifications = True
        self._pages: list[Shown] = []
        self._turns: deque[tuple[Screen[Any], Callable[[], object]]] = deque()
        self._is_mouse_last = False
        self.warnings: list[str] = []
        """All that storage has had to say."""
        self._warnings_shown = 0
        self.database = Database(folder, self._warn)
        self.games = GameStore(self.database)
        self.settings = load_settings(self.database)
        self.palette = self._register_palette()
        # Set quietly: a change of theme would have all the CSS parsed a second time.
        self.set_reactive(App.theme, self.palette.name)
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def page(self) -> Shown | None:
        """The uppermost page, under any dialogs."""
        return self._pages[-1] if self._pages else None

    async def action_home(self) -> None:
        raise NotImplementedError

    async def open_text(self, text: str, likelier: Kind) -> None:
        """Open what was typed or pasted, or the file that it names, in whichever game it is for."""
        raise NotImplementedError

    def change_settings(self, **changes: Any) -> None:
        old, self.settings = self.settings, self.settings._replace(**changes)
        save_settings(self.database, old, self.settings)
        if self.settings.theme != old.theme:
            self.palette = self._register_palette()
            self.theme = self.palette.name
        if self.settings.own_background != old.own_background:
            self.refresh_css(animate=False)  # which has every widget drawn afresh
        if self.page and self.settings != old:
            self.page.redraw()

    def get_css_variables(self) -> dict[str, str]:
        """Textual asks first for those of its own theme, which is never shown."""
        return super().get_css_variables() if hasattr(self, "palette") else {}

    def get_default_screen(self) -> Screen[None]:
        return FullScreen(id="_default")

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        if self.settings.own_background:
            return [*filters, own_background(self.palette.background)]
        return filters

    async def show(self, page: Shown) -> None:
        """Replace all that is open."""
        self.leave_pages()
        await self.visit(page)

    async def visit(self, page: Shown) -> None:
        """Close any dialogs, and put a page over this one, to which `go_back` returns."""
        with self.batch_update():
            await self._uncover_page()
            self._pages.append(page)
            await self.push_screen(page)
        self._show_warnings()

    async def action_go_back(self) -> None:
        """To the page that this one was visited from, or else home."""
        if len(self._pages) < 2:
            await self.action_home()
            return
        self._pages.pop().leave()
        await self._uncover_page()
        if self.page:  # a signal may have ended the app meanwhile
            self.page.redraw()

    async def open(self, dialog: Screen[Any]) -> None:
        if self.page is None:
            await self.action_home()
        await self.push_screen(dialog)

    def leave_pages(self) -> None:
        while self._pages:
            self._pages.pop().leave()

    def tell(self, text: str) -> None:
        if self.page:
            self.page.toast(text)

    def complain(self, error: GameError) -> None:
        if isinstance(self.screen, Shown):
            self.screen.complain(error)

    def in_turn(self, view: Screen[Any], callback: Callable[[], object]) -> None:
        """Run the callback in the app's queue, if the view is still on top by then."""
        self._turns.append((view, callback))
        self.call_later(self._take_turns)

    def action_press(self, run: str) -> None:
        """Run a clicked action as its key would, on the screen that was clicked."""
        with suppress(NoScreen):
            view = cast(Widget, active_message_pump.get()).screen
            self.in_turn(view, partial(self.run_action, f"perform({run!r})", view))

    def action_repaint(self) -> None:
        """Draw over whatever another program has written to the terminal."""
        self.screen.refresh(layout=True)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and not event.is_forwarded:
            await self._keep_order(event)
        text = _text_of(event)
        if not (text and isinstance(self.screen, Shown) and self.screen.offer_text(text)):
            await super().on_event(event)

    async def _keep_order(self, event: events.InputEvent) -> None:
        """A click goes round by its widget's queue, and a key that follows must not overtake it."""
        if isinstance(event, events.Key | events.MouseUp):
            RIGHT_OF_WAY.claim()
        was_mouse, self._is_mouse_last = self._is_mouse_last, isinstance(event, events.MouseEvent)
        if was_mouse and not self._is_mouse_last:
            for _ in range(_MOST_HOPS):
                await asyncio.sleep(0)
            await self._take_turns()

    async def _take_turns(self) -> None:
        while self._turns:
            view, callback = self._turns.popleft()
            if self.screen is view:
                await settle(callback())

    async def _uncover_page(self) -> None:
        while len(self.screen_stack) > 1 and self.screen is not self.page:
            await self.pop_screen()
        # This cache would keep the drawn lines of a thousand removed widgets alive.
        StylesCache.get_inner_outer.cache_clear()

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
