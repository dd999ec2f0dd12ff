"""The name of a box that a hint speaks of, written over a painted grid on a line inside it."""

import re
from collections.abc import Sequence

from textual.strip import Strip

from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.language import tr_count
from kenken_tui.screens.kenken.painting.overlay import Place
from kenken_tui.screens.kenken.painting.sizing import Sizing
from kenken_tui.ui.glyphs import from_strip, glyphs, overwrite, text_style, to_strip
from kenken_tui.ui.theme import Palette

_BARE_LINE = re.compile("[─-╿:]+")
"""Walls and rules, with no clue or letter on them."""


def with_box_names(
    lines: Sequence[Strip], sizing: Sizing, variant: Variant, place: Place, palette: Palette
) -> list[Strip]:
    """Each name goes on the longest bare stretch. If that is too short, only the number does."""
    drawn = list(lines)
    style = text_style(palette.places[place.color], palette.text, bold=True)
    for box in variant.houses:
        if box.kind != "box" or not place.cells.issuperset(box.cells):
            continue
        (top, left), (bottom, right) = min(box.cells), max(box.cells)
        stretches = [
            (len(found[0]), y, found.start())
            for y in sizing.ys[top + 1 : bottom + 1]
            for found in _BARE_LINE.finditer(
                drawn[y].text, sizing.xs[left] + 1, sizing.xs[right + 1]
            )
        ]
        if not stretches:
            continue
        room, y, x = max(stretches)
        name = tr_count("box {names}", "boxes {names}", 1, names=box.number)
        name = name if len(name) <= room else str(box.number)
        line = from_strip(drawn[y])
        overwrite(line, x + (room - len(name)) // 2, glyphs(name, style))
        drawn[y] = to_strip(line)
    return drawn
