"""The puzzle as clauses for a SAT solver, which is slow to start but learns from its dead ends."""

from collections.abc import Generator
from contextlib import closing

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.solver.exact_cover import ExactCover
from kenken_tui.core.kenken.solver.sat.arithmetic import add_house_totals
from kenken_tui.core.kenken.solver.sat.board import SatBoard
from kenken_tui.core.kenken.solver.sat.clues import CluePlan, add_clue, plan_clue
from kenken_tui.core.kenken.solver.sat.formula import Formula
from kenken_tui.core.stopping import Stop, check

_STEPS_WITHOUT_TOTALS = 300_000
"""Most puzzles are solved in less time than it takes to write the clauses for house totals."""


def solutions(cover: ExactCover, stop: Stop) -> Generator[Grid[int], None, None]:
    """Every solution. Closing the generator frees the solver's memory."""
    plans, candidates = _plan(cover, stop)
    if not all(candidates.values()):
        return
    with closing(Formula(stop)) as formula:
        board = SatBoard(formula, cover.puzzle, candidates)
        for plan in plans:
            add_clue(board, plan)
        try:
            yield from board.grids(Budget(_STEPS_WITHOUT_TOTALS))
        except OverBudgetError:
            add_house_totals(board)
            yield from board.grids(Budget())


def _plan(cover: ExactCover, stop: Stop) -> tuple[list[CluePlan], dict[Cell, set[int]]]:
    """A plan for each clue, and the digits that the plans leave open to each cell."""
    plans = []
    candidates: dict[Cell, set[int]] = {}
    for cage, fillings in cover.live_fillings().items():
        check(stop)
        for place, cell in enumerate(cage.cells):
            candidates[cell] = {filling[place] for filling in fillings} or cover.open_digits(cell)
        plan = plan_clue(cage, cover.puzzle.variant, fillings, candidates)
        if not plan.unlisted:
            used = set().union(*plan.digit_sets)
            for cell in cage.cells:
                candidates[cell] &= used
        plans.append(plan)
    return plans, candidates
