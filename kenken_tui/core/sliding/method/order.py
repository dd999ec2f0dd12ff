"""Where the method builds the pattern, and in what order it fills the cells.

It goes line by line, then takes the last two lines in pairs. What is left is always a rectangle of
two or more cells each way, so it is a sliding board too.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.counting import distance
from kenken_tui.core.sliding.method.plan import Skill
from kenken_tui.core.sliding.puzzle import GAP, MIN_SIDE, Puzzle, Size, by_cell, size_of
from kenken_tui.core.sliding.solvability import open_places

_FEWEST_DONE = 2
"""Right tiles at the start of an order count from this many; one may well be chance."""
_OUT_OF_CORNER = 0.6
"""What it costs to build elsewhere, in cells of fetching for each tile of the pattern."""


class CellGroup(NamedTuple):
    """Cells that are filled together. `inward` is the step from them into what is left."""

    skill: Skill
    cells: tuple[Cell, ...]
    inward: Cell = (0, 0)


class FillOrder(NamedTuple):
    """An order of filling a board, by rows or columns, that ends with the gap at `last`."""

    size: Size
    last: Cell
    by_columns: bool = False

    def groups(self) -> list[CellGroup]:
        if not self.by_columns:
            return list(_by_rows(self.size, self.last))
        return [
            CellGroup(skill, tuple(map(_transposed, cells)), _transposed(inward))
            for skill, cells, inward in _by_rows(_transposed(self.size), _transposed(self.last))
        ]


def _by_rows(size: Size, last: Cell) -> Iterator[CellGroup]:
    rows, columns = farthest_first(size[0], last[0]), farthest_first(size[1], last[1])
    across = sorted(columns, reverse=columns[0] > 0)
    for row in rows[:-MIN_SIDE]:
        cells = [(row, column) for column in across]
        yield from (CellGroup(Skill.FETCH, (cell,)) for cell in cells[:-2])
        yield CellGroup(Skill.ROW_END, tuple(cells[-2:]), (1 if row < last[0] else -1, 0))
    for column in columns[:-MIN_SIDE]:
        pair = tuple((row, column) for row in rows[-MIN_SIDE:])
        yield CellGroup(Skill.LAST_ROWS, pair, (0, 1 if column < last[1] else -1))
    square = [(row, column) for row in rows[-MIN_SIDE:] for column in columns[-MIN_SIDE:]]
    yield CellGroup(Skill.LAST_SQUARE, tuple(cell for cell in square if cell != last))


def farthest_first(count: int, last: int) -> list[int]:
    """The lines, farthest from the last first."""
    return sorted(range(count), key=lambda line: -abs(line - last))


def _transposed(pair: tuple[int, int]) -> tuple[int, int]:
    return pair[1], pair[0]


def choose_place(puzzle: Puzzle) -> Cell:
    """The place to build at: a corner, unless the work is well under way somewhere else."""
    board = by_cell(puzzle.board)
    cells_with = {tile: [cell for cell in board if board[cell] == tile] for tile in board.values()}

    def cost(place: Cell) -> float:
        goal = puzzle.goal_at(place)
        fetching = sum(
            min(distance(home, cell) for cell in cells_with[tile]) for home, tile in goal.items()
        )
        done = _done_first(puzzle, goal, choose_order(puzzle, place))
        penalty = 0 if _is_corner(puzzle, place) else _OUT_OF_CORNER * len(goal)
        return fetching - 2 * done + penalty

    return min(open_places(puzzle), key=cost)


def choose_order(puzzle: Puzzle, place: Cell) -> FillOrder:
    """By rows, towards the open part of the board, unless the player has begun another way."""
    goal, size = puzzle.goal_at(place), size_of(puzzle.board)
    lasts = [cell for cell, tile in goal.items() if tile == GAP] or _far_corners(puzzle, goal)
    orders = [FillOrder(size, last, by_columns) for by_columns in (False, True) for last in lasts]
    return max(orders, key=lambda order: _done_first(puzzle, goal, order))


def _far_corners(puzzle: Puzzle, goal: dict[Cell, int]) -> list[Cell]:
    corners = [(row, column) for row in (puzzle.rows - 1, 0) for column in (puzzle.columns - 1, 0)]
    far = {
        cell: distance(cell, min(goal)) + distance(cell, max(goal))
        for cell in corners
        if cell not in goal
    }
    return [cell for cell in far if far[cell] == max(far.values())]


def _done_first(puzzle: Puzzle, goal: dict[Cell, int], order: FillOrder) -> int:
    """How many cells at the start of this order are already right."""
    cells = (cell for group in order.groups() for cell in group.cells if cell in goal)
    done = len([*takewhile(lambda cell: puzzle.board[cell[0]][cell[1]] == goal[cell], cells)])
    return done if done >= _FEWEST_DONE else 0


def _is_corner(puzzle: Puzzle, place: Cell) -> bool:
    bottom, right = puzzle.places[-1]
    return place[0] in (0, bottom) and place[1] in (0, right)
