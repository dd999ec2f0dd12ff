"""The tutor on Keen's puzzles: whether it is sound, finishes, grades alike and is quick."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import correlation, mean, quantiles
from time import perf_counter

from benchmarks.report import Figure, shared
from kenken_tui.core.kenken import formats, rules
from kenken_tui.core.kenken.level import Level
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import Explanation, explain, hint

KEEN_LEVELS = ("9de", "9dn", "9dh", "9dx", "9du")


def run() -> Iterable[Figure]:
    sets = {
        path.stem: [formats.read(line).puzzle for line in path.read_text().split()]
        for path in sorted(shared("keen").glob("*.txt"))
    }
    nines = [puzzle for name in KEEN_LEVELS for puzzle in sets[name]]
    # Timed first, while no cache knows these puzzles.
    began = perf_counter()
    explanations = {puzzle: explain(puzzle) for puzzle in nines}
    each = (perf_counter() - began) / len(nines)
    yield Figure(f"explain, {len(nines)} 9x9s", f"{each:.3f} s on average", "0.3 s", each <= 0.3)

    every = [puzzle for puzzles in sets.values() for puzzle in puzzles]
    explanations |= {puzzle: explain(puzzle) for puzzle in every if puzzle not in explanations}
    yield soundness(explanations)
    yield from agreement([[explanations[it].level for it in sets[name]] for name in KEEN_LEVELS])
    yield from hints(nines)


def soundness(explanations: dict[Puzzle, Explanation]) -> Figure:
    steps = unsound = reveals = unfinished = 0
    for puzzle, explanation in explanations.items():
        grid = solve(puzzle).grid
        assert grid
        placed = {cell for step in explanation.steps for cell, _ in step.place}
        unfinished += len(placed) < puzzle.size**2
        for step in explanation.steps:
            steps += 1
            reveals += step.technique == "reveal"
            unsound += any(grid[r][c] != digit for (r, c), digit in step.place)
            unsound += any(grid[r][c] == digit for (r, c), digit in step.remove)
    return Figure(
        f"{steps} steps of explain on {len(explanations)} puzzles",
        f"{unsound} unsound, {reveals} reveals, {unfinished} grids unfinished",
        "none",
        unsound + reveals + unfinished == 0,
    )


def agreement(levels_by_keen_level: Sequence[Sequence[Level]]) -> Iterator[Figure]:
    for name, levels in zip(KEEN_LEVELS, levels_by_keen_level, strict=True):
        counts = Counter(levels)
        spread = ", ".join(f"{counts[level]} {level}" for level in Level if counts[level])
        yield Figure(f"our levels for Keen's {name}", spread)
    keens = [rank for rank, levels in enumerate(levels_by_keen_level) for _ in levels]
    ours = [level.rank for levels in levels_by_keen_level for level in levels]
    rho = correlation(mid_ranks(keens), mid_ranks(ours))
    yield Figure("our level against Keen's", f"Spearman {rho:.2f}", "0.75 or more", rho >= 0.75)


def mid_ranks(values: Sequence[int]) -> list[float]:
    """Ranks, where ties share the mean of those that they span."""
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def hints(puzzles: Sequence[Puzzle]) -> Iterator[Figure]:
    """Every hint from the empty grid to the full one, for a player who keeps no marks."""
    seconds, lengths = [], []
    for puzzle in puzzles:
        position = rules.start(puzzle)
        while not rules.is_solution(puzzle, position.digits):
            began = perf_counter()
            given = hint(puzzle, position)
            seconds.append(perf_counter() - began)
            lengths.append(len(given.steps))
            position = rules.apply(puzzle, position, given.move)
    most = quantiles(seconds, n=20)[-1]
    measured = f"95% within {most:.3f} s, the slowest {max(seconds):.2f} s"
    yield Figure(f"{len(seconds)} hints on 9x9s", measured, "95% within 0.1 s", most <= 0.1)
    usual = quantiles(lengths, n=20)[-1]
    yield Figure("steps in a hint", f"{mean(lengths):.1f} on average, 95% within {usual:.0f}")
