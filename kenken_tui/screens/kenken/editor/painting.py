"""Draws a sketch with the game's own painter, for the editor and for previews."""

from functools import lru_cache

from textual.geometry import Size

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.sketch import Sketch, SketchCage
from kenken_tui.screens.kenken.painting import sizing
from kenken_tui.screens.kenken.painting.overlay import Overlay
from kenken_tui.screens.kenken.painting.painter import WITHOUT_LETTERS, Painter, thumbnail
from kenken_tui.ui.board import BoardImage
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.theme import Palette

_NO_TARGET, _UNREAD, _DOT = "??", "?", "·"


def paint(
    sketch: Sketch, overlay: Overlay, room: Size, palette: Palette, typing: SketchCage | None = None
) -> BoardImage:
    """`typing` is the cage whose clue is being typed."""
    painter = _painter(sketch, room, palette, typing)
    position = sketch.position
    unread = {cell: _UNREAD for cell in sketch.doubtful_digits if not position.digit_at(cell)}
    labels = {**_dots(sketch), **unread, **overlay.labels}
    return painter.paint(position, overlay._replace(labels=labels))


def preview(sketch: Sketch, room: Size, palette: Palette) -> list[TextOrStrips]:
    """It scrolls if it must, since the clues are what tell one puzzle from another."""
    return [paint(sketch, Overlay(), room, palette).lines]


def thumbnail_of(sketch: Sketch, room: Size, palette: Palette) -> list[TextOrStrips]:
    return [thumbnail(_as_puzzle(sketch), sketch.position, room, palette, _clues(sketch, None))]


def least_width(sketch: Sketch) -> int:
    return sizing.smallest(_as_puzzle(sketch)).size.width


def clue_of(cage: SketchCage) -> str:
    """As much of the clue as has been typed."""
    if cage.finished:
        return cage.finished.clue
    target = _NO_TARGET if cage.target is None else cage.target
    return f"{target}{cage.operator.shown if cage.operator else ''}"


@lru_cache(2)
def _painter(sketch: Sketch, room: Size, palette: Palette, typing: SketchCage | None) -> Painter:
    puzzle, clues = _as_puzzle(sketch), _clues(sketch, typing)
    return Painter(puzzle, sizing.fit(puzzle, room), palette, WITHOUT_LETTERS, clues)


def _dots(sketch: Sketch) -> dict[Cell, str]:
    """A dot for each empty cell that is in no cage."""
    loose = (each.cells[0] for each in sketch.cages if each.is_loose)
    return {(row, column): _DOT for row, column in loose if not sketch.digits[row][column]}


def _clues(sketch: Sketch, typing: SketchCage | None) -> list[str]:
    """One for each cage of `_as_puzzle`."""
    drawn = (each for each in sketch.cages if not each.is_loose)
    return [*(f"{each.target}_" if each == typing else clue_of(each) for each in drawn), ""]


def _as_puzzle(sketch: Sketch) -> Puzzle:
    """A puzzle with the sketch's walls. Loose cells are its last cage, so no wall parts them."""
    drawn = (each for each in sketch.cages if not each.is_loose)
    cages = [Cage(each.target or 0, each.operator or Operator.ADD, each.cells) for each in drawn]
    if loose := tuple(each.cells[0] for each in sketch.cages if each.is_loose):
        cages.append(Cage(0, Operator.ADD, loose))
    return Puzzle(sketch.size, tuple(cages), sketch.variant)
