"""What a player has written on a KenKen grid, and the moves that change it."""

from dataclasses import dataclass
from typing import Self

from kenken_tui.core.grid import Cell, Grid, all_cells, filled_with

Marks = frozenset[int]
NO_MARKS: Marks = frozenset()
CageSet = tuple[Cell, tuple[int, ...]]
"""A cage, by its first cell, and one sorted set of digits for it."""


@dataclass(frozen=True, slots=True)
class Position:
    """Digits, 0 where a cell is empty, and pencil marks, which only empty cells have.

    Both run from 1 to the size, whatever their values: see `variant`.
    """

    digits: Grid[int]
    marks: Grid[Marks]
    crossed: frozenset[CageSet] = frozenset()
    """The digit sets that the player has crossed out."""
    guesses: tuple["Position", ...] = ()
    """Where each open guess began, the outermost first."""
    hidden_marks: Grid[Marks] = ()
    """The marks that come back when a digit goes, in the cell or in a peer. None by default.

    Moves do not hold these: `moves.hidden_marks_after` works them out as each move is applied.
    """

    def __post_init__(self) -> None:
        if not self.hidden_marks:
            size = len(self.digits)
            object.__setattr__(self, "hidden_marks", filled_with(NO_MARKS, size, size))

    @classmethod
    def of(cls, digits: Grid[int]) -> Self:
        """These digits, and no marks."""
        return cls(digits, filled_with(NO_MARKS, len(digits), len(digits)))

    @property
    def filled(self) -> dict[Cell, int]:
        """The digit of each cell that has one, in reading order."""
        cells = all_cells(len(self.digits), len(self.digits))
        return {cell: self.digit_at(cell) for cell in cells if self.digit_at(cell)}

    def digit_at(self, cell: Cell) -> int:
        return self.digits[cell[0]][cell[1]]

    def marks_at(self, cell: Cell) -> Marks:
        return self.marks[cell[0]][cell[1]]

    def hidden_marks_at(self, cell: Cell) -> Marks:
        return self.hidden_marks[cell[0]][cell[1]]


@dataclass(frozen=True, slots=True)
class Move:
    """One undo step: the new digit or the new marks of each cell that it changes.

    A move holds results, not commands, so a saved game replays the same in any later version.
    """

    digits: tuple[tuple[Cell, int], ...] = ()
    marks: tuple[tuple[Cell, Marks], ...] = ()
    crossed: tuple[tuple[CageSet, bool], ...] = ()
    """Digit sets, and whether each is now crossed out."""
    guess: int = 0
    """1 begins a guess, and -1 ends the innermost."""

    def __bool__(self) -> bool:
        return bool(self.digits or self.marks or self.crossed or self.guess)
