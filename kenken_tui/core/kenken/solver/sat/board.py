"""The grid's variables, and the clauses that make it a Latin square."""

from collections import defaultdict
from collections.abc import Mapping, Set

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.solver.sat.formula import TRUE, Formula


class SatBoard:
    """A literal for each candidate, and one for each slot (a digit in a line) that a cage may take.

    The latter let the solver learn that a cage puts a digit in a line before it knows the cell.
    """

    def __init__(
        self, formula: Formula, puzzle: Puzzle, candidates: Mapping[Cell, Set[int]]
    ) -> None:
        self.formula = formula
        self.puzzle = puzzle
        self.holds = {
            cell: {
                digit: formula.variable() if len(digits) > 1 else TRUE for digit in sorted(digits)
            }
            for cell, digits in sorted(candidates.items())
        }
        for literals in self.holds.values():
            formula.exactly_one(list(literals.values()))
        self._slots = {cage: self._slots_of(cage) for cage in puzzle.cages}
        takers = defaultdict(list)
        for slots in self._slots.values():
            for slot, literal in slots.items():
                takers[slot].append(literal)
        for line in range(2 * puzzle.size):
            for digit in range(1, puzzle.size + 1):
                formula.exactly_one(takers[line, digit])

    def _slots_of(self, cage: Cage) -> dict[tuple[int, int], int]:
        places = defaultdict(list)
        for row, column in cage.cells:
            for digit, literal in self.holds[row, column].items():
                places[row, digit].append(literal)
                places[self.puzzle.size + column, digit].append(literal)
        return {slot: self.formula.one_of(literals) for slot, literals in places.items()}

    def uses(self, cage: Cage) -> dict[int, list[int]]:
        """For each digit, literals of which as many hold as the cage has of that digit."""
        by_row: dict[int, list[int]] = defaultdict(list)
        by_column: dict[int, list[int]] = defaultdict(list)
        for (line, digit), literal in self._slots[cage].items():
            (by_row if line < self.puzzle.size else by_column)[digit].append(literal)
        return {digit: min(by_row[digit], by_column[digit], key=len) for digit in sorted(by_row)}

    def grid_in(self, model: Set[int]) -> Grid[int]:
        span = range(self.puzzle.size)
        digits = {
            cell: digit
            for cell, literals in self.holds.items()
            for digit, literal in literals.items()
            if literal in model
        }
        return tuple(tuple(digits[row, column] for column in span) for row in span)

    def forbid(self, grid: Grid[int]) -> None:
        self.formula.add(
            *(-holds[grid[row][column]] for (row, column), holds in self.holds.items())
        )
