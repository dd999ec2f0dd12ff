"""Check a grid's reading with the solver: repair what cannot be right, and mark what is in doubt.

One solution is strong evidence, but no proof, as a misread clue can leave a puzzle with one. So
every repair is reported, and so is a clue whose runner-up would do as well. A clue that could be
either of two, of which only one makes a puzzle, is no reason to warn.

A picture does not state its rules, so the solver also chooses among the variants that it may be.
"""

import heapq
import math
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from kenken_tui.core.errors import PuzzleError, StoppedError
from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.formats import NO_OPTIONS, RuleOptions
from kenken_tui.core.kenken.formats.rule_lines import StatedRules
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle, makes_target
from kenken_tui.core.kenken.solver import Answer, Status, solve
from kenken_tui.core.kenken.variant import KILLER_BOXES, Variant, killer
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.stopping import Stop, check
from kenken_tui.scan.clue_network import likeliest
from kenken_tui.scan.clues import ClueCandidate, split_clue, unknown_sign_probability
from kenken_tui.scan.grid_reading import GridReading
from kenken_tui.scan.result import Scan, ScannedCage

_CONFIDENT = 0.55
_LEGIBLE = 0.25
"""A clue with a lower probability is doubtful. The second is for a puzzle with one solution."""

_NEAR_TIE = 0.5
"""To take a text with this share of the likeliest one's probability is to choose, not to repair."""

_CLOSE_SECOND = 0.05
"""Where the solver cannot judge, a runner-up with a higher probability makes a clue doubtful."""

_FAULTS = {
    Status.NONE: translatable("as read, the puzzle has no solution"),
    Status.MULTIPLE: translatable("as read, the puzzle has several solutions"),
    None: translatable("the puzzle takes too long to solve, so the reading is unchecked"),
}

_MOST_REPAIR_COST = {Status.NONE: 11.0, Status.MULTIPLE: 3.0}
"""How much less likely than the first reading a repair may be, as a natural logarithm.

It is low where there are several solutions, since such puzzles do get printed.
"""

_UNREAD_COST = 10.0
"""What a clue with no possible reading counts against a variant, on the same scale."""

_EXACT_TRIES = 40
_HIDDEN_OPERATOR_TRIES = 120
_LIKELY_ALTERNATIVE = 0.01
_LIKELY_IN_SHARP_GRID = 0.04
"""A runner-up with a higher probability is tried with the solver.

The network is too sure of itself on blurred print, but not on sharp print.
"""

_SHARP_CLARITY = 0.95

_SOLVER_SECONDS = 5.0
"""The processor time for all the solving of one puzzle."""

_Choice = tuple[int, ...]
"""For each cage, the rank of the candidate clue that it takes. The likeliest is 0."""


class _Verdict(NamedTuple):
    """The clues chosen for one variant, and how many solutions they have, if that is known."""

    checker: "_ClueChecker"
    choice: _Choice
    status: Status | None

    @property
    def cost(self) -> float:
        return self.checker.cost(self.choice)


def validate(
    reading: GridReading, page: int, stop: Stop, options: RuleOptions = NO_OPTIONS
) -> Scan:
    """The reading with its rules and one clue for each cage, and its repairs and doubts marked."""
    try:
        variants = _possible_variants(reading, options)
    except PuzzleError as error:
        return Scan(0, (), page, str(error))
    deadline = time.thread_time() + _SOLVER_SECONDS

    def checkers_of(reading: GridReading) -> list[_ClueChecker]:
        return [_ClueChecker(reading, variant, deadline, stop) for variant in variants]

    if reading.rival_layouts:
        reading = _with_soundest_layout(reading, checkers_of)
    checker, choice, status = verdict = _best_verdict(checkers_of(reading), reading)
    cages = [_scanned_cage(reading, verdict, index) for index in range(len(choice))]
    fault = tr(_FAULTS[status]) if status in _FAULTS and all(checker.candidates) else None
    note = _inferred_rules(checker.variant, options)
    return Scan(reading.size, tuple(cages), page, fault, checker.variant, note)


def _with_soundest_layout(
    reading: GridReading, checkers_of: "Callable[[GridReading], list[_ClueChecker]]"
) -> GridReading:
    """Take the first layout that has one solution, and dispute the cages that might be others."""
    layouts = [reading.layout, *reading.rival_layouts]
    sound = [
        layout
        for layout in layouts
        if any(checker.is_sound_as_seen for checker in checkers_of(replace(reading, layout=layout)))
    ]
    best, *others = sound or layouts
    unsure = {
        cell
        for cells in best.cages.values()
        if any(cells not in other.cages.values() for other in others)
        for cell in cells
    }
    return replace(reading, layout=replace(best, disputed=best.disputed | unsure))


def _possible_variants(reading: GridReading, options: RuleOptions) -> list[Variant]:
    """The likeliest first. Raises `PuzzleError` if the options do not suit the grid."""
    box, variants = reading.box, []
    for digits in [options.digits] if options.digits else ["", "from-zero"]:
        stated = StatedRules(options._replace(digits=digits)).variant(reading.size, None)
        if options.killer is None and box:
            variants.append(Variant(stated.values, box, repeats=False))
        elif options.killer is None and _adds_up_as_killer(reading, stated.values):
            variants.append(killer(stated.values))
        variants.append(replace(stated, box=box or stated.box))
    return variants


def _adds_up_as_killer(reading: GridReading, values: tuple[int, ...]) -> bool:
    """Whether it has bare clues with a killer sudoku's total, though no boxes were seen."""
    texts = [likeliest(reading.texts[clue_cell]) for clue_cell in reading.layout.cages]
    is_bare = reading.size in KILLER_BOXES and all(map(str.isdigit, texts))
    return is_bare and sum(map(int, texts)) == reading.size * sum(values)


def _best_verdict(checkers: "list[_ClueChecker]", reading: GridReading) -> _Verdict:
    """A variant that needs no repair, or else the one with the likeliest repair."""
    unrepaired = []
    for checker in checkers:
        choice = (0,) * len(checker.candidates)
        verdict = _Verdict(checker, choice, checker.status(choice))
        unrepaired.append(verdict)
        if verdict.status in (Status.UNIQUE, Status.MULTIPLE) and checker.takes_clues_as_seen:
            return _repaired(verdict)
    solved: list[_Verdict] = []
    for verdict in unrepaired:
        if all(verdict.cost < other.cost for other in solved):
            repaired = _repaired(verdict)
            solved += [repaired] if repaired.status in (Status.UNIQUE, Status.MULTIPLE) else []
    # With no solution to go by, only a 0 among the clues is a reason to take other digits.
    usual = checkers[0].variant.values
    unsolved = [it for it in unrepaired if reading.shows_zero or it.checker.variant.values == usual]
    return min(solved or unsolved, key=lambda verdict: verdict.cost)


def _repaired(verdict: _Verdict) -> _Verdict:
    repair = verdict.checker.repair(verdict.status)
    return _Verdict(verdict.checker, repair, Status.UNIQUE) if repair else verdict


def _inferred_rules(variant: Variant, options: RuleOptions) -> str | None:
    is_from_zero = not variant.has_usual_values and not options.digits
    last = variant.values[-1]
    if not variant.box or options.killer:
        return tr("it was read with digits from 0 to {last}", last=last) if is_from_zero else None
    if variant.is_killer:
        if is_from_zero:
            return tr("it was read as a killer sudoku, with digits from 0 to {last}", last=last)
        return tr("it was read as a killer sudoku")
    box = "{}x{}".format(*variant.box)
    if is_from_zero:
        return tr("it was read with {box} boxes, with digits from 0 to {last}", box=box, last=last)
    return tr("it was read with {box} boxes", box=box)


def _scanned_cage(reading: GridReading, verdict: _Verdict, index: int) -> ScannedCage:
    checker, choice, status = verdict
    clue_cell, cells = list(reading.layout.cages.items())[index]
    texts, candidates = reading.texts[clue_cell], checker.candidates[index]
    unknown_sign = unknown_sign_probability(texts) if len(cells) > 1 else 0
    if unknown_sign > 0.5:
        return ScannedCage(cells, None, has_unknown_sign=True)
    if not candidates:
        return ScannedCage(cells, None)
    cage, probability = candidates[choice[index]]
    misread = _misreading(likeliest(texts), cage, checker.variant)
    if status is Status.UNIQUE:
        is_legible = probability >= max(_LEGIBLE, _NEAR_TIE * max(texts.values()))
        is_sharp = reading.clarity >= _SHARP_CLARITY
        is_settled = is_legible and not checker.is_ambiguous(choice, index, is_sharp=is_sharp)
        misread = None if is_settled else misread
    else:
        has_runner_up = len(candidates) > 1 and candidates[1].probability > _CLOSE_SECOND
        is_settled = probability >= _CONFIDENT and not has_runner_up and not misread
    disputed = not reading.layout.disputed.isdisjoint(cells)
    may_be_players = clue_cell in reading.large_clues
    # The solver cannot rule out an unknown sign: 3^ has the fillings of 3x.
    doubtful = not is_settled or unknown_sign > _CLOSE_SECOND or disputed or may_be_players
    return ScannedCage(cells, cage, doubtful, misread)


def _misreading(text: str, cage: Cage, variant: Variant) -> str | None:
    """What the corner looked like, if that is another clue than the one taken."""
    target, sign = split_clue(text, variant)
    if target is None:
        return None
    is_bare = len(cage.cells) == 1 or cage.operator is Operator.HIDDEN or variant.is_killer
    is_as_seen = target == cage.target and sign in (("", "?") if is_bare else (cage.operator,))
    return None if is_as_seen else f"{target}{sign}".replace("*", "x")


class _ClueChecker:
    """Tries choices of clues with the solver, under one variant's rules, until a deadline."""

    def __init__(self, reading: GridReading, variant: Variant, deadline: float, stop: Stop) -> None:
        self.variant, self._reading, self._deadline, self._stop = variant, reading, deadline, stop

    @cached_property
    def candidates(self) -> list[list[ClueCandidate]]:
        return list(self._reading.candidates(self.variant).values())

    @property
    def takes_clues_as_seen(self) -> bool:
        """Whether each cage can make the clue that it seems to have."""
        texts = (likeliest(self._reading.texts[cell]) for cell in self._reading.layout.cages)
        return not any(
            _misreading(text, candidates[0].cage, self.variant)
            for text, candidates in zip(texts, self.candidates, strict=True)
        )

    @property
    def is_sound_as_seen(self) -> bool:
        """Whether the likeliest clues have one solution."""
        return (
            self.status((0,) * len(self.candidates)) is Status.UNIQUE and self.takes_clues_as_seen
        )

    def cost(self, choice: _Choice) -> float:
        """How unlikely the choice is, as a natural logarithm."""
        return sum(
            -math.log(each[rank].probability) if each else _UNREAD_COST
            for each, rank in zip(self.candidates, choice, strict=True)
        )

    def status(self, choice: _Choice) -> Status | None:
        """How many solutions the choice has. None if a clue is missing or the time is spent."""
        answer = self._solve(self._cages(choice)) if all(self.candidates) else None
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

    def is_ambiguous(self, choice: _Choice, index: int, *, is_sharp: bool) -> bool:
        """Whether another likely clue for this cage would do as well."""
        # If one clue needed an unlikely repair, unlikely readings of the others count too.
        taken = (each[rank].probability for each, rank in zip(self.candidates, choice, strict=True))
        least = min(_LIKELY_IN_SHARP_GRID if is_sharp else _LIKELY_ALTERNATIVE, min(taken) / 10)
        likely = (n for n, each in enumerate(self.candidates[index]) if each.probability > least)
        others = (_with_rank(choice, index, n) for n in likely if n != choice[index])
        return any(self.status(other) in (Status.UNIQUE, None) for other in others)

    def _choices(self, most_cost: float, *, targets_only: bool = False) -> Iterator[_Choice]:
        """Every choice that costs at most `most_cost`, likeliest first."""
        queue = [(0.0, (0,) * len(self.candidates), 0)]
        while queue:
            cost, choice, start = heapq.heappop(queue)
            yield choice
            # Changing only later cages reaches each choice once.
            for index, candidates in enumerate(self.candidates[start:], start):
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
            answer = self._solve(map(_hide_unsure_operator, self._cages(choice), self.candidates))
            for grid in filter(None, (answer.grid, answer.other) if answer else ()):
                fitting = [_first_to_fit(each, grid, self.variant) for each in self.candidates]
                if None not in fitting:
                    yield tuple(rank or 0 for rank in fitting)

    def _cages(self, choice: _Choice) -> list[Cage]:
        return [each[rank].cage for each, rank in zip(self.candidates, choice, strict=True)]

    def _solve(self, cages: Iterable[Cage]) -> Answer | None:
        try:
            check(self._is_over)
            return solve(Puzzle(self.variant.size, tuple(cages), self.variant), stop=self._is_over)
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


def _first_to_fit(candidates: list[ClueCandidate], grid: Grid[int], variant: Variant) -> int | None:
    """The rank of the likeliest candidate that the solution `grid` satisfies."""
    digits = [grid[row][column] for row, column in candidates[0].cage.cells]
    return next(
        (n for n, it in enumerate(candidates) if makes_target(it.cage, variant, digits)), None
    )
