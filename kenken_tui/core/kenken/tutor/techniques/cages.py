"""The techniques that look inside one cage: cage digits and cage fit."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import (
    Claim,
    DeadEnd,
    Deduction,
    Evidence,
    Focus,
    Removals,
    Scope,
    Technique,
)
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import cage_outcome, named_digits, outcome
from kenken_tui.core.kenken.tutor.wording.reasons import (
    MOST_SETS,
    because,
    cannot_use,
    digits_in,
    has_few_sets,
    in_play,
    must_be,
    obstacles,
)
from kenken_tui.core.kenken.tutor.wording.repeats import repeat, where_repeats_fail
from kenken_tui.core.level import Level

_LONGEST_OBSTACLE = 110


class _InCage(Deduction):
    def __init__(self, cage: int, removals: Removals = ()) -> None:
        self.cage, self.removals = cage, removals

    @abstractmethod
    def _failing(self, board: Board, removed: Iterable[Fact]) -> int:
        """The fillings that must all be shown to fail."""

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return evidence.against_fillings(self.cage, self._failing(evidence.board, removed))

    def focus(self, board: Board) -> Focus:
        return say.cage_focus(board, self.cage)._replace(digits=named_digits(board, self.cage, -1))

    def _obstacles(self, board: Board, fillings: int) -> str:
        reasons = obstacles(board, self.cage, fillings)
        return (
            reasons if len(reasons) <= _LONGEST_OBSTACLE else "its cells' marks do not allow that"
        )

    def _why_not(
        self, board: Board, fillings: int, opening: str, others: list[int] | None = None
    ) -> Iterator[str]:
        """What the cage would be, or its `others` would hold, and what stands in the way."""
        if others:
            places = tuple(board.layout.place_of[it] for it in others)
            groups = board.table(self.cage).sets_in(places)
            sets = [digits for digits, orders in groups.items() if orders & fillings]
            where = say.cells(board, others) if len(others) == 2 else "its other cells"
            would = f"would need {say.shares(board, sets)} in {where}"
        else:
            sets = board.sets_of(self.cage, fillings)
            would = f"would be {say.ways(board, self.cage, sets)}"
        if len(sets) <= MOST_SETS + 1:
            yield f"{opening} {would}."
            yield f"But {self._obstacles(board, fillings)}."
        else:
            yield f"{opening} would need more of its other cells than they can give:"
            yield f"{self._obstacles(board, fillings)}."


class CageDigits(_InCage, Technique):
    """Some digits appear in none of the ways left to fill a cage."""

    name, level, scope = "cage digits", Level.EASY, Scope.CAGE
    nudge = "which digits can it still use?"

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if not board.tables[unit]:
            return
        if not board.live[unit]:
            yield NoFilling(unit)
            return
        unused = ~board.digits_used(unit, board.live[unit])
        if removals := board.cells_with_any(board.layout.cages[unit], unused):
            yield cls(unit, removals)

    def _failing(self, board: Board, removed: Iterable[Fact]) -> int:
        digits = members(digits_in(removed))
        anywhere = [(cell, digit) for cell in board.layout.cages[self.cage] for digit in digits]
        return board.fillings_with(self.cage, anywhere)

    def listed(self, board: Board) -> Iterable[int]:
        return [self.cage] * has_few_sets(board, self.cage)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        cage, lost = self.cage, digits_in(claim.removed)
        result = cage_outcome(board, cage, -1, claim.removed)
        if has_few_sets(board, cage):
            yield f"{must_be(board, cage, claim.since)}."
            yield f"Then {result}."
            return
        failing = self._failing(board, claim.removed)
        if failing := failing & in_play(board, cage, claim.since) or failing:
            opening = f"To take {say.some(board, lost)}, {say.cage(board, cage)}"
            yield from self._why_not(board, failing, opening)
        else:
            yield from (f"{clause}." for clause in cannot_use(board, [cage], lost))
        yield f"So {result}."


class NoFilling(_InCage, DeadEnd):
    def _failing(self, board: Board, removed: Iterable[Fact]) -> int:
        return board.fitting(self.cage)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        cage, since = self.cage, claim.since
        if failing := in_play(board, cage, since):
            subject, reasons = say.cage_as_it_stands(board, cage), self._obstacles(board, failing)
            if len(sets := board.sets_of(cage, failing)) <= MOST_SETS:
                yield f"{subject} must be {say.ways(board, cage, sets)}."
                yield f"But {reasons}, so it cannot be made."
            else:
                yield f"{reasons}, so {subject} cannot be made."
            return
        name, held = say.cage(board, cage), board.held(cage)
        before = board.sets_of(cage, since.live[cage]) if since else []
        if not (before and held):
            yield f"That leaves no way to make {name}."
        elif len(before) <= MOST_SETS:
            yield f"{name} was {say.ways(board, cage, before)}."
            yield f"It cannot be made with {say.digits_at(board, held)}."
        else:
            yield f"{name} cannot be made with {say.digits_at(board, held)}."


class CageFit(_InCage, Technique):
    """A cage can use a digit, but not in this cell: its other cells could not make up the rest."""

    name, level, scope = "cage fit", Level.NORMAL, Scope.CAGE
    nudge = "which of its digits can go in which cell?"

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if board.tables[unit]:
            for removal in board.unsupported(unit, board.live[unit]):
                yield cls(unit, [removal])

    def _failing(self, board: Board, removed: Iterable[Fact]) -> int:
        return board.fillings_with(self.cage, removed)

    def listed(self, board: Board) -> Iterable[int]:
        is_listed = len(board.empty_cells(self.cage)) > 2 and has_few_sets(board, self.cage)
        return [self.cage] * is_listed

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        cage, cell = self.cage, claim.removed[0][0]
        others = [other for other in board.empty_cells(cage) if other != cell]
        if len(others) == 1:
            yield from self._words_for_pair(board, claim, cell, others[0])
            return
        tried, named, subject = list(claim.removed), 0, say.cage(board, cage)
        failing = self._failing(board, tried)
        if self.listed(board):
            yield f"{must_be(board, cage, claim.since)}."
            named, subject = board.digits_used(cage, board.live[cage]), "it"
            tried = [fact for fact in tried if named >> fact[1] & 1]
            failing &= board.reorderings(cage, board.live[cage])
        if not tried:
            yield f"Then {outcome(board, claim.removed, named)}."
        elif digit := self._needed_only_in(board, cell, others):
            is_held = digits_in(board.held(cage)) >> digit & 1
            needed = f"another {say.digit(board, digit)}" if is_held else say.a_digit(board, digit)
            reasons = because(board, [(other, digit) for other in others])
            yield f"{subject} needs {needed}, but {reasons}."
            yield f"So {outcome(board, claim.removed, board.candidates[cell])}."
        else:
            lost = say.digits(board, digits_in(tried))
            opening = f"With {lost} in {say.cell(board, cell)}, {subject}"
            if failing := failing & in_play(board, cage, claim.since) or failing:
                yield from self._why_not(board, failing, opening, others)
            elif clash := repeat(board, cage, tried, is_listed=bool(named)):
                yield f"{opening} {clash}."
            else:
                where = where_repeats_fail(board.layout.variant)
                yield f"{opening} could not be made without a repeat in {where}."
            yield f"So {outcome(board, claim.removed, named)}."

    def _words_for_pair(self, board: Board, claim: Claim, cell: int, other: int) -> Iterator[str]:
        """The cage has just these two empty cells."""
        cage, partner, left = self.cage, say.cell(board, other), board.candidates[other]
        failing = self._failing(board, claim.removed)
        having = board.table(cage).having[board.layout.place_of[other]]
        needed = [[digit] for digit, fillings in enumerate(having) if fillings & failing]
        is_by_marks = not board.fillings_with(cage, [(other, it) for it in members(left)]) & failing
        if is_by_marks and left.bit_count() <= min(len(needed) + 1, 4):
            yield f"{partner} is {say.digits(board, left)}."
            result = outcome(board, claim.removed, board.candidates[cell])
            yield f"So to make {say.cage_as_it_stands(board, cage, '')}, {result}."
            return
        lost = say.digits(board, digits_in(claim.removed))
        opening = f"With {lost} in {say.cell(board, cell)}, {say.cage_as_it_stands(board, cage)}"
        if needed:
            reasons = self._obstacles(board, failing)
            has_partner = (self._failing(board, [fact]) for fact in claim.removed)
            need = "would need" if all(has_partner) else "could be made only with"
            yield f"{opening} {need} {say.shares(board, needed)} in {partner}, but {reasons}."
        else:
            yield f"{opening} {repeat(board, cage, claim.removed) or 'could not be made'}."
        yield f"So {outcome(board, claim.removed)}."

    def _needed_only_in(self, board: Board, cell: int, others: list[int]) -> int:
        """A digit that the cage needs and only this cell can take, or 0."""
        live = board.live[self.cage]
        for digit in members(board.candidates[cell] if live else 0):
            is_needed = board.fillings_with(self.cage, [(cell, digit)]) & live == live
            if is_needed and not board.cells_with_any(others, 1 << digit):
                return digit
        return 0
