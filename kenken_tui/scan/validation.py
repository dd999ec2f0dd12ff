"""Check a grid's reading with the solver: repair what cannot be right, and mark what is in doubt.

One solution is strong evidence, but no proof, as a misread clue can leave a puzzle with one. So
every repair is reported, and so is a clue whose runner-up would do as well.
"""

import heapq
import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from kenken_tui.core.errors import StoppedError
from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle, makes_target
from kenken_tui.core.kenken.solver import Answer, Status, solve
from kenken_tui.core.kenken.variant import classic
from kenken_tui.core.stopping import Stop, check
from kenken_tui.scan.clue_network import likeliest
from kenken_tui.scan.clues import CLUE_PATTERN, ClueCandidate
from kenken_tui.scan.grid_reading import GridReading
from kenken_tui.scan.result import Scan, ScannedCage

_CONFIDENT = 0.55
"""A clue read with a lower probability is doubtful, whatever the solver says."""

_CLOSE_SECOND = 0.05
"""Where the solver cannot judge, a runner-up with a higher probability makes a clue doubtful."""

_FAULTS = {
    Status.NONE: "as read, the puzzle has no solution",
    Status.MULTIPLE: "as read, the puzzle has several solutions",
    None: "the puzzle takes too long to solve, so the reading is unchecked",
}

_MOST_REPAIR_COST = {Status.NONE: 11.0, Status.MULTIPLE: 3.0}
"""How much less likely than the first reading a repair may be, as a natural logarithm.

It is low where there are several solutions, since such puzzles do get printed.
"""

_EXACT_TRIES = 40
_HIDDEN_OPERATOR_TRIES = 120
_LIKELY_ALTERNATIVE = 0.01
"""A runner-up with a higher probability is tried with the solver."""

_SOLVER_SECONDS = 5.0
"""The processor time for all the solving of one puzzle."""

_Choice = tuple[int, ...]
"""For each cage, the rank of the candidate clue that it takes. The likeliest is 0."""


class _Verdict(NamedTuple):
    """The clues chosen, whether another would suit each cage, and any fault of the whole."""

    choice: _Choice
    ambiguous: list[bool]
    fault: str | None = None


def validate(reading: GridReading, page: int, stop: Stop) -> Scan:
    """The reading with one clue chosen for each cage, and its repairs and doubts marked."""
    choice, ambiguous, fault = _choose_clues(reading.size, list(reading.candidates.values()), stop)
    cages = zip(reading.candidates, choice, ambiguous, strict=True)
    return Scan(reading.size, tuple(_scanned_cage(reading, *each) for each in cages), page, fault)


def _choose_clues(size: int, candidates: list[list[ClueCandidate]], stop: Stop) -> _Verdict:
    choice = (0,) * len(candidates)
    has_close_second = [
        len(each) > 1 and each[1].probability > _CLOSE_SECOND for each in candidates
    ]
    if not all(candidates):
        return _Verdict(choice, has_close_second)
    checker = _ClueChecker(size, candidates, stop)
    status = checker.status(choice)
    if repair := checker.repair(status):
        choice = repair
    elif status is not Status.UNIQUE:
        return _Verdict(choice, has_close_second, _FAULTS[status])
    return _Verdict(choice, [checker.is_ambiguous(choice, index) for index in range(len(choice))])


def _scanned_cage(
    reading: GridReading, clue_cell: Cell, rank: int, is_ambiguous: bool
) -> ScannedCage:
    cells, candidates = reading.layout.cages[clue_cell], reading.candidates[clue_cell]
    if not candidates:
        return ScannedCage(cells, None)
    candidate = candidates[rank]
    misread = _misreading(likeliest(reading.texts[clue_cell]), candidate)
    disputed = not reading.layout.disputed.isdisjoint(cells)
    doubtful = (
        bool(misread or rank) or candidate.probability < _CONFIDENT or is_ambiguous or disputed
    )
    return ScannedCage(cells, candidate.cage, doubtful, misread)


def _misreading(text: str, candidate: ClueCandidate) -> str | None:
    """What the corner looked like, if that is another clue than the one taken."""
    match = CLUE_PATTERN.fullmatch(text)
    if not match:
        return None
    seen = match[2] + (match[3] or match[1]).replace("*", "x")
    return None if seen.rstrip("?") == candidate.cage.clue.rstrip("?") else seen


class _ClueChecker:
    """Tries choices of clues with the solver, within one time limit for them all."""

    def __init__(self, size: int, candidates: list[list[ClueCandidate]], stop: Stop) -> None:
        self._size, self._candidates, self._stop = size, candidates, stop
        self._deadline = time.thread_time() + _SOLVER_SECONDS

    def status(self, choice: _Choice) -> Status | None:
        """How many solutions the choice has, or None once the time is spent."""
        answer = self._solve(self._cages(choice))
        return answer.status if answer else None

    def repair(self, status: Status | None) -> _Choice | None:
        """A less likely choice that has one solution. `status` is that of the likeliest choice."""
        if status not in _MOST_REPAIR_COST:
            return None
        choices: Iterator[_Choice] = islice(
            self._choices(_MOST_REPAIR_COST[status]), 1, _EXACT_TRIES
        )
        if status is Status.NONE:
            choices = chain(choices, self._choices_with_hidden_operators())
        return next((choice for choice in choices if self.status(choice) is Status.UNIQUE), None)

    def is_ambiguous(self, choice: _Choice, index: int) -> bool:
        """Whether another likely clue for this cage would do as well."""
        # If one clue needed an unlikely repair, unlikely readings of the others count too.
        taken = (
            each[rank].probability for each, rank in zip(self._candidates, choice, strict=True)
        )
        least = min(_LIKELY_ALTERNATIVE, min(taken) / 10)
        likely = (n for n, each in enumerate(self._candidates[index]) if each.probability > least)
        others = (_with_rank(choice, index, n) for n in likely if n != choice[index])
        return any(self.status(other) in (Status.UNIQUE, None) for other in others)

    def _choices(self, most_cost: float, *, targets_only: bool = False) -> Iterator[_Choice]:
        """Every choice that costs at most `most_cost`, likeliest first."""
        queue = [(0.0, (0,) * len(self._candidates), 0)]
        while queue:
            cost, choice, start = heapq.heappop(queue)
            yield choice
            # Changing only later cages reaches each choice once.
            for index, candidates in enumerate(self._candidates[start:], start):
                targets = [candidate.cage.target for candidate in candidates]
                for rank, candidate in enumerate(candidates[1:], 1):
                    new_cost = cost + math.log(candidates[0].probability / candidate.probability)
                    is_passed_over = targets_only and candidate.cage.target in targets[:rank]
                    if new_cost <= most_cost and not is_passed_over:
                        heapq.heappush(
                            queue, (new_cost, _with_rank(choice, index, rank), index + 1)
                        )

    def _choices_with_hidden_operators(self) -> Iterator[_Choice]:
        """Blur often turns ÷ into +. With unsure operators hidden, one solve tries them all."""
        choices = self._choices(_MOST_REPAIR_COST[Status.NONE], targets_only=True)
        for choice in islice(choices, _HIDDEN_OPERATOR_TRIES):
            answer = self._solve(map(_hide_unsure_operator, self._cages(choice), self._candidates))
            for grid in filter(None, (answer.grid, answer.other) if answer else ()):
                fitting = [_first_to_fit(candidates, grid) for candidates in self._candidates]
                if None not in fitting:
                    yield tuple(rank or 0 for rank in fitting)

    def _cages(self, choice: _Choice) -> list[Cage]:
        return [each[rank].cage for each, rank in zip(self._candidates, choice, strict=True)]

    def _solve(self, cages: Iterable[Cage]) -> Answer | None:
        try:
            check(self._is_over)
            return solve(Puzzle(self._size, tuple(cages)), stop=self._is_over)
        except StoppedError:
            check(self._stop)
            return None

    def _is_over(self) -> bool:
        return self._stop() or time.thread_time() > self._deadline


def _with_rank(choice: _Choice, index: int, rank: int) -> _Choice:
    return (*choice[:index], rank, *choice[index + 1 :])


def _hide_unsure_operator(cage: Cage, candidates: list[ClueCandidate]) -> Cage:
    same_target = (each for each in candidates if each.cage.target == cage.target)
    doubt = sum(each.probability for each in same_target if each.cage != cage)
    return replace(cage, operator=Operator.HIDDEN) if doubt > _LIKELY_ALTERNATIVE / 5 else cage


def _first_to_fit(candidates: list[ClueCandidate], grid: Grid[int]) -> int | None:
    """The rank of the likeliest candidate that the solution `grid` satisfies."""
    variant = classic(len(grid))
    digits = [grid[row][column] for row, column in candidates[0].cage.cells]
    return next(
        (n for n, it in enumerate(candidates) if makes_target(it.cage, variant, digits)), None
    )
