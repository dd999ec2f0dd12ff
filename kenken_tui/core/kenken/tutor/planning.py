"""Choose the deductions that a player is shown: only those that lead to a digit or to a chain."""

from collections import Counter, deque
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.cases import Case, best_split
from kenken_tui.core.kenken.tutor.chains import Chain, ChainSearch
from kenken_tui.core.kenken.tutor.deduction import LONG, MEDIUM, SHORT, Claim, Deduction
from kenken_tui.core.kenken.tutor.lookahead import Hypotheses
from kenken_tui.core.kenken.tutor.proof import Link, trace
from kenken_tui.core.kenken.tutor.reasoner import Finding, Reasoner, Tier, finding_of
from kenken_tui.core.kenken.tutor.techniques import PLACING, REMOVING
from kenken_tui.core.kenken.tutor.techniques.suppositions import Refutation
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop

_PLACEMENTS_COMPARED = 12
_FEW_OPTIONS = 3
_MOST_CHAINS = 60
"""For one digit. After so many, only those that settle much are worth reading."""


def _tiers_of(level: Level) -> list[Tier]:
    """From expert up, deductions differ in length, and the short ones come first."""
    techniques = [it for it in REMOVING if it.level is level]
    if level.rank < Level.EXPERT.rank:
        return [Tier([it]) for it in techniques]
    tiers = [Tier([it], SHORT) for it in techniques]
    tiers += [Tier(techniques, MEDIUM), Tier(techniques, LONG)]
    # Each level is used up before the next. At fiendish, a chain beats a deduction above LONG.
    return tiers if level is Level.FIENDISH else [*tiers, Tier(techniques)]


PLACING_TIER = Tier(PLACING)
REMOVING_TIERS = [tier for level in Level for tier in _tiers_of(level)]


class Argument(NamedTuple):
    """What one hint says."""

    deduction: Deduction
    claim: Claim
    chain: Sequence[Link] = ()
    """For a refutation, the links from the supposition to the dead end."""
    cases: Sequence[Case] = ()
    """Or, where no one chain will do, the cases that it splits into."""


def whole_argument(board: Board, finding: Finding) -> Argument:
    """The argument for all that the finding adds to the board."""
    removed = [
        (cell, digit)
        for cell, digits in finding.deduction.removals
        for digit in members(digits & board.candidates[cell])
    ]
    crossed = {cage: it for cage, it in finding.crossed.items() if it & board.live[cage]}
    return Argument(finding.deduction, Claim(removed, crossed))


def wanted_claim(board: Board, link: Link) -> Claim | None:
    """As much of the link as is wanted and not yet on the board, with all the sets that it bars."""
    removed = sorted(it for it in link.removed if board.candidates[it[0]] >> it[1] & 1)
    if removed or any(fillings & board.live[cage] for cage, fillings in link.crossed.items()):
        return Claim(removed, finding_of(board, link.finding.deduction).crossed)
    return None


def plainest_placement(board: Board, stop: Stop) -> Argument | None:
    """Of the digits that can be placed at once, the one with least to read."""
    found = [it.deduction for it in Reasoner(board, stop).look(PLACING_TIER)][:_PLACEMENTS_COMPARED]
    if not found:
        return None
    return Argument(min(found, key=lambda it: len([*it.statements(board, Claim())])), Claim())


class Plan:
    """The way from a board to its next digit. It holds while only its own arguments are added."""

    def __init__(
        self, board: Board, solution: Sequence[int], stop: Stop, *, has_split: bool
    ) -> None:
        self.has_split = has_split
        """Whether this plan, or one before it, has had to go by cases."""
        self._reasoner, self._hypotheses = Reasoner(board, stop), Hypotheses(solution)
        self._links: deque[Link] = deque()
        """Those yet to be told. Any chain comes after them."""
        self._chain: Chain | None = None
        self._chains_found = self._splits_found = 0
        self._misses: Counter[Hashable] = Counter()

    def next_argument(self, board: Board, stop: Stop) -> Argument | None:
        """None if the direct techniques are stuck. Then `suppose` may find more."""
        self._reasoner.stop = stop
        while self._links or self._chain or self._reach_placement(board):
            if self._links:
                if argument := _argument_for(board, self._links.popleft()):
                    return argument
            elif self._chain:
                chain, self._chain = self._chain, None
                argument = whole_argument(board, chain.refutation)._replace(chain=chain.links)
                if argument.claim.removed or argument.claim.crossed:
                    return argument
        return None

    def suppose(self, board: Board, *, is_unique: bool) -> Argument | None:
        """The first argument on the way to a refutation, if any can be found.

        Logic cannot finish a puzzle whose solution is not unique, so that gets little effort.
        """
        reasoner, hypotheses, stop = self._reasoner, self._hypotheses, self._reasoner.stop
        search = ChainSearch(reasoner, board, self._misses)
        if not is_unique:
            chain = search.worthwhile(hypotheses.fresh(reasoner.board, stop, _FEW_OPTIONS))
        elif self.has_split or self._chains_found >= _MOST_CHAINS:
            # Once chains have run out, those that remain are long and settle next to nothing.
            chain = search.worthwhile(hypotheses.fresh(reasoner.board, stop))
        else:
            chain = search.short(hypotheses.recent(reasoner.board))
            chain = chain or search.readable(hypotheses.fresh(reasoner.board, stop))
        # Cases name no premises, so they are sought on the reader's own board.
        latest, earlier = hypotheses.latest, self._splits_found
        if not chain and is_unique and (split := best_split(board, latest, stop, earlier)):
            self.has_split = True
            self._splits_found += 1
            if split.cases[1:] or not (chain := search.readable([split.hypothesis])):
                refutation = Refutation(split.hypothesis.supposition)
                reasoner.apply([finding_of(reasoner.board, refutation)])
                argument = whole_argument(board, finding_of(board, refutation))
                return argument._replace(cases=split.cases)
        if not chain:
            return None
        reasoner.apply([chain.refutation])
        self._links.extend(chain.groundwork)
        self._chain = chain
        self._chains_found += 1
        return self.next_argument(board, stop)

    def _reach_placement(self, board: Board) -> bool:
        reasoner = self._reasoner
        while not (placements := reasoner.look(PLACING_TIER)):
            if not reasoner.advance(REMOVING_TIERS):
                return False
        proofs = (trace(reasoner, it, board) for it in placements[:_PLACEMENTS_COMPARED])
        self._links.extend(min(proofs, key=_difficulty))
        return True


def _difficulty(links: list[Link]) -> tuple[int, int]:
    deductions = [link.finding.deduction for link in links]
    return max(it.level.rank for it in deductions), sum(it.clauses for it in deductions)


def _argument_for(board: Board, link: Link) -> Argument | None:
    """The link, found again on the reader's board so that all it shows there is kept."""
    deduction, wanted = link.finding.deduction, wanted_claim(board, link)
    if deduction.placement:
        return Argument(deduction, Claim())
    if not wanted:
        return None
    again = (it for it in _found_again(board, link) if _covers(board, it.claim, wanted))
    fitting = [it for it in again if it.deduction.clauses <= deduction.clauses + 1]
    best = min(fitting, key=lambda it: it.deduction.clauses, default=Argument(deduction, wanted))
    return best._replace(claim=best.deduction.trimmed(board, best.claim))


def _found_again(board: Board, link: Link) -> Iterator[Argument]:
    if link.finding.origin:
        technique, unit = link.finding.origin
        for deduction in technique.find(board, unit):
            yield whole_argument(board, finding_of(board, deduction))


def _covers(board: Board, claim: Claim, wanted: Claim) -> bool:
    return set(claim.removed).issuperset(wanted.removed) and not any(
        fillings & board.live[cage] & ~claim.crossed.get(cage, 0)
        for cage, fillings in wanted.crossed.items()
    )
