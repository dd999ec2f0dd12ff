"""Choosing who plays, and renaming a player."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from textual.widget import Widget

from kenken_tui.core.record import UNNAMED
from kenken_tui.shell.actions import Action, Footer
from kenken_tui.shell.dialogs.dialog import CANCEL, Dialog
from kenken_tui.shell.dialogs.entry import Entry
from kenken_tui.shell.frame.base_app import BaseApp
from kenken_tui.shell.frame.jobs import settle
from kenken_tui.shell.widgets.menu import MENU_ACTIONS, Item, Menu
from kenken_tui.storage.player_data import add_player, known_players, rename_player
from kenken_tui.storage.settings import clean_name


async def play_as(app: BaseApp, name: str, then: Callable[[], Awaitable[object]]) -> None:
    """For a name that was typed into a form. A new one takes the player's games only if asked."""
    playing, known = app.settings.name, known_players(app.database)
    if name not in ("", playing, *known) and playing in known:
        await app.open(PlayerDialog(then, name))
    else:
        app.change_settings(name=name)
        await then()


class PlayerDialog(Dialog):
    DEFAULT_CSS = """
    PlayerDialog > #box { width: 56; }
    PlayerDialog Entry { margin-bottom: 1; }
    PlayerDialog Menu { height: 7; }
    """
    AUTO_FOCUS = "Entry"
    ACTIONS = (
        *MENU_ACTIONS,
        Action("tab", "browse(1)", "Choose", footer=Footer.ALWAYS, keys_shown="↑↓"),
        Action("enter", "accept", "OK", footer=Footer.ALWAYS),
        CANCEL,
    )

    def __init__(self, then: Callable[[], Awaitable[object]], name: str = "") -> None:
        """`then` shows the next screen, as those that are open belong to the player before."""
        super().__init__("Who is playing?")
        self._then = then
        self._entry = Entry(name, placeholder="Type a name to add or rename a player")
        self._menu = Menu()
        self._listed_for: str | None = None

    def compose_body(self) -> Iterator[Widget]:
        self._list()
        yield self._entry
        yield self._menu

    def take_text(self, text: str) -> bool:
        return self._entry.put(text)

    def on_input_changed(self) -> None:
        self._list()

    def on_option_list_option_selected(self) -> None:
        self.app.in_turn(self, self._menu.choose)

    def action_browse(self, steps: int) -> None:
        self._list()
        self._menu.browse(steps)

    async def action_accept(self) -> None:
        self._list()
        await settle(self._menu.choose())

    def _list(self) -> None:
        if (typed := clean_name(self._entry.value)) != self._listed_for:
            self._listed_for = typed
            self._menu.show(self._choices(typed))

    def _choices(self, typed: str) -> Iterator[Item]:
        playing, known = self.app.settings.name, known_players(self.app.database)
        names = sorted({*known, playing}, key=lambda name: (name == playing, name.casefold()))
        owner = next((name for name in names if name.casefold() == typed.casefold()), None)
        if typed and owner is None:
            yield Item(f"New player: {typed}", partial(self._switch, typed))
        if typed and owner is None and playing in known:
            yield self._renaming(typed)
        alike = [name for name in names if name.casefold().startswith(typed.casefold())]
        for name in sorted(alike, key=lambda name: len(name) if typed else 0):
            label = f"{name or UNNAMED}{'  (playing)' * (name == playing)}"
            yield Item(label, partial(self._switch, name))
        if owner == playing != typed:  # Only its capitals differ.
            yield self._renaming(typed)

    def _renaming(self, name: str) -> Item:
        return Item(f"Keep my games, and call me {name}", partial(self._rename, name))

    async def _rename(self, name: str) -> None:
        rename_player(self.app.database, self.app.settings.name, name)
        await self._switch(name)

    async def _switch(self, name: str) -> None:
        add_player(self.app.database, name)
        await self.action_close()
        self.app.change_settings(name=name)
        await self._then()
