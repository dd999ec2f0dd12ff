"""Small whole numbers as clauses, in unary: a literal for each "at least". Bounds travel well."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from kenken_tui.core.kenken.solver.sat.formula import FALSE, TRUE, Formula

Cases = Mapping[int, Sequence[int]]
"""For each value that a number can have, the literals that give it that value."""


class Number(NamedTuple):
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


def between(formula: Formula, low: int, high: int) -> Number:
    steps = [formula.variable() for _ in range(low, high)]
    formula.extend([(lower, -higher) for lower, higher in pairwise(steps)])
    return Number(low, steps)


def tie(formula: Formula, number: Number, cases: Cases) -> None:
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


def total(formula: Formula, numbers: Sequence[Number], low: int, high: int) -> Number:
    """The sum of the numbers, which is made to lie from `low` to `high`."""
    least = sum(number.low for number in numbers)
    most = sum(number.high for number in numbers)
    low, high = max(low, least), min(high, most)
    if low > high:
        formula.add(FALSE)
        return Number(low, ())
    if len(numbers) == 1:
        whole = numbers[0]
        if (low, high) != (least, most):
            formula.extend([(whole.at_least(low),), (-whole.at_least(high + 1),)])
        return Number(low, whole.steps[low - least : high - least])
    halves = numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]
    first, second = (
        total(
            formula,
            half,
            low - sum(number.high for number in rest),
            high - sum(number.low for number in rest),
        )
        for half, rest in (halves, halves[::-1])
    )
    result = between(formula, low, high)
    _add(formula, first, second, result)
    return result


def _add(formula: Formula, first: Number, second: Number, result: Number) -> None:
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
