"""The rectangle of an x-wing, drawn over a painted grid through the middles of its corners."""

from collections.abc import Sequence

from rich.style import Style
from textual.strip import Strip

from kenken_tui.core.grid import Cell
from kenken_tui.screens.kenken.painting.sizing import Sizing
from kenken_tui.ui.glyphs import from_strip, to_strip

_MAY_BE_COVERED = " ┊┃:║┈━═"
"""Blanks and walls. The line passes behind digits, marks, clues and signs."""


def with_rectangle(
    lines: Sequence[Strip], sizing: Sizing, corners: Sequence[Cell], color: str
) -> list[Strip]:
    xs, ys, (first, *_, last) = sizing.xs, sizing.ys, corners
    top, bottom = (ys[row] + 1 + sizing.height // 2 for row, _ in (first, last))
    left, right = ((xs[column] + xs[column + 1]) // 2 for _, column in (first, last))
    across = "─" * (right - left - 1)
    ends = {top: f"╭{across}╮", bottom: f"╰{across}╯"}
    drawn, pen = list(lines), Style(color=color, bold=True)
    for y in range(top, bottom + 1):
        line = from_strip(lines[y])
        path = enumerate(ends[y], left) if y in ends else [(left, "│"), (right, "│")]
        for x, character in path:
            if line[x][0] in _MAY_BE_COVERED:
                line[x] = character, line[x][1] + pen
        drawn[y] = to_strip(line)
    return drawn
