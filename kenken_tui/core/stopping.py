"""How a caller ends a search early: Esc, Ctrl+C and time limits all arrive as one callback."""

from collections.abc import Callable

from kenken_tui.core.errors import StoppedError

Stop = Callable[[], bool]
"""Returns true once the search should give up. It is cheap, and safe to call from any thread."""


def never() -> bool:
    return False


def check(stop: Stop) -> None:
    if stop():
        raise StoppedError
