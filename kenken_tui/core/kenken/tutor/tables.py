"""A cage's fillings, indexed so that a question about all of them is one AND.

A set of fillings is an int, with a bit for each. A *place* is a cell's index within its cage.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, compress, count

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.cage_feasibility import PartFilledCage
from kenken_tui.core.kenken.fillings import DigitSet, Filling, list_fillings
from kenken_tui.core.kenken.fillings.dense import Index, dense_index
from kenken_tui.core.kenken.fillings.shape import Shape, shape_of
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import MAX_SIZE, Cage
from kenken_tui.core.kenken.tutor.bits import bits_of
from kenken_tui.core.kenken.variant import Variant

_MOST_FILLINGS = 80_000
"""A cage with more has no table until it is partly filled."""
_MOST_EMPTY_CELLS = 7
_STEPS = 10_000
_MOST_CACHED = 2048

_ONE_FOR = [b"0" * digit + b"1" + b"0" * (255 - digit) for digit in range(MAX_SIZE + 1)]


class Table:
    def __init__(self, having: Index) -> None:
        self.having = having
        """`having[place][digit]`: the fillings with that digit in that place."""
        self.every = sum(having[0])
        self._sets: dict[tuple[int, ...], dict[DigitSet, int]] = {(): {(): self.every}}
        self._holding: dict[tuple[int, ...], list[int]] = {}

    @cached_property
    def digits(self) -> int:
        """Those that any filling uses."""
        return bits_of(compress(count(), map(any, zip(*self.having, strict=True))))

    @cached_property
    def sets(self) -> dict[DigitSet, int]:
        """The fillings, grouped by their digits, in whatever order."""
        return self.sets_in(tuple(range(len(self.having))))

    def sets_in(self, places: tuple[int, ...]) -> dict[DigitSet, int]:
        """The fillings, grouped by the digits that they have in these places."""
        if places not in self._sets:
            sets: dict[DigitSet, int] = defaultdict(int)
            for digits, fillings in self.sets_in(places[:-1]).items():
                for digit, having in enumerate(self.having[places[-1]]):
                    if both := fillings & having:
                        sets[tuple(sorted((*digits, digit)))] |= both
            self._sets[places] = dict(sorted(sets.items()))
        return self._sets[places]

    def holding(self, places: tuple[int, ...]) -> list[int]:
        """For each digit, the fillings that have it in any of these places."""
        if places not in self._holding:
            holding = [0] * len(self.having[0])
            for place in places:
                holding = [old | new for old, new in zip(holding, self.having[place], strict=True)]
            self._holding[places] = holding
        return self._holding[places]


def table_of(fillings: Sequence[Filling], places: int, size: int) -> Table:
    """Each place's digits become a binary numeral for each digit, so the work is done in C."""
    digits = bytes(chain.from_iterable(reversed(fillings)))
    columns = [digits[place::places] for place in range(places)]
    ones = _ONE_FOR[: size + 1]
    return Table([[int(column.translate(one) or b"0", 2) for one in ones] for column in columns])


_tables: dict[tuple[int, Operator, Shape, tuple[int, ...]], Table | None] = {}


def whole_table(cage: Cage, variant: Variant) -> Table | None:
    """All of the cage's fillings, or None if they are too many."""
    key = (cage.target, cage.operator, shape_of(cage.cells, variant), variant.values)
    try:
        return _tables[key]
    except KeyError:
        if len(_tables) >= _MOST_CACHED:
            _tables.clear()
        table = _tables[key] = _new_table(cage, variant)
        return table


def _new_table(cage: Cage, variant: Variant) -> Table | None:
    if index := dense_index(cage, variant):
        table = Table(index)
        return table if table.every.bit_count() <= _MOST_FILLINGS else None
    fillings = list_fillings(cage, variant, _MOST_FILLINGS)
    return None if fillings is None else table_of(fillings, len(cage.cells), variant.size)


def narrowed_table(cage: Cage, variant: Variant, grid: Grid[int]) -> Table | None:
    """The fillings of a large cage that fit the digits on the grid, if by now they are few."""
    if sum(not grid[row][column] for row, column in cage.cells) <= _MOST_EMPTY_CELLS:
        with suppress(OverBudgetError):
            rest = PartFilledCage.on_grid(cage, variant, grid, Budget(_STEPS))
            fillings = [it for missing in rest.missing_sets() for it in rest.fillings_with(missing)]
            return table_of(fillings, len(cage.cells), len(grid))
    return None
