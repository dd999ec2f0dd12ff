"""A line holds each digit once, so its sum and its product are known before its digits are.

A *band* is some lines side by side. The cages cut its empty cells into *parts*. When enough is
known of the totals of all parts but one, the last must make up the rest. `find` has the reach that
levels allow: two lines, and one or two unsettled parts. Hints look further, in `wide_bands`.
"""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import (
    Claim,
    Deduction,
    Evidence,
    Focus,
    Scope,
    Technique,
)
from kenken_tui.core.kenken.tutor.techniques.parts import (
    BandPart,
    Cut,
    narrow_bands,
    places_by_cage,
)
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.ledger import cells_named
from kenken_tui.core.kenken.tutor.wording.outcomes import lone_digits
from kenken_tui.core.level import Level

_MOST_TOTALS = 3
"""How many totals of an unsettled part a reader is asked to try."""


class Total(Technique):
    level, scope = Level.EXPERT, Scope.GRID
    widest: ClassVar[int] = 2
    most_unsettled: ClassVar[int]

    def __init__(self, board: Board, band: range, others: list[BandPart], part: BandPart) -> None:
        self.band, self.others, self.part = band, others, part
        self.lacking = [digit for line in band for digit in members(board.lacking[line])]
        groups = board.table(part.cage).totals(part.places, self.measure)
        self._kept = sum(groups[total] for total in self.possible(list(groups)))
        self.removals = board.unsupported(part.cage, board.live[part.cage] & self._kept)

    @staticmethod
    @abstractmethod
    def measure(numbers: Sequence[int]) -> int:
        """The total of some digits, or of some totals."""

    def possible(self, totals: list[int]) -> list[int]:
        """Those totals of the last part that give the band its own."""
        whole, rests = self.measure(self.lacking), self.together(self.others)
        return [it for it in totals if any(self.measure((it, rest)) == whole for rest in rests)]

    def together(self, parts: Sequence[BandPart]) -> set[int]:
        """What these parts can come to between them."""
        totals = {self.measure(())}
        for part in parts:
            totals = {self.measure((old, new)) for old in totals for new in part.totals}
        return totals

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if not board.layout.variant.has_usual_values:
            return
        for band, cut in narrow_bands(board.layout, tuple(board.digits)):
            if len(band) <= cls.widest and cls._is_within_reach(board, cut):
                yield from cls._find_in(board, band)

    @classmethod
    def _is_within_reach(cls, board: Board, cut: Cut) -> bool:
        """Whether each cage has a table, and few enough of the parts are unsettled."""
        spare, measure = cls.most_unsettled, cls.measure
        for cage, places in cut:
            if not (table := board.tables[cage]):
                return False
            live = board.live[cage]
            for fillings in table.totals(places, measure).values():
                if fillings & live:
                    spare -= fillings & live != live
                    break
            if spare < 0:
                return False
        return True

    @classmethod
    def _find_in(cls, board: Board, band: range) -> Iterator[Deduction]:
        parts = []
        for cage, places in places_by_cage(board, band).items():
            groups = board.table(cage).totals(tuple(places), cls.measure)
            totals = [total for total, fillings in groups.items() if fillings & board.live[cage]]
            parts.append(BandPart(cage, tuple(places), sorted(totals)))
        for part in parts:
            if len(part.totals) > 1:
                others = [other for other in parts if other is not part]
                if all(len(it.totals) <= _MOST_TOTALS for it in others):
                    found = cls(board, band, others, part)
                    if found.removals:
                        yield found

    def kept(self, board: Board) -> Mapping[int, int]:
        return {self.part.cage: self._kept}

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        board = evidence.board
        doomed = self._kept & board.fillings_with(self.part.cage, removed)
        facts = evidence.against_fillings(self.part.cage, doomed)
        for cage, places, totals in self.others:
            if table := board.tables[cage]:
                groups = table.totals(places, self.measure)
                doomed = sum(fillings for total, fillings in groups.items() if total not in totals)
                facts += evidence.against_fillings(cage, doomed)
        cells = [cell for line in self.band for cell in board.layout.houses[line]]
        return facts + [(cell, board.digits[cell]) for cell in cells if board.digits[cell]]

    def gist(self, board: Board, claim: Claim) -> Claim:
        cells = cells_named(board, self.part)
        direct = [fact for fact in claim.removed if fact[0] in cells]
        return Claim(direct) if lone_digits(board, direct) else claim

    @property
    def burden(self) -> int:
        return 3 + len(self.others) // 2 + sum(min(len(it.totals), 3) - 1 for it in self.others)

    def focus(self, board: Board) -> Focus:
        return say.house_focus(board, *self.band)._replace(name=say.band(board, self.band))
