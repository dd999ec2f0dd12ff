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
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import cage_outcome, outcome, sets_left
from kenken_tui.core.kenken.tutor.wording.reasons import (
    digits_in,
    has_few_sets,
    in_play,
    must_be,
    no_room,
    obstacles,
    so,
)
from kenken_tui.core.level import Level


class _CageAndHouse(Technique):
    def __init__(self, cage: int, overlap: Overlap, digits: int, removals: Removals) -> None:
        self.cage, self.overlap, self.digits, self.removals = cage, overlap, digits, removals

    def focus(self, board: Board) -> Focus:
        cage, house = say.cage_focus(board, self.cage), say.house_focus(board, self.overlap.house)
        name, cells = f"{cage.name} and {house.name}", [*cage.cells, *house.cells]
        nudge = self.nudge.format(say.line_or_box(board, self.overlap.house))
        return Focus(name, cells, nudge, self.digits)

    def _holding(self, board: Board, digit: int) -> int:
        """The fillings that put the digit in the house."""
        return board.table(self.cage).holding(self.overlap.places)[digit]


class Pointing(_CageAndHouse):
    """However a cage is filled, it puts a digit in one house, so the rest of the house loses it."""

    name, level, scope = "pointing", Level.HARD, Scope.CAGE
    nudge = "what must the cage put in that {}?"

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

    def listed(self, board: Board) -> Iterable[int]:
        return [self.cage] * has_few_sets(board, self.cage)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        cage, house, sure = (
            self.cage,
            say.house(board, self.overlap.house),
            digits_in(claim.removed),
        )
        puts = f"puts {say.some(board, sure, 'and')} in {house}"
        result = outcome(board, claim.removed, rest=f"the rest of {house}")
        elsewhere = 0
        for digit in members(sure):
            elsewhere |= in_play(board, cage, claim.since) & ~self._holding(board, digit)
        if not has_few_sets(board, cage):
            always = f"{say.cage_as_it_stands(board, cage)} always {puts}."
            yield so(obstacles(board, cage, elsewhere), always)
            yield f"Then {result}."
            return
        yield f"{must_be(board, cage, claim.since)}."
        if reasons := obstacles(board, cage, elsewhere & board.reorderings(cage, board.live[cage])):
            yield so(reasons, f"the cage {puts}.")
            yield f"Then {result}."
        elif self._lies_in_house(board):
            yield f"That {puts}, so {result}."
        else:
            yield f"In any order that fits, that {puts}."
            yield f"Then {result}."

    def _lies_in_house(self, board: Board) -> bool:
        return set(board.layout.houses[self.overlap.house]).issuperset(board.empty_cells(self.cage))


class Claiming(_CageAndHouse):
    """A house has room for a digit only inside one cage, so that cage must use it there."""

    name, level = "claiming", Level.EXPERT
    nudge = "which digit of the {} fits only in that cage?"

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

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        cage, house, kept = self.cage, self.overlap.house, self._holding(board, self.digit)
        yield from no_room(board, house, self.digit, board.layout.cages[cage], claim.since)
        digit, sets = say.digit(board, self.digit), sets_left(board, cage, kept, ", which")
        yield f"So the {digit} of {say.house(board, house)} is in {say.cage(board, cage)}{sets}."
        if not claim.removed:
            return
        result = cage_outcome(board, cage, kept, claim.removed)
        reordered = board.reorderings(cage, board.live[cage] & kept)
        in_house = board.layout.houses[house]
        if all(lost == self.digit and cell not in in_house for cell, lost in claim.removed):
            if board.layout.variant.repeats:
                yield f"A second {digit} would not fit in the cage, so {result}."
            else:
                yield f"No digit repeats in a cage, so {result}."
        elif board.fillings_with(cage, claim.removed) & reordered:
            yield f"To fit with {say.a_digit(board, self.digit)} there, {result}."
        else:
            yield f"Then {result}."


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

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        source, target = say.house(board, self.source), say.house(board, self.target)
        inside = board.layout.houses[self.target]
        yield from no_room(board, self.source, self.digit, inside, claim.since)
        yield f"So the {say.digit(board, self.digit)} of {source} is in {target}."
        yield f"Then {outcome(board, claim.removed, rest=f'the rest of {target}')}."

    def focus(self, board: Board) -> Focus:
        source, target = say.house_focus(board, self.source), say.house_focus(board, self.target)
        cells = [*source.cells, *target.cells]
        return Focus(f"{source.name} and {target.name}", cells, digits=1 << self.digit)


class BoxPointing(_BoxAndLine):
    """A box has room for a digit only in one line, so the rest of that line loses it."""

    name, level = Pointing.name, Pointing.level
    nudge = "which digit of the box fits only in that line?"

    @staticmethod
    def _sides(meeting: BoxLine) -> tuple[int, Cells, int, Cells]:
        return meeting.box, meeting.rest_of_box, meeting.line, meeting.rest_of_line


class BoxClaiming(_BoxAndLine):
    """A line has room for a digit only in one box, so the rest of that box loses it."""

    name, level = Claiming.name, Claiming.level
    nudge = "which digit of the line fits only in that box?"

    @staticmethod
    def _sides(meeting: BoxLine) -> tuple[int, Cells, int, Cells]:
        return meeting.line, meeting.rest_of_line, meeting.box, meeting.rest_of_box
