"""Pointing and claiming: where a cage meets a house, or a box meets a row or a column."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence

from kenken_tui.core.kenken.tutor.bits import members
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
from kenken_tui.core.kenken.tutor.layout import BoxLine, Cells, Layout, Overlap
from kenken_tui.core.kenken.tutor.reasons import (
    Reasons,
    depends_on_order,
    digits_in,
    has_few_sets,
)
from kenken_tui.core.kenken.tutor.wording.statements import Say, Statement
from kenken_tui.core.language import translatable
from kenken_tui.core.level import Level


class _CageAndHouse(Technique):
    def __init__(self, cage: int, overlap: Overlap, digits: int, removals: Removals) -> None:
        self.cage, self.overlap, self.digits, self.removals = cage, overlap, digits, removals

    def focus(self, board: Board) -> Focus:
        return Focus.on(
            board, self.overlap.house, board.layout.cage_unit(self.cage), digits=self.digits
        )

    def _holding(self, board: Board, digit: int) -> int:
        """The fillings that put the digit in the house."""
        return board.table(self.cage).holding(self.overlap.places)[digit]


class Pointing(_CageAndHouse):
    """However a cage is filled, it puts a digit in one house, so the rest of the house loses it."""

    name, level, scope = "pointing", Level.HARD, Scope.CAGE

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if not (table := board.tables[unit]) or not board.allowed[unit]:
            return
        live = board.live[unit]
        for overlap in board.layout.overlaps[unit]:
            holding, sure = table.holding(overlap.places), 0
            for digit in members(board.lacking[overlap.house] & board.allowed[unit]):
                if holding[digit] & live == live:
                    sure |= 1 << digit
            if sure and (removals := board.cells_with_any(overlap.outside, sure)):
                yield cls(unit, overlap, sure, removals)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        failing = 0
        for _, digit in removed:
            failing |= ~self._holding(evidence.board, digit)
        return evidence.against_fillings(self.cage, failing)

    def focus(self, board: Board) -> Focus:
        return super().focus(board)._replace(nudge=Say.WHICH_IS_PUT(house=self.overlap.house))

    def listed_cages(self, board: Board) -> Iterable[int]:
        return [self.cage] * has_few_sets(board, self.cage)

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        reasons, cage, house = Reasons(board, claim), self.cage, self.overlap.house
        sure, elsewhere = digits_in(claim.removed), 0
        for digit in members(sure):
            elsewhere |= ~self._holding(board, digit)
        if has_few_sets(board, cage):
            yield from reasons.ways(cage)
            elsewhere &= board.reorderings(cage, board.live[cage])
        else:
            yield from reasons.held(cage)
        yield from (obstacles := reasons.against_fillings(cage, elsewhere) or [])
        puts = Say.ALWAYS_PUTS if board.sets_of(cage, board.live[cage])[1:] else Say.THAT_PUTS
        yield (Say.SO_PUTS if obstacles else puts)(cage=cage, all_digits=sure, house=house)
        yield from reasons.outcome(claim.removed, rest_of=[house])


class Claiming(_CageAndHouse):
    """A house has room for a digit only inside one cage, so that cage must use it there."""

    name, level = "claiming", Level.EXPERT
    nudge = translatable("Which missing digit can only go where they meet?")

    @property
    def digit(self) -> int:
        return self.digits.bit_length() - 1

    @classmethod
    def units(cls, layout: Layout, changed: int) -> Sequence[int]:
        """The cages that have changed, or that overlap a house that has."""
        cages = changed >> len(layout.houses)
        return [
            cage
            for cage, overlaps in enumerate(layout.overlaps)
            if cages >> cage & 1 or any(changed >> overlap.house & 1 for overlap in overlaps)
        ]

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        cage = unit
        if not (table := board.tables[cage]) or not board.allowed[cage]:
            return
        for overlap in board.layout.overlaps[cage]:
            claimed = board.lacking[overlap.house]
            for cell in overlap.outside:
                claimed &= ~board.candidates[cell]
            for digit in members(claimed):
                kept = board.live[cage] & table.holding(overlap.places)[digit]
                if kept != board.live[cage]:
                    yield cls(cage, overlap, 1 << digit, board.unsupported(cage, kept))

    def kept(self, board: Board) -> Mapping[int, int]:
        return {self.cage: self._holding(board, self.digit)}

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        board = evidence.board
        failing = self._holding(board, self.digit) & board.fillings_with(self.cage, removed)
        outside = evidence.against_cells(self.overlap.outside, self.digit)
        return outside + evidence.against_fillings(self.cage, failing)

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        reasons, cage, house = Reasons(board, claim), self.cage, self.overlap.house
        yield from reasons.why_no_room(house, self.digit, but=board.layout.cages[cage])
        cells = [board.layout.cages[cage][place] for place in self.overlap.places]
        empty = [cell for cell in cells if not board.digits[cell]] or cells
        yield Say.GOES_IN_CELL(house=house, digit=self.digit, any_cell=empty)
        yield from (sets := reasons.sets_left(cage, kept := self._holding(board, self.digit)))
        if claim.removed and (not sets or depends_on_order(board, cage, kept, claim.removed)):
            yield reasons.orders_left(cage, kept)
        yield from reasons.cage_outcome(cage, kept, claim.removed)


class _BoxAndLine(Technique):
    """One of a box and a line has room for a digit only where they meet, so the other loses it."""

    scope = Scope.GRID

    def __init__(self, source: int, target: int, digit: int, removals: Removals) -> None:
        self.source, self.target, self.digit, self.removals = source, target, digit, removals

    @staticmethod
    @abstractmethod
    def _sides(meeting: BoxLine) -> tuple[int, Cells, int, Cells]:
        """The house that confines the digit and its other cells, then those of the loser."""

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        for meeting in board.layout.box_lines:
            source, elsewhere, target, losers = cls._sides(meeting)
            confined = board.lacking[source] & board.lacking[target]
            for cell in elsewhere:
                confined &= ~board.candidates[cell]
            for digit in members(confined):
                if removals := board.cells_with_any(losers, 1 << digit):
                    yield cls(source, target, digit, removals)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        houses = evidence.board.layout.houses
        elsewhere = [cell for cell in houses[self.source] if cell not in houses[self.target]]
        return evidence.against_cells(elsewhere, self.digit)

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        reasons = Reasons(board, claim)
        yield from reasons.why_no_room(
            self.source, self.digit, but=board.layout.houses[self.target]
        )
        yield Say.GOES_IN(house=self.source, digit=self.digit, places=[self.target])
        yield from reasons.outcome(claim.removed, rest_of=[self.target])

    def focus(self, board: Board) -> Focus:
        return Focus.on(board, self.source, self.target, digits=1 << self.digit)


class BoxPointing(_BoxAndLine):
    """A box has room for a digit only in one line, so the rest of that line loses it."""

    name, level = Pointing.name, Pointing.level
    nudge = translatable("Which digit of the box can only go where they meet?")

    @staticmethod
    def _sides(meeting: BoxLine) -> tuple[int, Cells, int, Cells]:
        return meeting.box, meeting.rest_of_box, meeting.line, meeting.rest_of_line


class BoxClaiming(_BoxAndLine):
    """A line has room for a digit only in one box, so the rest of that box loses it."""

    name, level = Claiming.name, Claiming.level
    nudge = translatable("Which missing digit can only go where they meet?")

    @staticmethod
    def _sides(meeting: BoxLine) -> tuple[int, Cells, int, Cells]:
        return meeting.line, meeting.rest_of_line, meeting.box, meeting.rest_of_box
