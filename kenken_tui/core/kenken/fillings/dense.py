"""The fillings of a small sum or product, found all at once as the bits of an int.

Read the digits of all the cells but the last as a number in base `size`, and let that bit stand for
the filling: the target fixes the last digit. Then the arithmetic is one set of bits, the rule
against repeats is another, and no filling is ever listed.
"""

from functools import lru_cache
from itertools import combinations

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.fillings.shape import at_origin
from kenken_tui.core.kenken.operators import Operator

Index = list[list[int]]
"""`index[place][digit]`: the set of fillings that have that digit in that cell of the cage."""

_MOST_CELLS = 5
_MOST_BITS = 12**4


def count_fillings(target: int, operator: Operator, cells: tuple[Cell, ...], size: int) -> int:
    """For a sum or a product. The work grows `size` times over with each cell."""
    return sum(_by_last_digit(target, operator, cells, size)).bit_count()


def dense_index(
    target: int, operator: Operator, cells: tuple[Cell, ...], size: int
) -> Index | None:
    """None unless the cage is a sum or a product, and small."""
    leading = len(cells) - 1
    is_small = len(cells) <= _MOST_CELLS and size**leading <= _MOST_BITS
    if not is_small or operator not in (Operator.ADD, Operator.MULTIPLY):
        return None
    last = _by_last_digit(target, operator, cells, size)
    every = sum(last)
    return [*([every & runs for runs in place] for place in _having(leading, size)), last]


def _by_last_digit(
    target: int, operator: Operator, cells: tuple[Cell, ...], size: int
) -> list[int]:
    adding, leading = operator is Operator.ADD, len(cells) - 1
    room = _without_repeats(at_origin(cells), size)
    fillings = [0] * (size + 1)
    for digit, rest in _rests(adding, target, size):
        fillings[digit] = _making(adding, rest, leading, size) & room[digit]
    return fillings


@lru_cache(maxsize=2048)
def _rests(adding: bool, target: int, size: int) -> list[tuple[int, int]]:
    """Each digit that can go towards the target, with what it leaves for the others to make."""
    if adding:
        return [(digit, target - digit) for digit in range(1, min(size, target) + 1)]
    return [(digit, target // digit) for digit in range(1, size + 1) if not target % digit]


@lru_cache(maxsize=2048)
def _making(adding: bool, target: int, count: int, size: int) -> int:
    """The runs of `count` digits that make the target."""
    if not count:
        return int(target == (0 if adding else 1))
    if target > (size * count if adding else size**count):
        return 0
    runs, stride = 0, size ** (count - 1)
    for digit, rest in _rests(adding, target, size):
        runs |= _making(adding, rest, count - 1, size) << (digit - 1) * stride
    return runs


@lru_cache(maxsize=32)
def _having(count: int, size: int) -> Index:
    """The index of every run of `count` digits."""
    if not count:
        return []
    stride = size ** (count - 1)
    first = [0, *(((1 << stride) - 1) << step * stride for step in range(size))]
    repeater = sum(1 << step * stride for step in range(size))
    return [first, *([bits * repeater for bits in place] for place in _having(count - 1, size))]


@lru_cache(maxsize=256)
def _without_repeats(cells: tuple[Cell, ...], size: int) -> list[int]:
    """For each last digit, the runs before it that repeat no digit in a line."""
    last = len(cells) - 1
    having = _having(last, size)
    clear = (1 << size**last) - 1
    barred = [0] * (size + 1)
    for (i, first), (j, second) in combinations(enumerate(cells), 2):
        if first[0] != second[0] and first[1] != second[1]:
            continue
        if j == last:
            barred = [old | new for old, new in zip(barred, having[i], strict=True)]
        else:
            clear &= ~sum(one & other for one, other in zip(having[i], having[j], strict=True))
    return [clear & ~runs for runs in barred]
