"""The generator beside Keen's, and across its sizes, levels and operators.

`make bench` tries a sample of the recipes. `python -m benchmarks.generator` tries all 1500.
"""

import shutil
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product
from time import perf_counter

from benchmarks.report import Figure, MissingError
from kenken_tui.core.dice import Dice
from kenken_tui.core.kenken.generator import OutOfReachError, generate
from kenken_tui.core.kenken.level import Level
from kenken_tui.core.kenken.recipe import ALL_OPERATORS, MAX_SIZE, MIN_SIZE, Recipe
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.kenken.tutor import grade

KEEN_LEVELS = dict(zip(Level, ("9de", "9dn", "9dh", "9dx", "9du"), strict=True))
COUNT = 20
SAMPLE = 150


def run() -> Iterable[Figure]:
    yield from sweep(Dice("sample").shuffled(every_recipe())[:SAMPLE])
    yield from beside_keen()


def every_recipe() -> list[Recipe]:
    operators = ["".join(signs) for n in range(1, 5) for signs in combinations(ALL_OPERATORS, n)]
    sizes = range(MIN_SIZE, MAX_SIZE + 1)
    return [Recipe(*options) for options in product(sizes, Level, operators, (False, True))]


def beside_keen() -> Iterator[Figure]:
    keen = shutil.which("sgt-keen") or shutil.which("sgt-keen", path="/usr/games")
    if not keen:
        raise MissingError("sgt-keen is absent; it comes in the package sgt-puzzles")
    ours: list[float] = []
    keens = 0.0
    for level, options in KEEN_LEVELS.items():
        began = perf_counter()
        command = [keen, "--generate", str(COUNT), f"{options}#bench"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        theirs = perf_counter() - began
        seconds = [timed(Recipe(9, level), seed) for seed in range(COUNT)]
        yield Figure(f"{COUNT} 9x9s, {level}", f"{sum(seconds):.2f} s; Keen {theirs:.2f} s")
        ours += seconds
        keens += theirs
    ratio = sum(ours) / keens
    yield Figure(f"all {len(ours)} 9x9s", f"{ratio:.2f} times Keen's time", "3 at most", ratio <= 3)
    yield Figure("the slowest 9x9", f"{max(ours):.2f} s", "2 s at most", max(ours) <= 2)


def timed(recipe: Recipe, seed: int) -> float:
    began = perf_counter()
    generate(recipe, seed)
    return perf_counter() - began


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
