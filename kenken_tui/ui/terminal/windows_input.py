"""The text that Textual reads from a Windows console, understood as on any other terminal."""

import time
from collections.abc import Iterable

from textual.message import Message

from kenken_tui.ui.terminal.encoding import UTF_8
from kenken_tui.ui.terminal.events import Interpreter
from kenken_tui.ui.terminal.sequences import Pasted, Splitter


class ConsoleParser:
    """Has the methods of Textual's parser, which takes Esc and a quick key for an Alt key."""

    def __init__(self, debug: bool = False) -> None:
        self._splitter, self._interpreter = Splitter(UTF_8), Interpreter()
        self._heard = time.monotonic()

    def feed(self, text: str) -> list[Message]:
        found = self._events(self._splitter.feed(text.encode()))
        self._heard = time.monotonic()
        return found

    def tick(self) -> list[Message]:
        """Called ten times a second or more. An Esc that nothing has followed is a key."""
        is_quiet = time.monotonic() - self._heard >= self._splitter.flush_timeout
        return self._events(self._splitter.flush()) if is_quiet else []

    def _events(self, pieces: Iterable[str | Pasted]) -> list[Message]:
        return [event for piece in pieces for event in self._interpreter.events_for(piece)]


def replace_textuals_parser() -> None:
    """Its Windows driver has no hook for this, and makes the parser inside its input thread."""
    from textual.drivers import win32

    win32.XTermParser = ConsoleParser  # type: ignore[attr-defined, assignment]
