"""Supposing: follow a digit or a set until something fails. The proof of that is a *chain*."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import MEDIUM, ONE_STEP, DeadEnd
from kenken_tui.core.kenken.tutor.grading import TIERS_UP_TO
from kenken_tui.core.kenken.tutor.lookahead import Hypothesis
from kenken_tui.core.kenken.tutor.proof import Link, trace
from kenken_tui.core.kenken.tutor.reasoner import Finding, Reasoner, Tier, finding_of
from kenken_tui.core.kenken.tutor.techniques.cages import CageDigits, CageFit
from kenken_tui.core.kenken.tutor.techniques.intersections import Claiming, Pointing
from kenken_tui.core.kenken.tutor.techniques.large_cages import LargeCageFit
from kenken_tui.core.kenken.tutor.techniques.line_fit import LineFit
from kenken_tui.core.kenken.tutor.techniques.singles import LastCell, LastDigit
from kenken_tui.core.kenken.tutor.techniques.sums import WideSum
from kenken_tui.core.kenken.tutor.techniques.suppositions import (
    DigitSupposition,
    Refutation,
    Supposition,
)
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop

_BRIEF_ROUNDS = 8
_SHORT, _LONG, _LONGEST = 11, 15, 21
"""In links. A chain that is not short must settle far more, and is worth some work to avoid."""
_COMPARED = 7
_OVERHEAD_CLAUSES = 12
"""What any hint costs its reader, which keeps tiny chains that settle nothing from winning."""
_SOME_WORK, _MUCH_WORK = 6_000, 20_000
"""In `Reasoner.work`, so that a search ends alike on every machine."""
_WORTHWHILE_GAIN = 6.0


class _SumOfFewHouses(WideSum):
    """A chain tries its techniques many times over, so this and the next look less far."""

    most_houses = 3


class _LineFitFromOneCage(LineFit):
    most_cages = 1


QUICK = [
    Tier([LastDigit, CageDigits, LastCell]),
    Tier([CageFit, Pointing, LargeCageFit]),
    Tier([Claiming]),
]
"""The links that are quick to find and short to tell."""
QUICK_AT_ONCE = [Tier([technique for tier in QUICK for technique in tier.techniques])]
"""Slower, but it often finds a shorter chain."""
_THOROUGH = [*QUICK, Tier([_SumOfFewHouses, _LineFitFromOneCage], MEDIUM)]


def quick_findings(board: Board) -> Iterator[Finding]:
    """All that the quick techniques find. Unlike `Reasoner.look`, it goes on past a dead end."""
    for technique in QUICK_AT_ONCE[0].techniques:
        for unit in technique.units(board.layout, board.layout.every_unit):
            for deduction in technique.find(board, unit):
                yield finding_of(board, deduction, (technique, unit))


def supposing(reasoner: Reasoner, supposition: Supposition, stuck: Iterable[Tier] = ()) -> Reasoner:
    """A fork of the reasoner, whose latest round is the supposition."""
    trial = reasoner.fork(stuck)
    trial.apply([finding_of(trial.board, supposition)])
    return trial


def _follow_briefly(trial: Reasoner, tiers: Sequence[Tier]) -> bool:
    """Advance a few rounds. True if it was still going after them."""
    return all(trial.advance(tiers) for _ in range(_BRIEF_ROUNDS))


def simple_refutations(board: Board, solution: Sequence[int], stop: Stop) -> Iterator[Refutation]:
    """The suppositions that drills teach, on a board where the direct techniques are stuck.

    Each starts in a cell with two digits left, and soon fails by the easy and normal techniques.
    The solution spares trying digits that cannot fail.
    """
    reasoner, tiers = Reasoner(board, stop), TIERS_UP_TO[Level.NORMAL]
    harmless: set[Fact] = set()
    for cell, candidates in enumerate(board.candidates):
        if candidates.bit_count() > 2:
            continue
        for digit in members(candidates & ~(1 << solution[cell])):
            if (cell, digit) in harmless:
                continue
            supposition = DigitSupposition(cell, digit)
            trial = supposing(reasoner, supposition, stuck=tiers)
            is_going = _follow_briefly(trial, tiers)
            if trial.dead_end:
                yield Refutation(supposition)
            elif not is_going:  # Then nor can any digit that this trial placed fail.
                harmless.update(enumerate(trial.board.digits))


def links_of(board: Board, supposition: Supposition, stop: Stop) -> list[Link]:
    """The chain for a supposition that is known to fail soon, on a board that need not be stuck."""
    trial = supposing(Reasoner(board, stop), supposition)
    trial.run(QUICK)
    assert trial.dead_end
    links = [link for link in trace(trial, trial.dead_end, board) if link.round]
    return [Link(trial.rounds[0].findings[0], 0), *links]


class Chain(NamedTuple):
    groundwork: list[Link]
    """What the links rest on that holds in fact, and that the reader has yet to be told."""
    links: list[Link]
    """From the supposition to the dead end."""
    refutation: Finding

    @property
    def length(self) -> float:
        """In links of about one step each."""
        return sum(link.finding.deduction.clauses for link in self.links) / ONE_STEP


def brief_chains(
    reasoner: Reasoner, known: Board, supposition: Supposition, tiers: Sequence[Tier] = QUICK
) -> Iterator[Chain]:
    """A chain to each dead end that the supposition soon meets, for a reader who has `known`.

    The reasoner need not be stuck. Dead ends that wrong digits reach on their own are left out.
    """
    trial = supposing(reasoner, supposition)
    _follow_briefly(trial, tiers)
    if trial.dead_end:
        dead_ends = (it for it in quick_findings(trial.board) if isinstance(it.deduction, DeadEnd))
        for dead_end in [*islice(dead_ends, _COMPARED)] or [trial.dead_end]:
            chain = _traced_chain(reasoner, known, supposition, trial, dead_end)
            if chain.links[0].finding.deduction is supposition:
                yield chain


def _traced_chain(
    reasoner: Reasoner, known: Board, supposition: Supposition, trial: Reasoner, dead_end: Finding
) -> Chain:
    """The chain of a trial that was forked from the reasoner."""
    traced, first = trace(trial, dead_end, known), len(reasoner.rounds)
    return Chain(
        [link for link in traced if link.round < first],
        sorted((it for it in traced if it.round >= first), key=lambda it: it.round > first),
        finding_of(reasoner.board, Refutation(supposition)),
    )


class _Pass(NamedTuple):
    """One pass of a search: the hypotheses to follow, by which tiers, and for how much work."""

    hypotheses: list[Hypothesis]
    tiers: Sequence[Tier]
    work: int
    longest: int
    """The search ends after this pass if its best chain is no longer than this."""


class _Choice(NamedTuple):
    worth: float
    hypothesis: Hypothesis
    chain: Chain


class ChainSearch:
    """Chooses the chain for a hint: the one that settles most for what there is to read.

    The reasoner is stuck, and the reader has the `known` board. `misses` counts how often each
    hypothesis has been followed in vain, over several searches.
    """

    def __init__(self, reasoner: Reasoner, known: Board, misses: Counter[Hashable]) -> None:
        self._reasoner, self._known, self._misses = reasoner, known, misses
        self._best: _Choice | None = None

    def short(self, hypotheses: list[Hypothesis]) -> Chain | None:
        """A short chain, if one is quickly found."""
        return self._search(self._passes(hypotheses)[:1])

    def worthwhile(self, hypotheses: list[Hypothesis]) -> Chain | None:
        """A chain that settles much, if one is quickly found."""
        best = [it for it in hypotheses if it.outcome.failure and it.gain >= _WORTHWHILE_GAIN]
        return self._search(self._passes(best)[:2])

    def readable(self, hypotheses: list[Hypothesis]) -> Chain | None:
        """Any chain that is not too long to follow."""
        return self._search(self._passes(hypotheses))

    def _passes(self, hypotheses: list[Hypothesis]) -> list[_Pass]:
        failing = [it for it in hypotheses if it.outcome.failure]
        failing.sort(key=lambda it: -it.gain / it.outcome.rounds**1.5)
        quickest = sorted(failing, key=lambda it: it.outcome.rounds)
        # One that goes far by the quick techniques alone is likeliest to fail by the others.
        others = [it for it in hypotheses if not it.outcome.failure]
        others.sort(key=lambda it: (self._misses[it.key], -it.outcome.gain))
        return [
            _Pass(failing[:_COMPARED], QUICK, _SOME_WORK, _SHORT),
            _Pass(quickest[:_COMPARED], QUICK_AT_ONCE, _SOME_WORK, _LONG),
            _Pass(others, _THOROUGH, _MUCH_WORK, _LONGEST),
            _Pass(quickest[_COMPARED:], QUICK_AT_ONCE, _SOME_WORK, _LONGEST),
        ]

    def _search(self, passes: list[_Pass]) -> Chain | None:
        self._best = None
        for hypotheses, tiers, work, longest in passes:
            before = self._best
            self._follow_each(hypotheses, tiers, work)
            if self._best and self._best is not before:
                self._shorten(self._best.hypothesis, self._best.chain)
            if self._best and self._best.chain.length <= longest:
                return self._best.chain
        return None

    def _follow_each(self, hypotheses: list[Hypothesis], tiers: Sequence[Tier], work: int) -> None:
        found = 0
        for hypothesis in hypotheses:
            trial, misses = self._follow(hypothesis, tiers), self._misses[hypothesis.key]
            work -= trial.work
            self._misses[hypothesis.key] = -1 if trial.dead_end else max(misses, 0) + 1
            if trial.dead_end:
                found += 1
                self._consider(hypothesis, trial)
            if found == _COMPARED or work < 0:
                break

    def _follow(self, hypothesis: Hypothesis, tiers: Sequence[Tier]) -> Reasoner:
        trial = supposing(self._reasoner, hypothesis.supposition, stuck=tiers)
        trial.run(tiers)
        return trial

    def _consider(self, hypothesis: Hypothesis, trial: Reasoner) -> None:
        """Keep the chain of this failed trial, if it is the best so far."""
        assert trial.dead_end
        supposition = hypothesis.supposition
        chain = _traced_chain(self._reasoner, self._known, supposition, trial, trial.dead_end)
        clauses = _OVERHEAD_CLAUSES + ONE_STEP * chain.length + len(chain.groundwork)
        penalty = max(1, chain.length / _SHORT) ** 3 * (100 if chain.length > _LONGEST else 1)
        worth = hypothesis.gain / clauses / penalty
        if not self._best or worth > self._best.worth:
            self._best = _Choice(worth, hypothesis, chain)

    def _shorten(self, hypothesis: Hypothesis, chain: Chain) -> None:
        """Leave out each link's origin in turn, for good if the others still reach a dead end."""
        findings = [link.finding for link in chain.links]
        origins = list(dict.fromkeys(it.origin for it in findings if it.origin))
        techniques = list(dict.fromkeys(technique for technique, _ in origins))
        most_clauses = max(MEDIUM, *(it.deduction.clauses for it in findings))
        needed, shortest = set(origins), None
        for spare in origins[-2::-1]:
            trial = self._follow(hypothesis, [Tier(techniques, most_clauses, needed - {spare})])
            if trial.dead_end:
                needed, shortest = needed - {spare}, trial
        if shortest:
            self._consider(hypothesis, shortest)
