"""The arithmetic of a cage: which sets of digits make its target, wherever they stand."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import mul

from kenken_tui.core.kenken.fillings.effort import Effort
from kenken_tui.core.kenken.operators import Operator

DigitSet = tuple[int, ...]
"""Digits from smallest to largest, each as often as it is used."""


class Supply:
    """The digits that a cage may draw on: `stock[d]` of the digit d. `stock[0]` is 0."""

    def __init__(self, stock: Sequence[int], effort: Effort) -> None:
        self._stock = stock
        self._effort = effort
        digits = [digit for digit, count in enumerate(stock) for _ in range(count)]
        self._up_to = list(accumulate(stock))
        self._sums = list(accumulate(digits, initial=0))
        self._products = list(accumulate(digits, mul, initial=1))
        self._dead_ends: set[tuple[bool, int, int, int]] = set()

    def digit_sets(
        self, operator: Operator, target: int, count: int, held: Sequence[int] = ()
    ) -> Iterator[DigitSet]:
        """Each way to draw `count` digits that make the target together with those `held`."""
        size = len(self._stock) - 1
        adding = operator in (Operator.ADD, Operator.SUBTRACT)
        if operator in (Operator.ADD, Operator.MULTIPLY):
            yield from self._draw_rest(adding, target, count, size, held)
            return
        # All the digits come to 2 * largest - target, or to largest ** 2 / target.
        for largest in range(max(held, default=1), size + 1):
            if not adding and (target < 1 or largest * largest % target):
                continue
            total = 2 * largest - target if adding else largest * largest // target
            for times in range(largest not in held, min(self._stock[largest], count) + 1):
                top = (largest,) * times
                rests = self._draw_rest(adding, total, count - times, largest - 1, (*held, *top))
                yield from (rest + top for rest in rests)

    def _draw_rest(
        self, adding: bool, total: int, count: int, largest: int, held: Sequence[int]
    ) -> Iterator[DigitSet]:
        rest, remainder = (total - sum(held), 0) if adding else divmod(total, math.prod(held))
        if not remainder and self._in_range(adding, rest, count, largest):
            yield from self._draw(adding, rest, count, largest)

    def _in_range(self, adding: bool, total: int, count: int, largest: int) -> bool:
        end = self._up_to[largest]
        if count > end:
            return False
        if adding:
            return self._sums[count] <= total <= self._sums[end] - self._sums[end - count]
        products = self._products
        return (
            products[count] <= total <= products[end] // products[end - count]
            and products[end] % total == 0
        )

    def _draw(self, adding: bool, total: int, count: int, largest: int) -> Iterator[DigitSet]:
        """Sets of `count` digits, none above `largest`, with a total that is in range."""
        if count <= 1:
            if not count or self._stock[total]:
                yield (total,) * count
            return
        if (question := (adding, total, count, largest)) in self._dead_ends:
            return
        found = False
        for digit in range(largest, 0, -1):
            if not self._in_range(adding, total, count, digit):
                break
            self._effort.spend()
            rest = total
            for times in range(1, min(self._stock[digit], count) + 1):
                if not adding and rest % digit:
                    break
                rest = rest - digit if adding else rest // digit
                if self._in_range(adding, rest, count - times, digit - 1):
                    for smaller in self._draw(adding, rest, count - times, digit - 1):
                        found = True
                        yield smaller + (digit,) * times
        if not found:
            self._dead_ends.add(question)
