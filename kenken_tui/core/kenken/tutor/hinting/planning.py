"""Choose the deductions that a player is shown: only those that lead to a digit or to a chain."""

from collections import Counter, deque
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim, Deduction
from kenken_tui.core.kenken.tutor.hinting.rungs import Rungs
from kenken_tui.core.kenken.tutor.hinting.supposing.cases import Case, best_split
from kenken_tui.core.kenken.tutor.hinting.supposing.chains import ChainSearch
from kenken_tui.core.kenken.tutor.hinting.supposing.leads import Survey
from kenken_tui.core.kenken.tutor.hinting.tracing import Link, trace
from kenken_tui.core.kenken.tutor.hinting.trail import Finding, Trail, finding_of
from kenken_tui.core.kenken.tutor.techniques.suppositions import Refutation
from kenken_tui.core.stopping import Stop

_PLACEMENTS_COMPARED = 12
_FEW_OPTIONS = 3
_MOST_CHAINS = 60
"""For one digit. After so many, only those that settle much are worth reading."""


class Insight(NamedTuple):
    """What one hint says."""

    deduction: Deduction
    claim: Claim
    chain: Sequence[Link] = ()
    """For a refutation, the links from the supposition to the dead end."""
    cases: Sequence[Case] = ()
    """Or, where no one chain will do, the cases that it splits into."""


def whole_insight(board: Board, finding: Finding) -> Insight:
    """All that the finding adds to the board."""
    removed = [
        (cell, digit)
        for cell, digits in finding.deduction.removals
        for digit in members(digits & board.candidates[cell])
    ]
    crossed = {cage: it for cage, it in finding.crossed.items() if it & board.live[cage]}
    return Insight(finding.deduction, Claim(removed, crossed))


def wanted_claim(board: Board, link: Link) -> Claim | None:
    """As much of the link as is wanted and not yet on the board, with all the sets that it bars."""
    removed = sorted(it for it in link.removed if board.candidates[it[0]] >> it[1] & 1)
    if removed or any(fillings & board.live[cage] for cage, fillings in link.crossed.items()):
        return Claim(removed, finding_of(board, link.finding.deduction).crossed)
    return None


def plainest_placement(board: Board, rungs: Rungs, stop: Stop) -> Insight | None:
    """Of the digits that can be placed at once, the one with least to read."""
    found = [it.deduction for it in Trail(board, stop).look(rungs.placing)][:_PLACEMENTS_COMPARED]
    if not found:
        return None
    return Insight(min(found, key=lambda it: sum(map(len, it.words(board, Claim())))), Claim())


class Plan:
    """The way from a board to its next digit. It holds while only its own insights are added."""

    def __init__(
        self, board: Board, rungs: Rungs, solution: Sequence[int], stop: Stop, *, has_split: bool
    ) -> None:
        self._rungs, self._survey = rungs, Survey(solution)
        self._trail = Trail(board, stop)
        self._chains = 0
        self._misses: Counter[Hashable] = Counter()
        self.has_split = has_split
        """Whether this plan, or one before it, has had to go by cases."""
        self._links: deque[Link] = deque()
        self._chain: tuple[Finding, list[Link]] | None = None

    def next_insight(self, board: Board, stop: Stop) -> Insight | None:
        """None if the techniques are spent. Then `suppose` may find more."""
        self._trail.stop = stop
        while self._links or self._chain or self._reach_placement(board):
            if self._links:
                if insight := _insight(board, self._links.popleft()):
                    return insight
            elif self._chain:
                (refutation, links), self._chain = self._chain, None
                insight = whole_insight(board, refutation)._replace(chain=links)
                if insight.claim.removed or insight.claim.crossed:
                    return insight
        return None

    def suppose(self, board: Board, *, at_any_cost: bool) -> Insight | None:
        """The first insight on the way to a refutation, if any can be found."""
        trail, survey = self._trail, self._survey
        search = ChainSearch(trail, self._rungs, board, self._misses)
        # Where chains have once run out, those that remain are long and settle next to nothing.
        if at_any_cost and not self.has_split and self._chains < _MOST_CHAINS:
            chain = search.short(survey.recent(trail.board))
            chain = chain or search.bearable(survey.fresh(trail.board, trail.stop))
        elif at_any_cost:
            chain = search.rewarding(survey.fresh(trail.board, trail.stop))
        else:
            chain = search.rewarding(survey.fresh(trail.board, trail.stop, _FEW_OPTIONS))
        # Cases name no premises, so they are sought on the reader's own board.
        if not chain and at_any_cost and (split := best_split(board, survey.leads, trail.stop)):
            self.has_split = True
            if split.cases[1:] or not (chain := search.bearable([split.lead])):
                refutation = Refutation(split.lead.supposition)
                trail.apply([finding_of(trail.board, refutation)])
                return whole_insight(board, finding_of(board, refutation))._replace(
                    cases=split.cases
                )
        if not chain:
            return None
        self._chains += 1
        trail.apply([chain.refutation])
        self._links.extend(chain.groundwork)
        self._chain = chain.refutation, chain.links
        return self.next_insight(board, trail.stop)

    def _reach_placement(self, board: Board) -> bool:
        trail = self._trail
        while not (placements := trail.look(self._rungs.placing)):
            if not trail.advance(self._rungs.removing):
                return False
        ways = (trace(trail, it, board) for it in placements[:_PLACEMENTS_COMPARED])
        self._links.extend(min(ways, key=_weight))
        return True


def _weight(links: list[Link]) -> tuple[int, int]:
    deductions = [link.finding.deduction for link in links]
    return max(it.level.rank for it in deductions), sum(it.burden for it in deductions)


def _insight(board: Board, link: Link) -> Insight | None:
    """The link, found again on the reader's board so that all it shows there is kept."""
    deduction, wanted = link.finding.deduction, wanted_claim(board, link)
    if deduction.placement:
        return Insight(deduction, Claim())
    if not wanted:
        return None
    again = (it for it in _found_again(board, link) if _covers(board, it.claim, wanted))
    fitting = [it for it in again if it.deduction.burden <= deduction.burden + 1]
    best = min(fitting, key=lambda it: it.deduction.burden, default=Insight(deduction, wanted))
    return best._replace(claim=best.deduction.gist(board, best.claim))


def _found_again(board: Board, link: Link) -> Iterator[Insight]:
    if site := link.finding.site:
        yield from (whole_insight(board, finding_of(board, it)) for it in site.find(board))


def _covers(board: Board, claim: Claim, wanted: Claim) -> bool:
    return set(claim.removed).issuperset(wanted.removed) and not any(
        fillings & board.live[cage] & ~claim.crossed.get(cage, 0)
        for cage, fillings in wanted.crossed.items()
    )
