"""A sketch as a picture, by the game's own painter."""

from functools import lru_cache

from textual.geometry import Size

from kenken_tui.core.grid import filled_with
from kenken_tui.core.kenken.position import NO_MARKS, Position
from kenken_tui.core.kenken.puzzle import Cage, Operator, Puzzle
from kenken_tui.core.kenken.sketch import Sketch, SketchCage
from kenken_tui.screens.kenken.board import sizing
from kenken_tui.screens.kenken.board.overlay import Overlay
from kenken_tui.screens.kenken.board.painter import Painter
from kenken_tui.screens.kenken.board.thumbnail import thumbnail
from kenken_tui.shell.look.palette import Palette
from kenken_tui.shell.widgets.board_view import Picture
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.storage.settings import Letters

_NO_TARGET, _LOOSE = "??", "·"


def paint(
    sketch: Sketch, overlay: Overlay, room: Size, palette: Palette, typing: SketchCage | None = None
) -> Picture:
    position = _position(sketch)
    loose = (each.cells[0] for each in sketch.cages if each.is_loose)
    dots = {cell: _LOOSE for cell in loose if not position.digit_at(cell)}
    return _painter(sketch, room, palette, typing).paint(position, overlay._replace(notes=dots))


def preview(sketch: Sketch, room: Size, palette: Palette) -> list[Block]:
    """It scrolls if it must, since the clues are what tell one puzzle from another."""
    return [paint(sketch, Overlay(), room, palette).lines]


def thumbnail_of(sketch: Sketch, room: Size, palette: Palette) -> list[Block]:
    return [thumbnail(_stand_in(sketch), _position(sketch), room, palette, _clues(sketch))]


def least_width(sketch: Sketch) -> int:
    return sizing.smallest(_stand_in(sketch)).size.width


def clue_of(patch: SketchCage) -> str:
    """As much of it as there is."""
    if patch.cage:
        return patch.cage.clue
    target = _NO_TARGET if patch.target is None else patch.target
    return f"{target}{patch.operator or ''}".replace(Operator.MULTIPLY, "x")


@lru_cache(2)
def _painter(sketch: Sketch, room: Size, palette: Palette, typing: SketchCage | None) -> Painter:
    puzzle = _stand_in(sketch)
    # Tints are chosen for the grid as a whole, so they would change at every stroke.
    plain = palette._replace(tints=(palette.surface,))
    return Painter(
        puzzle, sizing.fit(puzzle, room), plain, True, Letters.IN_HINTS, _clues(sketch, typing)
    )


def _position(sketch: Sketch) -> Position:
    return Position(sketch.digits, filled_with(NO_MARKS, sketch.size, sketch.size))


def _clues(sketch: Sketch, typing: SketchCage | None = None) -> list[str]:
    """One for each cage of `_stand_in`."""
    drawn = (each for each in sketch.cages if not each.is_loose)
    return [*(f"{each.target}_" if each == typing else clue_of(each) for each in drawn), ""]


def _stand_in(sketch: Sketch) -> Puzzle:
    """It has the sketch's walls. The loose cells are its last cage, so that they have none."""
    drawn = (each for each in sketch.cages if not each.is_loose)
    cages = [Cage(each.target or 0, Operator.ADD, each.cells) for each in drawn]
    if loose := tuple(each.cells[0] for each in sketch.cages if each.is_loose):
        cages.append(Cage(0, Operator.ADD, loose))
    return Puzzle(sketch.size, tuple(cages))
