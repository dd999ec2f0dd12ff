"""What is marked on the pad's board: the cursor, a hint and a win."""

from typing import TYPE_CHECKING, NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.counting import slide_direction
from kenken_tui.core.sliding.puzzle import GAP, Puzzle, by_cell
from kenken_tui.core.sliding.rules import Position, moving_cells
from kenken_tui.shell.look.palette import Palette, blend
from sliding_tui.screens.board.painter import Overlay
from sliding_tui.screens.board.sprites import Emphasis, TileSet

if TYPE_CHECKING:
    from kenken_tui.core.sliding.method import TileTarget

CARRIED, DESTINATION = "◆", "◇"
_ARROWS = {(-1, 0): "↑", (1, 0): "↓", (0, -1): "←", (0, 1): "→"}


class Pointer(NamedTuple):
    """What a hint points out: a slide, the tiles to be carried, and where to build."""

    move: Cell | None = None
    trips: "tuple[TileTarget, ...]" = ()
    place: Cell | None = None


def arrow(position: Position, cell: Cell) -> str:
    """The way that choosing this cell slides the tiles."""
    return _ARROWS[slide_direction(cell, position.gap)]


def in_play(
    position: Position, cursor: Cell | None, pointer: Pointer, palette: Palette
) -> dict[Cell, Emphasis]:
    marks = {}
    washed = blend(palette.tray, palette.hint)
    for move, paper in (cursor, palette.lane), (pointer.move, washed):
        for cell in moving_cells(position, move) if move else ():
            marks[cell] = Emphasis(paper, after=arrow(position, cell))
    if cursor and cursor == pointer.move:
        marks[cursor] = Emphasis(palette.accent, "[", arrow(position, cursor))
    elif cursor:
        marks[cursor] = Emphasis(palette.accent, "[", "]")
    ends = [(trip.end, DESTINATION, washed) for trip in pointer.trips]
    starts = [(trip.start, CARRIED, palette.hint) for trip in pointer.trips]
    for cell, sign, paper in (*ends, *starts):
        under = marks.get(cell, Emphasis(paper))
        marks[cell] = Emphasis(under.paper if cell == cursor else paper, sign, under.after)
    return marks


def finished(puzzle: Puzzle, place: Cell, tile_set: TileSet, *, is_clean: bool) -> Overlay:
    """The pattern alone, among faded tiles. A clean one has no letters, as a picture has none."""
    goal = puzzle.goal_at(place)
    tokens = dict.fromkeys(by_cell(puzzle.board), tile_set.faded)
    for cell, tile in goal.items():
        token = tile_set.token(tile)
        tokens[cell] = token._replace(label="") if is_clean or tile == GAP else token
    return Overlay(tokens=tokens)
