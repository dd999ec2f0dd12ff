"""Standard output and error: results, messages, the progress bar, and errors as exit statuses."""

import errno
import io
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TextIO

from kenken_tui.core import shell
from kenken_tui.core.errors import GameError, cause_of
from kenken_tui.core.language import tr
from kenken_tui.core.text import printable

if TYPE_CHECKING:
    from rich.progress import Progress

DONE = 0
UNSOLVED = 1
"""There is no solution, or time ran out."""
BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
PIPE_CLOSED = 141

_MAX_BAR_STARTS_PER_SECOND = 20


class _ProgressBar:
    """Rich's progress bar, on standard error if that is a terminal.

    Rich can keep its bar below other output only by taking over standard output, which may be a
    pipe. So printing hides the bar instead, and the next `update` brings it back.
    """

    def __init__(self) -> None:
        self._progress: Progress | None = None
        self._start_times: deque[float] = deque(maxlen=_MAX_BAR_STARTS_PER_SECOND)

    def update(self, fraction: float, note: str) -> None:
        """Show the bar filled to this fraction, with the note beside it."""
        with suppress(OSError):
            if self._progress:
                [task] = self._progress.tasks
                is_new_note = note != task.description
                self._progress.update(
                    task.id, completed=fraction, description=note, refresh=is_new_note
                )
            elif is_terminal(sys.stderr) and not self._is_restarting_too_often():
                self._start(fraction, note)

    def hide(self) -> None:
        progress, self._progress = self._progress, None
        if progress:
            with suppress(OSError):
                progress.stop()

    def close(self) -> None:
        """Hide the bar at the end of a command."""
        self._start_times.clear()
        self.hide()

    def _is_restarting_too_often(self) -> bool:
        """Drawing the bar takes longer than solving a small puzzle, so a quick run must skip it."""
        times = self._start_times
        return len(times) == times.maxlen and time.monotonic() - times[0] < 1

    def _start(self, fraction: float, note: str) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

        self._start_times.append(time.monotonic())
        console = Console(stderr=True)
        if not console.is_interactive:  # On a dumb terminal, Rich would print only blank lines.
            return
        self._progress = Progress(
            BarColumn(bar_width=24),
            TaskProgressColumn(),
            TextColumn("{task.description}", markup=False),
            console=console,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        task = self._progress.add_task(note, total=1)
        self._progress.update(task, completed=fraction)
        self._progress.start()
        console.show_cursor()  # Or Ctrl+Z would leave the shell without one.


progress_bar = _ProgressBar()
"""There is one for the whole program, as it has one line of the terminal to draw on."""


def print_result(text: str, end: str = "\n") -> None:
    """Write a result. It is flushed, so that a pipe gets each one as it is found."""
    progress_bar.hide()
    print(text, end=end, flush=True)


def print_message(message: object) -> None:
    """Write a message. Work goes on even if there is nobody left to read it."""
    progress_bar.hide()
    if sys.stderr:
        with suppress(OSError):
            print(printable(str(message)), file=sys.stderr, flush=True)


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def run_guarded(run: Callable[[], int]) -> int:
    """Run a command, turning an error, Ctrl+C or a closed pipe into a message and a status."""
    if sys.stdout is None:  # and `print` would quietly drop every result
        print_message(tr("Input or output failed: standard output is closed"))
        return BAD_INPUT
    _set_output_encoding()
    try:
        try:
            with _exiting_cleanly_on_signals():
                return run()
        finally:
            progress_bar.close()
            print_result("", end="")
    except GameError as error:
        print_message(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        print_message(tr("Stopped."))
        return INTERRUPTED
    except OSError as error:
        _discard_output()
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        print_message(tr("Input or output failed: {cause}", cause=cause_of(error)))
        return BAD_INPUT


def _set_output_encoding() -> None:
    """On Windows, a pipe or a file would get an old code page, which has only one alphabet."""
    needs_utf_8 = shell.IS_WINDOWS and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if needs_utf_8 else None, errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    """On Windows, writing to a closed pipe raises EINVAL with no file name."""
    if shell.IS_WINDOWS and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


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
