"""Standard output and error, exit statuses, and the one place where an error becomes a line."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from kenken_tui.core.errors import GameError
from kenken_tui.core.text import printable

DONE = 0
UNSOLVED = 1
"""There is no solution, or time ran out."""
BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


def show(text: str, end: str = "\n") -> None:
    """Write a result. It is flushed, so that a pipe gets each one as it is found."""
    print(text, end=end, flush=True)


def tell(message: object) -> None:
    """Write a message. Work goes on even if there is nobody left to read it."""
    if sys.stderr:
        with suppress(OSError):
            print(printable(str(message)), file=sys.stderr, flush=True)


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def run_guarded(run: Callable[[], int]) -> int:
    """Run a command, turning each way in which the world can stop it into an exit status."""
    if sys.stdout is None:  # and `print` would quietly drop every result
        tell("Input or output failed: standard output is closed")
        return BAD_INPUT
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            with _exiting_cleanly_on_signals():
                return run()
        finally:
            show("", end="")
    except GameError as error:
        tell(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        tell("Stopped.")
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        _discard_output()
        tell(f"Input or output failed: {error.strerror or error}")
        return BAD_INPUT


@contextmanager
def _exiting_cleanly_on_signals() -> Iterator[None]:
    """By default these end Python at once, leaving half-written files and other processes."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _discard_output() -> None:
    """Python would try again to write what is left as it exits, and complain."""
    with suppress(OSError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
