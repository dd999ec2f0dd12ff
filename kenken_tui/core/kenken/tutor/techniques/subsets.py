"""Pairs, triples and X-wings: N cells, digits or lines that have only N options between them."""

from collections.abc import Iterator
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
from kenken_tui.core.kenken.tutor.reasons import Reasons
from kenken_tui.core.kenken.tutor.wording.statements import Say, Statement
from kenken_tui.core.language import translatable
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
        return Focus.on(board, self.house, digits=self.digits)


class NakedPair(_Subset):
    """Two cells of a house share the same two candidates, so the rest of the house loses both."""

    name, level, count = "naked pair", Level.HARD, 2
    nudge = translatable("Two cells there can only be the same two digits.")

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

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        reasons = Reasons(board, claim)
        yield reasons.can_be(self.cells, self.digits)
        yield Say.USED_UP(all_digits=self.digits)
        yield from reasons.outcome(claim.removed, rest_of=[self.house])


class NakedTriple(NakedPair):
    name, level, count = "naked triple", Level.EXPERT, 3
    nudge = translatable("Three cells there can only be the same three digits.")


class HiddenPair(_Subset):
    """Two digits fit only the same two cells of a house, so those cells can be nothing else."""

    name, level, count = "hidden pair", Level.HARD, 2
    nudge = translatable("Two digits fit only the same two cells there.")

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

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        yield Say.ROOM_ONLY_IN(house=self.house, all_digits=self.digits, cells=self.cells)
        yield Say.USED_UP(all_digits=self.digits)
        yield Say.NO_OTHER_DIGIT()
        yield from Reasons(board, claim).last_digits(claim.removed)


class HiddenTriple(HiddenPair):
    name, level, count = "hidden triple", Level.EXPERT, 3
    nudge = translatable("Three digits fit only the same three cells there.")


class XWing(Technique):
    """Two rows can take a digit only in the same two columns, or the other way about."""

    name, level, scope = "x-wing", Level.EXPERT, Scope.GRID
    nudge = translatable("One digit fits in only two places in each, and they make a rectangle.")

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

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        corners, digit = self.corners(board), self.digit
        for line, cells in zip(self.lines, (corners[:2], corners[2:]), strict=True):
            yield Say.ROOM_ONLY_IN(house=line, all_digits=1 << digit, cells=cells)
        for first, below, opposite in ((0, 2, 3), (1, 3, 2)):
            yield Say.DIAGONAL(
                digit=digit,
                cell=corners[first],
                cells=[corners[below]],
                other_cell=corners[opposite],
            )
        yield Say.IN_CORNERS(places=self.crossing, digit=digit)
        yield from Reasons(board, claim).outcome(claim.removed, rest_of=self.crossing)

    def focus(self, board: Board) -> Focus:
        return Focus.on(board, *self.lines, digits=1 << self.digit)

    def corners(self, board: Board) -> list[int]:
        """The two of the first line, and then the two of the second."""
        houses = board.layout.houses
        return [
            cell
            for line in self.lines
            for cell in houses[line]
            if any(cell in houses[it] for it in self.crossing)
        ]
