"""The fillings of a small sum or product, found all at once as the bits of an int.

Read the digits of all the cells but the last as a number in base `size`, and let that bit stand for
the filling: the target fixes the last digit. Then the arithmetic is one set of bits, the rule
against repeats is another, and no filling is ever listed. A *run* is such a number.
"""

from functools import lru_cache
from itertools import combinations

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.fillings.arithmetic import first_digits, is_total
from kenken_tui.core.kenken.fillings.listing import list_fillings
from kenken_tui.core.kenken.fillings.shape import shape_of
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.variant import Variant

Index = list[list[int]]
"""`index[place][digit]`: the set of fillings that have that digit in that cell of the cage."""

_MOST_CELLS = 5
_MOST_BITS = 12**4


def has_at_most(
    most: int, target: int, operator: Operator, cells: tuple[Cell, ...], variant: Variant
) -> bool:
    """Whether a cage has no more fillings than this. Each of its cells multiplies the work."""
    if not is_total(operator, target):
        return list_fillings(Cage(target, operator, cells), variant, most) is not None
    if variant.size ** (len(cells) - 1) <= most:
        return True
    return sum(_by_last_digit(target, operator, cells, variant)).bit_count() <= most


def dense_index(cage: Cage, variant: Variant) -> Index | None:
    """None unless the cage is small, and a sum or a product other than 0."""
    leading, size = len(cage.cells) - 1, variant.size
    is_small = len(cage.cells) <= _MOST_CELLS and size**leading <= _MOST_BITS
    if not is_small or not is_total(cage.operator, cage.target):
        return None
    last = _by_last_digit(cage.target, cage.operator, cage.cells, variant)
    every = sum(last)
    return [*([every & runs for runs in place] for place in _having(leading, size)), last]


def _by_last_digit(
    target: int, operator: Operator, cells: tuple[Cell, ...], variant: Variant
) -> list[int]:
    adding, leading, values = operator is Operator.ADD, len(cells) - 1, variant.values
    room = _without_repeats(shape_of(cells, variant).clashes, variant.size)
    fillings = [0] * (variant.size + 1)
    for digit, rest in first_digits(adding, target, values):
        fillings[digit] = _making(adding, rest, leading, values) & room[digit]
    return fillings


@lru_cache(maxsize=2048)
def _making(adding: bool, target: int, count: int, values: tuple[int, ...]) -> int:
    """The runs of `count` digits that make the target."""
    if not count:
        return int(target == (0 if adding else 1))
    if adding and not values[0] * count <= target <= values[-1] * count:
        return 0
    runs, stride = 0, len(values) ** (count - 1)
    for digit, rest in first_digits(adding, target, values):
        runs |= _making(adding, rest, count - 1, values) << (digit - 1) * stride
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
def _without_repeats(clashes: tuple[int, ...], size: int) -> list[int]:
    """For each last digit, the runs before it that repeat no digit in cells that clash."""
    last = len(clashes) - 1
    having = _having(last, size)
    clear = (1 << size**last) - 1
    barred = [0] * (size + 1)
    for i, j in combinations(range(len(clashes)), 2):
        if not clashes[i] >> j & 1:
            continue
        if j == last:
            barred = [old | new for old, new in zip(barred, having[i], strict=True)]
        else:
            clear &= ~sum(one & other for one, other in zip(having[i], having[j], strict=True))
    return [clear & ~runs for runs in barred]
