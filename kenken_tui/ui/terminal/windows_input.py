"""The text that Textual reads from a Windows console, understood as on any other terminal."""

from textual.message import Message

from kenken_tui.ui.terminal.encoding import UTF_8
from kenken_tui.ui.terminal.events import InputParser


class ConsoleParser:
    """Replaces Textual's `XTermParser`, which takes Esc and a quick key for Alt and that key."""

    def __init__(self, debug: bool = False) -> None:
        self._parser = InputParser(UTF_8)

    def feed(self, text: str) -> list[Message]:
        return self._parser.feed(text.encode())

    def tick(self) -> list[Message]:
        return self._parser.tick()


def replace_textuals_parser() -> None:
    """Its Windows driver has no hook for this, and makes the parser inside its input thread."""
    from textual.drivers import win32

    win32.XTermParser = ConsoleParser  # type: ignore[attr-defined, assignment]
