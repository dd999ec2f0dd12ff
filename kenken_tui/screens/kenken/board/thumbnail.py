"""Small pictures of a KenKen grid, for menus and help."""

from collections.abc import Sequence

from textual.geometry import Size
from textual.strip import Strip

from kenken_tui.core.kenken import moves, rules
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Cage, Operator, Puzzle
from kenken_tui.screens.kenken.board.overlay import Overlay
from kenken_tui.screens.kenken.board.painter import Painter
from kenken_tui.screens.kenken.board.sizing import fit
from kenken_tui.screens.kenken.board.tints import cage_tints
from kenken_tui.shell.look.glyphs import glyphs, pen, to_strip
from kenken_tui.shell.look.palette import Palette

_EXAMPLE = Puzzle(
    3,
    (
        Cage(5, Operator.ADD, ((0, 0), (0, 1))),
        Cage(3, Operator.DIVIDE, ((0, 2), (1, 2))),
        Cage(2, Operator.SUBTRACT, ((1, 0), (2, 0))),
        Cage(4, Operator.MULTIPLY, ((1, 1), (2, 1), (2, 2))),
    ),
)
_EXAMPLE_DIGITS = ((2, 3, 1), (1, 2, 3), (3, 1, 2))


def thumbnail(
    puzzle: Puzzle, position: Position, room: Size, palette: Palette, clues: Sequence[str] = ()
) -> list[Strip]:
    """The grid itself if it fits, or else its digits on their cages' tints."""
    sizing = fit(puzzle, room, has_rulers=False)
    if sizing.fits(room):
        painter = Painter(puzzle, sizing, palette, large_digits=True, clues=clues)
        return list(painter.paint(position, Overlay()).lines)
    tints = cage_tints(puzzle, palette.tints)
    width = 3 if 3 * puzzle.size <= room.width else 2
    return [
        to_strip(
            glyph
            for column, digit in enumerate(digits)
            for glyph in glyphs(
                f"{digit or '·':^{width}}",
                pen(
                    palette.text if digit else palette.faint,
                    tints[puzzle.cage_index((row, column))],
                    bold=True,
                ),
            )
        )
        for row, digits in enumerate(position.digits)
    ]


def example(room: Size, palette: Palette) -> list[Strip]:
    """A solved 3x3."""
    empty = rules.start(_EXAMPLE)
    position = rules.apply(_EXAMPLE, empty, moves.enter_grid(empty, _EXAMPLE_DIGITS))
    return thumbnail(_EXAMPLE, position, room, palette)
