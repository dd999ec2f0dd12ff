"""The generator beside Keen's, and across its sizes, levels and operators.

`make bench` tries a sample of the recipes. `python -m benchmarks.generator` tries all 1500.
"""

import os
import resource
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product
from time import perf_counter
from typing import NamedTuple

from benchmarks.report import ROOT, Figure, MissingError
from kenken_tui.core.kenken.generator import OutOfReachError, generate
from kenken_tui.core.kenken.recipe import DEFAULT_OPERATORS, MAX_SIZE, MIN_SIZE, Recipe
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.kenken.tutor import grade
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom

KEEN_LEVELS = dict(zip(Level, ("9de", "9dn", "9dh", "9dx", "9du"), strict=True))
COUNT = 20
SAMPLE = 150
_GENERATE = """
import sys, time
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.recipe import Recipe

began = time.process_time()
for seed in sys.argv[2:]:
    generate(Recipe(9, sys.argv[1]), int(seed))
print(time.process_time() - began)
"""


class Run(NamedTuple):
    """The seconds of a new process that makes puzzles, and so begins with nothing cached."""

    whole: float
    generating: float


def run() -> Iterable[Figure]:
    yield from sweep(SeededRandom("sample").shuffled(every_recipe())[:SAMPLE])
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
    alone: list[Run] = []
    batches: list[Run] = []
    keens = 0.0
    for level, options in KEEN_LEVELS.items():
        singles = [_ours(level, [seed]) for seed in range(COUNT // 2)]
        theirs, _ = _run([keen, "--generate", str(COUNT), f"{options}#bench"])
        batches.append(_ours(level, range(COUNT)))
        singles += [_ours(level, [seed]) for seed in range(COUNT // 2, COUNT)]
        ours = sum(run.generating for run in singles)
        yield Figure(f"{COUNT} 9x9s, {level}", f"{ours:.2f} s; Keen {theirs:.2f} s")
        alone += singles
        keens += theirs

    def beside(seconds: float) -> str:
        return f"{seconds:.1f} s, {seconds / keens:.2f} times Keen's time"

    cold = sum(run.generating for run in alone)
    work = f"all {len(alone)} 9x9s, each in a new process"
    yield Figure(work, beside(cold), "1.0 at most", cold <= keens)
    yield Figure("the same, with Python's start and imports", beside(sum(r.whole for r in alone)))
    batched = sum(run.whole for run in batches)
    work = "the same in a process for each level, with start and imports"
    yield Figure(work, beside(batched), "1.0 at most", batched <= keens)
    slowest = max(run.generating for run in alone)
    yield Figure("the slowest 9x9", f"{slowest:.2f} s", "2 s at most", slowest <= 2)


def _ours(level: Level, seeds: Iterable[int]) -> Run:
    whole, printed = _run([sys.executable, "-c", _GENERATE, level, *map(str, seeds)])
    return Run(whole, float(printed))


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
        elif solve(puzzle).status is not Status.UNIQUE or grade(puzzle) is not recipe.level:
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
