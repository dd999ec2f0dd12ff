"""Turn an outline in a picture into a flat grid with square cells.

`find_grid_lines` counts the cells and places their lines roughly, `snap_to_lines` moves each
crossing onto the ink, and `flatten` resamples the picture between the crossings.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from kenken_tui.core.kenken.puzzle import MAX_SIZE
from kenken_tui.scan.outlines import Outline
from kenken_tui.scan.pixels import Numbers, Pixels, Points, box_kernel, sampled, scaled, to_grey

_PROFILE_LENGTH = 600
_LEAST_CELL = 12
"""The smallest side of a cell, in pixels of the picture."""

_LEAST_FIT = 0.12

CELL = 100
BORDER = 25
"""In a flat grid's pixels: the side of a cell, and the margin outside its outermost lines."""

_ROUGH_CELL = 48
_ROUGH_BORDER = 12


class GridLines(NamedTuple):
    """Where an outline's lines are, as fractions of the way across and down."""

    fit: float
    """How well they match the lines in the picture, up to 1."""
    across: Numbers
    down: Numbers

    @property
    def size(self) -> int:
        return len(self.across) - 1


def find_grid_lines(grey: Pixels, outline: Outline) -> list[GridLines]:
    """The lines of the size that fits best, and of the next if close. Empty if it is no grid."""
    steps = np.linspace(0, 1, _PROFILE_LENGTH)
    flat = sampled(grey, outline.points(steps, steps)).astype(np.float32)
    columns, rows = _line_profile(flat), _line_profile(flat.T)
    options = []
    for size in range(2, min(MAX_SIZE, int(outline.area**0.5 / _LEAST_CELL)) + 1):
        (fit, across), (other_fit, down) = _fit_lines(columns, size), _fit_lines(rows, size)
        options.append(GridLines((fit + other_fit + min(fit, other_fit)) / 3, across, down))
    best = sorted(options, key=lambda lines: -lines.fit)[:2]
    return [each for each in best if each.fit > max(_LEAST_FIT, 0.7 * best[0].fit)]


def _line_profile(flat: Pixels) -> Numbers:
    """For each column of pixels, how much of it is on or beside an upright line, from 0 to 1."""
    smooth = cv2.blur(flat, (1, 9))
    steps = np.abs(cv2.Sobel(smooth, cv2.CV_32F, 1, 0, scale=1 / 4))
    noise = 2 + 3 * float(np.median(steps[::3, ::3]))
    steps = cv2.morphologyEx(cv2.dilate(steps, box_kernel(1, 5)), cv2.MORPH_OPEN, box_kernel(25, 1))
    # A faint line counts for nearly as much as a bold one, and both for far more than grain.
    profile: Numbers = (steps**2 / (steps**2 + noise**2)).mean(axis=0)
    return profile


def _fit_lines(profile: Numbers, size: int) -> tuple[float, Numbers]:
    """The fit and the places of the best lines for this size: on ink, with little ink between."""
    cell = _PROFILE_LENGTH // size
    distortions, costs = _distortions()
    near = cv2.dilate(profile[None], box_kernel(1, cell // 10))[0]
    inside = cv2.dilate(profile[None], box_kernel(1, cell * 2 // 5))[0]
    places = distortions[:, np.linspace(0, _PROFILE_LENGTH - 1, 2 * size + 1).round().astype(int)]
    on, between = near[places[:, 2:-1:2]], inside[places[:, 1::2]]
    fits = 0.75 * on.mean(axis=1) + 0.25 * on.min(axis=1) - between.mean(axis=1) - costs
    best = int(fits.argmax())
    return float(fits[best]) * (size / (size + 0.5)), places[best, ::2] / (_PROFILE_LENGTH - 1)


@cache
def _distortions() -> tuple[Numbers, Numbers]:
    """Ways in which a curling page or a thick border shifts each pixel, and what each costs."""
    t = np.linspace(0, 1, _PROFILE_LENGTH)
    leans, bulges = np.meshgrid(np.linspace(-0.24, 0.24, 17), np.linspace(-0.18, 0.18, 7))
    lean, bulge = leans.reshape(-1, 1), bulges.reshape(-1, 1)
    shifted = t + t * (1 - t) * (lean + bulge * (1 - 2 * t))
    costs = 0.3 * (abs(lean) + abs(bulge) / 2)[:, 0]
    return (shifted * (_PROFILE_LENGTH - 1)).round().astype(int), costs


@dataclass(frozen=True, eq=False)
class FlatGrid:
    """A grid in colour, with dark ink on light paper."""

    size: int
    pixels: Pixels

    def turned(self, quarters: int) -> "FlatGrid":
        return FlatGrid(self.size, np.ascontiguousarray(np.rot90(self.pixels, quarters)))


def snap_to_lines(grey: Pixels, crossings: Points) -> Points:
    """The crossings of a grid's lines, moved from rough estimates onto the lines themselves."""
    size = len(crossings) - 1
    for most_shift in (11, 5):
        flat = sampled(grey, _mesh(crossings, _ROUGH_CELL, _ROUGH_BORDER)).astype(np.float32)
        right, down = (
            _line_offsets(flat, size, most_shift).T,
            _line_offsets(flat.T, size, most_shift),
        )
        per_row, per_column = np.gradient(crossings, axis=(0, 1))
        crossings = crossings + right[..., None] * per_column + down[..., None] * per_row
    return crossings


def flatten(colour: Pixels, crossings: Points) -> FlatGrid:
    """Resample the picture so that the crossings of the grid's lines are evenly spaced."""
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


def _line_offsets(flat: Pixels, size: int, most_shift: int) -> Numbers:
    """How far right of its place each upright line is at each crossing, in cells."""
    rows = flat[_ROUGH_BORDER:-_ROUGH_BORDER].reshape(size, _ROUGH_CELL, -1)
    # Down a cell, a line shows among both the dark and the light pixels, and writing in only one.
    shades = np.percentile(rows[:, 4:-4], (25, 75), axis=1)
    steps = np.abs(np.diff(shades, axis=2)).min(axis=0)
    # The blur makes one peak of a thick line's two edges, or of a double line.
    edges = cv2.GaussianBlur(steps, (0, 1), _ROUGH_CELL / 14)
    shifts = np.arange(-most_shift, most_shift + 1)
    places = _ROUGH_BORDER - 1 + _ROUGH_CELL * np.arange(size + 1)
    strengths = edges[:, places[:, None] + shifts]
    strengths = strengths / (strengths.max(axis=2, keepdims=True) + 0.1 * edges.max() + 1e-6)
    beside = shifts[_smoothest_paths(strengths - 0.001 * shifts**2)].T / _ROUGH_CELL
    ends = np.pad(beside, ((0, 0), (1, 1)), "edge")
    offsets: Numbers = (ends[:, 1:] + ends[:, :-1]) / 2
    return offsets


def _smoothest_paths(gains: Numbers) -> Numbers:
    """By row and line, the shift that gains most over the line, less a cost for each jump."""
    shifts = np.arange(gains.shape[2])
    jump_cost = 0.03 * (shifts[:, None] - shifts) ** 2
    totals = [gains[0]]
    for gain in gains[1:]:
        totals.append(gain + (totals[-1][:, None, :] - jump_cost).max(axis=2))
    path = [totals.pop().argmax(axis=1)]
    while totals:
        path.append((totals.pop() - jump_cost[path[-1]]).argmax(axis=1))
    return np.array(path[::-1])


def _has_light_ink(pixels: Pixels, size: int) -> bool:
    """Whether it is light on dark. Ink is what differs most from the usual shade around it."""
    grey = to_grey(scaled(pixels[BORDER:-BORDER, BORDER:-BORDER], 0.5))
    # Blurred ink has no local contrast, but it still lies all to one side of the paper's shade.
    darker, lighter = np.diff(np.percentile(grey, (0.1, 50, 99.9)))
    if max(darker, lighter) > 3 * min(darker, lighter):
        return bool(lighter > darker)
    # A narrower view may be half blurred ink. Unless mirrored, the frame would be taken for paper.
    paper = cv2.medianBlur(np.pad(grey, 20, "reflect"), 41)[20:-20, 20:-20]
    contrast = grey.astype(float) - paper
    differences = contrast.reshape(size, CELL // 2, size, CELL // 2)[:, 6:-6, :, 6:-6]
    return bool(np.cbrt((differences**3).sum(axis=(1, 3))).sum() > 0)
