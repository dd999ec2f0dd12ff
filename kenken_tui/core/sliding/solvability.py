"""Whether a pattern can be built, decided by counting and parity alone.

A slide of one tile swaps it with the gap and moves the gap one cell. So the number of swaps that
turn one board into another, plus the distance between their gaps, is even if sliding can do it;
and on a board of two or more cells each way, the converse holds too. Two tiles of one colour, or
two that the pattern does not use, can trade places unseen, and then parity forbids nothing.
"""

from collections import Counter
from collections.abc import Mapping

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr
from kenken_tui.core.sliding.puzzle import (
    COLOR_NAMES,
    GAP,
    Numbering,
    Puzzle,
    by_cell,
    numbered_puzzle,
    size_of,
    tiles_of,
)
from kenken_tui.core.text import join_words


class ImpossibleError(GameError):
    """No slides lead to the pattern; the text says why."""


def why_impossible(puzzle: Puzzle) -> str | None:
    """The reason that the puzzle has no solution, or None if it has one."""
    if size_of(puzzle.pattern) == size_of(puzzle.board) and GAP not in tiles_of(puzzle.pattern):
        return tr("Too few tiles: a pattern as large as the board must include the gap")
    held, needed = Counter(tiles_of(puzzle.board)), Counter(tiles_of(puzzle.pattern))
    for tile in needed - held:
        return tr(
            "Too few tiles of the colour {color}: "
            "the pattern needs {needed}, and the board has {held}",
            color=tr(COLOR_NAMES[tile - 1]),
            needed=needed[tile],
            held=held[tile],
        )
    if open_places(puzzle):
        return None
    if size_of(puzzle.board) == (2, 2):
        cause = tr("Wrong order: the tiles of a 2x2 board can only rotate")
    else:
        cause = tr("Wrong parity: two tiles would have to trade places, which no slides can do")
    return ". ".join(filter(None, [cause, _about_other_goals(puzzle)]))


def _about_other_goals(puzzle: Puzzle) -> str:
    if not puzzle.numbered:
        return ""
    goals = [goal for goal in Numbering if open_places(numbered_puzzle(puzzle.board, goal))]
    if not goals:
        return ""
    return tr(
        "It can be solved with another goal: use {options}, or end it with {endings}",
        options=join_words((f"--goal {goal}" for goal in goals), "or"),
        endings=join_words((f":{goal}" for goal in goals), "or"),
    )


def open_places(puzzle: Puzzle) -> list[Cell]:
    """The places at which parity lets the pattern be built, given enough tiles of each colour."""
    cell_of = {tile: cell for cell, tile in by_cell(puzzle.board).items()}
    spares = cell_of.keys() - {GAP, *tiles_of(puzzle.pattern)}
    if len(cell_of) < puzzle.rows * puzzle.columns or len(spares) > 1:
        return puzzle.places
    return [place for place in puzzle.places if _is_open(puzzle.goal_at(place), cell_of)]


def can_slide(homes: Mapping[Cell, Cell], gap: Cell) -> bool:
    """Whether slides can take what is in every cell, the gap included, to the home given for it."""
    swaps = 0
    unvisited = dict(homes)
    while unvisited:
        _, cell = unvisited.popitem()
        while cell in unvisited:
            cell = unvisited.pop(cell)
            swaps += 1
    return (swaps + sum(gap) + sum(homes[gap])) % 2 == 0


def _is_open(goal: dict[Cell, int], cell_of: dict[int, Cell]) -> bool:
    homes = {cell_of[tile]: cell for cell, tile in goal.items()}
    # What is left, if anything, is the gap and one tile side by side: either order will do.
    cells = set(cell_of.values())
    homes.update(zip(cells - homes.keys(), cells - goal.keys(), strict=True))
    return can_slide(homes, cell_of[GAP])
