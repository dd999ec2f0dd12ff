"""How soon the sliding solver would stop, and how long it keeps other threads waiting."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

from benchmarks.report import Figure
from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.solver import solve

RECIPES = (
    Recipe(),
    Recipe((6, 6), (4, 4)),
    Recipe((10, 10), (3, 3)),
    Recipe((10, 10), (10, 10)),
    Recipe((10, 10), classic=True),
)
"""Between them, the widest beams and proofs and the largest tables."""


def run() -> Iterator[Figure]:
    waits = [_waits(deal(recipe, 1)) for recipe in RECIPES]
    unasked, held = (max(column) for column in zip(*waits, strict=True))
    yield Figure("longest wait to stop", f"{unasked:.3f} s", "at most 0.2 s", unasked <= 0.2)
    yield Figure("longest that another thread is held up", f"{held:.3f} s")


def _waits(puzzle: Puzzle) -> tuple[float, float]:
    """The longest time between two looks at `stop`, and between two ticks of another thread."""
    looks, ticks = [time.perf_counter()], [time.perf_counter()]

    def stop() -> bool:
        looks.append(time.perf_counter())
        return False

    with ThreadPoolExecutor(1) as pool:
        solving = pool.submit(solve, puzzle, stop=stop)
        while not solving.done():
            time.sleep(0.001)
            ticks.append(time.perf_counter())
    solving.result()
    return _longest_gap([*looks, ticks[-1]]), _longest_gap(ticks)


def _longest_gap(times: Sequence[float]) -> float:
    return max(later - earlier for earlier, later in pairwise(times))
