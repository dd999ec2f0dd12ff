"""The grid's variables, and the clauses that keep a digit from repeating."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Set

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.solver.sat.formula import TRUE, Formula


class SatBoard:
    """A literal for each candidate, and for each slot (a digit in a house) that a cage may take.

    The latter let the solver learn that a cage puts a digit in a house before it knows the cell.
    """

    def __init__(
        self, formula: Formula, puzzle: Puzzle, candidates: Mapping[Cell, Set[int]]
    ) -> None:
        self.formula = formula
        self.puzzle = puzzle
        self.variant = puzzle.variant
        self.holds = {
            cell: {
                digit: formula.variable() if len(digits) > 1 else TRUE for digit in sorted(digits)
            }
            for cell, digits in sorted(candidates.items())
        }
        for literals in self.holds.values():
            formula.exactly_one(list(literals.values()))
        self._slots = {cage: self._slots_of(cage) for cage in puzzle.cages}
        for cage in () if puzzle.variant.repeats else puzzle.cages:
            for uses in self.uses(cage).values():
                formula.at_most_one(uses)
        takers = defaultdict(list)
        for slots in self._slots.values():
            for slot, literal in slots.items():
                takers[slot].append(literal)
        for house in range(len(puzzle.variant.houses)):
            for digit in range(1, puzzle.size + 1):
                formula.exactly_one(takers[house, digit])

    def _slots_of(self, cage: Cage) -> dict[tuple[int, int], int]:
        places = defaultdict(list)
        for cell in cage.cells:
            for house in self.variant.house_indices(cell):
                for digit, literal in self.holds[cell].items():
                    places[house, digit].append(literal)
        return {slot: self.formula.at_most_one(literals) for slot, literals in places.items()}

    def uses(self, cage: Cage) -> dict[int, list[int]]:
        """For each digit, literals of which as many hold as the cage has of that digit."""
        by_kind: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        for (house, digit), literal in self._slots[cage].items():
            by_kind[digit][house // self.puzzle.size].append(literal)
        return {digit: min(by_kind[digit].values(), key=len) for digit in sorted(by_kind)}

    def holding(self, cells: Iterable[Cell], test: Callable[[int], object]) -> list[int]:
        """The literals that put, in one of these cells, a value that passes the test."""
        return [
            literal
            for cell in cells
            for digit, literal in self.holds[cell].items()
            if test(self.variant.value(digit))
        ]

    def grids(self, budget: Budget) -> Iterator[Grid[int]]:
        """Each solution that has not been given before."""
        span = range(self.puzzle.size)
        while (model := self.formula.satisfy(budget)) is not None:
            digits = {
                cell: digit
                for cell, literals in self.holds.items()
                for digit, literal in literals.items()
                if literal in model
            }
            self.formula.add(*(-self.holds[cell][digit] for cell, digit in digits.items()))
            yield tuple(tuple(digits[row, column] for column in span) for row in span)
