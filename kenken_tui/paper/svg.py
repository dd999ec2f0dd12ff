"""A puzzle's drawing as SVG, for a slide or a web page."""

from html import escape
from math import ceil, inf

from kenken_tui.core.kenken.formats import share_id
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.paper.drawing import Area, Line, Shape, Weight
from kenken_tui.paper.grids import GridDrawer
from kenken_tui.paper.rules import game_name, unusual_rules
from kenken_tui.paper.typeface import fit_text, text_width

_CELL = 56
_MARGIN = 4
_RULES_SIZE = 12
_FONTS = "'Source Sans Pro', 'Source Sans 3', Helvetica, Arial, sans-serif"


def write(puzzle: Puzzle) -> str:
    """The SVG file's text. It is plain ASCII, so that no terminal or pipe can spoil the signs."""
    side = puzzle.size * _CELL
    whole = side + 2 * _MARGIN
    drawing = [*GridDrawer(puzzle, Area(_MARGIN, _MARGIN, side, side)).puzzle()]
    height = whole
    if rules := unusual_rules(puzzle):
        note = fit_text(rules, Weight.REGULAR, side, inf, _RULES_SIZE, wrap_below=_RULES_SIZE)
        drawing += note.below(_MARGIN, whole)
        height += ceil(note.height) + 2 * _MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{whole}" height="{height}" '
        f'viewBox="0 0 {whole} {height}" role="img" stroke-linecap="square" '
        f'font-family="{_FONTS}">',
        f"<title>{puzzle.size}×{puzzle.size} {escape(game_name(puzzle))}</title>",
        f"<desc>{share_id.write(puzzle)}</desc>",  # lets the game open the file again
        f'<rect width="{whole}" height="{height}" fill="#ffffff"/>',
        *map(_element, drawing),
        "</svg>",
    ]
    return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode()


def _element(shape: Shape) -> str:
    color = "#" + f"{round(shape.shade * 255):02x}" * 3
    if isinstance(shape, Line):
        lengths = " ".join(f"{length:.3f}" for length in shape.dashes)
        dashes = f' stroke-dasharray="{lengths}"' if lengths else ""
        return (
            f'<line x1="{shape.x:g}" y1="{shape.y:g}" x2="{shape.to_x:g}" y2="{shape.to_y:g}" '
            f'stroke="{color}" stroke-width="{shape.width:.2f}"{dashes}/>'
        )
    # The viewer may have a wider font than ours, so the text is held to the width measured.
    return (
        f'<text x="{shape.x:.2f}" y="{shape.y:.2f}" font-size="{shape.size:.2f}" fill="{color}" '
        f'font-weight="{shape.weight.value}" text-anchor="{shape.anchor}" '
        f'textLength="{text_width(shape.text, shape.size, shape.weight):.2f}" '
        f'lengthAdjust="spacingAndGlyphs">{escape(shape.text)}</text>'
    )
