"""The techniques that look inside one cage."""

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
from kenken_tui.core.kenken.tutor.wording import in_cages
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import named_digits
from kenken_tui.core.kenken.tutor.wording.reasons import digits_in, has_few_sets
from kenken_tui.core.level import Level


class _InCage(Deduction):
    def __init__(self, cage: int, removals: Removals = ()) -> None:
        self.cage, self.removals = cage, removals

    @abstractmethod
    def doomed(self, board: Board, removed: list[Fact]) -> int:
        """The fillings that must all be shown to fail."""

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return evidence.against_fillings(self.cage, self.doomed(evidence.board, removed))

    def focus(self, board: Board) -> Focus:
        return say.cage_focus(board, self.cage)._replace(digits=named_digits(board, self.cage, -1))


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
        if removals := board.holders(board.layout.cages[unit], unused):
            yield cls(unit, removals)

    def doomed(self, board: Board, removed: list[Fact]) -> int:
        digits = members(digits_in(removed))
        anywhere = [(cell, digit) for cell in board.layout.cages[self.cage] for digit in digits]
        return board.fillings_with(self.cage, anywhere)

    def listed(self, board: Board) -> Iterable[int]:
        return [self.cage] * has_few_sets(board, self.cage)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        return in_cages.unused_digits(board, self.cage, claim)


class NoFilling(_InCage, DeadEnd):
    def doomed(self, board: Board, removed: list[Fact]) -> int:
        return board.fitting(self.cage)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        return in_cages.no_filling(board, self.cage, claim.since)


class CageFit(_InCage, Technique):
    """A cage can use a digit, but not in this cell: its other cells could not make up the rest."""

    name, level, scope = "cage fit", Level.NORMAL, Scope.CAGE
    nudge = "which of its digits can go in which cell?"

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if board.tables[unit]:
            for removal in board.unsupported(unit, board.live[unit]):
                yield cls(unit, [removal])

    def doomed(self, board: Board, removed: list[Fact]) -> int:
        return board.fillings_with(self.cage, removed)

    def listed(self, board: Board) -> Iterable[int]:
        return [self.cage] * in_cages.misfit_lists_sets(board, self.cage)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        return in_cages.misfit(board, self.cage, claim)
