"""The home screen: games to continue, new ones, the dailies, and the rest."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui import __version__
from kenken_tui.core.record import UNNAMED, Kind, Listing
from kenken_tui.core.text import clock_time
from kenken_tui.screens.home_menu import (
    CALENDAR,
    DAILY,
    EDIT,
    LEARN,
    MENU_WIDTH,
    MY_GAMES,
    OPEN,
    PLAY,
    RACE,
    HomeMenu,
)
from kenken_tui.shell.actions import Action, Footer
from kenken_tui.shell.frame.jobs import settle
from kenken_tui.shell.look.words import KEY, MUTED, key_and_label, styled
from kenken_tui.shell.page import COMMON_ACTIONS, Page
from kenken_tui.shell.widgets.canvas import CENTRED, Block, Canvas
from kenken_tui.shell.widgets.menu import MENU_ACTIONS, Menu
from kenken_tui.storage.game_store import SHOW_DELETED

if TYPE_CHECKING:
    from kenken_tui.shell.games.launcher import Launcher

_LOGO = (
    "█ ▄▀ █▀▀▀ █▄ █  █ ▄▀ █▀▀▀ █▄ █",
    "█▀▄  █▀▀  █ ▀█  █▀▄  █▀▀  █ ▀█",
    "▀  ▀ ▀▀▀▀ ▀  ▀  ▀  ▀ ▀▀▀▀ ▀  ▀",
)
_ROWS_BESIDES_MENU = 9
"""The header, the toast strip, the footer, and the logo with a line above and below."""
_PLAYER = Action("p", "player", "Switch player", "Each player has their own games and records")


class HomeScreen(Page):
    DEFAULT_CSS = f"""
    HomeScreen > #body {{ align: center middle; }}
    HomeScreen #front {{ max-width: 100; max-height: 26; padding: 1 1 0 2; }}
    HomeScreen #logo {{ height: 3; margin-bottom: 1; }}
    HomeScreen Menu {{ width: {MENU_WIDTH}; }}
    HomeScreen #preview {{ width: 1fr; margin-left: 2; overflow: hidden hidden; }}
    """
    ACTIONS = (
        *MENU_ACTIONS,
        Action("tab", "browse(1)", "Choose", "Choose from the list", Footer.IF_ROOM, "↑↓", False),
        Action("enter,space", "accept", "Play", "Go on with what is chosen", Footer.IF_ROOM),
        Action("delete,backspace,d", "delete", "Delete", "Delete the chosen game", Footer.IF_ROOM),
        *PLAY,
        *DAILY,
        CALENDAR,
        MY_GAMES,
        LEARN,
        Action("n", "play('kenken')"),
        OPEN,
        EDIT,
        RACE,
        _PLAYER,
        Action("escape", "dismiss_warning"),
        *COMMON_ACTIONS,
    )

    def __init__(self, launcher: "Callable[[Kind], Launcher[Any, Any, Any]]") -> None:
        super().__init__()
        self._launcher = launcher
        self.menu = Menu()
        self._entries: HomeMenu
        self._logo = Canvas(_paint_logo, CENTRED, id="logo")

    def compose_body(self) -> Iterator[Widget]:
        self._list()
        yield Vertical(self._logo, Horizontal(self.menu, self.menu.preview), id="front")

    def headings(self) -> tuple[Content, Content]:
        title = Content.assemble(("kenken-tui", KEY), (f"  {__version__}", MUTED))
        return title, key_and_label(
            _PLAYER.key_name, self.app.settings.name or UNNAMED, _PLAYER.run
        )

    def rules(self, room: Size) -> list[Block]:
        return [
            block
            for kind in Kind
            for block in (styled(kind.label, KEY), *self._launcher(kind).rules(room))
        ]

    def allows(self, action: str) -> bool:
        return action != "delete" or self._chosen_game() is not None

    def take_text(self, text: str) -> bool:
        if is_pasted := len(text) > 1:
            self.app.in_turn(self, partial(self._launcher(Kind.KENKEN).open_text, text))
        return is_pasted

    def redraw(self) -> None:
        self._list()
        super().redraw()

    def on_resize(self) -> None:
        self._fit_logo()

    def on_option_list_option_selected(self) -> None:
        self.app.in_turn(self, self.menu.choose)

    def on_option_list_option_highlighted(self) -> None:
        self.footer.redraw()

    def action_browse(self, steps: int) -> None:
        self.menu.browse(steps)

    async def action_accept(self) -> None:
        await settle(self.menu.choose())

    async def action_play(self, kind: str) -> None:
        await self._launcher(Kind(kind)).ask_new()

    async def action_daily(self, kind: str) -> None:
        await self._launcher(Kind(kind)).daily()

    async def action_open(self) -> None:
        await self._launcher(Kind.KENKEN).ask_open()

    async def action_edit(self) -> None:
        await self._launcher(self._chosen_kind()).edit()

    async def action_my_games(self) -> None:
        from kenken_tui.screens.my_games.screen import MyGamesScreen

        await self.app.visit(MyGamesScreen(self.app, self._launcher))

    async def action_calendar(self) -> None:
        from kenken_tui.screens.calendar import CalendarScreen

        await self.app.visit(CalendarScreen(self._launcher, self._chosen_kind(), date.today()))

    async def action_player(self) -> None:
        from kenken_tui.shell.dialogs.players import PlayerDialog

        await self.app.open(PlayerDialog(self.app.action_home))

    async def action_delete(self) -> None:
        from kenken_tui.shell.dialogs.dialog import Confirm

        async def delete(game_id: str) -> None:
            self.app.games.delete(game_id)
            self.redraw()

        if game := self._chosen_game():
            record = game.record
            played = "" if record.drawing else f", played for {clock_time(record.seconds)}"
            question = (
                f'{record.title}{played}. To bring it back, type "{SHOW_DELETED}" in My games.'
            )
            title = f"Delete this {'drawing' if record.drawing else 'game'}?"
            await self.app.open(Confirm(title, question, partial(delete, game.id)))

    def action_dismiss_warning(self) -> None:
        self.toasts.clear(warning=True)

    def _list(self) -> None:
        """The choice stays where it is unless an entry has changed."""
        entries = HomeMenu(self, self._launcher)
        if not self.menu.items or entries.outline != self._entries.outline:
            self._entries = entries
            self.menu.show(entries.items)
        self._fit_logo()

    def _fit_logo(self) -> None:
        """In a low window it gives its rows to the menu."""
        self._logo.display = self.app.size.height >= len(self.menu.items) + _ROWS_BESIDES_MENU

    def _chosen_game(self) -> Listing | None:
        return self._entries.games.get(self.menu.item) if self.menu.item else None

    def _chosen_kind(self) -> Kind:
        return (self.menu.item and self._entries.kinds.get(self.menu.item)) or Kind.KENKEN


def _paint_logo(room: Size) -> list[Block]:
    return [styled(line, "$accent") for line in _LOGO]
