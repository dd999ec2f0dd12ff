"""Choosing, adding and renaming a player."""

from collections.abc import Callable, Collection, Iterator
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Input, OptionList, Static

from kenken_tui.core.language import tr, translatable
from kenken_tui.core.record import UNNAMED
from kenken_tui.storage.player_data import (
    add_player,
    find_player,
    known_players,
    player_named,
    rename_player,
)
from kenken_tui.storage.settings import clean_name
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.dialogs import CANCEL, Dialog, TextInput
from kenken_tui.ui.menus import MENU_KEYS, Menu, MenuItem
from kenken_tui.ui.text import MUTED, styled

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_HOW_TO_RENAME = translatable('To rename yourself, type the new name and choose "Keep my games".')


class PlayerChoice(NamedTuple):
    """Who plays next. After a renaming, that is the same player under this name."""

    name: str
    is_renaming: bool = False


class PlayerDialog(Dialog[PlayerChoice]):
    """A name to type, over a list of what it could mean."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *MENU_KEYS,
        bind("enter", "accept", "OK", show=True, priority=True),
        CANCEL,
    ]

    def __init__(self, playing: str, known: Collection[str], typed: str = "") -> None:
        super().__init__(tr("Who is playing?"))
        self._playing, self._players = playing, {*known, playing}
        self._can_rename = playing in known  # Anyone else has nothing stored to keep.
        self._typed = typed
        self._input = TextInput(typed, tr("Type a name to find or add a player"))
        self._menu = Menu(self._items())

    def compose_body(self) -> ComposeResult:
        yield self._input
        yield self._menu
        if self._can_rename:
            yield Static(styled(tr(_HOW_TO_RENAME), MUTED))

    def on_input_changed(self, event: Input.Changed) -> None:
        if (typed := clean_name(event.value)) != self._typed:
            self._typed = typed
            self._menu.set_items(self._items())

    def action_move_in_menu(self, steps: int) -> None:
        self._menu.move(steps)

    @on(OptionList.OptionSelected)
    def action_accept(self) -> None:
        if self.is_active and self._menu.value:
            self.dismiss(self._menu.value)

    def _items(self) -> Iterator[MenuItem[PlayerChoice]]:
        typed, playing = self._typed, self._playing
        rename = MenuItem(
            tr("Keep my games, and call me {name}", name=typed), PlayerChoice(typed, True)
        )
        named = find_player(self._players, typed) if typed else None
        if typed and named is None:
            yield MenuItem(tr("New player: {name}", name=typed), PlayerChoice(typed))
            if self._can_rename:
                yield rename
        for name in self._players_like(typed, named):
            label = name or tr(UNNAMED)
            yield MenuItem(
                tr("{name} (playing)", name=label) if name == playing else label,
                PlayerChoice(name),
            )
        if playing and named == playing and typed != playing:  # Only the capitals differ.
            yield rename

    def _players_like(self, typed: str, named: str | None) -> list[str]:
        """The best match comes first. With nothing typed, whoever is playing comes last."""
        if not typed:
            return sorted(self._players, key=lambda name: (name == self._playing, name.casefold()))
        start = typed.casefold()
        others = [name for name in self._players - {named} if name.casefold().startswith(start)]
        others.sort(key=lambda name: (len(name), name.casefold()))
        return others if named is None else [named, *others]


def play_as(app: "GameApp", name: str, then: Callable[[], object]) -> None:
    """Switch to a name typed in a form. A new name may be a renaming, so the player is asked.

    `then` opens the next screen, because those that are open belong to the player before.
    """
    name = player_named(app.database, name)
    playing, known = app.settings.name, known_players(app.database)
    if name not in ("", *known) and playing in known:
        ask_who_plays(app, then, name)
    else:
        app.change_settings(name=name)
        then()


def ask_who_plays(app: "GameApp", then: Callable[[], object], typed: str = "") -> None:
    """Open the list of players. `then` is not called if that is cancelled."""

    def switch(choice: PlayerChoice) -> None:
        if choice.is_renaming:
            rename_player(app.database, app.settings.name, choice.name)
        add_player(app.database, choice.name)
        app.change_settings(name=choice.name)
        then()

    app.open_dialog(PlayerDialog(app.settings.name, known_players(app.database), typed), switch)
