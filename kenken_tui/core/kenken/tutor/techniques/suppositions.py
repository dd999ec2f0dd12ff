"""The last resort of logic: suppose a digit or a set, and follow it until something fails."""

from collections.abc import Iterable, Mapping

from kenken_tui.core.kenken.fillings import DigitSet
from kenken_tui.core.kenken.tutor.bits import bits_of
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim, Deduction, Focus, Placement
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import outcome, sets_left
from kenken_tui.core.kenken.tutor.wording.reasons import has_few_sets
from kenken_tui.core.level import Level


class DigitSupposition(Placement):
    name, level = "suppose", Level.FIENDISH
    nudge = "try a digit there, and see whether it fails."

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        name, options = say.cell(board, self.cell), board.candidates[self.cell]
        digit = say.digit(board, self.digit)
        if options.bit_count() <= 3:
            yield f"{name} is {say.digits(board, options)}. Suppose it is {digit}."
        else:
            yield f"Suppose that {name} is {digit}."

    def focus(self, board: Board) -> Focus:
        return say.cell_focus(board, self.cell)._replace(digits=1 << self.digit)


class SetSupposition(Deduction):
    name, level = DigitSupposition.name, DigitSupposition.level
    nudge = "try one of its sets, and see whether it fails."

    def __init__(self, board: Board, cage: int, digits: DigitSet) -> None:
        self.cage, self.digits, self.fillings = cage, digits, board.table(cage).sets[digits]
        self.removals = board.cells_with_any(board.layout.cages[cage], ~bits_of(digits))

    def kept(self, board: Board) -> Mapping[int, int]:
        return {self.cage: self.fillings}

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        cage, way = say.cage(board, self.cage), say.ways(board, self.cage, [self.digits])
        if has_few_sets(board, self.cage):
            ways = say.ways(board, self.cage, board.sets_of(self.cage, board.live[self.cage]))
            yield f"{cage} is {ways}. Suppose it is {way}."
        else:
            yield f"Suppose that {cage} is {way}."

    def focus(self, board: Board) -> Focus:
        return say.cage_focus(board, self.cage)._replace(digits=bits_of(self.digits))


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

    def listed(self, board: Board) -> Iterable[int]:
        return [cage for cage in self.kept(board) if has_few_sets(board, cage)]

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        supposed = self.supposition
        if isinstance(supposed, DigitSupposition):
            yield f"That is a dead end, so {outcome(board, claim.removed)}."
        else:
            yield f"That is a dead end, so {sets_left(board, supposed.cage, ~supposed.fillings)}."

    def focus(self, board: Board) -> Focus:
        return self.supposition.focus(board)._replace(nudge=self.supposition.nudge)
