"""A puzzle's drawing as SVG, for a slide or a web page."""

from html import escape

from kenken_tui.core.kenken.formats import share_id
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.paper.drawing import Area, Line, Shape
from kenken_tui.paper.grids import GridDrawer
from kenken_tui.paper.typeface import text_width

_CELL = 56
_MARGIN = 4
_FONTS = "'Source Sans Pro', 'Source Sans 3', Helvetica, Arial, sans-serif"


def write(puzzle: Puzzle) -> str:
    """The SVG file's text. It is plain ASCII, so that no terminal or pipe can spoil the signs."""
    side = puzzle.size * _CELL
    whole = side + 2 * _MARGIN
    drawing = GridDrawer(puzzle, Area(_MARGIN, _MARGIN, side, side)).puzzle()
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{whole}" height="{whole}" '
        f'viewBox="0 0 {whole} {whole}" role="img" stroke-linecap="square" font-family="{_FONTS}">',
        f"<title>{puzzle.size}×{puzzle.size} KenKen</title>",
        f"<desc>{share_id.write(puzzle)}</desc>",  # lets the game open the file again
        f'<rect width="{whole}" height="{whole}" fill="#ffffff"/>',
        *map(_element, drawing),
        "</svg>",
    ]
    return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode()


def _element(shape: Shape) -> str:
    color = "#" + f"{round(shape.shade * 255):02x}" * 3
    if isinstance(shape, Line):
        return (
            f'<line x1="{shape.x:g}" y1="{shape.y:g}" x2="{shape.to_x:g}" y2="{shape.to_y:g}" '
            f'stroke="{color}" stroke-width="{shape.width:.2f}"/>'
        )
    # The viewer may have a wider font than ours, so the text is held to the width measured.
    return (
        f'<text x="{shape.x:.2f}" y="{shape.y:.2f}" font-size="{shape.size:.2f}" fill="{color}" '
        f'font-weight="{shape.weight.value}" text-anchor="{shape.anchor}" '
        f'textLength="{text_width(shape.text, shape.size, shape.weight):.2f}" '
        f'lengthAdjust="spacingAndGlyphs">{escape(shape.text)}</text>'
    )
