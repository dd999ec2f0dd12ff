"""Draws a sketch with the game's own painter, for the editor and for previews."""

from functools import lru_cache

from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.sketch import Sketch, SketchCage
from kenken_tui.screens.kenken.painting import sizing
from kenken_tui.screens.kenken.painting.cells import value_width
from kenken_tui.screens.kenken.painting.overlay import Overlay
from kenken_tui.screens.kenken.painting.painter import Painter, cage_tints, thumbnail
from kenken_tui.storage.settings import Letters
from kenken_tui.ui.board import BoardImage
from kenken_tui.ui.canvas import Block
from kenken_tui.ui.glyphs import glyphs, text_style, to_strip
from kenken_tui.ui.theme import Palette

_NO_TARGET, _DOT = "??", "·"


def paint(
    sketch: Sketch, overlay: Overlay, room: Size, palette: Palette, typing: SketchCage | None = None
) -> BoardImage:
    """`typing` is the cage whose clue is being typed."""
    painter = _painter(sketch, room, palette, typing)
    return painter.paint(
        sketch.position, overlay._replace(labels={**_dots(sketch), **overlay.labels})
    )


def preview(sketch: Sketch, room: Size, palette: Palette) -> list[Block]:
    """It scrolls if it must, since the clues are what tell one puzzle from another."""
    return [paint(sketch, Overlay(), room, palette).lines]


def thumbnail_of(sketch: Sketch, room: Size, palette: Palette) -> list[Block]:
    """A finished sketch looks like a game, and an unfinished one as it does in the editor."""
    if sketch.puzzle:
        return [thumbnail(sketch.puzzle, sketch.position, room, palette)]
    if not sizing.fit(_as_puzzle(sketch), room, is_numbered=False).fits(room):
        return [_without_walls(sketch, room, palette)]
    painter = _painter(sketch, room, palette, is_numbered=False)
    return [painter.paint(sketch.position, Overlay(labels=_dots(sketch))).lines]


def least_width(sketch: Sketch) -> int:
    return sizing.smallest(_as_puzzle(sketch)).size.width


def clue_of(cage: SketchCage) -> str:
    """As much of the clue as has been typed."""
    if cage.finished:
        return cage.finished.clue
    target = _NO_TARGET if cage.target is None else cage.target
    return f"{target}{cage.operator.shown if cage.operator else ''}"


@lru_cache(2)
def _painter(
    sketch: Sketch,
    room: Size,
    palette: Palette,
    typing: SketchCage | None = None,
    *,
    is_numbered: bool = True,
) -> Painter:
    puzzle = _as_puzzle(sketch)
    fitted = sizing.fit(puzzle, room, is_numbered=is_numbered)
    # Tints are chosen for the grid as a whole, so they would change at every stroke.
    untinted = palette._replace(tints=(palette.surface,))
    return Painter(puzzle, fitted, untinted, True, Letters.IN_HINTS, _clues(sketch, typing))


def _without_walls(sketch: Sketch, room: Size, palette: Palette) -> list[Strip]:
    """For a small room. Only a tint shows each cage, and cells in no cage have none."""
    drawn = [each for each in sketch.cages if not each.is_loose]
    tints = zip(drawn, cage_tints(_as_puzzle(sketch), palette.tints), strict=False)
    tint_at = {cell: tint for cage, tint in tints for cell in cage.cells}
    width = max(3 if 3 * sketch.size <= room.width else 2, value_width(sketch.variant))
    lines = []
    for row, digits in enumerate(sketch.digits):
        line = []
        for column, digit in enumerate(digits):
            foreground = palette.text if digit else palette.faint
            style = text_style(
                foreground, tint_at.get((row, column), palette.background), bold=True
            )
            line += glyphs(f"{sketch.variant.value(digit) if digit else _DOT:^{width}}", style)
        lines.append(to_strip(line))
    return lines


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
    cages = [Cage(each.target or 0, Operator.ADD, each.cells) for each in drawn]
    if loose := tuple(each.cells[0] for each in sketch.cages if each.is_loose):
        cages.append(Cage(0, Operator.ADD, loose))
    return Puzzle(sketch.size, tuple(cages), sketch.variant)
