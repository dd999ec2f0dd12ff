"""A KenKen puzzle: its cages, their clues, and the arithmetic of a clue."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from kenken_tui.core.grid import Cell

MAX_SIZE = 20


class Operator(StrEnum):
    """The sign in a clue."""

    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"
    HIDDEN = "?"
    """Any of the four may hold."""


ARITHMETIC = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE)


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
        """The clue as the grid shows it. `/` stands for division, as `÷` looks too like `+`."""
        if len(self.cells) == 1:
            return str(self.target)
        return f"{self.target}{'x' if self.operator is Operator.MULTIPLY else self.operator}"


def possible_operators(cage: Cage) -> tuple[Operator, ...]:
    return ARITHMETIC if cage.operator is Operator.HIDDEN else (cage.operator,)


def result_of(operator: Operator, digits: Sequence[int]) -> int | None:
    """What the digits make. With - and /, the largest is reduced by all the others."""
    largest = max(digits)
    match operator:
        case Operator.ADD:
            return sum(digits)
        case Operator.SUBTRACT:
            return 2 * largest - sum(digits)
        case Operator.MULTIPLY:
            return math.prod(digits)
        case Operator.DIVIDE:
            quotient, remainder = divmod(largest * largest, math.prod(digits))
            return None if remainder else quotient
        case Operator.HIDDEN:
            raise ValueError("a hidden operator has no one result")


def makes_target(cage: Cage, digits: Sequence[int]) -> bool:
    """Whether the arithmetic holds, with a digit for each cell. Repeats are not looked at."""
    return any(result_of(operator, digits) == cage.target for operator in possible_operators(cage))


def arithmetic(cage: Cage, digit_set: Sequence[int]) -> str:
    """`2x6`, `5-1`: how the digits make the cage's target."""
    sign = next(it for it in possible_operators(cage) if result_of(it, digit_set) == cage.target)
    ordered = sorted(digit_set, reverse=sign in (Operator.SUBTRACT, Operator.DIVIDE))
    return ("x" if sign is Operator.MULTIPLY else sign).join(map(str, ordered))


def cage_letter(index: int) -> str:
    """a to z, then aa, ab and on."""
    before, last = divmod(index, 26)
    return (cage_letter(before - 1) if before else "") + chr(ord("a") + last)


@dataclass(frozen=True)
class Puzzle:
    """A size, and cages that cover the grid. They are lettered in the order given."""

    size: int
    cages: tuple[Cage, ...]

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
