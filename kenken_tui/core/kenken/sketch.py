"""A puzzle that is being drawn: cages that may lack clues, and any digits found so far."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from kenken_tui.core.grid import Cell, Grid, all_cells, connected_cells, filled_with, with_changes
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle


@dataclass(frozen=True, slots=True)
class SketchCage:
    """A cage that is being drawn: joined cells in reading order, and perhaps a clue."""

    cells: tuple[Cell, ...]
    target: int | None = None
    operator: Operator | None = None
    doubt: str = ""
    """If it was read from a picture: why the player should compare it with that."""

    @classmethod
    def of(cls, cage: Cage, doubt: str = "") -> Self:
        return cls(cage.cells, cage.target, cage.operator if len(cage.cells) > 1 else None, doubt)

    @property
    def is_loose(self) -> bool:
        """Whether it is just a cell that no cage has taken yet."""
        return len(self.cells) == 1 and self.target is None

    @property
    def cage(self) -> Cage | None:
        """The finished cage, or None. A missing operator counts as hidden.

        A single cell with -, x or / is not finished: the player has yet to add its other cells.
        """
        is_begun = len(self.cells) == 1 and self.operator not in (None, Operator.ADD)
        if self.target is None or is_begun:
            return None
        return Cage(self.target, self.operator or Operator.HIDDEN, self.cells)


@dataclass(frozen=True)
class Sketch:
    """The editor's puzzle. Its cages, in reading order, always cover the grid."""

    size: int
    cages: tuple[SketchCage, ...]
    digits: Grid[int]

    @classmethod
    def covering(
        cls, size: int, cages: Iterable[SketchCage] = (), digits: Grid[int] | None = None
    ) -> Self:
        """A sketch of these cages, with a loose one-cell cage for each cell that they leave out."""
        drawn = list(cages)
        taken = {cell for cage in drawn for cell in cage.cells}
        drawn += (SketchCage((cell,)) for cell in all_cells(size, size) if cell not in taken)
        drawn.sort(key=lambda cage: cage.cells)
        return cls(size, tuple(drawn), digits or filled_with(0, size, size))

    @classmethod
    def of(cls, puzzle: Puzzle, digits: Grid[int] | None = None) -> Self:
        return cls.covering(puzzle.size, map(SketchCage.of, puzzle.cages), digits)

    @cached_property
    def puzzle(self) -> Puzzle | None:
        """The finished puzzle, or None while any cage is unfinished."""
        finished = tuple(filter(None, (each.cage for each in self.cages)))
        return Puzzle(self.size, finished) if len(finished) == len(self.cages) else None

    @property
    def is_blank(self) -> bool:
        return all(cage.is_loose for cage in self.cages) and not any(map(any, self.digits))

    def cage_at(self, cell: Cell) -> SketchCage:
        return next(cage for cage in self.cages if cell in cage.cells)

    def with_cage(self, cage: SketchCage) -> Self:
        """Add a cage. Other cages lose the cells that it takes, and may fall into pieces."""
        rest = (piece for other in self.cages for piece in _without(other, cage.cells))
        return self.covering(self.size, [cage, *rest], self.digits)

    def grown(self, cell: Cell, neighbour: Cell) -> Self:
        """Add the neighbour to the cell's cage. A cage with no clue takes a lone neighbour's."""
        grown, other = self.cage_at(cell), self.cage_at(neighbour)
        if grown == other:
            return self
        if grown.target is None and len(other.cells) == 1:
            grown = replace(grown, target=other.target, operator=other.operator)
        return self.with_cage(replace(grown, cells=tuple(sorted([*grown.cells, neighbour]))))

    def with_digit(self, cell: Cell, digit: int) -> Self:
        return replace(self, digits=with_changes(self.digits, {cell: digit}))

    def resized(self, size: int) -> Self:
        """The sketch at another size, with the cages and the digits that still fit."""
        fitting = (each for each in self.cages if max(map(max, each.cells)) < size)
        span = min(size, self.size)
        digits = {(r, c): self.digits[r][c] for r, c in all_cells(span, span)}
        kept = {cell: digit for cell, digit in digits.items() if digit <= size}
        return self.covering(size, fitting, with_changes(filled_with(0, size, size), kept))


def _without(cage: SketchCage, taken: Iterable[Cell]) -> Iterator[SketchCage]:
    """The joined pieces of the cage once these cells are taken. The first keeps the clue."""
    left = set(cage.cells).difference(taken)
    while left:
        piece = connected_cells(min(left), lambda _, other: other in left)
        left.difference_update(piece)
        yield replace(cage, cells=tuple(sorted(piece)))
        cage = SketchCage(())
