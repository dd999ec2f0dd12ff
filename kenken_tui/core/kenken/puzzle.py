"""A KenKen puzzle."""

from dataclasses import dataclass
from functools import cached_property

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.cage import Cage, cage_letter

MAX_SIZE = 20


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
