"""A line holds each digit once, so its sum and its product are known before its digits are.

A *band* is one line, or two side by side. The cages cut it into *parts*. When all parts but one
or two have a settled total, the last must make up the rest.
"""

import math
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from kenken_tui.core.kenken.level import Level
from kenken_tui.core.kenken.tutor import phrases as say
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import (
    Argument,
    Deduction,
    Evidence,
    Focus,
    Removals,
    Scope,
    Technique,
)
from kenken_tui.core.kenken.tutor.techniques.cages import fillings_with
from kenken_tui.core.kenken.tutor.techniques.crossings import unsupported
from kenken_tui.core.text import listed

_MOST_TOTALS = 3
"""How many totals of an unsettled part a reader is asked to try."""


class Part(NamedTuple):
    """The empty cells that one cage has in a band, and what they can come to."""

    cage: int
    places: tuple[int, ...]
    totals: list[int]


class _Total(Technique):
    level, scope = Level.EXPERT, Scope.LINE
    widest_band: ClassVar[int]
    most_unsettled: ClassVar[int]

    def __init__(
        self, band: range, others: list[Part], part: Part, kept: int, removals: Removals
    ) -> None:
        self.band, self.others, self.part = band, others, part
        self.kept, self.removals = kept, removals

    @staticmethod
    @abstractmethod
    def measure(digits: Sequence[int]) -> int:
        """The total of some digits, or of some totals."""

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        size = board.layout.size
        bands = [range(unit, unit + 1)]
        if cls.widest_band > 1:
            starts = [start for start in (unit - 1, unit) if start % size != size - 1]
            bands += [range(start, start + 2) for start in starts]
        for band in bands:
            if all(board.lacking[line] for line in band):
                yield from cls._find_in(board, band)

    @classmethod
    def _find_in(cls, board: Board, band: range) -> Iterator[Deduction]:
        parts = cls._parts(board, band)
        unsettled = [part for part in parts if len(part.totals) > 1]
        whole = cls._whole(board, band)
        for part in unsettled:
            others = [other for other in parts if other is not part]
            if any(len(other.totals) > _MOST_TOTALS for other in others):
                continue
            rests = cls._possible_totals(others)
            kept = 0
            for total, fillings in board.table(part.cage).totals(part.places, cls.measure).items():
                if any(cls.measure((total, rest)) == whole for rest in rests):
                    kept |= fillings
            if removals := unsupported(board, part.cage, kept):
                yield cls(band, others, part, kept, removals)

    @classmethod
    def _parts(cls, board: Board, band: range) -> list[Part]:
        """The parts of the band, or none if too many are unsettled."""
        layout = board.layout
        places: dict[int, list[int]] = {}
        for line in band:
            for cell in layout.lines[line]:
                if not board.digits[cell]:
                    places.setdefault(layout.cage_of[cell], []).append(layout.place_of[cell])
        parts, unsettled = [], 0
        for cage, inside in places.items():
            if not (table := board.tables[cage]):
                return []
            live = board.live[cage]
            groups = table.totals(tuple(inside), cls.measure)
            totals = [total for total, fillings in groups.items() if fillings & live]
            unsettled += len(totals) > 1
            if unsettled > cls.most_unsettled:
                return []
            parts.append(Part(cage, tuple(inside), sorted(totals)))
        return parts

    @classmethod
    def _whole(cls, board: Board, band: range) -> int:
        """What the band's empty cells come to: the digits that its lines lack."""
        digits = range(1, board.layout.size + 1)
        return cls.measure([d for line in band for d in digits if board.lacking[line] >> d & 1])

    @classmethod
    def _possible_totals(cls, parts: Iterable[Part]) -> list[int]:
        totals = [cls.measure(())]
        for part in parts:
            totals = [cls.measure((total, more)) for total in totals for more in part.totals]
        return totals

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        board = evidence.board
        doomed = self.kept & fillings_with(board, self.part.cage, removed)
        facts = evidence.against_fillings(self.part.cage, doomed)
        for cage, places, totals in self.others:
            groups = board.table(cage).totals(places, self.measure)
            doomed = sum(fillings for total, fillings in groups.items() if total not in totals)
            facts += evidence.against_fillings(cage, doomed)
        cells = [cell for line in self.band for cell in board.layout.lines[line]]
        return facts + [(cell, board.digits[cell]) for cell in cells if board.digits[cell]]

    def focus(self, board: Board) -> Focus:
        return say.line_focus(board, *self.band)

    def _name(self, board: Board, part: Part, sign: str) -> str:
        """`cage d (3-)` if the part is a whole cage, or else `(1,2)+(1,3)`."""
        cells = board.layout.cages[part.cage]
        if len(part.places) == len(cells):
            return say.cage(board, part.cage)
        return sign.join(say.cell(board, cells[place]) for place in sorted(part.places))

    def _ending(self, board: Board, argument: Argument) -> str:
        cage = say.cage(board, self.part.cage)
        inside = [f for f in argument.premises if board.layout.cage_of[f[0]] == self.part.cage]
        lost = say.cannot_be(board, argument.removed)
        if reasons := say.because(board, inside):
            return say.first_to_fit(
                [f"As {reasons}, in {cage} {lost}.", f"Given its digits left, in {cage} {lost}."]
            )
        return f"Then in {cage}, {lost}."


class LineSum(_Total):
    name, widest_band, most_unsettled = "line sum", 2, 2
    sign, verb = "+", "add up to"

    @staticmethod
    def measure(digits: Sequence[int]) -> int:
        return sum(digits)

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        whole = self._whole(board, self.band)
        band = say.lines(board, self.band)
        sentences = [f"The empty cells of {band} must {self.verb} {whole}."]
        sentences += [self._total(board, part, part.totals, "is") for part in self.others]
        rests = self._possible_totals(self.others)
        needed = sorted({rest for used in rests if (rest := self._rest(whole, used))})
        sentences.append(f"So {self._total(board, self.part, needed, 'must be', capital=False)}")
        return say.packed([*sentences, self._ending(board, argument)])

    def _rest(self, whole: int, used: int) -> int:
        """What is left to make up, or 0 if nothing can."""
        return max(whole - used, 0)

    def _total(
        self, board: Board, part: Part, totals: list[int], verb: str, capital: bool = True
    ) -> str:
        name = self._name(board, part, self.sign)
        if name.startswith("cage"):
            verb = "gives" if verb == "is" else "must give"
        text = f"{name} {verb} {listed(totals, 'or')}."
        return say.capital(text) if capital else text


class LineProduct(LineSum):
    name, widest_band = "line product", 1
    sign, verb = "x", "multiply to"

    @staticmethod
    def measure(digits: Sequence[int]) -> int:
        return math.prod(digits)

    def _rest(self, whole: int, used: int) -> int:
        return 0 if whole % used else whole // used


class Parity(_Total):
    name, widest_band, most_unsettled = "parity", 2, 1

    @staticmethod
    def measure(digits: Sequence[int]) -> int:
        return sum(digits) % 2

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        kinds = ("even", "odd")
        whole = LineSum._whole(board, self.band)
        band = say.lines(board, self.band)
        sentences = [
            f"The empty cells of {band} must add up to {whole}, which is {kinds[whole % 2]}."
        ]
        for parity, kind in enumerate(kinds):
            names = [self._name(board, p, "+") for p in self.others if p.totals == [parity]]
            if names:
                each = "each give" if len(names) > 1 else "gives"
                sentences.append(f"{say.capital(listed(names))} {each} an {kind} sum.")
        kind = kinds[(whole + self._possible_totals(self.others)[0]) % 2]
        sentences.append(f"So {self._name(board, self.part, '+')} must be {kind}.")
        return say.packed([*sentences, self._ending(board, argument)])
