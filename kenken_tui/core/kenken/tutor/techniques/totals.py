"""What the parts of a band must come to: a sum, a product, or just odd or even."""

import math
from collections.abc import Iterable, Sequence

from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim
from kenken_tui.core.kenken.tutor.techniques.bands import Total
from kenken_tui.core.kenken.tutor.wording.ledger import ADDING, MULTIPLYING, PARITIES, Ledger


class LineSum(Total):
    name, most_unsettled = "line sum", 2
    nudge = "what must the digits there add up to?"
    arithmetic = ADDING

    @staticmethod
    def measure(numbers: Sequence[int]) -> int:
        return sum(numbers)

    def listed(self, board: Board) -> Iterable[int]:
        return self._ledger(board).spelled_out()

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        ledger = self._ledger(board)
        yield from ledger.opening()
        yield from ledger.entries()
        used = sorted(self.together(ledger.unsettled))
        yield from ledger.remainder(self.part, used, claim)
        yield from ledger.result(self.part, self._kept, claim)

    def _ledger(self, board: Board) -> Ledger:
        return Ledger(board, self.arithmetic, self.band, self.lacking, self.others)


class LineProduct(LineSum):
    name, widest = "line product", 1
    nudge = "what must the digits there multiply to?"
    arithmetic = MULTIPLYING

    @staticmethod
    def measure(numbers: Sequence[int]) -> int:
        return math.prod(numbers)


class SumAtMost(LineSum):
    """The other parts take at least so much. Each has every total from its least one up."""

    extreme, theirs, ours = 0, "at least", "at most"

    def possible(self, totals: list[int]) -> list[int]:
        room = sum(self.lacking) - sum(part.totals[0] for part in self.others)
        return [total for total in totals if total <= room]

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        ledger = self._ledger(board)
        yield from ledger.opening()
        yield from ledger.entries(lambda totals: f"{self.theirs} {totals[self.extreme]}")
        used = sum(part.totals[self.extreme] for part in ledger.unsettled)
        yield from ledger.remainder(self.part, [used], claim, f"{self.ours} ", f"{self.theirs} ")
        yield from ledger.result(self.part, self._kept, claim)


class SumAtLeast(SumAtMost):
    """The other parts give at most so much. Each has every total up to its greatest."""

    extreme, theirs, ours = -1, "at most", "at least"

    def possible(self, totals: list[int]) -> list[int]:
        need = sum(self.lacking) - sum(part.totals[-1] for part in self.others)
        return [total for total in totals if total >= need]


class Parity(Total):
    name, most_unsettled = "parity", 1
    nudge = "which sums there are odd, and which even?"

    @staticmethod
    def measure(numbers: Sequence[int]) -> int:
        return sum(numbers) % 2

    def listed(self, board: Board) -> Iterable[int]:
        return self._ledger(board).spelled_out()

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        ledger = self._ledger(board)
        yield from ledger.opening()
        yield from ledger.parities()
        odd = sum(part.totals[0] % 2 for part in ledger.unsettled)
        kind, name = PARITIES[(ledger.left + odd) % 2], ledger.name(self.part)
        if ledger.unsettled[1:]:
            yield f"Together those are {PARITIES[odd % 2]}."
        verb = f"be {kind}" if len(self.part.places) == 1 else f"make an {kind} sum"
        yield f"To reach {ledger.left}, {name} must {verb}."
        yield from ledger.result(self.part, self._kept, claim)

    @property
    def burden(self) -> int:
        return 4 + len(self.others)

    def _ledger(self, board: Board) -> Ledger:
        return Ledger(board, ADDING, self.band, self.lacking, self.others)
