"""From a player's position to a board, and from a hint's steps back to a move."""

from collections.abc import Sequence

from kenken_tui.core.grid import Cell, Grid, all_cells
from kenken_tui.core.kenken.moves import enter
from kenken_tui.core.kenken.position import Marks, Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.steps import Step
from kenken_tui.core.stopping import Stop


def board_at(empty: Board, position: Position, solution: Grid[int], stop: Stop) -> Board:
    """What the player knows. Whatever leans towards some other solution is passed over."""
    board, puzzle = empty.copy(), empty.layout.puzzle
    for number, cell in enumerate(all_cells(puzzle.size, puzzle.size)):
        if position.digit_at(cell):
            board.place(number, position.digit_at(cell))
        elif solution[cell[0]][cell[1]] in position.marks_at(cell):
            board.remove(number, ~bits_of(position.marks_at(cell)))
    board.narrow_large_cages(stop)
    for cell, digits in position.crossed:
        index = puzzle.cage_index(cell)
        if (table := board.tables[index]) and digits != set_in(solution, puzzle, cell):
            board.cross(index, table.sets.get(digits, 0))
    return board


def set_in(solution: Grid[int], puzzle: Puzzle, cell: Cell) -> tuple[int, ...]:
    """The digits of the cell's cage."""
    return tuple(sorted(solution[row][column] for row, column in puzzle.cage_at(cell).cells))


def move_of(position: Position, steps: Sequence[Step], after: Board) -> Move:
    """Write down all that the steps show. A bare cell that loses a digit gets the rest as marks."""
    result = steps[-1]
    move = enter(after.layout.puzzle, position, dict(result.place))
    marks: dict[Cell, Marks] = dict(move.marks)
    for cell, _ in result.remove:
        left = frozenset(members(after.candidates[after.layout.number(cell)]))
        if left != position.marks_at(cell):
            marks[cell] = left
    crossed = tuple((each, True) for each in result.crossed if each not in position.crossed)
    return Move(move.digits, tuple(marks.items()), crossed)
