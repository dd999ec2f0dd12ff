"""Choose a supposition: of those that fail, the one that gives most for what there is to read."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import PLAIN_BURDEN
from kenken_tui.core.kenken.tutor.hinting.rungs import MEDIUM, Ladder, Rung, Rungs
from kenken_tui.core.kenken.tutor.hinting.supposing.leads import Lead
from kenken_tui.core.kenken.tutor.hinting.tracing import Link, trace
from kenken_tui.core.kenken.tutor.hinting.trail import Finding, Trail, finding_of
from kenken_tui.core.kenken.tutor.techniques.suppositions import Refutation, Supposition
from kenken_tui.core.stopping import Stop

_SHORT, _LONG, _LONGEST = 11, 15, 21
"""In links. A chain that is not short must give far more, and is worth some work to avoid."""
_COMPARED = 7
_SETTING_OUT = 12
"""The burden of a hint as such, which keeps tiny chains that give nothing from winning."""
_SOME_WORK, _MUCH_WORK = 6_000, 20_000
"""In sites looked at, so that a search ends alike on every machine."""
_LEADS_SOMEWHERE = 6.0
"""In bits of doubt."""


class Chain(NamedTuple):
    groundwork: list[Link]
    """What the links rest on that holds in fact, and that the reader has yet to be told."""
    links: list[Link]
    """From the supposition to the dead end."""
    refutation: Finding

    @property
    def length(self) -> float:
        """In plain links, each of which is about a step."""
        return sum(link.finding.deduction.burden for link in self.links) / PLAIN_BURDEN


def links_of(board: Board, supposition: Supposition, stop: Stop) -> list[Link]:
    """The chain for a supposition that is known to fail soon, on a board that need not be stuck."""
    trial, ladder = Trail(board, stop), Rungs(board.layout).brisk
    trial.apply([finding_of(board, supposition)])
    while trial.advance(ladder):
        pass
    assert trial.dead_end
    links = [link for link in trace(trial, trial.dead_end, board) if link.stage]
    return [Link(trial.stages[0].findings[0], 0), *links]


class _Search(NamedTuple):
    leads: list[Lead]
    ladder: Ladder
    work: int
    longest: int
    """The best chain so far is taken if it is no longer than this."""


class ChainSearch:
    """For a trail that is stuck, and a reader who has the `known` board.

    `misses` counts how often each supposition has been tried in vain, over several searches.
    """

    def __init__(self, trail: Trail, rungs: Rungs, known: Board, misses: Counter[Hashable]) -> None:
        self._trail, self._rungs, self._known, self._misses = trail, rungs, known, misses
        self._best: tuple[float, Lead, Chain] | None = None

    def short(self, leads: list[Lead]) -> Chain | None:
        """A short chain, if one is quickly found."""
        return self._search(self._searches(leads)[:1])

    def rewarding(self, leads: list[Lead]) -> Chain | None:
        """A chain that settles much, if one is quickly found."""
        worthy = [it for it in leads if it.sighting.fails and it.gain >= _LEADS_SOMEWHERE]
        return self._search(self._searches(worthy)[:2])

    def bearable(self, leads: list[Lead]) -> Chain | None:
        """Any that is not too long to follow."""
        return self._search(self._searches(leads))

    def _searches(self, leads: list[Lead]) -> list[_Search]:
        failing = [lead for lead in leads if lead.sighting.fails]
        failing.sort(key=lambda it: -it.gain / it.sighting.rounds**1.5)
        quickest = sorted(failing, key=lambda it: it.sighting.rounds)
        # One that goes far by the brisk rungs alone is likeliest to fail by the others.
        others = [lead for lead in leads if not lead.sighting.fails]
        others.sort(key=lambda it: (self._misses[it.key], -it.sighting.gain))
        return [
            _Search(failing[:_COMPARED], self._rungs.brisk, _SOME_WORK, _SHORT),
            _Search(quickest[:_COMPARED], self._rungs.broad, _SOME_WORK, _LONG),
            _Search(others, self._rungs.thorough, _MUCH_WORK, _LONGEST),
            _Search(quickest[_COMPARED:], self._rungs.broad, _SOME_WORK, _LONGEST),
        ]

    def _search(self, searches: list[_Search]) -> Chain | None:
        self._best = None
        for leads, ladder, work, longest in searches:
            if self._try(leads, ladder, work) and self._best:
                self._offer(self._best[1], self._shortened(*self._best[1:]))
            if self._best and self._best[2].length <= longest:
                return self._best[2]
        return None

    def _try(self, leads: Iterable[Lead], ladder: Ladder, work: int) -> bool:
        """Returns whether any is the best so far."""
        found, before = 0, self._best
        for lead in leads:
            trial = self._trial(lead, ladder)
            work -= trial.work
            self._misses[lead.key] = -1 if trial.dead_end else max(self._misses[lead.key], 0) + 1
            if trial.dead_end:
                found += 1
                self._offer(lead, self._chain(lead, trial))
            if found == _COMPARED or work < 0:
                break
        return self._best is not before

    def _trial(self, lead: Lead, ladder: Ladder) -> Trail:
        trial = self._trail.fork(ladder)
        trial.apply([finding_of(trial.board, lead.supposition)])
        while trial.advance(ladder):
            pass
        return trial

    def _chain(self, lead: Lead, trial: Trail) -> Chain:
        assert trial.dead_end
        traced, first = trace(trial, trial.dead_end, self._known), len(self._trail.stages)
        return Chain(
            [link for link in traced if link.stage < first],
            sorted((it for it in traced if it.stage >= first), key=lambda it: it.stage > first),
            finding_of(self._trail.board, Refutation(lead.supposition)),
        )

    def _offer(self, lead: Lead, chain: Chain) -> None:
        reading = PLAIN_BURDEN * chain.length + len(chain.groundwork)
        excess = max(1, chain.length / _SHORT) ** 3 * (1 + 99 * (chain.length > _LONGEST))
        worth = lead.gain / (_SETTING_OUT + reading) / excess
        if not self._best or worth > self._best[0]:
            self._best = worth, lead, chain

    def _shortened(self, lead: Lead, chain: Chain) -> Chain:
        """Leave out each site in turn, for good if the others still reach a dead end."""
        sites = list(dict.fromkeys(it.finding.site for it in chain.links if it.finding.site))
        heaviest = max(MEDIUM, *(link.finding.deduction.burden for link in chain.links))
        shortest = None
        for spare in sites[-2::-1]:
            fewer = [site for site in sites if site is not spare]
            trial = self._trial(lead, [Rung(fewer, heaviest=heaviest)])
            if trial.dead_end:
                sites, shortest = fewer, trial
        return self._chain(lead, shortest) if shortest else chain
