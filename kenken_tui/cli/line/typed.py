"""The lines that a player types, from a terminal or a pipe."""

import io
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from kenken_tui.cli.console import is_terminal, show
from kenken_tui.core.errors import GameError
from kenken_tui.core.text import printable
from kenken_tui.core.text_lines import shortened, tidy

_PROMPT = ">"
_LONGEST_LINE = 1_000_000
_LEAVING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def typed_lines() -> Iterator[str]:
    """Prompt for each line. Piped lines are echoed, so the output reads as a terminal would."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline=None)
    while True:
        show(_PROMPT, end="")
        line = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        if not line:
            show("")
            return
        if len(line) == _LONGEST_LINE:
            raise GameError(f"Standard input has a line of over {_LONGEST_LINE:,} characters")
        # What is dropped here is all that tells UTF-16 from ASCII: a mark, and zero bytes.
        text = printable(tidy(line)).lstrip("\ufffd").strip()
        if not is_terminal(sys.stdin):
            show(shortened(text))
        yield text


@contextmanager
def leaving_as_interrupt() -> Iterator[None]:
    """Let a closed terminal or a `kill` end the game as Ctrl+C does, so that it is saved."""
    before = [signal.signal(number, signal.default_int_handler) for number in _LEAVING]
    try:
        yield
    finally:
        for number, handler in zip(_LEAVING, before, strict=True):
            signal.signal(number, handler)
