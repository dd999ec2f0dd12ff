"""Pairs, triples and X-wings: N cells, digits or lines that have only N options between them."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import ClassVar

from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import (
    Claim,
    Deduction,
    Evidence,
    Focus,
    Removals,
    Scope,
    Technique,
)
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import outcome
from kenken_tui.core.level import Level


def _closed_groups(options: dict[int, int], count: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each group of `count` keys that has just `count` options in all, and those options."""
    few = [key for key, bits in options.items() if 0 < bits.bit_count() <= count]
    for group in combinations(few, count):
        union = 0
        for key in group:
            union |= options[key]
        if union.bit_count() == count:
            yield group, union


def _homes(board: Board, house: int, most: int) -> dict[int, int]:
    """The digits that at most 2 or 3 cells of the house can take, with the positions of those."""
    along = [board.candidates[cell] for cell in board.layout.houses[house]]
    once = twice = thrice = more = 0
    for candidates in along:
        more |= thrice & candidates
        thrice |= twice & candidates
        twice |= once & candidates
        once |= candidates
    if not (scarce := once & ~(thrice if most == 2 else more)):
        return {}
    homes = dict.fromkeys(members(scarce), 0)
    for position, candidates in enumerate(along):
        if candidates & scarce:
            for digit in members(candidates & scarce):
                homes[digit] |= 1 << position
    return homes


class _Subset(Technique):
    """Some cells of a house hold some digits, in one order or another."""

    scope = Scope.HOUSE
    count: ClassVar[int]

    def __init__(self, house: int, cells: tuple[int, ...], digits: int, removals: Removals) -> None:
        self.house, self.cells, self.digits, self.removals = house, cells, digits, removals

    def focus(self, board: Board) -> Focus:
        return say.house_focus(board, self.house)._replace(digits=self.digits)


class NakedPair(_Subset):
    """Two cells of a house share the same two candidates, so the rest of the house loses both."""

    name, level, count = "naked pair", Level.HARD, 2
    nudge = "two of its cells share the same two digits."

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if board.lacking[unit].bit_count() > cls.count:
            options = {cell: board.candidates[cell] for cell in board.layout.houses[unit]}
            for cells, digits in _closed_groups(options, cls.count):
                if removals := board.cells_with_any((c for c in options if c not in cells), digits):
                    yield cls(unit, cells, digits, removals)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        others = members(evidence.board.layout.every_digit & ~self.digits)
        return [(cell, digit) for cell in self.cells for digit in others]

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        house = say.house(board, self.house)
        yield (
            f"{say.cells(board, self.cells)} can only be {say.digits(board, self.digits)}, "
            f"so between them they use up those digits in {house}."
        )
        yield f"Then {outcome(board, claim.removed, rest=f'the rest of {house}')}."


class NakedTriple(NakedPair):
    name, level, count = "naked triple", Level.EXPERT, 3
    nudge = "three of its cells share three digits."


class HiddenPair(_Subset):
    """Two digits fit only the same two cells of a house, so those cells can be nothing else."""

    name, level, count = "hidden pair", Level.HARD, 2
    nudge = "two of its digits fit only the same two cells."

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if board.lacking[unit].bit_count() > cls.count:
            for group, positions in _closed_groups(_homes(board, unit, cls.count), cls.count):
                cells = tuple(board.layout.houses[unit][index] for index in members(positions))
                if removals := board.cells_with_any(cells, ~bits_of(group)):
                    yield cls(unit, cells, bits_of(group), removals)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        others = [c for c in evidence.board.layout.houses[self.house] if c not in self.cells]
        return [(cell, digit) for cell in others for digit in members(self.digits)]

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        house, digits = say.house(board, self.house), say.digits(board, self.digits, "and")
        cells = say.cells(board, self.cells)
        yield f"{house} can take {digits} only in {cells}, so they fill those cells."
        yield f"Then {outcome(board, claim.removed, named=self.digits)}."


class HiddenTriple(HiddenPair):
    name, level, count = "hidden triple", Level.EXPERT, 3
    nudge = "three of its digits fit only three cells."


class XWing(Technique):
    """Two rows can take a digit only in the same two columns, or the other way about."""

    name, level, scope = "x-wing", Level.EXPERT, Scope.GRID
    nudge = "one digit fits in just the same two places along both."

    def __init__(
        self, digit: int, lines: tuple[int, ...], crossing: tuple[int, ...], removals: Removals
    ) -> None:
        self.digit, self.lines, self.crossing, self.removals = digit, lines, crossing, removals

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        layout, size = board.layout, board.layout.size
        for first, across in ((0, size), (size, 0)):
            parallel = range(first, first + size)
            by_digit: dict[int, dict[int, int]] = {}
            for line in parallel:
                for digit, positions in _homes(board, line, 2).items():
                    by_digit.setdefault(digit, {})[line] = positions
            for digit, options in sorted(by_digit.items()):
                for lines, positions in _closed_groups(options, 2):
                    crossing = members(positions << across)
                    others = [
                        layout.houses[line][position]
                        for line in parallel
                        if line not in lines
                        for position in members(positions)
                    ]
                    if removals := board.cells_with_any(others, 1 << digit):
                        yield cls(digit, lines, crossing, removals)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        layout = evidence.board.layout
        cells = [cell for line in self.lines for cell in layout.houses[line]]
        return [
            (c, self.digit) for c in cells if set(self.crossing).isdisjoint(layout.houses_of[c])
        ]

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        lines, crossing = say.houses(board, self.lines), say.houses(board, self.crossing)
        yield f"{lines} can each take {say.a_digit(board, self.digit)} only in {crossing}."
        yield f"Either way round, that gives {crossing} their {say.digit(board, self.digit)}s."
        yield f"So {outcome(board, claim.removed, rest=f'the rest of {crossing}')}."

    def focus(self, board: Board) -> Focus:
        return say.house_focus(board, *self.lines)._replace(digits=1 << self.digit)
