"""Asking a winner who has no name for one."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from kenken_tui.core.language import tr
from kenken_tui.storage.player_data import give_game, known_players, player_named, rename_player
from kenken_tui.storage.settings import clean_name
from kenken_tui.ui import game_screen
from kenken_tui.ui.dialogs import Prompt
from kenken_tui.ui.players import play_as

if TYPE_CHECKING:
    from kenken_tui.app import GameApp


class NameDialog(Prompt[str]):
    """Gives the name, which may be empty."""

    def __init__(self) -> None:
        super().__init__(
            tr("You won!"), tr("What is your name? You are asked only once."), clean_name
        )
        self._opened_at = time.monotonic()

    def action_accept(self) -> None:
        """An Enter that comes at once was meant for the board."""
        if time.monotonic() >= self._opened_at + game_screen.IGNORE_ENTER_SECONDS:
            super().action_accept()


def ask_winners_name(
    app: "GameApp", game_id: str, is_first_game: bool, then: Callable[[], object]
) -> None:
    """The won game goes to the name. Earlier ones go too only if the player says so.

    `then` is called once the name is the player's.
    """

    def keep_win() -> None:
        give_game(app.database, game_id, app.settings.name)
        then()

    def accept(typed: str) -> None:
        if not (name := player_named(app.database, typed)):
            return
        if is_first_game and name not in known_players(app.database):
            rename_player(app.database, "", name)
        play_as(app, name, keep_win)

    app.change_settings(was_asked_name=True)
    app.open_dialog(NameDialog(), accept)
