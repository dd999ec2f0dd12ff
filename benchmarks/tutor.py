"""The tutor: whether its hints are sound, short and quick, and whether it grades as Keen does.

Each puzzle is walked from the empty grid by a player who keeps no marks of their own, in a new
process forked before any puzzle was seen: so nothing is cached by another puzzle.
"""

import multiprocessing
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import correlation, mean, quantiles
from time import process_time
from typing import NamedTuple

from benchmarks.hidden_puzzles import hidden_puzzles
from benchmarks.report import Figure, shared
from kenken_tui.core.grid import all_cells, with_changes
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats.rule_lines import NO_OPTIONS, RuleOptions
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.rules import is_solution
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import Tutor, grade, why_not
from kenken_tui.core.kenken.tutor.positions import set_in
from kenken_tui.core.kenken.tutor.solutions import some_solution
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import never

KEEN_LEVELS = ("9de", "9dn", "9dh", "9dx", "9du")
RELEASED_STEPS = 6952
"""What `explain` took over long-hints.txt in the first release."""
OWN_HIDDEN = {6: 4, 7: 4, 8: 6, 9: 4, 10: 4}
"""How many puzzles of each size."""
WHY_NOT_PUZZLES, WHY_NOT_CELLS = 10, 6
"""Of each level, and of each puzzle."""


class Walk(NamedTuple):
    level: Level
    seconds: float
    """For all the hints, which is what `explain` does."""
    is_graded_alike: bool
    """Whether `grade` gives the highest level among the hints."""
    waits: list[float]
    lengths: list[int]
    unsound: int
    needless_reveals: int
    uncheckable: int
    """Hints by trial and error that only count some of their cases."""


class Question(NamedTuple):
    """A "why not?", and what came of it."""

    is_right: bool
    board: tuple[Puzzle, int]
    """Questions about one cell of one position have the same."""
    steps: int
    seconds: float


def run() -> Iterable[Figure]:
    keen = {path.stem: _lines(path.read_text()) for path in sorted(shared("keen").glob("*.txt"))}
    files = [*shared("").glob("slow-explain-*"), *shared("hard").glob("*.txt")]
    large = {path.stem: formats.read(path.read_text()).puzzle for path in sorted(files)}
    large = {name: puzzle for name, puzzle in large.items() if puzzle.size <= 10}
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        cold = partial(pool.map, walk, chunksize=1)
        walks = {name: cold(puzzles) for name, puzzles in keen.items()}
        long = cold(_lines(shared("long-hints.txt").read_text()))
        keens = [one for some in walks.values() for one in some]
        yield from agreement([[it.level for it in walks[name]] for name in KEEN_LEVELS])
        hardest = [it for name in walks if name[1:] in ("dx", "du") for it in walks[name]]
        yield from lengths(hardest, long)
        yield waits("Keen's puzzles", keens)
        yield waits("long-hints.txt", long)
        each = mean(it.seconds for name in KEEN_LEVELS for it in walks[name])
        yield Figure("explain, Keen's 9x9s", f"{each:.3f} s on average", "0.3 s", each <= 0.3)

        slow = cold(large.values())
        for name, one in zip(large, slow, strict=True):
            yield Figure(f"explain, {name}", f"{one.seconds:.1f} s", "3 s", one.seconds <= 3)
        killers = cold(_read_all(shared("family/janko-killer").iterdir(), RuleOptions(killer=True)))
        yield Figure(f"steps on {len(killers)} killer sudokus", _spread(killers))
        yield soundness(killers)
        variants = cold(_read_all(shared("family/mod-power").iterdir()) + _small_variants())
        yield Figure(f"steps on {len(variants)} other variants", _spread(variants))
        yield soundness(variants)
        yield waits("the killers and variants", [*killers, *variants])

        nines = [puzzle for name in KEEN_LEVELS for puzzle in keen[name][:WHY_NOT_PUZZLES]]
        yield from why_nots("Keen's 9x9s", pool.map(ask_why_not, nines, chunksize=1))

        own = cold(pool.apply(_own_hidden))
    yield Figure(f"steps on {len(own)} hidden-operator puzzles made here", _spread(own))
    yield waits("those", own)
    yield waits("all the puzzles", every := [*keens, *long, *slow, *killers, *variants, *own])
    yield soundness(every)
    unlike = sum(not it.is_graded_alike for it in every)
    yield Figure("puzzles whose level is not their hardest hint's", str(unlike), "none", not unlike)


def walk(puzzle: Puzzle) -> Walk:
    start = began = process_time()
    hints, seconds = [], []
    for hint in Tutor(puzzle).walk():
        hints.append(hint)
        seconds.append(process_time() - began)
        began = process_time()
    whole = process_time() - start
    steps = [step for hint in hints for step in hint.steps]
    level = max((step.level for step in steps), key=lambda it: it.rank)
    digits = dict(placing for step in steps for placing in step.place)
    answer, rows = solve(puzzle), range(puzzle.size)
    # With several solutions, the reveals choose one.
    grid = tuple(tuple(digits[row, column] for column in rows) for row in rows)
    unsound = int(not is_solution(puzzle, grid))
    for step in steps:
        unsound += any(digits[cell] == digit for cell, digit in step.remove)
        unsound += any(set_in(grid, puzzle, cell) == crossed for cell, crossed in step.crossed)
    reveals = 0 if answer.other else sum(step.technique == "reveal" for step in steps)
    counted = sum(any("all of them fail" in step.text for step in hint.steps) for hint in hints)
    sizes = [len(hint.steps) for hint in hints]
    return Walk(level, whole, grade(puzzle) is level, seconds, sizes, unsound, reveals, counted)


def ask_why_not(puzzle: Puzzle) -> list[Question]:
    """About each digit that a cell's row and column allow, with up to half the grid filled in."""
    solution, dice, questions = some_solution(puzzle, never), SeededRandom(1), []
    cells = list(all_cells(puzzle.size, puzzle.size))
    for turn in range(WHY_NOT_CELLS):
        cell, share = dice.choice(cells), turn / WHY_NOT_CELLS / 2
        digits = with_changes(solution, {it: 0 for it in cells if dice.fraction() >= share})
        barred = {digits[row][column] for row, column in puzzle.peers[cell]}
        for digit in set(range(1, puzzle.size + 1)) - barred:
            began = process_time()
            steps = len(why_not(puzzle, digits, cell, digit).steps)
            is_right = digit == solution[cell[0]][cell[1]]
            questions.append(Question(is_right, (puzzle, turn), steps, process_time() - began))
    return questions


def why_nots(name: str, by_puzzle: Sequence[Sequence[Question]]) -> Iterator[Figure]:
    questions = [it for some in by_puzzle for it in some]
    right, wrong = ([it for it in questions if it.is_right is side] for side in (True, False))
    slowest, unsound = max(it.seconds for it in questions), sum(it.steps > 0 for it in right)
    yield Figure(
        f"{len(questions)} why-nots on {name}",
        f"the slowest {slowest:.2f} s",
        "0.5 s",
        slowest <= 0.5,
    )
    answered, in_one = mean(it.steps > 0 for it in wrong), mean(it.steps == 1 for it in wrong)
    yield Figure(
        f"{len(wrong)} wrong digits", f"{answered:.0%} get a reason, {in_one:.0%} in one step"
    )
    yield Figure(f"{len(right)} right digits", f"{unsound} ruled out", "none", not unsound)
    if_right = {it.board: it.seconds for it in right}
    if unanswered := [it for it in wrong if not it.steps]:
        yield Figure(
            f"{len(unanswered)} wrong digits with no reason",
            f"{1000 * mean(it.seconds for it in unanswered):.0f} ms, against "
            f"{1000 * mean(if_right[it.board] for it in unanswered):.0f} ms if right",
        )


def soundness(walks: Sequence[Walk]) -> Figure:
    unsound, reveals = sum(it.unsound for it in walks), sum(it.needless_reveals for it in walks)
    return Figure(
        f"{sum(sum(it.lengths) for it in walks)} steps on {len(walks)} puzzles",
        f"{unsound} unsound, {reveals} reveals where there is one solution",
        "none",
        unsound + reveals == 0,
    )


def lengths(keens: Sequence[Walk], long: Sequence[Walk]) -> Iterator[Figure]:
    counts = [length for one in keens for length in one.lengths]
    short = sum(length <= 4 for length in counts) / len(counts)
    yield Figure(
        f"steps in {len(counts)} hints on Keen's dx and du",
        f"{short:.1%} within 4, the longest {max(counts)}",
        "98% within 4, none over 12",
        short >= 0.98 and max(counts) <= 12,
    )
    counts = [length for one in long for length in one.lengths]
    goal, met = f"{RELEASED_STEPS // 2} in all, none over 25", sum(counts) <= RELEASED_STEPS // 2
    yield Figure("steps on long-hints.txt", _spread(long), goal, met and max(counts) <= 25)


def waits(name: str, walks: Sequence[Walk]) -> Figure:
    seconds = [wait for one in walks for wait in one.waits]
    most = quantiles(seconds, n=20)[-1]
    return Figure(
        f"{len(seconds)} hints on {name}",
        f"95% within {most:.3f} s, the slowest {max(seconds):.2f} s",
        "95% within 0.1 s, all within 2 s",
        most <= 0.1 and max(seconds) <= 2,
    )


def _spread(walks: Sequence[Walk]) -> str:
    counts = [length for one in walks for length in one.lengths]
    counted = sum(one.uncheckable for one in walks)
    return (
        f"{sum(counts)} in {len(counts)} hints, the longest {max(counts)}; "
        f"{counted} hints only count their cases"
    )


def _lines(text: str) -> list[Puzzle]:
    return [formats.read(line).puzzle for line in text.split()]


def _read_all(paths: Iterable[Path], options: RuleOptions = NO_OPTIONS) -> list[Puzzle]:
    return [formats.read(path.read_text(), options).puzzle for path in sorted(paths)]


def _small_variants() -> list[Puzzle]:
    """The clue grid is left out, as it is killer.txt again."""
    return _read_all(it for it in shared("family").glob("*.txt") if "clue-grid" not in it.name)


def _own_hidden() -> list[Puzzle]:
    return [it for size, count in OWN_HIDDEN.items() for it in islice(hidden_puzzles(size), count)]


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
