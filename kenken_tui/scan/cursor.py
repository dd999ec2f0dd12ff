"""Find the cell that an app shows as selected. Its outline or glow may hide walls or mimic them."""

import numpy as np

from kenken_tui.core.grid import Cell, all_cells
from kenken_tui.scan.flat_grid import BORDER, CELL, FlatGrid
from kenken_tui.scan.pixels import Numbers

_ACROSS, _ALONG = np.arange(-4, 14), np.arange(20, CELL - 20, 4)
"""The pixels that are sampled at each side of a cell: from just outside it, and off its corners."""

_LEAST_ODDNESS = 20
"""In shades out of 255. Smaller differences come from compression and from lines a pixel off."""

_LEAST_LEAD = 2
"""How many times odder a cursor is than any cell apart from it. A shadow makes many cells odd."""


def find_cursor(grid: FlatGrid) -> Cell | None:
    """The one cell whose sides look like no other cell's, if there is one."""
    if grid.size < 3:
        return None
    cells = all_cells(grid.size, grid.size)
    looks = _side_looks(grid)
    # A cell's neighbours share its sides, so it is compared only with the rest.
    is_apart = np.abs(np.array(cells)[:, None] - cells).sum(axis=2) > 1
    oddness = np.array(
        [_oddness(sides, looks[others]) for sides, others in zip(looks, is_apart, strict=True)]
    )
    oddest = int(oddness.argmax())
    least = max(_LEAST_ODDNESS, _LEAST_LEAD * oddness[is_apart[oddest]].max())
    return cells[oddest] if oddness[oddest] > least else None


def _oddness(sides: Numbers, others: Numbers) -> float:
    """How far a cell's sides typically are from the most similar side of the other cells."""
    distances = np.abs(sides[:, None, None] - others).max(axis=3)
    return float(np.median(distances.min(axis=(1, 2))))


def _side_looks(grid: FlatGrid) -> Numbers:
    """By cell and side: the darkest, lightest and mean of each colour across that side."""
    starts = BORDER + CELL * np.arange(grid.size)[:, None]
    sides = []
    for quarters in range(4):
        tops = np.rot90(grid.pixels, quarters)[starts + _ACROSS][:, :, starts + _ALONG]
        across = np.median(tops, axis=3)
        look = np.dstack([across.min(axis=1), across.max(axis=1), across.mean(axis=1)])
        sides.append(np.rot90(look, -quarters).reshape(grid.size**2, -1))
    return np.stack(sides, axis=1)
