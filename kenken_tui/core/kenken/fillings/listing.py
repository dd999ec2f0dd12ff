"""List a cage's fillings: each digit set that makes the target, in each order that fits.

Only repeated digits can clash, so a *layout* says where those stand, and the other digits take the
remaining cells in any order. That counts the fillings before any is made.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, permutations
from operator import itemgetter

from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.fillings.arithmetic import DigitSet, digit_sets_making
from kenken_tui.core.kenken.fillings.cache import WeighedCache
from kenken_tui.core.kenken.fillings.shape import Shape, shape_of
from kenken_tui.core.kenken.fillings.small import pair_fillings, small_fillings
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.variant import Variant

Filling = tuple[int, ...]
"""A digit for each of a cage's cells."""

_Layout = tuple[int, ...]
"""The cells of the first repeated digit, then those of the next, and so on."""

_BASE_STEPS = 4000
_STEPS_PER_FILLING = 8

_listed: WeighedCache[tuple[int, Operator, Shape, tuple[int, ...], int], Sequence[Filling] | None]
_listed = WeighedCache(capacity=1_000_000)  # In machine words, roughly.


def list_fillings(cage: Cage, variant: Variant, limit: int) -> Sequence[Filling] | None:
    """Every filling, in ascending order, or None if there are more than `limit`.

    The work is in proportion to the limit: a huge cage that is too slow to count also gives None.
    """
    if variant.is_classic and (pairs := pair_fillings(cage, variant.size)) is not None:
        return pairs if len(pairs) <= limit else None
    key = (cage.target, cage.operator, shape_of(cage.cells, variant), variant.values, limit)
    try:
        return _listed[key]
    except KeyError:
        pass
    try:
        fillings = _list(cage, variant, limit)
    except OverBudgetError:
        fillings = None
    return _listed.keep(key, fillings, (len(fillings or ()) + 8) * (len(cage.cells) + 8))


def _list(cage: Cage, variant: Variant, limit: int) -> Sequence[Filling] | None:
    if variant.is_classic and (small := small_fillings(cage, variant.size)) is not None:
        return tuple(small) if len(small) <= limit else None
    shape = shape_of(cage.cells, variant)
    # Steps cost more as a cage grows, so a vast one gets fewer.
    budget = Budget((_BASE_STEPS + _STEPS_PER_FILLING * limit) * min(1, 16 / len(cage.cells)))
    layouts: dict[tuple[int, ...], list[_Layout]] = {(): [()]}
    parts = []
    count = 0
    for digits in _digit_sets(cage, shape, variant, budget):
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
        repeats: [_placer(layout, len(cage.cells)) for layout in found]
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
    return tuple(sorted(fillings))


def _digit_sets(cage: Cage, shape: Shape, variant: Variant, budget: Budget) -> Iterator[DigitSet]:
    if len(shape.capacity) > variant.size:
        return
    stock = [0, *[shape.capacity[0]] * variant.size]
    operators, count = cage.operator.meanings, len(cage.cells)
    for digits in digit_sets_making(operators, cage.target, variant, count, stock, budget):
        budget.spend(count // 4)
        yield digits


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
    """Each way to pick `count` of the free cells with no two in a line."""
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
