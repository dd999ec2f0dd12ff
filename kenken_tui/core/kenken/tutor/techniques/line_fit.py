"""Line fit: the cages of one house must share out its digits.

A cage's *share* is the set of digits that it puts in the house's empty cells. An argument rests on
some cages, the *givers*, and takes shares from another, the *loser*. A *union* is the digits that
the givers can take between them.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import combinations, groupby
from operator import and_, or_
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
from kenken_tui.core.kenken.tutor.reasons import (
    MOST_SETS,
    Reasons,
    groups_in,
)
from kenken_tui.core.kenken.tutor.tables import Table
from kenken_tui.core.kenken.tutor.techniques.cages import CageFit
from kenken_tui.core.kenken.tutor.wording.statements import Say, Statement
from kenken_tui.core.language import translatable
from kenken_tui.core.level import Level

_MOST_SHARES = 4
"""Of each cage that the argument rests on, and of those cages together."""
_MOST_CASES = 3
"""If there are more cases than this, the last ones are told as one."""


class Sharer(NamedTuple):
    """The empty cells that one cage has in a house, and the shares that they may take."""

    cage: int
    places: tuple[int, ...]
    shares: Mapping[int, int]
    """Each share, and the fillings that have it. Both are bits."""

    def having(self, digits: int, held: int) -> "Sharer":
        """With only the shares that have, of these `digits`, those in `held` and no others."""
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

    def need(self, house: int, used: int) -> Statement:
        """What it cannot do without, when every share has one of the `used` digits."""
        if not self.shares:
            return Say.THEN_REPEATS(any_cage=[self.cage], house=house)
        if (sure := reduce(and_, self.shares)) & used:
            return Say.BUT_NEEDS_ALL(cage=self.cage, all_digits=sure, house=house)
        return Say.BUT_NEEDS_ONE(
            cage=self.cage, digits=reduce(or_, self.shares) & used, house=house
        )

    def against_marks(self, board: Board, reasons: Reasons) -> Iterator[Statement]:
        """Why its cells cannot be the digits that are marked there, and that no share has."""
        if self.is_whole(board):
            return
        for cell in self.cells(board):
            unused = board.candidates[cell] & ~reduce(or_, self.shares, 0)
            if tried := unused & reasons.marks(cell):
                yield from CageFit(self.cage).against(board, reasons, cell, tried, -1)

    def statement(self, board: Board, having: int = 0) -> Statement:
        """Says what its shares are. With `having`, says that they are those with that digit."""
        cage, cells, sets = self.cage, self.cells(board), sorted(map(members, self.shares))
        if self.is_whole(board):
            return (
                Say.WOULD_BE(cage=cage, ways=sets, digits=1 << having)
                if having
                else Say.WAYS(cage=cage, ways=sets)
            )
        return (Say.HOLD_WITH if having else Say.HOLD)(
            cage=cage, cells=cells, groups=sets, digit=having
        )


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


def _clashing_digits(shares: Iterable[int], unions: Collection[int]) -> list[int]:
    """Small groups of digits that each clash with all the unions. Every share has one of them."""
    groups: list[int] = []
    for share in shares:
        if not any(share & group == group for group in groups):
            digits = members(share)
            subsets = (bits_of(it) for n in range(1, len(digits)) for it in combinations(digits, n))
            groups.append(
                next((it for it in subsets if all(it & union for union in unions)), share)
            )
    return groups


def _clash(house: int, givers: list[Sharer], used: int) -> Iterator[Statement]:
    """Why the givers cannot do without these digits of the house, one cage after another."""
    left = {it.cage: [share for share in it.shares if not share & used] for it in givers}
    if stuck := next((it for it in givers if not left[it.cage]), None):
        yield stuck.need(house, used)
        return
    for cage, shares in left.items():
        others = [it for it in givers if it.cage != cage]
        sure = reduce(and_, shares)
        if sure and all((used | sure) & union for union in _unions_of(others)):
            yield Say.THEN_PUTS(cage=cage, all_digits=sure, house=house)
            yield from _clash(house, others, used | sure)
            return
    yield Say.THEN_REPEATS(any_cage=list(left), house=house)


class LineFit(Technique):
    """Whichever shares some cages take, they clash with a share of another, which must go."""

    name, level = "line fit", Level.FIENDISH
    nudge = translatable("How can the cages there fit together without a repeat?")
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
        yield from LineFitForDigit.among(board, unit, cls.most_cages)

    @classmethod
    def among(cls, board: Board, house: int, most: int) -> Iterator[Deduction]:
        """The deductions with up to `most` givers. Some rule out only sets, or only fillings."""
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

    def listed_cages(self, board: Board) -> Iterable[int]:
        return [giver.cage for giver in self.givers if giver.is_whole(board)]

    @property
    def clauses(self) -> int:
        return 1 + len(self.givers) + sum(len(it.shares) for it in [*self.givers, self.loser]) // 2

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        givers, loser = [giver.on(board) for giver in self.givers], self.loser.on(board)
        for giver in givers:
            yield from giver.against_marks(board, Reasons(board, claim))
            yield giver.statement(board)
        groups = _clashing_digits(loser.shares, _unions_of(givers))
        clashes = [list(_clash(self.house, givers, digits)) for digits in groups]
        if len(groups) > _MOST_CASES:
            any_clash = [Say.THEN_REPEATS(any_cage=[it.cage for it in givers], house=self.house)]
            clashes[_MOST_CASES - 1 :] = [any_clash] * (len(groups) - _MOST_CASES + 1)
        for clash, alike in groupby(zip(clashes, groups, strict=True), key=lambda it: it[0]):
            yield self._suppose(board, [members(digits) for _, digits in alike])
            yield from clash
        yield from self._result(board, claim)

    def focus(self, board: Board) -> Focus:
        return Focus.on(board, self.house, digits=reduce(or_, self.loser.shares))

    def _unlisted(self, board: Board, giver: Sharer) -> int:
        return ~sum(giver.shares.values())

    def _suppose(
        self, board: Board, groups: Sequence[Sequence[int]], lacking: int = 0
    ) -> Statement:
        cell, *others = self.loser.cells(board)
        if others:
            return (Say.SUPPOSE_PUTS_WITHOUT if lacking else Say.SUPPOSE_PUTS)(
                cage=self.loser.cage, groups=groups, house=self.house, digit=lacking
            )
        return Say.SUPPOSE_DIGIT(cell=cell, digits=bits_of(digit for (digit,) in groups))

    def _result(self, board: Board, claim: Claim) -> Iterator[Statement]:
        cage, cells = self.loser.cage, self.loser.cells(board)
        return Reasons(board, claim).narrowed(cage, self._kept, cells, claim.removed)


class LineFitForDigit(LineFit):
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

    def listed_cages(self, board: Board) -> Iterable[int]:
        return ()

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        house, digit, bit = self.house, self.digit, 1 << self.digit
        givers = [it for giver in self.givers if (it := giver.on(board)).shares]
        loser, cages = self.loser.on(board), [giver.cage for giver in givers]
        homes = [cell for cell, _ in board.cells_with_any(loser.cells(board), bit)]
        yield Say.COMES_FROM(
            house=house,
            digit=digit,
            any_cage=sorted(cages + [loser.cage] * bool(homes or not cages)),
        )
        yield from (giver.statement(board, having=digit) for giver in givers)
        others = groups_in(
            board, loser.cage, loser.cells(board), board.live[loser.cage] & self._kept
        )
        is_left_to_loser = homes and all(digit in it for it in others)
        if givers and loser.shares:
            if is_left_to_loser and loser.places[1:] and len(loser.shares) <= MOST_SETS:
                yield Say.HOLD_WITHOUT(
                    cage=loser.cage,
                    cells=loser.cells(board),
                    groups=sorted(map(members, loser.shares)),
                    digit=digit,
                )
            groups = _clashing_digits(loser.shares, [share for it in givers for share in it.shares])
            yield self._suppose(board, sorted(map(members, groups)), digit if homes else 0)
            yield Say.THEN_GIVER_REPEATS(any_cage=cages, house=house, digit=digit)
        if is_left_to_loser:
            yield Say.GOES_IN_CELL(house=house, digit=digit, any_cell=homes)
        yield from self._result(board, claim)

    def focus(self, board: Board) -> Focus:
        return Focus.on(board, self.house, digits=1 << self.digit)

    def _unlisted(self, board: Board, giver: Sharer) -> int:
        holding = board.table(giver.cage).holding(giver.places)[self.digit]
        return holding & super()._unlisted(board, giver)
