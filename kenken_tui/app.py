"""The app: it holds the storage and the settings, and opens the screens.

Screens are imported when they are first opened, to keep start-up short.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual import events
from textual.app import App
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.reactive import var

from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr
from kenken_tui.core.record import Kind
from kenken_tui.storage.game_store import GameStore
from kenken_tui.storage.paths import data_folder
from kenken_tui.storage.settings import Settings, load_settings, save_settings
from kenken_tui.storage.sqlite.database import Database
from kenken_tui.ui.bars import SMALLEST_TERMINAL, ToastKind
from kenken_tui.ui.bindings import bind, named_bindings, remappable
from kenken_tui.ui.board import Board
from kenken_tui.ui.dialogs import Dialog, wait_for
from kenken_tui.ui.input_queue import InputQueue
from kenken_tui.ui.keyboard import Keyboard
from kenken_tui.ui.keymap import (
    DIRECTIONS,
    KEYMAP,
    KEYMAP_FILE_NAME,
    display_of,
    key_for,
    key_words,
)
from kenken_tui.ui.page import Page
from kenken_tui.ui.terminal.app import TerminalApp, print_message
from kenken_tui.ui.theme import Palette, for_greys, palette_for, terminal_background
from kenken_tui.ui.workers import THROTTLE

if TYPE_CHECKING:
    from kenken_tui.screens.kenken.launcher import KenKenLauncher
    from kenken_tui.storage.files.opening import PuzzlesToOpen
    from kenken_tui.ui.launcher import Launcher
    from sliding_tui.screens.launcher import SlidingLauncher

T = TypeVar("T")


class GameApp(TerminalApp, inherit_bindings=False):
    """The screen stack holds a page, any pages that were opened from it, and dialogs on top."""

    TITLE = "kenken-tui"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (SMALLEST_TERMINAL.width, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-too-low"), (SMALLEST_TERMINAL.height, "-high")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        remappable("statistics", "statistics", "Statistics", "Your times, records and dailies"),
        remappable("settings", "settings", "Settings", "Name, theme and how the games behave"),
        remappable("export", "export", "Export", "Write all saved games to a file"),
        remappable("import", "import", "Import", "Add the games of an exported file"),
        remappable("help", "help", "Help", "The keys and the rules", show=True),
        remappable("quit", "quit", "Quit", "Quit; your game is saved (also Ctrl+C)", show=True),
        remappable(
            "menu",
            "command_palette",
            "Menu",
            "The menu: every action, by name",
            show=True,
            in_palette=False,
        ),
        bind("ctrl+c", "quit", priority=True),
        bind("ctrl+l", "repaint", priority=True),
    ]

    settings = var(Settings(), init=False)

    def __init__(self, open_first_screen: Callable[["GameApp"], object] | None = None) -> None:
        """The first screen is home, unless another is given."""
        super().__init__()
        self._open_first_screen = open_first_screen or GameApp.go_home
        self.input_queue = InputQueue(self, self._handle_input)
        self._keyboard = Keyboard(self)
        self.warnings: list[str] = []
        """All that has gone wrong with saving, or with the file of keys."""
        self._warnings_shown = 0
        self.database = Database(data_folder(), self.warn)
        self.games = GameStore(self.database)
        self.set_reactive(GameApp.settings, load_settings(self.database))
        self.palette = self._register_palette()
        # Set without its watcher, which would parse all the CSS a second time.
        self.set_reactive(App.theme, self.palette.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        try:
            self.set_keymap(KEYMAP.load(data_folder() / KEYMAP_FILE_NAME))
        except GameError as error:
            self.warn(str(error))
        self.call_later(self._open_first_screen, self)  # Nothing is drawn during mounting.
        self.run_worker(self.input_queue.run(), "input", group="input")

    # Moving between screens

    @property
    def page(self) -> Page | None:
        """The uppermost page, under any dialogs."""
        return next((each for each in reversed(self.screen_stack) if isinstance(each, Page)), None)

    def switch_page(self, page: Page) -> None:
        """Close everything that is open, and show this page."""
        while len(self.screen_stack) > 1:
            self._close_top_screen()
        self.push_page(page)

    def push_page(self, page: Page) -> None:
        """Close any dialogs, and put a page over the present one, to which `go_back` returns."""
        self._close_dialogs()
        self.push_screen(page)
        self.call_next(self._show_warnings)

    def go_back(self) -> None:
        """To the page that this one was opened from, or else home."""
        self._close_dialogs()
        if sum(isinstance(each, Page) for each in self.screen_stack) > 1:
            self._close_top_screen()
        else:
            self.go_home()

    def go_home(self) -> None:
        from kenken_tui.screens.home import HomeScreen

        self.switch_page(HomeScreen())

    def open_dialog(
        self, dialog: Dialog[T], on_result: Callable[[T], object] = lambda _: None
    ) -> None:
        """Call `on_result` with the dialog's result, unless it is cancelled."""

        def on_dismiss(result: T | None) -> None:
            if result is not None:
                on_result(result)

        if self.page is None:
            self.go_home()
        self.push_screen(dialog, on_dismiss)

    def _close_dialogs(self) -> None:
        while len(self.screen_stack) > 1 and not isinstance(self.screen, Page):
            self._close_top_screen()

    def _close_top_screen(self) -> None:
        if isinstance(self.screen, Page):
            self.screen.close()
            self.free_removed_widgets()
        super().pop_screen()

    def pop_screen(self) -> AwaitComplete:
        """It closes only dialogs, or the menu's second `dismiss` would close the page under it."""
        return AwaitComplete() if isinstance(self.screen, Page) else super().pop_screen()

    # Opening puzzles, lessons and reviews

    @cached_property
    def kenken(self) -> "KenKenLauncher":
        from kenken_tui.screens.kenken.launcher import KenKenLauncher

        return KenKenLauncher(self)

    @cached_property
    def sliding(self) -> "SlidingLauncher":
        from sliding_tui.screens.launcher import SlidingLauncher

        return SlidingLauncher(self)

    def launcher(self, kind: Kind) -> "Launcher[Any, Any, Any]":
        return self.kenken if kind is Kind.KENKEN else self.sliding

    def open_text(self, text: str, preferred_kind: Kind) -> None:
        """Open pasted text, or the file that it names, in whichever game it is for."""
        from kenken_tui.storage.files.opening import puzzles_in_pasted_text

        wait_for(
            self,
            tr("Reading"),
            lambda _: puzzles_in_pasted_text(text, preferred_kind),
            self.open_found,
        )

    def open_found(self, found: "PuzzlesToOpen") -> None:
        """What is read from a picture goes to the editor first, to be confirmed."""
        if found.read_picture:
            self.kenken.edit_found(found)
        elif found.pattern:
            self.sliding.deal_for(found.pattern)
        else:
            self.launcher(found.kind).open_sources(found.sources)

    def open_lesson(self, name: str = "", *, is_one_drill: bool = False) -> None:
        """A lesson or, with no name, the course."""
        from kenken_tui.screens.course import open_lesson

        open_lesson(self, name, is_one_drill=is_one_drill)

    def open_review(self, kind: Kind, game_id: str) -> None:
        from kenken_tui.ui.session import Session

        launcher = self.launcher(kind)
        if saved := self.games.load(launcher.codec, game_id):
            if saved.record.outcome:
                Session(saved).note_review()
            self.push_page(launcher.review_screen(saved))

    # The keys that work on every page

    def action_statistics(self) -> None:
        from kenken_tui.screens.statistics import StatisticsScreen

        if not isinstance(self.page, StatisticsScreen):
            self.push_page(StatisticsScreen())

    def action_settings(self) -> None:
        from kenken_tui.screens.settings import open_settings

        open_settings(self)

    def action_export(self) -> None:
        from kenken_tui.screens.transfer import ask_to_export

        ask_to_export(self)

    def action_import(self) -> None:
        from kenken_tui.screens.transfer import ask_to_import

        ask_to_import(self)

    def action_help(self) -> None:
        from kenken_tui.ui.help_dialog import HelpDialog

        if page := self.page:
            on_board = [each for board in page.query(Board) for each in named_bindings(board)]
            bindings = [*on_board, *named_bindings(page), *named_bindings(self)]
            self.open_dialog(HelpDialog(page.help_text, bindings))

    def action_command_palette(self) -> None:
        from kenken_tui.ui.commands import Commands

        if isinstance(self.screen, Page):
            self.push_screen(Commands())

    def action_repaint(self) -> None:
        """Draw over whatever another program has written to the terminal."""
        self.screen.refresh(layout=True)

    def get_key_display(self, binding: Binding) -> str:
        if binding.key_display:
            return key_words(binding.key_display)
        if binding.show and binding.id in DIRECTIONS:  # Remapping drops a binding's own display.
            return "↑↓" if binding.id in ("up", "down") else "←→"
        if binding.id and binding.id not in DIRECTIONS:  # It may be as declared, not as remapped.
            return key_for(binding.id)
        return display_of(binding.key.partition(",")[0])

    # Input

    @property
    def is_too_small(self) -> bool:
        width, height = self.size
        return width < SMALLEST_TERMINAL.width or height < SMALLEST_TERMINAL.height

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            if not isinstance(event, events.MouseMove):
                THROTTLE.pause()
            self.input_queue.put(event)
        elif not isinstance(event, events.AppBlur):  # Textual would take the focus off the board.
            await super().on_event(event)

    def simulate_key(self, key: str) -> None:
        """The footer calls this for a click. Its key must come before those that are queued."""
        self.call_later(self._handle_input, events.Key(key, None))

    async def _handle_input(self, event: events.Event) -> None:
        if not self._keyboard.translate(event) or self._is_off_screen(event):
            return
        if not self.is_too_small:
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key in ("ctrl+c", *KEYMAP.keys["quit"]):
            await self.run_action("quit")

    def _is_off_screen(self, event: events.Event) -> bool:
        """Such a click can follow a resize, and Textual would take the focus off the board."""
        if isinstance(event, events.MouseEvent) and not self.mouse_captured:
            try:
                self.screen.get_widget_at(event.x, event.y)
            except NoWidget:
                return True
        return False

    # Toasts

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """Show a toast in the top screen's own place for one. It is never read as markup."""
        if self.page is None:
            self.go_home()
        screen = self.screen if isinstance(self.screen, Dialog) else self.page
        if screen:
            screen.show_toast(message, ToastKind[severity.upper()])

    def show_error(self, error: GameError) -> None:
        self.notify(str(error), severity="error")

    def warn(self, warning: str) -> None:
        self.warnings.append(warning)
        if self.is_running:
            self.call_later(self._show_warnings)

    def _show_warnings(self) -> None:
        if self.page and (new := self.warnings[self._warnings_shown :]):
            self._warnings_shown += len(new)
            self.page.show_toast("  ".join(new), ToastKind.WARNING)

    # Settings

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)

    def watch_settings(self, old: Settings, new: Settings) -> None:
        save_settings(self.database, old, new)
        if new.theme != old.theme:
            self.palette = self._register_palette()
            self.theme = self.palette.name
        if (new.own_background, new.ascii_look) != (old.own_background, old.ascii_look):
            self.refresh_css(animate=False)  # which has every widget drawn afresh
        for page in self.screen_stack:
            if isinstance(page, Page):
                for board in page.query(Board):
                    board.redraw_soon()
                page.redraw_soon()

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own filters are for NO_COLOR, and for ANSI colour names, which no theme uses.
        filters = list(super().get_line_filters()) if self.no_color else []
        if self.settings.ascii_look or not self.has_unicode:
            filters.insert(0, self.ascii_filter)
        if self.settings.own_background:
            filters.append(terminal_background(self.palette.background))
        return filters

    def _register_palette(self) -> Palette:
        palette = palette_for(self.settings.theme, self.console.color_system)
        if self.no_color:
            palette = for_greys(palette)
        self.register_theme(palette.theme())
        return palette

    # Ending

    def exit(self, *args: Any, **options: Any) -> None:
        self.save_open_games()
        super().exit(*args, **options)

    def save_open_games(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                screen.close()

    def close_storage(self) -> None:
        self.database.close(print_message)
        for warning in self.warnings:  # Said again, where a path can be read and copied.
            print_message(warning)

    def report_crash(self, crash: BaseException) -> None:
        from kenken_tui.ui.terminal.crashes import report

        print_message(report(crash, self.database))
