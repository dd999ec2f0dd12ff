"""A puzzle that is being drawn: its rules, cages that may lack clues, and any digits found."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

from kenken_tui.core.grid import Cell, Grid, all_cells, connected_cells, filled_with, with_changes
from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.variant import Variant


@dataclass(frozen=True, slots=True)
class ClueDoubt:
    """Says that a cage may have been misread from a picture, and what is known of why."""

    repaired_from: str | None = None
    """What the clue looked like, if that made no puzzle and another clue was taken."""
    has_unknown_sign: bool = False


@dataclass(frozen=True, slots=True)
class SketchCage:
    """A cage that is being drawn: joined cells in reading order, and perhaps a clue."""

    cells: tuple[Cell, ...]
    target: int | None = None
    operator: Operator | None = None
    doubt: ClueDoubt | None = None

    @classmethod
    def of(cls, cage: Cage, doubt: ClueDoubt | None = None) -> Self:
        return cls(cage.cells, cage.target, cage.operator if len(cage.cells) > 1 else None, doubt)

    @property
    def is_loose(self) -> bool:
        """Whether it is just a cell that no cage has taken yet."""
        return len(self.cells) == 1 and self.target is None

    @property
    def finished(self) -> Cage | None:
        """The finished cage, or None. A missing operator counts as hidden.

        A single cell with an operator other than + is not finished: its other cells are to come.
        """
        is_begun = len(self.cells) == 1 and self.operator not in (None, Operator.ADD)
        if self.target is None or is_begun:
            return None
        return Cage(self.target, self.operator or Operator.HIDDEN, self.cells)


@dataclass(frozen=True)
class Sketch:
    """The editor's puzzle. Its cages, in reading order, always cover the grid."""

    variant: Variant
    cages: tuple[SketchCage, ...]
    digits: Grid[int]
    doubtful_digits: frozenset[Cell] = frozenset()
    """If it was read from a picture: the cells whose digit, or lack of one, may be misread."""

    @classmethod
    def covering(
        cls, variant: Variant, cages: Iterable[SketchCage] = (), digits: Grid[int] | None = None
    ) -> Self:
        """A sketch of these cages, with a loose one-cell cage for each cell that they leave out.

        In a killer sudoku, a target with no operator is a sum.
        """
        size = variant.size
        drawn = [_as_sum(cage, if_operator=None) if variant.is_killer else cage for cage in cages]
        taken = {cell for cage in drawn for cell in cage.cells}
        drawn += (SketchCage((cell,)) for cell in all_cells(size, size) if cell not in taken)
        drawn.sort(key=lambda cage: cage.cells)
        return cls(variant, tuple(drawn), digits or filled_with(0, size, size))

    @classmethod
    def of(cls, puzzle: Puzzle, digits: Grid[int] | None = None) -> Self:
        return cls.covering(puzzle.variant, map(SketchCage.of, puzzle.cages), digits)

    @property
    def size(self) -> int:
        return self.variant.size

    @cached_property
    def puzzle(self) -> Puzzle | None:
        """The finished puzzle, or None while any cage is unfinished."""
        finished = tuple(filter(None, (each.finished for each in self.cages)))
        is_whole = len(finished) == len(self.cages)
        return Puzzle(self.size, finished, self.variant) if is_whole else None

    @property
    def position(self) -> Position:
        return Position.of(self.digits)

    @property
    def is_blank(self) -> bool:
        return all(cage.is_loose for cage in self.cages) and not any(map(any, self.digits))

    def cage_at(self, cell: Cell) -> SketchCage:
        return next(cage for cage in self.cages if cell in cage.cells)

    def is_impossible(self, cage: SketchCage) -> bool:
        """Whether it has a clue that it cannot make, or that the rules do not allow."""
        return cage.finished is not None and not _is_possible(cage.finished, self.variant)

    def with_cage(self, cage: SketchCage) -> Self:
        """Add a cage. Other cages lose the cells that it takes, and may fall into pieces."""
        rest = (piece for other in self.cages for piece in _without(other, cage.cells))
        return self.with_cages([cage, *rest])

    def with_cages(self, cages: Iterable[SketchCage]) -> Self:
        """These cages in place of its own, over the same digits."""
        return replace(self, cages=self.covering(self.variant, cages).cages)

    def grown(self, cell: Cell, neighbour: Cell) -> Self:
        """Add the neighbour to the cell's cage. A cage with no clue takes a lone neighbour's."""
        grown, other = self.cage_at(cell), self.cage_at(neighbour)
        if grown == other:
            return self
        if grown.target is None and len(other.cells) == 1:
            grown = replace(grown, target=other.target, operator=other.operator)
        return self.with_cage(replace(grown, cells=tuple(sorted([*grown.cells, neighbour]))))

    def with_digit(self, cell: Cell, digit: int) -> Self:
        """A digit that the player has touched is no longer in doubt."""
        digits = with_changes(self.digits, {cell: digit})
        return replace(self, digits=digits, doubtful_digits=self.doubtful_digits - {cell})

    def with_variant(self, variant: Variant) -> Self:
        """The sketch under other rules or at another size, with the cages and values that fit.

        If it becomes a killer sudoku, its hidden operators become sums.
        """
        size, span = variant.size, min(variant.size, self.size)
        cages = [each for each in self.cages if max(map(max, each.cells)) < size]
        if variant.is_killer and not self.variant.is_killer:
            cages = [_as_sum(cage, if_operator=Operator.HIDDEN) for cage in cages]
        digits = {(r, c): self.digits[r][c] for r, c in all_cells(span, span)}
        values = {cell: self.variant.value(digit) for cell, digit in digits.items() if digit}
        kept = {cell: variant.digit(it) for cell, it in values.items() if it in variant.values}
        sketch = self.covering(variant, cages, with_changes(filled_with(0, size, size), kept))
        return replace(sketch, doubtful_digits=self.doubtful_digits.intersection(digits))


def _as_sum(cage: SketchCage, if_operator: Operator | None) -> SketchCage:
    has_clue = cage.target is not None and len(cage.cells) > 1
    applies = has_clue and cage.operator is if_operator
    return replace(cage, operator=Operator.ADD) if applies else cage


@lru_cache(512)
def _is_possible(cage: Cage, variant: Variant) -> bool:
    is_allowed = cage.operator.rule.allows_negative if variant.values[0] < 0 else cage.target >= 0
    return is_allowed and can_make_target(cage, variant, [0] * len(cage.cells))


def _without(cage: SketchCage, taken: Iterable[Cell]) -> Iterator[SketchCage]:
    """The joined pieces of the cage once these cells are taken. The first keeps the clue."""
    left = set(cage.cells).difference(taken)
    while left:
        piece = connected_cells(min(left), lambda _, other: other in left)
        left.difference_update(piece)
        yield replace(cage, cells=tuple(sorted(piece)))
        cage = SketchCage(())
