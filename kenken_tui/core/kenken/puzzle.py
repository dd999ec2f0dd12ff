"""A KenKen puzzle: its cages, their clues, and the arithmetic of a clue."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.variant import Variant, classic
from kenken_tui.core.language import tr

MAX_SIZE = 20
_NOT_GIVEN = Variant(())


@dataclass(frozen=True, slots=True)
class Cage:
    """Cells, in reading order, whose digits make `target`. A one-cell cage is always a sum."""

    target: int
    operator: Operator
    cells: tuple[Cell, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(sorted(self.cells)))
        if len(self.cells) == 1:
            object.__setattr__(self, "operator", Operator.ADD)

    @property
    def clue(self) -> str:
        """The clue as the grid shows it."""
        return str(self.target) + (self.operator.shown if len(self.cells) > 1 else "")


def makes_target(cage: Cage, variant: Variant, digits: Sequence[int]) -> bool:
    """Whether the arithmetic holds, with a digit for each cell. Repeats are not looked at."""
    values = variant.values_of(digits)
    return any(cage.target in operator.results(values) for operator in cage.operator.meanings)


def arithmetic(cage: Cage, variant: Variant, digit_set: Sequence[int]) -> str:
    """`2x6`, `5-1`, `1-(-2)`: how the digits make the cage's target."""
    values = sorted(variant.values_of(digit_set))
    operator, (first, *rest) = next(
        (operator, order)
        for operator in cage.operator.meanings
        for result, order in operator.results_with_order(
            values[::-1] if operator.rule.is_ordered else values
        )
        if result == cage.target
    )
    return operator.shown.join([str(first), *(f"({it})" if it < 0 else str(it) for it in rest)])


def cage_letter(index: int) -> str:
    """a to z, then aa, ab and on."""
    before, last = divmod(index, 26)
    return (cage_letter(before - 1) if before else "") + chr(ord("a") + last)


@dataclass(frozen=True)
class Puzzle:
    """A size, and cages that cover the grid. They are lettered in the order given."""

    size: int
    cages: tuple[Cage, ...]
    variant: Variant = _NOT_GIVEN
    """Classic by default."""

    def __post_init__(self) -> None:
        if self.variant is _NOT_GIVEN:
            object.__setattr__(self, "variant", classic(self.size))
        if self.variant.size != self.size:
            raise ValueError(f"size {self.size} needs {self.size} digits, not {self.variant.size}")

    @cached_property
    def peers(self) -> dict[Cell, tuple[Cell, ...]]:
        """For each cell, those that cannot have its digit. Those in its row come first."""
        peers = {}
        for cage in self.cages:
            for cell in cage.cells:
                others = [it for house in self.variant.houses_of(cell) for it in house.cells]
                others += () if self.variant.repeats else cage.cells
                peers[cell] = tuple(it for it in dict.fromkeys(others) if it != cell)
        return peers

    @cached_property
    def is_killer_sudoku(self) -> bool:
        """Whether it has a killer's rules and only sums, so that its clues need no sign."""
        return self.variant.is_killer and all(it.operator is Operator.ADD for it in self.cages)

    @property
    def unusual_rules(self) -> list[str]:
        """A sentence for each unusual rule of its variant, and each unusual sign in its clues."""
        used = {cage.operator for cage in self.cages}
        unusual = (it for it in Operator if it in used and it.rule.explanation)
        signs = [tr(it.rule.explanation) for it in unusual]
        return [*self.variant.unusual_rules, *signs]

    @cached_property
    def _cage_indices(self) -> dict[Cell, int]:
        return {cell: index for index, cage in enumerate(self.cages) for cell in cage.cells}

    def cage_index(self, cell: Cell) -> int:
        return self._cage_indices[cell]

    def cage_at(self, cell: Cell) -> Cage:
        return self.cages[self._cage_indices[cell]]

    def cage_name(self, cell: Cell) -> str:
        """`d (3-)`, for the cage that holds this cell."""
        return f"{cage_letter(self.cage_index(cell))} ({self.cage_at(cell).clue})"
