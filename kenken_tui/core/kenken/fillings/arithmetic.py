"""The arithmetic of a cage: which sets of digits make its target, wherever they stand.

Trying every set is right for any operator. The usual four all come down to a sum or a product,
where bounds skip the sets that must fail.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import accumulate
from operator import mul, or_
from typing import NamedTuple

from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.variant import Variant

DigitSet = tuple[int, ...]
"""Digits from smallest to largest, each as often as it is used."""


class Total(NamedTuple):
    """What all of a cage's values come to, added or multiplied, and any digit that it must hold."""

    operator: Operator
    amount: int
    digit: int = 0


def is_total(operator: Operator, target: int) -> bool:
    """Whether the clue is a sum, or a product other than 0."""
    return operator is Operator.ADD or (operator is Operator.MULTIPLY and target != 0)


def as_totals(operator: Operator, target: int, variant: Variant) -> list[Total] | None:
    """The clue as a choice of sums and of products other than 0, if it can be put that way."""
    firsts = enumerate(variant.values, 1)
    if is_total(operator, target):
        return [Total(operator, target)]
    if operator is Operator.SUBTRACT:  # The others add up to first - target.
        return [Total(Operator.ADD, 2 * first - target, digit) for digit, first in firsts]
    if operator is Operator.DIVIDE and target:  # The others multiply to first / target.
        return [
            Total(Operator.MULTIPLY, first * first // target, digit)
            for digit, first in firsts
            if first and not first % target
        ]
    return None


@lru_cache(maxsize=2048)
def first_digits(adding: bool, target: int, values: tuple[int, ...]) -> list[tuple[int, int]]:
    """Each digit that can go towards a sum, or a product other than 0, with what it leaves."""
    if adding:
        return [(digit, target - value) for digit, value in enumerate(values, 1)]
    return [(digit, target // it) for digit, it in enumerate(values, 1) if it and not target % it]


def digit_sets_making(
    operators: Sequence[Operator],
    target: int,
    variant: Variant,
    count: int,
    stock: Sequence[int],
    budget: Budget,
    held: Sequence[int] = (),
) -> Iterator[DigitSet]:
    """Each set of `count` digits that, with those `held`, makes the target by any operator given.

    A set has the digit d at most `stock[d]` times.
    """
    draw = _Draw(variant, count, stock, budget, held)
    seen = set()
    for operator in operators:
        for digits in draw.sets_making(operator, target):
            if digits not in seen:
                seen.add(digits)
                yield digits


class _Draw:
    """The digits that a cage may draw on. It finds the sets of them that make a clue."""

    def __init__(
        self,
        variant: Variant,
        count: int,
        stock: Sequence[int],
        budget: Budget,
        held: Sequence[int],
    ) -> None:
        self._variant, self._count, self._stock, self._budget = variant, count, stock, budget
        self._held = variant.values_of(held)
        self._searches: dict[Operator, _TotalSearch] = {}

    def sets_making(self, operator: Operator, target: int) -> Iterator[DigitSet]:
        totals = as_totals(operator, target, self._variant)
        if totals is None:
            yield from self._by_trial(operator, target)
            return
        for total in totals:
            yield from self._with_total(total)

    def _with_total(self, total: Total) -> Iterator[DigitSet]:
        fixed, extra = self._held, []
        if total.digit and (value := self._variant.value(total.digit)) not in fixed:
            fixed, extra = (*fixed, value), [total.digit]
        if total.operator is Operator.ADD:
            rest = total.amount - sum(fixed)
        elif 0 in fixed or total.amount % math.prod(fixed):
            return
        else:
            rest = total.amount // math.prod(fixed)
        if total.operator not in self._searches:
            self._searches[total.operator] = _TotalSearch(
                total.operator, self._variant, self._stock, self._budget
            )
        for drawn in self._searches[total.operator].sets(rest, self._count - len(extra)):
            if not extra or drawn.count(total.digit) < self._stock[total.digit]:
                yield tuple(sorted((*drawn, *extra)))

    def _by_trial(self, operator: Operator, target: int) -> Iterator[DigitSet]:
        variant, cell_count = self._variant, self._count + len(self._held)
        if cell_count > (operator.rule.most_cells or cell_count):
            return
        usable = _usable_values(operator, target, variant.values)
        if not usable.issuperset(self._held):
            return
        digits = [
            digit
            for digit, value in enumerate(variant.values, 1)
            if value in usable
            for _ in range(self._stock[digit])
        ]
        # Any product or quotient that comes here is 0, so it needs a 0.
        needs_zero = operator in (Operator.MULTIPLY, Operator.DIVIDE) and 0 not in self._held
        zero = [digit for digit in digits if needs_zero and not variant.value(digit)][:1]
        if needs_zero and not (zero and self._count):
            return
        if zero:
            digits.remove(zero[0])
        for drawn in _subsets(digits, self._count - len(zero)):
            self._budget.spend(
                1 + cell_count * (cell_count if operator.rule.is_ordered else 1) // 8
            )
            if target in operator.results((*self._held, *variant.values_of((*zero, *drawn)))):
                yield tuple(sorted((*zero, *drawn)))


def _usable_values(operator: Operator, target: int, values: Sequence[int]) -> set[int]:
    """Leaves out values that plainly cannot go towards the target."""
    usable = {value for value in values if value >= 0 or operator.rule.allows_negative}
    if operator is Operator.OR:
        usable = {value for value in usable if value | target == target}
        return usable if reduce(or_, usable, 0) == target else set()
    return usable


def _subsets(digits: Sequence[int], count: int) -> Iterator[DigitSet]:
    """Each different choice of `count` from a sorted list in which digits may repeat."""
    if not count:
        yield ()
    elif count <= len(digits):
        copies = digits.count(digits[0])
        for times in range(min(copies, count) + 1):
            for rest in _subsets(digits[copies:], count - times):
                yield (digits[0],) * times + rest


class _TotalSearch:
    """Finds the sets with a given sum, or a given product other than 0, largest value first."""

    def __init__(
        self, operator: Operator, variant: Variant, stock: Sequence[int], budget: Budget
    ) -> None:
        self._adding = adding = operator is Operator.ADD
        self._budget = budget
        # A product is bounded by its size, whatever its sign.
        self._choices = sorted(
            (value if adding else abs(value), value, digit, stock[digit])
            for digit, value in enumerate(variant.values, 1)
            if stock[digit] > 0 and (adding or value)
        )
        sizes = [size for size, _, _, copies in self._choices for _ in range(copies)]
        self._ends = list(accumulate((copies for *_, copies in self._choices), initial=0))
        self._running = list(
            accumulate(sizes, initial=0) if adding else accumulate(sizes, mul, initial=1)
        )
        self._dead_ends: set[tuple[int, int, int]] = set()

    def sets(self, total: int, count: int) -> Iterator[tuple[int, ...]]:
        if count >= 0 and self._in_range(total, count, len(self._choices)):
            yield from self._sets(total, count, len(self._choices))

    def _in_range(self, total: int, count: int, choices: int) -> bool:
        """Whether the bounds let `count` values from the first so many choices make the total."""
        end, running = self._ends[choices], self._running
        if count > end:
            return False
        if self._adding:
            return running[count] <= total <= running[end] - running[end - count]
        if not count:
            return total == 1
        return (
            running[count] <= abs(total) <= running[end] // running[end - count]
            and running[end] % total == 0
        )

    def _sets(self, total: int, count: int, choices: int) -> Iterator[tuple[int, ...]]:
        if not count:
            yield ()
            return
        if (question := (total, count, choices)) in self._dead_ends:
            return
        found = False
        for index in reversed(range(choices)):
            if not self._in_range(total, count, index + 1):
                break
            self._budget.spend()
            _, value, digit, copies = self._choices[index]
            rest = total
            for times in range(1, min(copies, count) + 1):
                if not self._adding and rest % value:
                    break
                rest = rest - value if self._adding else rest // value
                if self._in_range(rest, count - times, index):
                    for smaller in self._sets(rest, count - times, index):
                        found = True
                        yield smaller + (digit,) * times
        if not found:
            self._dead_ends.add(question)
