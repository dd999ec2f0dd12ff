"""Line fit: the cages of one house must share out its digits.

A cage's *share* is the set of digits that it puts in the house's empty cells.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import ClassVar, NamedTuple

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
from kenken_tui.core.kenken.tutor.tables import Table
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import cage_outcome, outcome, sets_left
from kenken_tui.core.kenken.tutor.wording.reasons import MOST_SETS
from kenken_tui.core.level import Level
from kenken_tui.core.text import listed

_MOST_SHARES = 4
"""Of each cage that the argument rests on, and of those cages together."""


class Sharer(NamedTuple):
    """The empty cells that one cage has in a house, and the shares that they may take."""

    cage: int
    places: tuple[int, ...]
    shares: Mapping[int, int]
    """Each with its fillings."""

    def having(self, digits: int, held: int) -> "Sharer":
        """With only the shares that have just `held` of these digits."""
        shares = {share: it for share, it in self.shares.items() if share & digits == held}
        return self._replace(shares=shares)

    def clashing(self, unions: Iterable[int]) -> "Sharer | None":
        """With only the shares that have a digit of each of these, if there are any."""
        shares: Iterable[int] = self.shares
        for union in unions:
            if not (shares := [share for share in shares if share & union]):
                return None
        return self._replace(shares={share: self.shares[share] for share in shares})

    def on(self, board: Board) -> "Sharer":
        """With only the shares that are still live."""
        live = board.live[self.cage]
        return self._replace(shares={share: it for share, it in self.shares.items() if it & live})

    def cells(self, board: Board) -> list[int]:
        return [board.layout.cages[self.cage][place] for place in self.places]

    def is_whole(self, board: Board) -> bool:
        return len(self.places) == len(board.layout.cages[self.cage])

    def name(self, board: Board, word: str = "and") -> str:
        if self.is_whole(board):
            return say.cage(board, self.cage)
        return say.cells(board, self.cells(board), word)

    def ways(self, board: Board) -> str:
        sets = sorted(map(members, self.shares))
        return say.ways(board, self.cage, sets) if self.is_whole(board) else say.shares(board, sets)

    def claim(self, board: Board) -> str:
        """`cage a (6x) is 1x6 or 2x3`, `(1,1) and (1,2) hold {1,6}`."""
        verb = "is" if self.is_whole(board) or len(self.places) == 1 else "hold"
        return f"{self.name(board)} {verb} {self.ways(board)}"


def _sharers_of(board: Board, house: int) -> list[Sharer]:
    layout, places_by_cage = board.layout, dict[int, list[int]]()
    for cell in layout.houses[house]:
        if not board.digits[cell]:
            places_by_cage.setdefault(layout.cage_of[cell], []).append(layout.place_of[cell])
    return [
        Sharer(cage, tuple(places), _shares(table, tuple(places), board.live[cage]))
        for cage, places in places_by_cage.items()
        if (table := board.tables[cage])
    ]


def _unions_of(sharers: Iterable[Sharer]) -> set[int]:
    """The digits that these cages can take between them."""
    unions = {0}
    for sharer in sharers:
        unions = {union | share for union in unions for share in sharer.shares if not union & share}
    return unions


@lru_cache(maxsize=1 << 12)
def _shares(table: Table, places: tuple[int, ...], live: int) -> Mapping[int, int]:
    groups = table.sets_in(places).items()
    return {bits_of(digits): fillings for digits, fillings in groups if fillings & live}


class LineFit(Technique):
    """Whichever shares some cages take, they clash with a share of another, which must go."""

    name, level = "line fit", Level.FIENDISH
    nudge = "how can its cages share out its digits?"
    most_cages: ClassVar[int] = 3
    """How many cages, besides the one that loses a share, the argument may rest on."""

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
        yield from cls.among(board, unit, cls.most_cages)
        yield from NoHome.among(board, unit, cls.most_cages)

    @classmethod
    def among(cls, board: Board, house: int, most: int) -> Iterator[Deduction]:
        """Those that rest on up to `most` cages. Some only cross out sets, and some not even."""
        sharers = _sharers_of(board, house)
        few = [it for it in sharers if len(it.shares) <= _MOST_SHARES]
        gone = dict.fromkeys((it.cage for it in sharers), frozenset[int]())
        for count in range(1, min(most, len(sharers) - 1) + 1):
            for givers in combinations(few, count):
                if not 0 < len(unions := _unions_of(givers)) <= _MOST_SHARES:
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
        if givers[1:] and (unions := _unions_of(givers)):
            yield f"Together they use {say.shares(board, sorted(map(members, unions)))}."
        each = "that" if len(_unions_of(givers)) == 1 else "each of those"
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
        sharers, cage_of = _sharers_of(board, house), board.layout.cage_of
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
        if board.cells_with_any(cells, 1 << self.digit):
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
