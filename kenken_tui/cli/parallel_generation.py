"""Make many puzzles at once, on every core. Each depends only on its seed."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing.pool import Pool

from kenken_tui.cli.commands.generate import generate_with_progress
from kenken_tui.cli.console import progress_bar
from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.language import tr

_PUZZLES_PER_PROCESS = 15
"""For fewer, starting a process can cost more than it saves."""
_MOST_PROCESSES = 8


def generate_all(recipe: Recipe, seeds: range) -> Iterator[Puzzle]:
    """The puzzles in the order of their seeds, with a progress bar."""
    pool = _pool(min(os.cpu_count() or 1, len(seeds) // _PUZZLES_PER_PROCESS, _MOST_PROCESSES))
    if pool is None:
        yield from (generate_with_progress(recipe, seed, seeds) for seed in seeds)
        return
    with pool:
        progress_bar.update(0, tr("puzzle {number} of {count}", number=1, count=len(seeds)))
        for done, puzzle in enumerate(pool.imap(partial(_generate, recipe), seeds), 1):
            progress_bar.update(
                done / len(seeds), tr("puzzle {number} of {count}", number=done, count=len(seeds))
            )
            yield puzzle


def _pool(processes: int) -> Pool | None:
    """None if one process will do, or if the system allows no more."""
    if processes < 2:
        return None
    try:
        # Ctrl+C must reach only this process, which ends them. They inherit that, except on
        # Windows, where each has to ask for it.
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


def _generate(recipe: Recipe, seed: int) -> Puzzle:
    try:
        return generate(recipe, seed)
    except CannotMakeError as error:
        # Its subclass takes other arguments than its text, and so cannot be unpickled.
        raise CannotMakeError(str(error)) from None
