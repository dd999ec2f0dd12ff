"""What some cells of a cage can add up to, or multiply to. Totals are of the digits' values."""

import math
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.tables import Table


@dataclass(frozen=True, eq=False)
class Arithmetic:
    """Adding or multiplying."""

    operator: Operator
    total: Callable[[Iterable[int]], int]
    combine: Callable[[int, int], int]
    rest: Callable[[int, int], int | None]
    """What is left of a total after a part of it, or None if no one whole number is."""

    def combined(self, choices: Iterable[Iterable[int]]) -> set[int]:
        """What one number from each of the choices can come to."""
        totals = {self.total(())}
        for numbers in choices:
            totals = {self.combine(total, number) for total in totals for number in numbers}
        return totals


ADDING = Arithmetic(Operator.ADD, sum, operator.add, operator.sub)
MULTIPLYING = Arithmetic(Operator.MULTIPLY, math.prod, operator.mul, Operator.DIVIDE.rule.combine)


class Part(NamedTuple):
    """The empty cells that one cage has in a region."""

    cage: int
    places: tuple[int, ...]
    totals: tuple[int, ...]
    """What they can come to, in ascending order."""

    def cells(self, board: Board) -> list[int]:
        return [board.layout.cages[self.cage][place] for place in self.places]


def fillings_by_total(board: Board, part: Part, arithmetic: Arithmetic) -> dict[int, int]:
    """All fillings of the part's cage, grouped by what the part comes to."""
    values = board.layout.variant.values
    return _by_total(board.table(part.cage), part.places, values, arithmetic)


@lru_cache(maxsize=1 << 12)
def live_totals(
    table: Table,
    places: tuple[int, ...],
    values: tuple[int, ...],
    arithmetic: Arithmetic,
    live: int,
) -> tuple[int, ...]:
    """What these places come to in the `live` fillings, in ascending order."""
    groups = _by_total(table, places, values, arithmetic)
    return tuple([total for total, fillings in groups.items() if fillings & live])


@lru_cache(maxsize=1 << 12)
def _by_total(
    table: Table, places: tuple[int, ...], values: tuple[int, ...], arithmetic: Arithmetic
) -> dict[int, int]:
    if not places:
        return {arithmetic.total(()): table.every}
    groups: dict[int, int] = defaultdict(int)
    for total, fillings in _by_total(table, places[:-1], values, arithmetic).items():
        for value, having in zip(values, table.having[places[-1]][1:], strict=True):
            if both := fillings & having:
                groups[arithmetic.combine(total, value)] |= both
    return dict(sorted(groups.items()))
