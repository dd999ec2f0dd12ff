"""How soon the solver stops, and how long it keeps other threads waiting, on a hopeless puzzle."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from benchmarks.report import Figure
from kenken_tui.core.errors import StoppedError
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.seeded_random import SeededRandom
from tests.core.kenken.random_puzzles import random_puzzle

MOMENTS = (0.01, 0.05, 0.2, 0.5, 1.0, 2.5)
"""Seconds into the work: these fall in listing, searching, encoding and SAT solving."""


def run() -> Iterator[Figure]:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    puzzles = [
        random_puzzle(20, SeededRandom("hopeless"), cage_sizes=(cells,), operators=(Operator.ADD,))[
            0
        ]
        for cells in (4, 10)
    ]
    for work, delay in [("a stop request", _stop_delay), ("Ctrl+C", _interrupt_delay)]:
        worst = max(delay(puzzle, moment) for puzzle in puzzles for moment in MOMENTS)
        yield Figure(f"longest wait after {work}", f"{worst:.3f} s", "within 0.2 s", worst <= 0.2)
    stall = max(_longest_stall(puzzle) for puzzle in puzzles)
    yield Figure("longest stall of another thread", f"{stall:.3f} s")


def _stop_delay(puzzle: Puzzle, moment: float) -> float:
    deadline = time.perf_counter() + moment
    with suppress(StoppedError):
        solve(puzzle, stop=lambda: time.perf_counter() > deadline)
    return time.perf_counter() - deadline


def _interrupt_delay(puzzle: Puzzle, moment: float) -> float:
    deadline = time.perf_counter() + moment
    timer = threading.Timer(moment, signal.raise_signal, [signal.SIGINT])
    with suppress(KeyboardInterrupt):
        timer.start()
        solve(puzzle)
        timer.cancel()
    return time.perf_counter() - deadline


def _longest_stall(puzzle: Puzzle) -> float:
    worker = threading.Thread(target=_stop_delay, args=(puzzle, max(MOMENTS)))
    worker.start()
    longest = 0.0
    while worker.is_alive():
        start = time.perf_counter()
        time.sleep(0.001)
        longest = max(longest, time.perf_counter() - start)
    return longest
