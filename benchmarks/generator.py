"""The generator beside Keen's, and across its sizes, levels, operators and variants.

`make bench` tries a sample of the recipes. `python -m benchmarks.generator` tries all 1500.
"""

import os
import resource
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise, product
from time import perf_counter, process_time

from benchmarks.report import ROOT, Figure, MissingError
from kenken_tui.core.kenken.generator import OutOfReachError, generate
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import (
    ALL_OPERATORS,
    DEFAULT_OPERATORS,
    MAX_SIZE,
    MIN_SIZE,
    Recipe,
)
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.kenken.tutor import grade
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom

KEEN_LEVELS = dict(zip(Level, ("9de", "9dn", "9dh", "9dx", "9du"), strict=True))
COUNT = 100
SAMPLE = 150
VARIANT_SEEDS = 5
VARIANTS = [
    *(Recipe(size, killer=True) for size in (6, 8, 9)),
    *(Recipe(9, digits=name) for name in ("from-zero", "primes", "fibonacci")),
    Recipe(9, digits="-4,-3,-2,-1,0,1,2,3,4"),
    Recipe(9, operators=ALL_OPERATORS),
    Recipe(9, hide_operators=True),
    Recipe(9, no_singles=True),
    Recipe(9, digits="from-zero", hide_operators=True, no_singles=True),
    Recipe(9, digits="from-zero", killer=True, no_singles=True),
]
_GENERATE = """
import sys, time
from kenken_tui.cli.program import pausing_gc

with pausing_gc():  # as `kenken generate` imports them
    from kenken_tui.core.kenken.generator import generate
    from kenken_tui.core.kenken.recipe import Recipe

began = time.process_time()
for seed in sys.argv[2:]:
    generate(Recipe(9, sys.argv[1]), int(seed))
print(time.process_time() - began)
"""


def run() -> Iterable[Figure]:
    yield from sweep(SeededRandom("sample").shuffled(every_recipe())[:SAMPLE])
    yield from variants()
    yield from beside_keen()


def every_recipe() -> list[Recipe]:
    operators = [
        "".join(signs) for n in range(1, 5) for signs in combinations(DEFAULT_OPERATORS, n)
    ]
    sizes = range(MIN_SIZE, MAX_SIZE + 1)
    return [Recipe(*options) for options in product(sizes, Level, operators, (False, True))]


def beside_keen() -> Iterator[Figure]:
    """Both sides take turns, and are measured in processor time."""
    keen = shutil.which("sgt-keen") or shutil.which("sgt-keen", path="/usr/games")
    if not keen:
        raise MissingError("sgt-keen is absent; it comes in the package sgt-puzzles")
    slowest = 0.0
    for level, options in KEEN_LEVELS.items():
        alone = [_ours(level, [seed]) for seed in range(COUNT // 2)]
        theirs, _ = _run([keen, "--generate", str(COUNT), f"{options}#bench"])
        together = _ours(level, range(COUNT))
        alone += [_ours(level, [seed]) for seed in range(COUNT // 2, COUNT)]
        slowest = max(slowest, *alone)
        for how, ours in (("in one process", together), ("each in a new process", sum(alone))):
            measured = f"{ours:.2f} s, {ours / theirs:.2f} times Keen's time"
            yield Figure(f"{COUNT} 9x9s, {level}, {how}", measured, "1.0 at most", ours <= theirs)
    yield Figure("the slowest 9x9", f"{slowest:.2f} s", "2 s at most", slowest <= 2)


def variants() -> Iterator[Figure]:
    """Each at every level, in processor time."""
    mislabelled = 0
    for variant in VARIANTS:
        seconds = []
        for level, seed in product(Level, range(VARIANT_SEEDS)):
            began = process_time()
            puzzle = generate(replace(variant, level=level), seed)
            seconds.append(process_time() - began)
            mislabelled += not _is_right(puzzle, level)
        measured = f"mean {sum(seconds) / len(seconds):.2f} s, the slowest {max(seconds):.2f} s"
        name = str(variant).replace(f" {variant.level}", "")
        yield Figure(name, measured, "2 s at most", max(seconds) <= 2)
    yield Figure(
        "variants not unique, or not at their level", str(mislabelled), "none", not mislabelled
    )


def _is_right(puzzle: Puzzle, level: Level) -> bool:
    return solve(puzzle).status is Status.UNIQUE and grade(puzzle) is level


def _ours(level: Level, seeds: Iterable[int]) -> float:
    """The seconds of a new process, which begins with nothing cached, less its imports."""
    _, printed = _run([sys.executable, "-c", _GENERATE, level, *map(str, seeds)])
    return float(printed)


def _run(command: Sequence[str]) -> tuple[float, str]:
    """The processor time that a program takes, and what it prints."""
    # An installed program has its bytecode cached.
    variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.check_output(command, cwd=ROOT, env=variables, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, printed


def sweep(recipes: Sequence[Recipe]) -> Iterator[Figure]:
    seconds = {}
    refused = mislabelled = 0
    longest_silence = 0.0
    for seed, recipe in enumerate(recipes):
        times = [perf_counter()]
        try:
            puzzle = generate(recipe, seed, progress=lambda _, at=times: at.append(perf_counter()))
        except OutOfReachError:
            puzzle = None
        times.append(perf_counter())
        seconds[recipe] = times[-1] - times[0]
        longest_silence = max(longest_silence, *(b - a for a, b in pairwise(times)))
        if puzzle is None:
            refused += 1
        elif not _is_right(puzzle, recipe.level):
            mislabelled += 1
    slowest = max(seconds, key=seconds.__getitem__)
    yield Figure(
        f"{len(recipes)} recipes of every kind",
        f"{refused} out of reach; the slowest {seconds[slowest]:.1f} s ({slowest})",
        "10 s at most",
        seconds[slowest] <= 10,
    )
    yield Figure("the longest wait for progress", f"{longest_silence:.2f} s")
    yield Figure("not unique, or not at their level", str(mislabelled), "none", not mislabelled)


if __name__ == "__main__":
    for figure in sweep(every_recipe()):
        print(f"{figure.work}: {figure.measured}")
