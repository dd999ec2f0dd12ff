"""A line holds each digit once, so its sum and its product are known before its digits are.

A *band* is one line, or two side by side. The cages cut its empty cells into *parts*. When all
parts but one or two have a settled total, the last must make up the rest.
"""

import math
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import ClassVar, NamedTuple

from kenken_tui.core.kenken.level import Level
from kenken_tui.core.kenken.tutor import phrases as say
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import (
    Argument,
    Deduction,
    Evidence,
    Focus,
    Scope,
    Technique,
)
from kenken_tui.core.kenken.tutor.reasons import because, outcome
from kenken_tui.core.text import listed

_MOST_TOTALS = 3
"""How many totals of an unsettled part a reader is asked to try."""


class Part(NamedTuple):
    """The empty cells that one cage has in a band, and what they can come to."""

    cage: int
    places: tuple[int, ...]
    totals: list[int]


class _Total(Technique):
    level, scope = Level.EXPERT, Scope.GRID
    widest: ClassVar[int] = 2
    most_unsettled: ClassVar[int]
    sign: ClassVar[str] = "+"

    def __init__(self, board: Board, band: range, others: list[Part], part: Part) -> None:
        self.band, self.others, self.part = band, others, part
        self.removals = board.unsupported(part.cage, board.live[part.cage] & self._kept(board))

    @staticmethod
    @abstractmethod
    def measure(numbers: Sequence[int]) -> int:
        """The total of some digits, or of some totals."""

    @abstractmethod
    def reckoning(self, board: Board) -> Iterator[str]:
        """Sentences that lead to the total of the last part."""

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        size = board.layout.size
        for width in range(1, cls.widest + 1):
            for start in range(2 * size):
                band = range(start, start + width)
                if start % size + width <= size and all(board.lacking[line] for line in band):
                    yield from cls._find_in(board, band)

    @classmethod
    def _find_in(cls, board: Board, band: range) -> Iterator[Deduction]:
        parts = cls._parts(board, band)
        for part in parts:
            others = [other for other in parts if other is not part]
            if len(part.totals) > 1 and all(len(it.totals) <= _MOST_TOTALS for it in others):
                found = cls(board, band, others, part)
                if found.removals:
                    yield found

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
            groups = table.totals(tuple(inside), cls.measure)
            totals = [total for total, fillings in groups.items() if fillings & board.live[cage]]
            unsettled += len(totals) > 1
            if unsettled > cls.most_unsettled:
                return []
            parts.append(Part(cage, tuple(inside), sorted(totals)))
        return parts

    def _lacking(self, board: Board) -> list[int]:
        return [digit for line in self.band for digit in members(board.lacking[line])]

    def _others_together(self) -> list[int]:
        return [self.measure(totals) for totals in product(*(it.totals for it in self.others))]

    def _kept(self, board: Board) -> int:
        """The fillings of the last part's cage that give the band its total."""
        whole, rests = self.measure(self._lacking(board)), self._others_together()
        groups = board.table(self.part.cage).totals(self.part.places, self.measure)
        return sum(
            fillings
            for total, fillings in groups.items()
            if any(self.measure((total, rest)) == whole for rest in rests)
        )

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        board = evidence.board
        doomed = self._kept(board) & board.fillings_with(self.part.cage, removed)
        facts = evidence.against_fillings(self.part.cage, doomed)
        for cage, places, totals in self.others:
            groups = board.table(cage).totals(places, self.measure)
            doomed = sum(fillings for total, fillings in groups.items() if total not in totals)
            facts += evidence.against_fillings(cage, doomed)
        cells = self.focus(board).cells
        return facts + [(cell, board.digits[cell]) for cell in cells if board.digits[cell]]

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        cage = self.part.cage
        reasons = because(board, [f for f in argument.premises if f[0] in board.layout.cages[cage]])
        result = outcome(board, argument.removed)
        places = {board.layout.place_of[cell] for cell, _ in argument.removed}
        plain = self._is_whole_cage(board, self.part) or len(places.union(self.part.places)) == 1
        if not plain:
            result = f"in {say.cage(board, cage)}, {result}"
        sentences = [*self.reckoning(board), *[f"also, {reasons}."] * bool(reasons)]
        sentences.append(f"then {result}.")
        return say.packed(sentences)

    def focus(self, board: Board) -> Focus:
        return say.line_focus(board, *self.band)

    def _is_whole_cage(self, board: Board, part: Part) -> bool:
        return len(part.places) == len(board.layout.cages[part.cage])

    def _name(self, board: Board, part: Part) -> str:
        """`cage d (3-)` if the part is a whole cage, or else `(1,2)+(1,3)`."""
        if self._is_whole_cage(board, part):
            return say.cage(board, part.cage)
        cells = board.layout.cages[part.cage]
        return self.sign.join(say.cell(board, cells[place]) for place in sorted(part.places))


class LineSum(_Total):
    name, most_unsettled = "line sum", 2
    nudge = "what must the digits there add up to?"
    verb: ClassVar[tuple[str, str]] = ("adds up to", "add up to")

    @staticmethod
    def measure(numbers: Sequence[int]) -> int:
        return sum(numbers)

    @staticmethod
    def rest(whole: int, used: int) -> int:
        """What is left to make up, or 0 if nothing can."""
        return max(whole - used, 0)

    def reckoning(self, board: Board) -> Iterator[str]:
        comes_to, come_to = self.verb
        full = self.measure([*range(1, board.layout.size + 1)] * len(self.band))
        whole = self.measure(self._lacking(board))
        rest = f", so the empty cells there {come_to} {whole}" * (whole != full)
        yield f"{say.lines(board, self.band)} must {come_to} {full}{rest}."
        for part in self.others:
            name, totals = self._name(board, part), listed(part.totals, "or")
            if self._is_whole_cage(board, part):
                yield f"{name} {comes_to} {totals}."
            else:
                yield f"in {say.cage(board, part.cage)}, {name} is {totals}."
        needed = sorted({self.rest(whole, used) for used in self._others_together()} - {0})
        verb = come_to if self._is_whole_cage(board, self.part) else "be"
        claim = f"must {verb} {listed(needed, 'or')}" if needed else "cannot make up the rest"
        yield f"so {self._name(board, self.part)} {claim}."


class LineProduct(LineSum):
    name, widest = "line product", 1
    nudge = "what must the digits there multiply to?"
    sign, verb = "x", ("multiplies to", "multiply to")

    @staticmethod
    def measure(numbers: Sequence[int]) -> int:
        return math.prod(numbers)

    @staticmethod
    def rest(whole: int, used: int) -> int:
        return 0 if whole % used else whole // used


class Parity(_Total):
    name, most_unsettled = "parity", 1
    nudge = "which sums there are odd, and which even?"

    @staticmethod
    def measure(numbers: Sequence[int]) -> int:
        return sum(numbers) % 2

    def reckoning(self, board: Board) -> Iterator[str]:
        kinds = ("even", "odd")
        whole = sum(self._lacking(board))
        band = say.lines(board, self.band)
        yield f"the empty cells of {band} must add up to {whole}, which is {kinds[whole % 2]}."
        for parity, kind in enumerate(kinds):
            if names := [self._name(board, it) for it in self.others if it.totals == [parity]]:
                yield f"the sum is always {kind} for {listed(names)}."
        kind = kinds[(whole + self._others_together()[0]) % 2]
        yield f"so it must be {kind} for {self._name(board, self.part)}."
