"""What a player has written on a KenKen grid, and the moves that change it."""

from dataclasses import dataclass

from kenken_tui.core.grid import Cell, Grid

Marks = frozenset[int]
NO_MARKS: Marks = frozenset()


@dataclass(frozen=True, slots=True)
class Position:
    """Digits, 0 where a cell is empty, and pencil marks, which only empty cells have."""

    digits: Grid[int]
    marks: Grid[Marks]

    def digit_at(self, cell: Cell) -> int:
        return self.digits[cell[0]][cell[1]]

    def marks_at(self, cell: Cell) -> Marks:
        return self.marks[cell[0]][cell[1]]


@dataclass(frozen=True, slots=True)
class Move:
    """One undo step: the new digit or the new marks of each cell that it changes.

    A move holds results, not commands, so a saved game replays the same in any later version.
    """

    digits: tuple[tuple[Cell, int], ...] = ()
    marks: tuple[tuple[Cell, Marks], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.digits or self.marks)
