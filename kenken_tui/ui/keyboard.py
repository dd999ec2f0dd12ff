"""Makes the letter keys work under Caps Lock, and on a Greek or Cyrillic layout."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual import events
from textual.binding import ActiveBinding
from textual.widgets import Input

from kenken_tui.core.language import tr, translatable
from kenken_tui.ui.board import Board
from kenken_tui.ui.dialogs import Confirm
from kenken_tui.ui.keymap import KEYMAP

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_LAYOUTS = {
    "йцукенгшщзфывапролдячсмить": "qwertyuiopasdfghjklzxcvbnm",  # Russian
    "іў": "so",  # where Ukrainian and Belarusian differ from it
    "ςερτυθιοπασδφγηξκλζχψωβνμ": "wertyuiopasdfghjklzxcvbnm",  # Greek, whose q key is a sign
}
LATIN = {letter: latin for pair in _LAYOUTS.items() for letter, latin in zip(*pair, strict=True)}
"""The Latin letter on the same key, for a terminal that does not say."""

_QUESTIONS = {
    "hint": translatable("Caps Lock seems to be on. Show a hint?"),
    "solve": translatable("Caps Lock seems to be on. Show the solution?"),
}
"""For the actions that give something away, and have a capital for their key."""


@dataclass
class CapsLock(events.InputEvent):
    """The terminal has said whether it is on. Only the kitty keyboard protocol does."""

    is_on: bool


class Keyboard:
    """Renames each key to the one that its binding has. The character stays, for text inputs.

    It takes Caps Lock to be on after a capital that no binding has, and off after a small letter.
    """

    def __init__(self, app: "GameApp") -> None:
        self._app = app
        self._seems_locked = False

    def translate(self, event: events.Event) -> bool:
        """Returns whether the event should go on to the screen."""
        if isinstance(event, CapsLock):
            self._seems_locked = event.is_on
            return False
        if not isinstance(event, events.Key):
            return True
        letter = event.key.removeprefix("shift+")
        if letter == event.key and event.character is None:  # It was clicked in the footer.
            return True
        small = LATIN.get(letter.lower(), letter.lower())
        if not (len(small) == 1 and "a" <= small <= "z"):
            return True
        if event.key.islower() and letter == event.key:
            event.key, self._seems_locked = small, False
            return True
        event.key = small.upper()
        return isinstance(self._app.focused, Input) or self._take_capital(event)

    def _take_capital(self, event: events.Key) -> bool:
        has_own_use = any(event.key in keys for keys in KEYMAP.keys.values())
        if has_own_use and not self._seems_locked and isinstance(self._app.focused, Board):
            return True  # Even where it does nothing: one H too many must not move the cursor.
        active = self._app.screen.active_bindings.get(event.key)
        if not active:
            event.key, self._seems_locked = event.key.lower(), True
        elif self._seems_locked and active.binding.id in _QUESTIONS:
            self._ask_first(active)
            return False
        return True

    def _ask_first(self, active: ActiveBinding) -> None:
        def run(_: bool) -> None:
            self._seems_locked = False
            self._app.call_later(self._app.run_action, active.binding.action, active.node)

        question = tr(_QUESTIONS[active.binding.id or ""])
        self._app.open_dialog(Confirm(tr(active.binding.description), question), run)
