"""What hints can say of a cage with too many fillings to list. Levels take no notice of it.

Only its arithmetic is tried, on its cells' candidates, as if digits could repeat anywhere.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, makes_target
from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import (
    Claim,
    DeadEnd,
    Deduction,
    Evidence,
    Focus,
    Removals,
    Technique,
)
from kenken_tui.core.kenken.tutor.techniques.cages import CageFit
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import outcome
from kenken_tui.core.kenken.tutor.wording.reasons import grouped
from kenken_tui.core.kenken.variant import classic


class _Vast(Deduction):
    def __init__(self, cage: int, removals: Removals = ()) -> None:
        self.cage, self.removals = cage, removals

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        board = evidence.board
        return [
            (cell, digit)
            for cell in board.layout.cages[self.cage]
            for digit in members(board.layout.every_digit & ~board.candidates[cell])
        ]

    def focus(self, board: Board) -> Focus:
        return say.cage_focus(board, self.cage)


class OutOfReach(_Vast, Technique):
    """With a digit in one cell, the other cells cannot make up the rest."""

    name, level, scope, nudge = CageFit.name, CageFit.level, CageFit.scope, CageFit.nudge

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if board.tables[unit]:
            return
        clue, cells = board.layout.puzzle.cages[unit], board.layout.cages[unit]
        options = tuple(board.candidates[cell] or 1 << board.digits[cell] & ~1 for cell in cells)
        usable = usable_digits(clue, board.layout.size, options)
        if not all(usable):
            yield Unreachable(unit)
        elif removals := [
            removal
            for cell, digits in zip(cells, usable, strict=True)
            for removal in board.holders([cell], ~digits)
        ]:
            yield cls(unit, removals)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        cage = say.cage_as_it_stands(board, self.cage).removesuffix(",")
        for lost, cells in grouped(claim.removed).items():
            where = say.cells(board, cells, "or")
            yield f"With {say.digits(lost)} in {where}, the rest could not finish {cage}."
        yield f"So {outcome(board, claim.removed)}."


class Unreachable(_Vast, DeadEnd):
    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        yield f"The digits left for its cells cannot make {say.cage(board, self.cage)}."


@lru_cache(maxsize=1 << 12)
def usable_digits(clue: Cage, size: int, choices: tuple[int, ...]) -> Sequence[int]:
    """For each cell, those of its digits with which the others can make the target."""
    options = list(map(members, choices))
    if all(len(digits) == 1 for digits in options):
        return [
            makes_target(clue, classic(size), [it[0] for it in options]) << it[0] for it in options
        ]
    usable = [0] * len(options)
    for operator in clue.operator.meanings:
        is_sum = operator in (Operator.ADD, Operator.SUBTRACT)
        rests = [_wholes(operator, clue.target, size)]
        for digits in options:
            rests.append({rest for it in digits for rest in _less(rests[-1], it, is_sum)})
        wanted = {0 if is_sum else 1}
        for place, digits in reversed(list(enumerate(options))):
            steps = [
                (digit, before)
                for digit in digits
                for rest in wanted
                if (before := rest + digit if is_sum else rest * digit) in rests[place]
            ]
            usable[place] |= bits_of(digit for digit, _ in steps)
            wanted = {before for _, before in steps}
    return usable


def _wholes(operator: Operator, target: int, size: int) -> set[int]:
    """What all the digits can add up or multiply to."""
    largest = range(1, size + 1)
    if operator is Operator.SUBTRACT:
        return {2 * it - target for it in largest}
    if operator is Operator.DIVIDE:
        return {it * it // target for it in largest if target and not it * it % target}
    return {target}


def _less(totals: set[int], digit: int, is_sum: bool) -> Iterator[int]:
    if is_sum:
        return (total - digit for total in totals if total >= digit)
    return (total // digit for total in totals if not total % digit)
