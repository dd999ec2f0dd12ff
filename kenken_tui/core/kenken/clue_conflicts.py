"""Sets of clues that cannot all hold. A mistyped clue is in every one of them.

The puzzle goes to the SAT solver once, with a switch on each clue. What it learns from one set of
clues then serves for the next, and each proof says which switches it needed.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import product

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.fillings import list_fillings
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.solver.sat.board import SatBoard
from kenken_tui.core.kenken.solver.sat.clues import add_clue, plan_clue
from kenken_tui.core.kenken.solver.sat.formula import Formula

_MOST_FILLINGS = 40
_MOST_TRIMMED = 8
_STEPS_FOR_A_QUESTION = 1_000_000


class ConflictFinder:
    """Finds conflicting clues in a puzzle that has no solution."""

    def __init__(self, formula: Formula, puzzle: Puzzle) -> None:
        size = puzzle.size
        candidates = dict.fromkeys(all_cells(size, size), frozenset(range(1, size + 1)))
        board = SatBoard(formula, puzzle, candidates)
        self._formula, self._size = formula, size
        self._switches = {cage: formula.variable() for cage in puzzle.cages}
        for cage, switch in self._switches.items():
            fillings = list_fillings(cage, puzzle.variant, _MOST_FILLINGS) or ()
            # A lone filling is left to the candidates, which are not narrowed here.
            plan = plan_clue(
                cage, puzzle.variant, fillings if len(fillings) > 1 else (), candidates
            )
            with formula.given(switch):
                add_clue(board, plan)

    def in_every_conflict(self) -> list[Cage]:
        """The cages without whose clue there is, or may be, a solution."""
        cages = list(self._switches)
        suspects = self._conflict_among(cages) or cages
        for cage in list(suspects):
            if cage in suspects and (
                conflict := self._conflict_among([c for c in cages if c != cage])
            ):
                suspects = [each for each in suspects if each in conflict]
        return suspects

    def small_conflict(self) -> list[Cage]:
        """A conflict that needs each of its cages, as far as that is quick to tell.

        One proof may range over the whole grid where another is local, so several are tried.
        """
        cages = list(self._switches)
        first = self._trimmed(self._conflict_among(cages) or cages)
        parts = [*self._bands(), *([each for each in cages if each != cage] for cage in first)]
        others = sorted(
            dict.fromkeys(filter(None, map(tuple, map(self._conflict_among, parts)))), key=len
        )
        return min([first, *map(self._trimmed, others[:_MOST_TRIMMED])], key=len)

    def _bands(self) -> Iterator[list[Cage]]:
        """The cages that touch each row or column, and each two that are side by side."""
        for width, axis, start in product((1, 2), (0, 1), range(self._size)):
            yield [
                cage
                for cage in self._switches
                if any(start <= cell[axis] < start + width for cell in cage.cells)
            ]

    def _trimmed(self, cages: Collection[Cage]) -> list[Cage]:
        """The conflict without the cages that it does not need."""
        conflict = list(cages)
        for cage in sorted(cages, key=lambda each: -len(each.cells)):
            if cage in conflict:
                conflict = (
                    self._conflict_among([each for each in conflict if each != cage]) or conflict
                )
        return conflict

    def _conflict_among(self, cages: Collection[Cage]) -> list[Cage]:
        """A conflict among these cages. Empty if they have a solution, or it is hard to tell."""
        switches = [self._switches[cage] for cage in cages]
        with suppress(OverBudgetError):
            if self._formula.satisfy(Budget(_STEPS_FOR_A_QUESTION), switches) is None:
                blamed = self._formula.to_blame()
                return [cage for cage in cages if self._switches[cage] in blamed]
        return []
