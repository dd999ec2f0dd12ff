"""Where a flat grid has writing, even if it is too blurred to read."""

from typing import NamedTuple

import cv2
import numpy as np

from kenken_tui.core.grid import all_cells
from kenken_tui.scan.flat_grid import BORDER, CELL, FlatGrid
from kenken_tui.scan.pixels import Pixels, box_kernel, to_grey

_NEAR, _MIDDLE, _FAR = slice(10, 28), slice(40, 60), slice(72, 90)
"""The start, middle and end of a cell's side, in the pixels of a flat grid."""

_FAINTEST_INK = 0.1
"""Writing is at least this dark, as a share of the grid's darkest lines."""

_WALL_REACH = 7
"""How far the thickest walls reach into a cell. A clue that is moved is put just beyond."""

_CLUE_HEIGHTS = range(9, 42)
"""Anything lower is a speck, and anything higher is a player's digit."""

_OFF_CENTRE = 8
"""How far the middle of a centred clue may be from the middle of its cell."""


class InkCoverage(NamedTuple):
    """The shares of a grid's cells that have ink in each place."""

    in_corners: float = 0.0
    """Where clues go. Any side may be up, so it is the corner that is written in most often."""
    in_middles: float = 0.0
    """Where digits go."""
    blacked_out: float = 0.0
    """As in a crossword."""


def ink_coverage(grid: FlatGrid) -> InkCoverage:
    paper, writing = _paper_and_writing(grid)

    def written(rows: slice, columns: slice) -> float:
        darkest = np.percentile(writing[:, :, rows, columns], 90, axis=(2, 3))
        return float((darkest > _FAINTEST_INK).mean())

    shades = np.median(paper, axis=(2, 3))
    return InkCoverage(
        max(written(rows, columns) for rows in (_NEAR, _FAR) for columns in (_NEAR, _FAR)),
        written(_MIDDLE, _MIDDLE),
        float((shades < 0.35 * shades.max()).mean()),
    )


def turns_with_centred_clues_moved(grid: FlatGrid) -> list[FlatGrid]:
    """Each turn of the grid that seems to have centred clues, with those moved to the corners."""
    writing = _paper_and_writing(grid)[1]
    is_ink = writing > max(_FAINTEST_INK, 0.3 * np.percentile(writing, 99.8))
    moved = (
        _with_clues_moved(grid.turned(turn), np.rot90(np.rot90(is_ink, turn), turn, (2, 3)))
        for turn in range(4)
    )
    return list(filter(None, moved))


def _with_clues_moved(grid: FlatGrid, is_ink: Pixels) -> FlatGrid | None:
    """None if too few cells, or too many, have centred writing for that to be clues."""
    boxes = {
        cell: box for cell in all_cells(grid.size, grid.size) if (box := _centred(is_ink[cell]))
    }
    if not 0.15 < len(boxes) / grid.size**2 < 0.8:
        return None
    pixels = grid.pixels.copy()
    for (row, column), box in boxes.items():
        cell = pixels[BORDER + CELL * row :, BORDER + CELL * column :][:CELL, :CELL]
        clue = cell[box].copy()
        cell[box] = np.median(cell, axis=(0, 1))
        cell[_WALL_REACH:, _WALL_REACH:][: clue.shape[0], : clue.shape[1]] = clue
    return FlatGrid(grid.size, pixels)


def _centred(is_ink: Pixels) -> tuple[slice, slice] | None:
    """The rows and columns of a cell's first line of writing, if it may be a centred clue."""
    inside = is_ink[_WALL_REACH:-_WALL_REACH, _WALL_REACH:-_WALL_REACH]
    if not inside.any():
        return None
    # Spread sideways, the signs of a line make one shape. A rounded wall's corner is not centred.
    lines = cv2.morphologyEx(
        np.pad(inside, 20).astype(np.uint8), cv2.MORPH_CLOSE, box_kernel(5, 19)
    )
    for left, top, width, height, _ in cv2.connectedComponentsWithStats(lines)[2][1:].tolist():
        left, top = left + _WALL_REACH - 20, top + _WALL_REACH - 20
        if abs(left + width / 2 - CELL / 2) < _OFF_CENTRE and height >= _CLUE_HEIGHTS.start:
            box = slice(top - 2, top + height + 2), slice(left - 2, left + width + 2)
            return box if height in _CLUE_HEIGHTS else None
    return None


def _paper_and_writing(grid: FlatGrid) -> tuple[Pixels, Pixels]:
    """The paper's shade, and how dark all but the lines is: by row, column, and pixel of a cell."""
    grey = cv2.GaussianBlur(to_grey(grid.pixels), (0, 0), 1.5)
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, box_kernel(CELL // 2, CELL // 2))
    ink = cv2.subtract(paper, grey)
    darkest = max(1.0, float(np.percentile(ink, 99)))
    for line in (box_kernel(1, CELL * 3 // 4), box_kernel(CELL * 3 // 4, 1)):
        ink = cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, line)

    def by_cell(pixels: Pixels) -> Pixels:
        cells = pixels[BORDER:-BORDER, BORDER:-BORDER].reshape(grid.size, CELL, grid.size, CELL)
        return cells.swapaxes(1, 2)

    return by_cell(paper), by_cell(ink) / np.float32(darkest)
