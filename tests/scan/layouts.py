"""A small puzzle, and cages found from given measures of walls, with no picture."""

import numpy as np

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.scan.cages import find_layouts

# Its solution is 123 231 312.
PUZZLE = Puzzle(
    3,
    (
        Cage(3, Operator.ADD, ((0, 0), (1, 0))),
        Cage(2, Operator.ADD, ((0, 1),)),
        Cage(3, Operator.ADD, ((0, 2),)),
        Cage(3, Operator.DIVIDE, ((1, 1), (1, 2))),
        Cage(3, Operator.ADD, ((2, 0),)),
        Cage(1, Operator.SUBTRACT, ((2, 1), (2, 2))),
    ),
)


def layout_of(puzzle, measure):
    firsts = {cage.cells[0] for cage in puzzle.cages}
    no_clue = {cell: float(cell not in firsts) for cell in all_cells(puzzle.size, puzzle.size)}
    return find_layouts(puzzle.size, [np.array(measure, float)], no_clue)[0]
