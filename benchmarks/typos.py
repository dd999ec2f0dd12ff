"""Finding one mistyped clue in Keen's puzzles, against trying every change of every clue."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from statistics import median
from time import process_time

from benchmarks.report import Figure, shared
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.operators import USUAL_OPERATORS
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.kenken.typos import count_solutions, repaired
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.seeded_random import SeededRandom

SETS = {"6x6": ("6dn", "6dnm", "6dx"), "9x9": ("9de", "9dn", "9dh", "9dx", "9du")}
PEER_TAKES_ONE_IN = 5


def run() -> Iterable[Figure]:
    for size, names in SETS.items():
        lines = [line for name in names for line in shared(f"keen/{name}.txt").read_text().split()]
        cases = [mistyped(formats.read(line).puzzle, SeededRandom(line)) for line in lines]
        found = [timed(ours, puzzle) for puzzle, _ in cases]
        ranks = [
            cages.index(slip) if slip in cages else 3
            for (_, slip), (cages, _) in zip(cases, found, strict=True)
        ]
        right = sum(rank < 3 for rank in ranks)
        work = f"{len(cases)} {size}s with one clue mistyped"
        measured = f"right cage first in {ranks.count(0)}, among the first three in {right}"
        yield Figure(work, measured, "all among the first three", right == len(cases))
        times = [seconds for _, seconds in found]
        measured = f"median {median(times):.2f} s, worst {max(times):.2f} s"
        yield Figure(f"{size}, CPU time", measured, "2 s", max(times) <= 2)
        peer = sum(timed(every_change, puzzle)[1] for puzzle, _ in cases[::PEER_TAKES_ONE_IN])
        ratio = peer / sum(times[::PEER_TAKES_ONE_IN])
        yield Figure(f"{size}, solving after every change", f"takes {ratio:.1f} times as long")


def mistyped(puzzle: Puzzle, rng: SeededRandom) -> tuple[Puzzle, Cage]:
    """Any character of any clue, wrong. The cage can still make it, so that it is not obvious."""
    while True:
        if slips := list(changes(rng.choice(puzzle.cages), puzzle.variant)):
            slip = rng.choice(slips)
            if solve(repaired(puzzle, slip)).status is Status.NONE:
                return repaired(puzzle, slip), slip


def changes(cage: Cage, variant: Variant) -> Iterator[Cage]:
    text = str(cage.target)
    texts = (f"{text[:at]}{new}{text[at + 1 :]}" for at in range(len(text)) for new in range(10))
    targets = set(map(int, texts))
    cages = [replace(cage, target=target) for target in sorted(targets)]
    cages += [replace(cage, operator=operator) for operator in USUAL_OPERATORS]
    empty = [0] * len(cage.cells)
    return (each for each in cages if each != cage and can_make_target(each, variant, empty))


def ours(puzzle: Puzzle) -> list[Cage]:
    return [suspect.cage for suspect in count_solutions(puzzle).with_suspects(puzzle).suspects]


def every_change(puzzle: Puzzle) -> list[Cage]:
    tried = (each for cage in puzzle.cages for each in changes(cage, puzzle.variant))
    return [each for each in tried if solve(repaired(puzzle, each)).status is Status.UNIQUE]


def timed(find: Callable[[Puzzle], list[Cage]], puzzle: Puzzle) -> tuple[list[Cage], float]:
    began = process_time()
    return find(puzzle), process_time() - began
