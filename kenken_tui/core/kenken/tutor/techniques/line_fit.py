"""Line fit: the cages of one house must share out its digits."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import (
    Claim,
    Deduction,
    Evidence,
    Focus,
    Technique,
)
from kenken_tui.core.kenken.tutor.layout import Layout
from kenken_tui.core.kenken.tutor.techniques.shares import Sharer, sharers_of, unions_of
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import cage_outcome, outcome, sets_left
from kenken_tui.core.kenken.tutor.wording.reasons import MOST_SETS
from kenken_tui.core.level import Level
from kenken_tui.core.text import listed

_MOST_SHARES = 4
"""Of each cage that the argument rests on, and of those cages together."""
_MOST_CAGES = 3


class LineFit(Technique):
    """Whichever shares some cages take, they clash with a share of another, which must go."""

    name, level = "line fit", Level.FIENDISH
    nudge = "how can its cages share out its digits?"

    def __init__(self, board: Board, house: int, givers: list[Sharer], loser: Sharer) -> None:
        """Each sharer has just the shares that the argument is about."""
        self.house, self.givers, self.loser = house, givers, loser
        self._kept = ~sum(loser.shares.values())
        self.removals = board.unsupported(loser.cage, board.live[loser.cage] & self._kept)

    @classmethod
    def units(cls, layout: Layout, changed: int) -> Sequence[int]:
        """The houses that meet a cage that has changed."""
        cells = (
            cell for cage in members(changed >> len(layout.houses)) for cell in layout.cages[cage]
        )
        return sorted({house for cell in cells for house in layout.houses_of[cell]})

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        yield from cls.among(board, unit, _MOST_CAGES)
        yield from NoHome.among(board, unit, _MOST_CAGES)

    @classmethod
    def among(cls, board: Board, house: int, most: int) -> Iterator[Deduction]:
        """Those that rest on up to `most` cages. Some only cross out sets, and some not even."""
        sharers = sharers_of(board, house)
        few = [it for it in sharers if len(it.shares) <= _MOST_SHARES]
        gone = dict.fromkeys((it.cage for it in sharers), frozenset[int]())
        for count in range(1, min(most, len(sharers) - 1) + 1):
            for givers in combinations(few, count):
                if not 0 < len(unions := unions_of(givers)) <= _MOST_SHARES:
                    continue
                for other in sharers:
                    loser = None if other in givers else other.clashing(unions)
                    if loser and not gone[other.cage].issuperset(loser.shares):
                        gone[other.cage] = gone[other.cage].union(loser.shares)
                        yield cls(board, house, list(givers), loser)

    def kept(self, board: Board) -> Mapping[int, int]:
        return {self.loser.cage: self._kept}

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        cage = self.loser.cage
        failing = self._kept & evidence.board.fillings_with(cage, removed)
        facts = evidence.against_fillings(cage, failing)
        for giver in self.givers:
            facts += evidence.against_fillings(giver.cage, self._unlisted(evidence.board, giver))
        return facts

    def listed(self, board: Board) -> Iterable[int]:
        return [giver.cage for giver in self.givers if giver.is_whole(board)]

    @property
    def clauses(self) -> int:
        return 1 + len(self.givers) + sum(len(it.shares) for it in [*self.givers, self.loser]) // 2

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        givers = [giver.on(board) for giver in self.givers]
        clauses = [it.claim(board) for it in givers]
        yield f"In {say.house(board, self.house)}, {say.clause_list(clauses)}."
        if givers[1:] and (unions := unions_of(givers)):
            yield f"Together they use {say.shares(board, sorted(map(members, unions)))}."
        each = "that" if len(unions_of(givers)) == 1 else "each of those"
        yield from self._result(board, claim, f"would share a digit with {each}")

    def focus(self, board: Board) -> Focus:
        digits = bits_of(it for share in self.loser.shares for it in members(share))
        return say.house_focus(board, self.house)._replace(digits=digits)

    def _unlisted(self, board: Board, giver: Sharer) -> int:
        return ~sum(giver.shares.values())

    def _result(self, board: Board, claim: Claim, clash: str) -> Iterator[str]:
        loser = self.loser.on(board)
        if 0 < len(loser.shares) <= MOST_SETS:
            yield f"{loser.ways(board)} in {loser.name(board)} {clash}."
        else:
            yield f"{len(loser.shares)} of the ways to fill {loser.name(board)} {clash}."
        inside = loser.cells(board)
        is_direct = len(inside) == 1 and {cell for cell, _ in claim.removed} == {*inside}
        if not is_direct and (sets := sets_left(board, loser.cage, self._kept)):
            yield f"So {sets}."
            if claim.removed:
                yield f"Then {cage_outcome(board, loser.cage, self._kept, claim.removed)}."
        elif claim.removed:
            purpose = "" if is_direct else f"to make {say.cage(board, loser.cage)}, "
            yield f"So {purpose}{outcome(board, claim.removed)}."


class NoHome(LineFit):
    """A share without some digit clashes with every share that could bring it to the house."""

    def __init__(
        self, board: Board, house: int, givers: list[Sharer], loser: Sharer, digit: int
    ) -> None:
        super().__init__(board, house, givers, loser)
        self.digit = digit

    @classmethod
    def among(cls, board: Board, house: int, most: int) -> Iterator[Deduction]:
        sharers, cage_of = sharers_of(board, house), board.layout.cage_of
        for digit in members(board.lacking[house]):
            bit = 1 << digit
            homes = {cage_of[it] for it in board.layout.houses[house] if board.candidates[it] & bit}
            if len(homes) > most + 1 or not all(board.tables[cage] for cage in homes):
                continue
            holders = [it.having(bit, bit) for it in sharers if it.cage in homes]
            for other in sharers:
                givers = [it for it in holders if it.cage != other.cage]
                bringing = {share for it in givers for share in it.shares}
                is_few = bit not in bringing and 0 < len(bringing) <= _MOST_SHARES
                if is_few and (loser := other.having(bit, 0).clashing(bringing)):
                    yield cls(board, house, givers, loser, digit)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        layout, cages = evidence.board.layout, [it.cage for it in [*self.givers, self.loser]]
        rest = [cell for cell in layout.houses[self.house] if layout.cage_of[cell] not in cages]
        return super().premises(evidence, removed) + [(cell, self.digit) for cell in rest]

    def listed(self, board: Board) -> Iterable[int]:
        return ()

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        givers = [it for giver in self.givers if (it := giver.on(board)).shares]
        if not givers:
            house, source = say.house(board, self.house), self.loser.name(board, "or")
            yield f"{house} can get its {say.digit(board, self.digit)} only from {source}."
            yield from self._result(board, claim, "would leave it out")
            return
        sources = listed([f"{it.ways(board)} in {it.name(board)}" for it in givers], "or")
        cells = self.loser.cells(board)
        yield f"{say.house(board, self.house)} needs {say.a_digit(board, self.digit)}."
        if board.holders(cells, 1 << self.digit):
            yield f"If it is not in {self.loser.name(board, 'or')}, it must come from {sources}."
        else:
            yield f"It must come from {sources}."
        each = "that" if sum(len(it.shares) for it in givers) == 1 else "each of those"
        yield from self._result(board, claim, f"would share a digit with {each}")

    def focus(self, board: Board) -> Focus:
        return say.house_focus(board, self.house)._replace(digits=1 << self.digit)

    def _unlisted(self, board: Board, giver: Sharer) -> int:
        holding = board.table(giver.cage).holding(giver.places)[self.digit]
        return holding & super()._unlisted(board, giver)
