"""The techniques that look inside one cage: cage digits and cage fit."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator

from kenken_tui.core.kenken.tutor.bits import bits_of, members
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
from kenken_tui.core.kenken.tutor.reasons import (
    MOST_SETS,
    Reasons,
    digits_in,
    digits_of_few_sets,
    facts_against,
    groups_in,
    has_few_sets,
)
from kenken_tui.core.kenken.tutor.wording.statements import Say, Statement
from kenken_tui.core.language import translatable
from kenken_tui.core.level import Level


class _InCage(Deduction):
    def __init__(self, cage: int, removals: Removals = ()) -> None:
        self.cage, self.removals = cage, removals

    @abstractmethod
    def _failing(self, board: Board, removed: Iterable[Fact]) -> int:
        """The fillings that must all be shown to fail."""

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return evidence.against_fillings(self.cage, self._failing(evidence.board, removed))

    def focus(self, board: Board) -> Focus:
        return Focus.on_cage(board, self.cage, digits_of_few_sets(board, self.cage, -1))


class CageDigits(_InCage, Technique):
    """Some digits appear in none of the ways left to fill a cage."""

    name, level, scope = "cage digits", Level.EASY, Scope.CAGE
    nudge = translatable("Which digits can it still use?")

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

    def listed_cages(self, board: Board) -> Iterable[int]:
        return [self.cage] * has_few_sets(board, self.cage)

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        reasons, cage, lost = Reasons(board, claim), self.cage, digits_in(claim.removed)
        failing = self._failing(board, claim.removed)
        if has_few_sets(board, cage):
            yield from reasons.ways(cage)
        elif not failing:
            yield from reasons.why_cannot_use([cage], lost)
        elif len(sets := board.sets_of(cage, failing)) <= MOST_SETS:
            used = lost & board.digits_used(cage, failing)
            if lost != used:
                yield from reasons.why_cannot_use([cage], lost & ~used)
            yield Say.WOULD_BE(cage=cage, ways=sets, digits=used)
            yield from reasons.objections(cage, failing)
        else:
            yield from reasons.against_fillings(cage, failing) or ()
            yield Say.WOULD_FAIL(cage=cage, any_cell=sorted(dict(claim.removed)), digits=lost)
        yield from reasons.cage_outcome(cage, -1, claim.removed)


class NoFilling(_InCage, DeadEnd):
    def _failing(self, board: Board, removed: Iterable[Fact]) -> int:
        return board.fitting(self.cage)

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        reasons, cage = Reasons(board, claim), self.cage
        fitting = board.fitting(cage)
        if 0 < len(sets := board.sets_of(cage, fitting)) <= MOST_SETS:
            yield reasons.ways_by_clue(cage, sets)
            yield from reasons.objections(cage, fitting)
        elif fitting:
            yield from reasons.held(cage)
            yield from reasons.against_fillings(cage, fitting) or [Say.TOO_FEW_DIGITS(cage=cage)]
        elif held := board.held(cage):
            yield Say.NOW_HOLDS(placed=held)
        yield Say.CANNOT_BE_MADE(cage=cage)


class CageFit(_InCage, Technique):
    """A cage can use a digit, but not in this cell: its other cells could not make up the rest."""

    name, level, scope = "cage fit", Level.NORMAL, Scope.CAGE
    nudge = translatable("Which of its digits can go in which cell?")

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if board.tables[unit]:
            for removal in board.unsupported(unit, board.live[unit]):
                yield cls(unit, [removal])

    def _failing(self, board: Board, removed: Iterable[Fact]) -> int:
        return board.fillings_with(self.cage, removed)

    def listed_cages(self, board: Board) -> Iterable[int]:
        is_listed = len(board.empty_cells(self.cage)) > 2 and has_few_sets(board, self.cage)
        return [self.cage] * is_listed

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        reasons, cage, cell = Reasons(board, claim), self.cage, claim.removed[0][0]
        others = [other for other in board.empty_cells(cage) if other != cell]
        tried, fillings, allowed = digits_in(claim.removed), -1, 0
        if self.listed_cages(board):
            yield from reasons.ways(cage)
            allowed = board.digits_used(cage, board.live[cage])
            tried, fillings = tried & allowed, board.reorderings(cage, board.live[cage])
        if len(others) == 1 and (partners := self._partners(board, cell, others[0], tried)):
            left = board.candidates[others[0]]
            yield reasons.can_be(others, left)
            yield Say.FINISH_TOGETHER(cage=cage, cells=board.empty_cells(cage))
            allowed = partners
        elif tried and others[1:] and (digit := self._needed_only_in(board, cell, others)):
            yield Say.STILL_NEEDS(cage=cage, digit=digit)
            yield from reasons.against((other, digit) for other in others)
            allowed = 1 << digit
            if board.candidates[cell] & ~digits_in(claim.removed) != allowed:
                yield Say.SO_GOES_IN(digit=digit, cell=cell)
        elif tried:
            yield from self.against(board, reasons, cell, tried, fillings)
        yield from reasons.outcome(claim.removed, allowed)

    def _partners(self, board: Board, cell: int, other: int, tried: int) -> int:
        """What the few digits of the only `other` empty cell allow, if that is none of `tried`."""
        left = board.candidates[other]
        fillings = board.fillings_with(self.cage, [(other, it) for it in members(left)])
        partners = bits_of(digit for (digit,) in groups_in(board, self.cage, [cell], fillings))
        is_shorter = left.bit_count() <= min(tried.bit_count() + 1, 4)
        return partners if is_shorter and not partners & tried else 0

    def against(
        self, board: Board, reasons: Reasons, cell: int, tried: int, fillings: int
    ) -> Iterator[Statement]:
        """Why none of these fillings has one of the `tried` digits in the cell."""
        cage = self.cage
        failing = fillings & board.fillings_with(cage, [(cell, it) for it in members(tried)])
        used = bits_of(digit for (digit,) in groups_in(board, cage, [cell], failing))
        if hopeless := tried & ~used:
            is_in_no_filling = not board.fillings_with(
                cage, [(cell, it) for it in members(hopeless)]
            )
            repeat = reasons.why_repeat(cage, hopeless, cell) if is_in_no_filling else []
            yield from repeat or [Say.WOULD_FAIL(cage=cage, any_cell=[cell], digits=hopeless)]
        if not failing:
            return
        facts, crossed = facts_against(board, cage, failing)
        cells, needed = sorted(dict(facts)), digits_in(facts)
        if not crossed and not board.cells_with_any(cells, needed):
            yield Say.WOULD_NEED(cage=cage, cell=cell, digits=used, any_cell=cells, needed=needed)
            yield from reasons.objections(cage, failing)
        elif len(sets := board.sets_of(cage, failing)) <= MOST_SETS:
            yield Say.CELL_WOULD_BE(cage=cage, ways=sets, digits=used, cell=cell)
            yield from reasons.objections(cage, failing)
        else:
            yield from reasons.against_fillings(cage, failing) or ()
            yield Say.WOULD_FAIL(cage=cage, any_cell=[cell], digits=used)

    def _needed_only_in(self, board: Board, cell: int, others: list[int]) -> int:
        """A digit that the cage needs and only this cell can take, or 0."""
        live = board.live[self.cage]
        for digit in members(board.candidates[cell] if live else 0):
            is_needed = board.fillings_with(self.cage, [(cell, digit)]) & live == live
            if is_needed and not board.cells_with_any(others, 1 << digit):
                return digit
        return 0
