"""A progress bar that shares the terminal with the results."""

import sys
import time
from contextlib import suppress
from typing import Self

from kenken_tui.cli.console import is_terminal

_BAR_WIDTH = 24
_SECONDS_BETWEEN_DRAWS = 0.1


class Progress:
    """One line on standard error, if that is a terminal. `clear` it before printing anything.

    Rich's bar would take over standard output to keep below it, and that may be a pipe.
    """

    def __init__(self) -> None:
        self._wanted = is_terminal(sys.stderr)
        self._drawn = ""
        self._drawn_at = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def draw(self, fraction: float, note: str) -> None:
        now = time.monotonic()
        if not self._wanted or (self._drawn and now < self._drawn_at + _SECONDS_BETWEEN_DRAWS):
            return
        line = (
            f"[{'#' * int(fraction * _BAR_WIDTH):-<{_BAR_WIDTH}}] {int(fraction * 100):3}% {note}"
        )
        self._write(line.ljust(len(self._drawn)))
        self._drawn, self._drawn_at = line, now

    def clear(self) -> None:
        if self._drawn:
            self._write(" " * (len(self._drawn) + len("^C")) + "\r")
            self._drawn = ""

    def _write(self, text: str) -> None:
        with suppress(OSError):
            print(f"\r{text}", end="", file=sys.stderr, flush=True)
