"""Cage fit for a *large* cage: one with too many fillings to list in a table.

Its arithmetic is tried on its cells' candidates, paying no heed to the houses that they share.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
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
from kenken_tui.core.kenken.tutor.reasons import (
    Reasons,
    grouped_by_digits,
)
from kenken_tui.core.kenken.tutor.techniques.cages import CageFit
from kenken_tui.core.kenken.tutor.wording.statements import Say, Statement
from kenken_tui.core.kenken.variant import Variant

_MOST_STATES = 2000

_State = tuple[int, int]
"""What a cage's first few cells come to and, if they may not repeat, the digits that they use."""


class _InLargeCage(Deduction):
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
        return Focus.on_cage(board, self.cage)


class LargeCageFit(_InLargeCage, Technique):
    """With a digit in one cell, the other cells cannot make up the rest."""

    name, level, scope, nudge = CageFit.name, CageFit.level, CageFit.scope, CageFit.nudge
    is_slow = True

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if board.tables[unit]:
            return
        clue, cells = board.layout.puzzle.cages[unit], board.layout.cages[unit]
        options = tuple(board.candidates[cell] or 1 << board.digits[cell] & ~1 for cell in cells)
        usable = usable_digits(clue, board.layout.variant, options)
        if not all(usable):
            yield Unreachable(unit)
        elif removals := [
            removal
            for cell, digits in zip(cells, usable, strict=True)
            for removal in board.cells_with_any([cell], ~digits)
        ]:
            yield cls(unit, removals)

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        for lost, cells in grouped_by_digits(claim.removed).items():
            yield Say.WOULD_FAIL(cage=self.cage, any_cell=cells, digits=lost)
        yield from Reasons(board, claim).outcome(claim.removed)


class Unreachable(_InLargeCage, DeadEnd):
    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        yield Say.TOO_FEW_DIGITS(cage=self.cage)
        yield Say.CANNOT_BE_MADE(cage=self.cage)


@lru_cache(maxsize=1 << 12)
def usable_digits(clue: Cage, variant: Variant, options: tuple[int, ...]) -> Sequence[int]:
    """For each cell, those of its options with which the other cells can make the target.

    If there are too many ways to try, it gives back all the options.
    """
    places, usable = range(len(options)), [0] * len(options)
    for operator in clue.operator.meanings:
        for first in places if operator.rule.is_ordered else [0]:
            order = [first, *(place for place in places if place != first)]
            found = _usable_in_order(operator, clue.target, variant, [options[it] for it in order])
            for place, digits in zip(order, found, strict=True):
                usable[place] |= digits
    return usable


def _usable_in_order(
    operator: Operator, target: int, variant: Variant, options: list[int]
) -> list[int]:
    """Forwards to every result that the cells can reach, then back from the target."""
    combine, values, no_repeats = operator.rule.combine, variant.values, not variant.repeats
    if operator is Operator.MULTIPLY and not target:  # all that matters is which value is 0
        values = tuple(map(bool, values))
    firsts = {(values[it - 1], no_repeats << it): it for it in members(options[0])}
    states: Iterable[_State] = firsts
    layers: list[list[tuple[_State, int, _State]]] = []
    for digits in options[1:]:
        layer = [
            ((result, used), digit, (following, used | no_repeats << digit))
            for result, used in states
            for digit in members(digits & ~used)
            if (following := combine(result, values[digit - 1])) is not None
            and _may_reach(operator, following, target, values[0])
        ]
        layers.append(layer)
        states = {state for _, _, state in layer}
        if len(states) > _MOST_STATES:
            return options
    usable, wanted = [], {state for state in states if state[0] == target}
    for layer in reversed(layers):
        steps = [(before, digit) for before, digit, after in layer if after in wanted]
        usable.append(bits_of(digit for _, digit in steps))
        wanted = {before for before, _ in steps}
    return [bits_of(firsts[state] for state in wanted), *reversed(usable)]


def _may_reach(operator: Operator, result: int, target: int, least_value: int) -> bool:
    """False only if no further values can take the result to the target. It just saves time."""
    if operator is Operator.MULTIPLY and target:
        return result != 0 and target % result == 0
    if operator is Operator.ADD and least_value >= 0:
        return result <= target
    if operator is Operator.SUBTRACT and least_value >= 0:
        return result >= target
    return True
