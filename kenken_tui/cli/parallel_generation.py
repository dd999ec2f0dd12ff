"""Make many puzzles at once, on every core. Each depends only on its seed."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing.pool import Pool

from kenken_tui.cli.console import progress_bar
from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.kenken.pack import Pack, PackPuzzle
from kenken_tui.core.language import tr

_PUZZLES_PER_PROCESS = 15
"""For fewer, starting a process can cost more than it saves."""
_MOST_PROCESSES = 8


def generate_all(pack: Pack) -> Iterator[PackPuzzle]:
    """The puzzles in the order of their seeds, with a progress bar."""
    count = len(pack.seeds)

    def show_progress(done: int, fraction: float) -> None:
        note = tr("puzzle {number} of {count}", number=done + 1, count=count)
        progress_bar.update((done + fraction) / count, note)

    pool = _pool(min(os.cpu_count() or 1, count // _PUZZLES_PER_PROCESS, _MOST_PROCESSES))
    if pool is None:
        for done, seed in enumerate(pack.seeds):
            show_progress(done, 0)
            yield pack.make(seed, progress=partial(show_progress, done))
        return
    with pool:
        show_progress(0, 0)
        for done, made in enumerate(pool.imap(partial(_generate, pack), pack.seeds)):
            show_progress(done, 1)
            yield made


def _pool(processes: int) -> Pool | None:
    """None if one process will do, or if the system allows no more."""
    if processes < 2:
        return None
    try:
        # Ctrl+C must reach only this process, which ends them. Workers inherit the ignored
        # signal on Unix. On Windows, their initializer ignores it.
        with _ignoring_ctrl_c():
            return multiprocessing.get_context("spawn").Pool(
                processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)
            )
    except (OSError, ImportError):
        return None


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    default = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, default)


def _generate(pack: Pack, seed: int) -> PackPuzzle:
    try:
        return pack.make(seed)
    except CannotMakeError as error:
        # Its subclass takes other arguments than its text, and so cannot be unpickled.
        raise CannotMakeError(str(error)) from None
