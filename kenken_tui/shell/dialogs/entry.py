"""Typing a line of text."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Static

from kenken_tui.core.errors import GameError
from kenken_tui.core.text import printable
from kenken_tui.shell.actions import Action, Footer
from kenken_tui.shell.dialogs.dialog import CANCEL, Dialog

LONGEST_ENTRY = 4000


class Entry(Input):
    """An input that is edited from the app's queue alone, so fast typing keeps its order."""

    BINDINGS: ClassVar[list[BindingType]] = [
        replace(binding, priority=True) for binding in Binding.make_bindings(Input.BINDINGS)
    ]
    DEFAULT_CSS = """
    Entry, Entry:focus { background: $background; background-tint: transparent; }
    Entry > .input--selection { text-style: reverse; background: $background; color: $foreground; }
    Entry > .input--placeholder { color: $muted; }
    """

    def __init__(self, value: str = "", placeholder: str = "") -> None:
        super().__init__(value, placeholder, compact=True, select_on_focus=False)
        self.cursor_blink = False
        self.cursor_position = len(value)

    def put(self, text: str) -> bool:
        self.replace(printable(text)[: LONGEST_ENTRY - len(self.value)], *self.selection)
        return True

    def set(self, value: str) -> None:
        self.value = value
        self.cursor_position = len(value)


class Prompt(Dialog):
    """Asks for one line, and stays open with the reason if `accept` refuses it."""

    AUTO_FOCUS = "Entry"
    ACTIONS = (Action("enter", "accept", "OK", footer=Footer.ALWAYS), CANCEL)

    def __init__(
        self,
        title: str,
        question: str,
        accept: Callable[[str], None],
        value: str = "",
        *,
        is_suggestion: bool = False,
    ) -> None:
        """Typing replaces a value that is only a suggestion, and an arrow key keeps it."""
        super().__init__(title)
        self._question, self._accept = question, accept
        self._entry, self._is_suggestion = Entry(value), is_suggestion

    def compose_body(self) -> Iterator[Widget]:
        yield Static(Content(self._question + "\n"))
        yield self._entry

    def on_mount(self) -> None:
        if self._is_suggestion:
            self._entry.select_all()

    def take_text(self, text: str) -> bool:
        return self._entry.put(text)

    async def action_accept(self) -> None:
        try:
            self._accept(self._entry.value)
        except GameError as error:
            self.complain(error)
        else:
            await self.action_close()
