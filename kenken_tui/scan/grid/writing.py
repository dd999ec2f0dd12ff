"""Where a grid's cells are written in. It shows even where the writing is too blurred to read."""

from typing import NamedTuple

import cv2
import numpy as np

from kenken_tui.scan.grid.flattening import BORDER, CELL, FlatGrid
from kenken_tui.scan.pixels import Numbers, box, grey_of

_NEAR, _MIDDLE, _FAR = slice(10, 28), slice(40, 60), slice(72, 90)
"""Parts of a cell's side, in the pixels of a flat grid."""

_FAINTEST = 0.1
"""Writing is at least this dark, as a share of the grid's darkest lines."""


class Writing(NamedTuple):
    """Shares of a grid's cells, from 0 to 1."""

    in_corners: float = 0.0
    """Where clues go. Any side may be up, so it is the corner that is written in most often."""
    in_middles: float = 0.0
    """Where digits go."""
    blacked_out: float = 0.0
    """As in a crossword."""


def writing_in(grid: FlatGrid) -> Writing:
    grey = cv2.GaussianBlur(grey_of(grid.pixels), (0, 0), 1.5)
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, box(CELL // 2, CELL // 2))
    ink = cv2.subtract(paper, grey)
    faintest = _FAINTEST * np.percentile(ink, 99)
    for line in (box(1, CELL * 3 // 4), box(CELL * 3 // 4, 1)):
        ink = cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, line)

    def by_cell(pixels: Numbers) -> Numbers:
        return pixels[BORDER:-BORDER, BORDER:-BORDER].reshape(grid.size, CELL, grid.size, CELL)

    def written(rows: slice, columns: slice) -> float:
        darkest = np.percentile(by_cell(ink)[:, rows, :, columns], 90, axis=(1, 3))
        return float((darkest > faintest).mean())

    shades = np.median(by_cell(paper), axis=(1, 3))
    return Writing(
        max(written(rows, columns) for rows in (_NEAR, _FAR) for columns in (_NEAR, _FAR)),
        written(_MIDDLE, _MIDDLE),
        float((shades < 0.35 * shades.max()).mean()),
    )
