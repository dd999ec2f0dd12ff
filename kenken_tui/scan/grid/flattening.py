"""Lay a grid flat: follow each of its lines, and draw it again with square cells."""

from dataclasses import dataclass

import cv2
import numpy as np

from kenken_tui.scan.pixels import Numbers, Pixels, Points, grey_of, sampled, scaled

CELL = 100
BORDER = 25
"""A flat grid's pixels to a cell, and around its outermost lines."""

_ROUGH_CELL = 48
_ROUGH_BORDER = 12


@dataclass(frozen=True, eq=False)
class FlatGrid:
    """A grid in colour, with dark ink on light paper."""

    size: int
    pixels: Pixels

    def turned(self, quarters: int) -> "FlatGrid":
        return FlatGrid(self.size, np.ascontiguousarray(np.rot90(self.pixels, quarters)))


def snapped(grey: Pixels, crossings: Points) -> Points:
    """The crossings of a grid's lines, moved from about where they are to just where."""
    size = len(crossings) - 1
    for reach in (11, 5):
        flat = sampled(grey, _mesh(crossings, _ROUGH_CELL, _ROUGH_BORDER)).astype(np.float32)
        right, down = _strays(flat, size, reach).T, _strays(flat.T, size, reach)
        per_row, per_column = np.gradient(crossings, axis=(0, 1))
        crossings = crossings + right[..., None] * per_column + down[..., None] * per_row
    return crossings


def flattened(colour: Pixels, crossings: Points) -> FlatGrid:
    size = len(crossings) - 1
    cell = float(np.linalg.norm(np.diff(crossings, axis=0), axis=2).mean())
    if cell > 1.5 * CELL:
        # Sampling alone would step over thin lines.
        scale = 1 / round(cell / CELL)
        colour, crossings = scaled(colour, scale), (crossings + 0.5) * scale - 0.5
    pixels = sampled(colour, _mesh(crossings, CELL, BORDER))
    return FlatGrid(size, 255 - pixels if _has_light_ink(pixels, size) else pixels)


def _mesh(crossings: Points, cell: int, border: int) -> Points:
    """For each pixel of the flat grid, the point of the picture that it shows."""
    size = len(crossings) - 1
    beyond = np.pad(crossings, ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")
    side, skip = (size + 3) * cell, cell + cell // 2 - border
    mesh = cv2.resize(beyond.astype(np.float32), (side, side), interpolation=cv2.INTER_LINEAR)
    return mesh[skip:-skip, skip:-skip]


def _strays(flat: Pixels, size: int, reach: int) -> Numbers:
    """How far right of its place each upright line is at each crossing, in cells."""
    rows = flat[_ROUGH_BORDER:-_ROUGH_BORDER].reshape(size, _ROUGH_CELL, -1)
    # Down a cell, a line shows among both the dark and the light pixels, and writing in only one.
    shades = np.percentile(rows[:, 4:-4], (25, 75), axis=1)
    steps = np.abs(np.diff(shades, axis=2)).min(axis=0)
    # The blur makes one peak of a thick line's two edges, or of a double line.
    edges = cv2.GaussianBlur(steps, (0, 1), _ROUGH_CELL / 14)
    shifts = np.arange(-reach, reach + 1)
    places = _ROUGH_BORDER - 1 + _ROUGH_CELL * np.arange(size + 1)
    strengths = edges[:, places[:, None] + shifts]
    strengths = strengths / (strengths.max(axis=2, keepdims=True) + 0.1 * edges.max() + 1e-6)
    beside = shifts[_smoothest_paths(strengths - 0.001 * shifts**2)].T / _ROUGH_CELL
    ends = np.pad(beside, ((0, 0), (1, 1)), "edge")
    strays: Numbers = (ends[:, 1:] + ends[:, :-1]) / 2
    return strays


def _smoothest_paths(gains: Numbers) -> Numbers:
    """By row and line, the shift that gains most over the line, less a cost for each swerve."""
    shifts = np.arange(gains.shape[2])
    swerve = 0.03 * (shifts[:, None] - shifts) ** 2
    totals = [gains[0]]
    for gain in gains[1:]:
        totals.append(gain + (totals[-1][:, None, :] - swerve).max(axis=2))
    path = [totals.pop().argmax(axis=1)]
    while totals:
        path.append((totals.pop() - swerve[path[-1]]).argmax(axis=1))
    return np.array(path[::-1])


def _has_light_ink(pixels: Pixels, size: int) -> bool:
    """Ink is what differs most from the usual shade around it."""
    grey = grey_of(scaled(pixels[BORDER:-BORDER, BORDER:-BORDER], 0.5))
    # Blurred ink has no relief to go by, but it still lies all to one side of the paper's shade.
    darker, lighter = np.diff(np.percentile(grey, (0.1, 50, 99.9)))
    if max(darker, lighter) > 3 * min(darker, lighter):
        return bool(lighter > darker)
    relief = grey.astype(float) - cv2.medianBlur(grey, 21)
    differences = relief.reshape(size, CELL // 2, size, CELL // 2)[:, 6:-6, :, 6:-6]
    return bool(np.cbrt((differences**3).sum(axis=(1, 3))).sum() > 0)
