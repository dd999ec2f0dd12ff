"""The last resort of logic: suppose a digit or a set, and follow it until something fails."""

from collections.abc import Iterable, Iterator, Mapping

from kenken_tui.core.kenken.fillings import DigitSet
from kenken_tui.core.kenken.tutor.bits import bits_of
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim, Deduction, Focus, Placement
from kenken_tui.core.kenken.tutor.reasons import (
    Reasons,
    has_few_sets,
)
from kenken_tui.core.kenken.tutor.wording.statements import Say, Statement
from kenken_tui.core.language import translatable
from kenken_tui.core.level import Level


class DigitSupposition(Placement):
    name, level = "suppose", Level.FIENDISH
    nudge = translatable("Try a digit there, and see if it goes wrong.")

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        yield Say.SUPPOSE_DIGIT(cell=self.cell, digits=1 << self.digit)

    def focus(self, board: Board) -> Focus:
        return Focus([], [self.cell], 1 << self.digit)


class SetSupposition(Deduction):
    name, level = DigitSupposition.name, DigitSupposition.level
    nudge = translatable("Try one way to fill it, and see if it goes wrong.")

    def __init__(self, board: Board, cage: int, digits: DigitSet) -> None:
        self.cage, self.digits, self.fillings = cage, digits, board.table(cage).sets[digits]
        self.removals = board.cells_with_any(board.layout.cages[cage], ~bits_of(digits))

    def kept(self, board: Board) -> Mapping[int, int]:
        return {self.cage: self.fillings}

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        if has_few_sets(board, self.cage):
            yield Say.WAYS_LEFT(
                cage=self.cage, ways=board.sets_of(self.cage, board.live[self.cage])
            )
        yield Say.SUPPOSE_WAY(cage=self.cage, ways=[self.digits])

    def focus(self, board: Board) -> Focus:
        return Focus.on_cage(board, self.cage, bits_of(self.digits))


Supposition = DigitSupposition | SetSupposition


class Refutation(Deduction):
    """A supposition has led to a dead end, so its digit or its set goes."""

    name, level = DigitSupposition.name, DigitSupposition.level

    def __init__(self, supposition: Supposition) -> None:
        self.supposition = supposition
        if isinstance(supposition, DigitSupposition):
            self.removals = [(supposition.cell, 1 << supposition.digit)]

    def kept(self, board: Board) -> Mapping[int, int]:
        return {cage: ~fillings for cage, fillings in self.supposition.kept(board).items()}

    def listed_cages(self, board: Board) -> Iterable[int]:
        return [cage for cage in self.kept(board) if has_few_sets(board, cage)]

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        reasons, supposed = Reasons(board, claim), self.supposition
        if isinstance(supposed, DigitSupposition):
            yield Say.DIGIT_FAILS(cell=supposed.cell, digit=supposed.digit)
            yield from reasons.outcome(claim.removed)
        else:
            yield Say.WAY_FAILS(cage=supposed.cage, ways=[supposed.digits])
            yield from reasons.sets_left(supposed.cage, ~supposed.fillings)

    def focus(self, board: Board) -> Focus:
        return self.supposition.focus(board)._replace(nudge=self.supposition.nudge)
