"""`sliding-tui solve --optimal` on Korf's boards, with a new process for each board.

The tables are built first, in an empty cache, and that is stated apart. Every later time includes
starting Python and reading them from the disk.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean
from time import perf_counter

from benchmarks.report import Figure
from benchmarks.sliding import read_set
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.puzzle import Numbering, Puzzle, in_rows, numbered_puzzle, tiles_of
from kenken_tui.core.sliding.solver import Metric, Solution
from kenken_tui.core.sliding.solver.solution import replay
from tests.core.sliding.examples import assert_solves
from tests.terminal import script

MEAN_SECONDS = 3
BUILDING_SECONDS = 60
_BOARDS_BY_SLIDES = 20


def run() -> Iterable[Figure]:
    puzzles, fewest = read_set("korf100")
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        yield from (_first_run(puzzles[0], metric, home) for metric in Metric)
        yield from _by_tiles("gap last", puzzles, fewest, home)
        yield from _by_tiles("gap first", list(map(_as_korf_wrote_it, puzzles)), fewest, home)
        runs = [_solve(each, Metric.SLIDES, home) for each in puzzles[:_BOARDS_BY_SLIDES]]
    proved = sum(solution.optimal for solution, _ in runs)
    yield Figure(f"first {len(runs)} of korf100, slides", f"{proved} proved, {_times(runs)}")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    yield Figure("peak memory", f"{megabytes:.0f} MB", "under 1 GB", megabytes < 1000)


def _first_run(puzzle: Puzzle, metric: Metric, home: Path) -> Figure:
    _, seconds = _solve(puzzle, metric, home)
    stored = sum(path.stat().st_size for path in home.glob(f"cache/*{metric}*"))
    return Figure(
        f"the first 4x4, {metric}, with building the tables",
        f"{seconds:.1f} s, and {stored / 2**20:.0f} MB of cache",
        f"at most {BUILDING_SECONDS} s",
        seconds <= BUILDING_SECONDS,
    )


def _by_tiles(
    goal: str, puzzles: Sequence[Puzzle], fewest: Sequence[int], home: Path
) -> Iterator[Figure]:
    runs = [_solve(puzzle, Metric.TILES, home) for puzzle in puzzles]
    right = sum(
        solution.optimal and solution.tiles == length
        for (solution, _), length in zip(runs, fewest, strict=True)
    )
    work = f"korf100, tiles, {goal}"
    yield Figure(work, f"{right} proved, at the published length", "all", right == len(runs))
    is_quick = mean(seconds for _, seconds in runs) <= MEAN_SECONDS
    yield Figure(work, _times(runs), f"mean at most {MEAN_SECONDS} s", is_quick)


def _times(runs: Sequence[tuple[Solution, float]]) -> str:
    seconds = [seconds for _, seconds in runs]
    return f"{mean(seconds):.2f} s on average, {max(seconds):.1f} s at worst"


def _solve(puzzle: Puzzle, metric: Metric, home: Path) -> tuple[Solution, float]:
    words = ["solve", notation.write(puzzle), "--optimal", "--metric", metric, "--json"]
    started = perf_counter()
    output = subprocess.check_output(
        [script("sliding-tui"), *words], env=os.environ | {"KENKEN_TUI_HOME": str(home)}
    )
    seconds = perf_counter() - started
    record = json.loads(output)
    solution = replay(puzzle, [(row - 1, column - 1) for row, column in record["moves"]])
    assert_solves(puzzle, solution)
    return replace(solution, optimal=record["optimal"]), seconds


def _as_korf_wrote_it(puzzle: Puzzle) -> Puzzle:
    tiles = tiles_of(puzzle.board)
    turned = [tile and len(tiles) - tile for tile in reversed(tiles)]
    return numbered_puzzle(in_rows(turned, puzzle.columns), Numbering.GAP_FIRST)
