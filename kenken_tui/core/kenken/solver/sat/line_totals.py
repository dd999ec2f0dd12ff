"""Equations that follow from the rules, but that a SAT solver would take ages to learn.

Every line has the same sum and the same product. Take a band of lines, subtract the cages whose
clues give their share, and what is left is an equation. It is added where few cells remain in it.
"""

from collections.abc import Iterator

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.solver.sat.board import SatBoard
from kenken_tui.core.kenken.solver.sat.equations import add_equation, line_total, measures

_MOST_CELLS = 10


def add_line_totals(board: SatBoard) -> None:
    size = board.puzzle.size
    for operator in (Operator.ADD, Operator.MULTIPLY):
        for axis, band in _bands(size):
            signs, cages = _leftovers(board, operator, axis, band)
            if sum(len(board.holds[cell]) > 1 for cell in signs) > _MOST_CELLS:
                continue
            for measure in measures(operator, size):
                known = sum(measure(cage.target) for cage in cages)
                add_equation(board, signs, measure, len(band) * line_total(measure, size) - known)


def _bands(size: int) -> Iterator[tuple[int, range]]:
    """Each run of rows (axis 0) or of columns (axis 1) that reaches an edge of the grid."""
    yield 0, range(size)
    for axis in (0, 1):
        for cut in range(1, size):
            yield axis, range(cut)
            yield axis, range(cut, size)


def _leftovers(
    board: SatBoard, operator: Operator, axis: int, band: range
) -> tuple[dict[Cell, int], list[Cage]]:
    """The band as cells added, cells taken away, and whole cages with this operator."""
    signs = {}
    cages = []
    for cage in board.puzzle.cages:
        inside = [cell for cell in cage.cells if cell[axis] in band]
        if cage.operator is operator and 2 * len(inside) > len(cage.cells):
            cages.append(cage)
            signs.update({cell: -1 for cell in cage.cells if cell[axis] not in band})
        else:
            signs.update(dict.fromkeys(inside, 1))
    return signs, cages
