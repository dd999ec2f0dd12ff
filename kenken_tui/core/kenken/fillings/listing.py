"""List a cage's fillings.

Two cells are looked up in a table of all pairs, and a sum or product of three or four builds on
that table. Any other cage takes each digit set that makes its target, in each order that fits. Only
repeated digits can clash, so a *layout* says where those stand, and the other digits take the
remaining cells in any order. That counts the fillings before any is made.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, combinations, permutations, product
from operator import itemgetter

from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.fillings.arithmetic import (
    DigitSet,
    digit_sets_making,
    first_digits,
    is_total,
)
from kenken_tui.core.kenken.fillings.shape import Shape, shape_of
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.variant import Variant

Filling = tuple[int, ...]
"""A digit for each of a cage's cells."""

_Layout = tuple[int, ...]
"""The cells of the first repeated digit, then those of the next, and so on."""

_MOST_BUILT_ON_PAIRS = 4
_LARGEST_CACHED = 10_000
"""Longer lists take megabytes each."""
_BASE_STEPS = 4000
_STEPS_PER_FILLING = 8
_MOST_STEPS = 80_000
"""About a tenth of a second, since a listing cannot be stopped."""


def list_fillings(cage: Cage, variant: Variant, limit: int) -> Sequence[Filling] | None:
    """Every filling, in ascending order, or None if there are more than `limit`.

    The work is in proportion to the limit: a huge cage that is too slow to count also gives None.
    """
    cells, operator, target = cage.cells, cage.operator, cage.target
    if len(cells) == 2:
        fillings = _pairs(operator, variant.values, variant.must_differ(*cells)).get(target, ())
    elif len(cells) <= _MOST_BUILT_ON_PAIRS and is_total(operator, target):
        fillings = _making(operator, target, len(cells), variant.values)
        for (i, first), (j, second) in combinations(enumerate(cells), 2):
            if variant.must_differ(first, second):
                fillings = [digits for digits in fillings if digits[i] != digits[j]]
    else:
        lister = _cached_by_digit_sets if limit <= _LARGEST_CACHED else _by_digit_sets
        return lister(operator, target, shape_of(cells, variant), variant, limit)
    return fillings if len(fillings) <= limit else None


@lru_cache(maxsize=64)
def _pairs(
    operator: Operator, values: tuple[int, ...], differ: bool
) -> Mapping[int | None, Sequence[Filling]]:
    """The pairs of digits that make each target."""
    rules = [meaning.rule for meaning in operator.meanings]
    pairs = defaultdict(list)
    for rule in rules:
        combine = rule.combine
        usable = [it for it in enumerate(values, 1) if it[1] >= 0 or rule.allows_negative]
        for (digit, value), (other, other_value) in product(usable, repeat=2):
            if digit != other or not differ:
                pairs[combine(value, other_value)].append((digit, other))
    if len(rules) > 1 or rules[0].is_ordered:
        return {
            target: sorted({*found, *[(second, first) for first, second in found]})
            for target, found in pairs.items()
        }
    return pairs


def _making(
    operator: Operator, target: int, count: int, values: tuple[int, ...]
) -> Sequence[Filling]:
    """Every sequence of `count` digits with this sum or product, whatever it repeats."""
    if count == 1:
        return [(values.index(target) + 1,)] if target in values else []
    pairs, adding = _pairs(operator, values, False), operator is Operator.ADD
    firsts = first_digits(adding, target, values)
    if count == 3:
        return [(a, b, c) for a, rest in firsts for b, c in pairs.get(rest, ())]
    return [
        (a, b, c, d)
        for a, most in firsts
        for b, rest in first_digits(adding, most, values)
        for c, d in pairs.get(rest, ())
    ]


def _by_digit_sets(
    operator: Operator, target: int, shape: Shape, variant: Variant, limit: int
) -> Sequence[Filling] | None:
    count = len(shape.clashes)
    if len(shape.capacity) > variant.size:
        return ()
    steps = min(_BASE_STEPS + _STEPS_PER_FILLING * limit, _MOST_STEPS)
    # Steps cost more as a cage grows, so a huge one gets fewer.
    budget = Budget(steps * min(1, 16 / count))
    stock = [0, *[shape.capacity[0]] * variant.size]
    sets = digit_sets_making(operator.meanings, target, variant, count, stock, budget)
    try:
        return _in_every_order(sets, shape, limit, budget)
    except OverBudgetError:
        return None


_cached_by_digit_sets = lru_cache(maxsize=128)(_by_digit_sets)


def _in_every_order(
    digit_sets: Iterable[DigitSet], shape: Shape, limit: int, budget: Budget
) -> Sequence[Filling] | None:
    layouts: dict[tuple[int, ...], list[_Layout]] = {(): [()]}
    parts = []
    count = 0
    for digits in digit_sets:
        budget.spend(len(digits) // 4)
        repeats, repeated, singles = _split(digits)
        orders = math.factorial(len(singles))
        if repeats not in layouts:
            found = layouts[repeats] = []
            if shape.has_capacity((*repeats, *[1] * len(singles))):
                for layout in _layouts(shape, repeats, (1 << len(digits)) - 1, budget):
                    found.append(layout)
                    if count + len(found) * orders > limit:
                        return None
        count += len(layouts[repeats]) * orders
        if count > limit:
            return None
        if layouts[repeats]:
            parts.append((repeats, repeated, singles))
    placers = {
        repeats: [_placer(layout, len(shape.clashes)) for layout in found]
        for repeats, found in layouts.items()
        if repeats
    }
    fillings: list[Filling] = []
    for repeats, repeated, singles in parts:
        if not repeats:
            fillings += permutations(singles)
            continue
        ordered = [repeated + order for order in permutations(singles)]
        for place in placers[repeats]:
            fillings += map(place, ordered)
    return sorted(fillings)


def _split(digits: DigitSet) -> tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]:
    """How often each repeated digit is used, most first; those digits; and the rest."""
    distinct = dict.fromkeys(digits)
    if len(distinct) == len(digits):
        return (), (), digits
    repeated = sorted(distinct, key=digits.count, reverse=True)
    repeats = [count for count in map(digits.count, repeated) if count > 1]
    return tuple(repeats), tuple(repeated[: len(repeats)]), tuple(repeated[len(repeats) :])


def _layouts(shape: Shape, repeats: Sequence[int], free: int, budget: Budget) -> Iterator[_Layout]:
    if not repeats:
        yield ()
        return
    for cells in _apart(shape, repeats[0], free, budget):
        for rest in _layouts(shape, repeats[1:], free & ~cells, budget):
            yield (cells, *rest)


def _apart(shape: Shape, count: int, free: int, budget: Budget) -> Iterator[int]:
    """Each way to pick `count` of the free cells with no two that clash."""
    while free.bit_count() >= count:
        budget.spend()
        cell = free & -free
        free ^= cell
        if count == 1:
            yield cell
        else:
            clear = free & ~shape.clashes[cell.bit_length() - 1]
            yield from (cell | rest for rest in _apart(shape, count - 1, clear, budget))


def _placer(layout: _Layout, cell_count: int) -> Callable[[tuple[int, ...]], Filling]:
    """Turns the repeated digits, once each, followed by the others, into a filling."""
    singles = iter(range(len(layout), cell_count))
    places = [
        next(chain((rank for rank, cells in enumerate(layout) if cells >> index & 1), singles))
        for index in range(cell_count)
    ]
    return itemgetter(*places)
