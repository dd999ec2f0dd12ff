"""The fillings of the commonest cages, which it is quicker to write down than to count first."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage

_Digits = Sequence[tuple[int, ...]]
_ADD, _SUBTRACT, _MULTIPLY = Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY
_OF_PAIRS = (_ADD, _SUBTRACT, _MULTIPLY, Operator.DIVIDE)


def pair_fillings(cage: Cage, size: int) -> _Digits | None:
    """Every filling, in ascending order, or None unless it has two cells and a plain clue."""
    if len(cage.cells) != 2 or cage.operator not in _OF_PAIRS:
        return None
    (row, column), (other_row, other_column) = cage.cells
    return _pairs(cage.operator, cage.target, size, row != other_row and column != other_column)


def small_fillings(cage: Cage, size: int) -> _Digits | None:
    """The same for one cell, or for a sum or a product of three or four."""
    cells, operator = cage.cells, cage.operator
    if len(cells) == 1 and operator == _ADD:
        return [(cage.target,)] if 1 <= cage.target <= size else []
    if len(cells) not in (3, 4) or operator not in (_ADD, _MULTIPLY):
        return None
    starts = _firsts(operator, cage.target, len(cells), size)
    fillings: _Digits
    if len(cells) == 3:
        fillings = [(a, b, c) for a, rest in starts for b, c in _pairs(operator, rest, size, True)]
    else:
        fillings = [
            (a, b, c, d)
            for a, most in starts
            for b, rest in _firsts(operator, most, 3, size)
            for c, d in _pairs(operator, rest, size, True)
        ]
    for (i, first), (j, second) in combinations(enumerate(cells), 2):
        if first[0] == second[0] or first[1] == second[1]:
            fillings = [digits for digits in fillings if digits[i] != digits[j]]
    return fillings


@lru_cache(maxsize=2048)
def _pairs(operator: Operator, target: int, size: int, may_repeat: bool) -> _Digits:
    if operator in (_ADD, _MULTIPLY):
        pairs = _firsts(operator, target, 2, size)
    else:
        if operator == _SUBTRACT:
            rising = [(low, low + target) for low in range(1, size - target + 1) if target >= 0]
        else:
            lows = range(1, size // target + 1) if target > 0 else ()
            rising = [(low, low * target) for low in lows]
        pairs = sorted({*rising, *[(high, low) for low, high in rising]})
    return tuple(pairs if may_repeat else [pair for pair in pairs if pair[0] != pair[1]])


def _firsts(operator: Operator, target: int, count: int, size: int) -> list[tuple[int, int]]:
    """Each first digit of a sum or product, with what it leaves for the others to make."""
    if operator == _ADD:
        digits = range(max(1, target - size * (count - 1)), min(size, target - count + 1) + 1)
        return [(it, target - it) for it in digits]
    most = size ** (count - 1)
    return [
        (it, target // it)
        for it in range(1, size + 1)
        if not target % it and 0 < target <= it * most
    ]
