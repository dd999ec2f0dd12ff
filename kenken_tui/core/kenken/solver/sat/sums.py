"""Sums of whole numbers as clauses.

A small number is in unary, with a literal for each "at least", so that bounds carry from the parts
to the sum and back. A wide sum is a circuit of binary adders, which deduces less but stays small.
"""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

from kenken_tui.core.kenken.solver.sat.formula import FALSE, TRUE, Formula

Cases = Mapping[int, Sequence[int]]
"""For each value that a number can have, the literals that give it that value."""


_WIDEST_UNARY = 150
"""Unary clauses grow with the square of a sum's range."""


def require_sum(formula: Formula, terms: Sequence[Cases], total: int) -> None:
    """The terms add up to the total. Just one case of each term must hold."""
    total -= sum(min(cases) for cases in terms if len(cases) == 1)
    terms = [cases for cases in terms if len(cases) > 1]
    least, most = sum(map(min, terms)), sum(map(max, terms))
    if not least <= total <= most:
        formula.add(FALSE)
    elif most - least > _WIDEST_UNARY:
        _require_in_binary(formula, terms, total)
    elif terms:
        numbers = [_between(formula, min(cases), max(cases)) for cases in terms]
        for number, cases in zip(numbers, terms, strict=True):
            _tie(formula, number, cases)
        _sum(formula, numbers, total, total)


def require_count(formula: Formula, literals: Sequence[int], cases: Cases) -> None:
    """As many of the literals hold as the case that holds says."""
    ones = [_Unary(0, [literal]) for literal in literals]
    _tie(formula, _sum(formula, ones, min(cases), max(cases)), cases)


class _Unary(NamedTuple):
    low: int
    steps: Sequence[int]
    """Literals for: at least `low + 1`, at least `low + 2`, and so on."""

    @property
    def high(self) -> int:
        return self.low + len(self.steps)

    def at_least(self, value: int) -> int:
        if value <= self.low:
            return TRUE
        return self.steps[value - self.low - 1] if value <= self.high else FALSE

    def ladder(self, low: int, high: int) -> list[int]:
        """The literals for at least `low`, and so on up to at least `high + 1`."""
        return [self.at_least(value) for value in range(low, high + 2)]


def _between(formula: Formula, low: int, high: int) -> _Unary:
    steps = [formula.variable() for _ in range(low, high)]
    formula.extend([(lower, -higher) for lower, higher in pairwise(steps)])
    return _Unary(low, steps)


def _tie(formula: Formula, number: _Unary, cases: Cases) -> None:
    """Each case gives the number its value, and each value needs one of its cases."""
    clauses: list[Sequence[int]] = []
    for value in range(min(number.low, *cases), max(number.high, *cases) + 1):
        reached, passed = number.at_least(value), number.at_least(value + 1)
        literals = cases.get(value, ())
        clauses.append((-reached, passed, *literals))
        if reached != TRUE:
            clauses += [(-literal, reached) for literal in literals]
        if passed != FALSE:
            clauses += [(-literal, -passed) for literal in literals]
    formula.extend(clauses)


def _sum(formula: Formula, numbers: Sequence[_Unary], low: int, high: int) -> _Unary:
    """The sum of the numbers, which is made to lie from `low` to `high`."""
    least = sum(number.low for number in numbers)
    most = sum(number.high for number in numbers)
    low, high = max(low, least), min(high, most)
    if low > high:
        formula.add(FALSE)
        return _Unary(low, ())
    if len(numbers) == 1:
        whole = numbers[0]
        if (low, high) != (least, most):
            formula.extend([(whole.at_least(low),), (-whole.at_least(high + 1),)])
        return _Unary(low, whole.steps[low - least : high - least])
    halves = numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]
    first, second = (
        _sum(
            formula,
            half,
            low - sum(number.high for number in rest),
            high - sum(number.low for number in rest),
        )
        for half, rest in (halves, halves[::-1])
    )
    result = _between(formula, low, high)
    _add(formula, first, second, result)
    return result


def _add(formula: Formula, first: _Unary, second: _Unary, result: _Unary) -> None:
    """Lower bounds on the two parts add up to one on the result, and so do upper bounds."""
    firsts = first.ladder(first.low, first.high)
    seconds = second.ladder(second.low, second.high)
    results = result.ladder(first.low + second.low, first.high + second.high)
    clauses = []
    for offset, (reached, passed) in enumerate(pairwise(firsts)):
        for place, (also_reached, also_passed) in enumerate(pairwise(seconds), offset):
            if results[place] != TRUE:
                clauses.append((-reached, -also_reached, results[place]))
            if results[place + 1] != FALSE:
                clauses.append((passed, also_passed, -results[place + 1]))
    formula.extend(clauses)


def _require_in_binary(formula: Formula, terms: Sequence[Cases], total: int) -> None:
    """`total` must not be below the least sum of the terms."""
    columns: dict[int, deque[int]] = defaultdict(deque)
    for cases in terms:
        least = min(cases)
        total -= least
        for place in range((max(cases) - least).bit_length()):
            bit = formula.variable()
            columns[place].append(bit)
            formula.extend(
                (-literal, bit if (value - least) >> place & 1 else -bit)
                for value, literals in cases.items()
                for literal in literals
            )
    place = 0
    while columns[place] or total >> place:
        bits = columns[place]
        while len(bits) > 1:
            low, carry = _adder(formula, [bits.popleft() for _ in range(min(3, len(bits)))])
            bits.append(low)
            columns[place + 1].append(carry)
        bit = bits[0] if bits else FALSE
        formula.add(bit if total >> place & 1 else -bit)
        place += 1


def _adder(formula: Formula, bits: Sequence[int]) -> tuple[int, int]:
    """The low bit and the carry of the sum of two or three bits."""
    low, carry = formula.variable(), formula.variable()
    for values in product((0, 1), repeat=len(bits)):
        unless = [-bit if value else bit for bit, value in zip(bits, values, strict=True)]
        formula.add(*unless, low if sum(values) & 1 else -low)
    for pair in combinations(bits, 2):
        formula.add(*(-bit for bit in pair), carry)
    for others in combinations(bits, len(bits) - 1):
        formula.add(*others, -carry)
    return low, carry
