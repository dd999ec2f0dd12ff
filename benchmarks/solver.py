"""The KenKen solver beside OR-Tools CP-SAT: speed, memory and how soon it stops.

The two take turns. Each puzzle gets a new process, so that no cache is warm, but for the one
figure on a batch. Times are CPU time to build, solve and look for a second solution, with imports
left out.
"""

import csv
import resource
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from importlib.util import find_spec
from statistics import median
from typing import NamedTuple, TypeVar

from benchmarks import solver_stopping
from benchmarks.report import Figure, MissingError, shared
from kenken_tui.core.kenken.formats import read
from kenken_tui.core.kenken.formats.rule_lines import RuleOptions
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.rules import is_solution
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.seeded_random import SeededRandom
from tests.core.kenken.random_puzzles import random_puzzle, with_false_clue

T = TypeVar("T")

PEER_SECONDS = 10
"""A puzzle that the peer has not settled by then counts as if it had."""


class Round(NamedTuple):
    seconds: list[float]
    statuses: list[Status | None]
    megabytes: float


class Race(NamedTuple):
    """Each puzzle's median seconds on each side, and our peak memory."""

    ours: list[float]
    peers: list[float]
    megabytes: float


def run() -> Iterator[Figure]:
    if not find_spec("ortools"):
        raise MissingError("ortools is absent; install the bench extra")
    keen = _keen_9x9s()
    races = [_race([[each] for each in keen], [Status.UNIQUE] * len(keen), rounds=1)]
    yield _speed(f"Keen's {len(keen)} 9x9s, each alone", races[-1], 10)
    races.append(_race([keen], [Status.UNIQUE] * len(keen), rounds=5))
    yield _speed("the same in one batch", races[-1], 10)
    for name, folder, goal in [("killers", "janko-killer", 5), ("% and ^ puzzles", "mod-power", 1)]:
        puzzles, statuses = _with_answers("family/answers.tsv", folder)
        races.append(_race([[each] for each in puzzles], statuses, rounds=1))
        yield _speed(f"{len(puzzles)} {name}, each alone", races[-1], goal)
    hard = _with_answers("answers.tsv", "hard")
    for name, (puzzles, statuses) in [("hard", hard), ("random hard", _random_hard())]:
        races.append(_race([[each] for each in puzzles], statuses, rounds=3))
        yield _speed(f"{len(puzzles)} {name} puzzles", races[-1], 1)
        yield _closest(f"{name} puzzle nearest its allowance", races[-1])
    peak = max(race.megabytes for race in races)
    yield Figure("peak memory", f"{peak:.0f} MB", "under 300 MB", peak < 300)
    yield from solver_stopping.run()


def _keen_9x9s() -> list[Puzzle]:
    files = sorted(shared("keen").glob("9*.txt"))
    return [read(line).puzzle for file in files for line in file.read_text().split()]


def _with_answers(table: str, folder: str) -> tuple[list[Puzzle], Sequence[Status | None]]:
    """The puzzles in a folder beside a table of answers, and the status that it gives each."""
    rows = csv.DictReader(shared(table).read_text().splitlines(), delimiter="\t")
    known = {
        shared(table).parent / row["puzzle"]: Status(row["status"])
        for row in rows
        if row["puzzle"].startswith(f"{folder}/")
    }
    options = RuleOptions(killer="killer" in folder)
    return [read(path.read_text(), options).puzzle for path in known], list(known.values())


def _random_hard() -> tuple[list[Puzzle], Sequence[Status | None]]:
    """Big cages, sums only, hidden operators and big grids; each also with a false clue."""
    rng = SeededRandom("random hard")
    sums, products = (Operator.ADD,), (Operator.MULTIPLY,)
    made = [
        random_puzzle(9, rng, cage_sizes=range(4, 10), operators=sums + products),
        random_puzzle(9, rng, cage_sizes=range(4, 14), operators=products),
        random_puzzle(9, rng, cage_sizes=(2, 3, 4, 4), operators=sums),
        random_puzzle(9, rng, cage_sizes=(2, 3, 4, 5), hidden=True),
        random_puzzle(12, rng, cage_sizes=(1, 2, 2, 3, 3, 4, 5, 6, 8)),
        random_puzzle(15, rng, cage_sizes=(1, 2, 3, 3, 4)),
        random_puzzle(20, rng, cage_sizes=(1, 2, 2, 3, 3)),
    ]
    puzzles = [each for puzzle, _ in made for each in (puzzle, with_false_clue(puzzle, rng))]
    return puzzles, [None] * len(puzzles)


def _race(batches: list[list[Puzzle]], known: Sequence[Status | None], rounds: int) -> Race:
    ours, peers = [], []
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as pool:
        for _ in range(rounds):
            turns = [
                [pool.submit(side, batch).result() for side in (_our_round, _peer_round)]
                for batch in batches
            ]
            ours.append(_joined([our for our, _ in turns]))
            peers.append(_joined([peer for _, peer in turns]))
    for index, found in enumerate(zip(known, *(r.statuses for r in ours + peers), strict=True)):
        if len(set(found) - {None}) != 1:
            raise AssertionError(f"the answers to puzzle {index + 1} differ: {found}")
    return Race(_medians(ours), _medians(peers), max(each.megabytes for each in ours))


def _joined(parts: list[Round]) -> Round:
    return Round(
        [seconds for part in parts for seconds in part.seconds],
        [status for part in parts for status in part.statuses],
        max(part.megabytes for part in parts),
    )


def _medians(rounds: list[Round]) -> list[float]:
    return [median(times) for times in zip(*(each.seconds for each in rounds), strict=True)]


def _our_round(puzzles: list[Puzzle]) -> Round:
    import_module("kenken_tui.core.kenken.solver.sat")
    seconds, answers = _timed(solve, puzzles)
    for puzzle, answer in zip(puzzles, answers, strict=True):
        grids = {answer.grid, answer.other} - {None}
        wanted = [Status.NONE, Status.UNIQUE, Status.MULTIPLE].index(answer.status)
        if len(grids) != wanted or not all(is_solution(puzzle, grid) for grid in grids if grid):
            raise AssertionError(f"a wrong answer: {answer}")
    return Round(seconds, [answer.status for answer in answers], _peak_megabytes())


def _peer_round(puzzles: list[Puzzle]) -> Round:
    # Imported here, so that it is no part of our rounds' memory.
    from benchmarks.solver_peer import solve_with_peer

    seconds, statuses = _timed(lambda puzzle: solve_with_peer(puzzle, PEER_SECONDS), puzzles)
    return Round(seconds, statuses, _peak_megabytes())


def _timed(solver: Callable[[Puzzle], T], puzzles: list[Puzzle]) -> tuple[list[float], list[T]]:
    seconds, results = [], []
    for puzzle in puzzles:
        start = time.process_time()
        results.append(solver(puzzle))
        seconds.append(time.process_time() - start)
    return seconds, results


def _peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def _speed(work: str, race: Race, goal: int) -> Figure:
    ours, peers = sum(race.ours), sum(race.peers)
    return Figure(
        work,
        f"{ours:.3f} s against CP-SAT's {peers:.3f} s: {peers / ours:.1f} times as fast",
        f"{goal} times as fast" if goal > 1 else "no slower",
        peers >= goal * ours,
    )


def _closest(work: str, race: Race) -> Figure:
    shares = zip(race.ours, race.peers, strict=True)
    share, ours, peers = max((ours / (3 * peers + 0.5), ours, peers) for ours, peers in shares)
    measured = f"{ours:.3f} s against CP-SAT's {peers:.3f} s"
    return Figure(work, measured, "at most 3 times CP-SAT's, plus 0.5 s", share <= 1)
