"""What a cage's shape says about repeats. A set of its cells is an int, with bit i for cell i."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.variant import Variant


class Shape(NamedTuple):
    splits: tuple[tuple[int, ...], ...]
    """Ways to split the cage into groups of cells that must differ: by row, by column, by box."""
    clashes: tuple[int, ...]
    """For each cell, the cells that cannot share its digit, itself included."""
    capacity: tuple[int, ...]
    """At most how many cells one digit can fill, then two digits, and on up to all the cells."""

    def has_capacity(self, counts: Iterable[int]) -> bool:
        """False if digits cannot repeat this often. True is likely, but not certain."""
        needs = accumulate(sorted(counts, reverse=True))
        return all(need <= most for need, most in zip(needs, self.capacity, strict=False))


@lru_cache(maxsize=2048)
def shape_of(cells: tuple[Cell, ...], variant: Variant) -> Shape:
    """Cages that lie alike in their houses have equal shapes, wherever they are."""
    splits: list[tuple[int, ...]] = [((1 << len(cells)) - 1,)]
    if variant.repeats:
        splits = []
        for houses in zip(*map(variant.house_indices, cells), strict=True):
            groups: dict[int, int] = defaultdict(int)
            for index, house in enumerate(houses):
                groups[house] |= 1 << index
            splits.append(tuple(groups.values()))
    return _shape(min(splits, key=len)) if min(map(len, splits)) == 1 else _shape(*splits)


@lru_cache(maxsize=512)
def _shape(*splits: tuple[int, ...]) -> Shape:
    places = range(sum(splits[0]).bit_length())
    groups = [[it for split in splits for it in split if it >> place & 1] for place in places]
    clashes = tuple(reduce(or_, each) for each in groups)
    if len(splits) == 1:
        return Shape(splits, clashes, tuple(range(1, len(places) + 1)))
    capacity = list(_capacity([(each[0], each[1]) for each in groups]))
    for boxes in splits[2:]:  # A box, too, takes each digit once.
        capacity += [len(places)] * (max(map(int.bit_count, boxes)) - len(capacity))
        capacity = [
            min(most, sum(min(digits, box.bit_count()) for box in boxes))
            for digits, most in enumerate(capacity, 1)
        ]
    return Shape(splits, clashes, tuple(capacity))


def _capacity(cells: Sequence[tuple[int, int]]) -> Iterator[int]:
    """k digits can fill just those sets of cells with at most k in a line (König's theorem).

    The largest such set is a maximum flow from rows to columns, grown here as k rises. A cell is
    given as any two numbers that name its row and its column.
    """
    spare: dict[int, set[int]] = defaultdict(set)
    for row, column in cells:
        spare[row].add(column)
    chosen: dict[int, set[int]] = defaultdict(set)
    load: Counter[int] = Counter()

    def choose_in(row: int, most: int, tried: set[int]) -> bool:
        for column in sorted(spare[row] - tried, key=lambda column: len(chosen[column])):
            if column in tried:
                continue
            tried.add(column)
            if len(chosen[column]) == most:
                other = next((o for o in tuple(chosen[column]) if choose_in(o, most, tried)), None)
                if other is None:
                    continue
                chosen[column].remove(other)
                spare[other].add(column)
            spare[row].remove(column)
            chosen[column].add(row)
            return True
        return False

    most = 0
    while load.total() < len(cells):
        most += 1
        tried: set[int] = set()
        for row in spare:
            while load[row] < most and choose_in(row, most, tried):
                load[row] += 1
                tried.clear()
        yield load.total()
