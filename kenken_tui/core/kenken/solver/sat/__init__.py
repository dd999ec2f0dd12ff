"""The second tier: the puzzle as clauses for a SAT solver, which learns from its dead ends."""

from collections.abc import Generator
from contextlib import closing

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken.solver.prospects import Prospects
from kenken_tui.core.kenken.solver.sat.board import SatBoard
from kenken_tui.core.kenken.solver.sat.clues import CluePlan, add_clue, plan_clue
from kenken_tui.core.kenken.solver.sat.formula import Formula
from kenken_tui.core.kenken.solver.sat.line_totals import add_line_totals
from kenken_tui.core.stopping import Stop, check


def solutions(prospects: Prospects, stop: Stop) -> Generator[Grid[int], None, None]:
    """Every solution. Closing the generator frees the solver's memory."""
    plans, candidates = _plan(prospects, stop)
    if not all(candidates.values()):
        return
    with closing(Formula(stop)) as formula:
        board = SatBoard(formula, prospects.puzzle, candidates)
        for plan in plans:
            add_clue(board, plan)
        if prospects.puzzle.variant.has_usual_values:
            add_line_totals(board)
        while (model := formula.satisfy()) is not None:
            grid = board.grid_in(model)
            yield grid
            board.forbid(grid)


def _plan(prospects: Prospects, stop: Stop) -> tuple[list[CluePlan], dict[Cell, set[int]]]:
    """A plan for each clue, and the candidates that the plans leave in each cell."""
    puzzle = prospects.puzzle
    candidates = prospects.candidates()
    plans = []
    for cage, claim in zip(puzzle.cages, prospects.claims, strict=True):
        check(stop)
        plan = plan_clue(cage, puzzle.variant, prospects.fillings_in(claim), candidates)
        if not plan.totalled:
            used = set().union(*plan.digit_sets)
            for cell in cage.cells:
                candidates[cell] &= used
        plans.append(plan)
    return plans, candidates
