"""Where to build the pattern, when a search cannot weigh every place for itself."""

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.puzzle import GAP, MAX_SIDE, Puzzle, by_cell, tiles_of
from kenken_tui.core.sliding.solvability import open_places
from kenken_tui.core.sliding.solver.solution import distance

_MOST_TABLES = MAX_SIDE * MAX_SIDE
_MARGIN_COST = 5
"""Each line between the pattern and the nearest corner has to be filled, or cleared, as well."""


def places_to_try(puzzle: Puzzle) -> list[Cell]:
    """All of them; but places cannot share tables if the pattern has a gap, so then the best."""
    places, wanted = open_places(puzzle), tiles_of(puzzle.pattern)
    if GAP not in wanted:
        return places
    places = sorted(places, key=lambda place: _shortfall(puzzle, place))
    return places[: _MOST_TABLES // len(wanted)]


def place_to_build(puzzle: Puzzle) -> Cell:
    """For building a line at a time: a corner, unless the tiles clearly favour somewhere else."""
    last_row, last_column = puzzle.places[-1]

    def cost(place: Cell) -> int:
        margin = min(place[0], last_row - place[0]) + min(place[1], last_column - place[1])
        return _shortfall(puzzle, place) + _MARGIN_COST * margin

    return min(open_places(puzzle), key=cost)


def _shortfall(puzzle: Puzzle, place: Cell) -> int:
    """The distance from each of the pattern's cells to the nearest tile that would do, added up."""
    board = by_cell(puzzle.board).items()
    return sum(
        min(distance(home, cell) for cell, tile in board if tile == wanted)
        for home, wanted in puzzle.goal_at(place).items()
        if wanted != GAP
    )
