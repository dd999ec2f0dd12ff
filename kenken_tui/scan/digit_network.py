"""The small neural network that reads what a player has written in a cell.

Its input is a window: a grey crop of one whole cell. Its output is a score for each number that
may be written there, and one for whether there are marks. It has learnt to pass over clues.
"""

from typing import NamedTuple

import cv2
import numpy as np

from kenken_tui.core.grid import Cell, all_cells
from kenken_tui.core.stopping import Stop
from kenken_tui.scan.flat_grid import BORDER, CELL, FlatGrid
from kenken_tui.scan.network import Network, softmax
from kenken_tui.scan.pixels import Pixels, box_kernel, scaled, to_grey

WINDOW_SIDE = 48
WINDOW_CELL = 42
"""The side of a window, and of the cell in its middle. A value is 0 for paper and 1 for ink."""

ILLEGIBLE = -1
"""Stands for a scribble, and for any number that is negative or above 20."""

NUMBERS = (None, *range(21), ILLEGIBLE)
"""What the network tells apart. None is a cell that is empty, or has only marks."""

_WRITING_DARKNESS = 0.65
"""Pen and pencil are paler than print: about this share of the darkness of walls and clues."""

_PALE = 0.15
"""The darkest that a watermark is, in a window."""


class Writing(NamedTuple):
    """The probability that a cell holds each of `NUMBERS`, and that it has marks."""

    numbers: dict[int | None, float]
    marks: float


class DigitNetwork(Network):
    """Reads every cell of an upright grid."""

    def __init__(self, stop: Stop) -> None:
        super().__init__("digit_network.onnx", stop)

    def predict(self, grid: FlatGrid) -> dict[Cell, Writing]:
        scores = np.concatenate(self.scores(_crop_windows(grid)))
        numbers = softmax(scores[:, :-1]).tolist()
        marks = (0.5 + np.tanh(scores[:, -1] / 2) / 2).tolist()  # the logistic function
        return {
            cell: Writing(dict(zip(NUMBERS, numbers[index], strict=True)), marks[index])
            for index, cell in enumerate(all_cells(grid.size, grid.size))
        }


def _crop_windows(grid: FlatGrid) -> Pixels:
    grey = scaled(to_grey(grid.pixels), WINDOW_CELL / CELL)
    margin = (WINDOW_SIDE - WINDOW_CELL) // 2
    corners = np.array(all_cells(grid.size, grid.size)) * WINDOW_CELL
    corners += round(BORDER * WINDOW_CELL / CELL) - margin
    crops = np.array([grey[y:, x:][:WINDOW_SIDE, :WINDOW_SIDE] for y, x in corners], np.float32)
    paper = np.median(crops[:, margin:-margin, margin:-margin], axis=(1, 2), keepdims=True)
    ink = (paper - crops) / (paper + 20)
    # One scale for the whole grid, or a smudge would look like a digit in a bare cell.
    darkest = np.percentile(ink.max(axis=(1, 2)), 60)
    windows = np.clip(ink / max(darkest * _WRITING_DARKNESS, 0.08), -1.5, 1.5).astype(np.float32)
    return np.array([each - _watermark(each) for each in windows])


def _watermark(window: Pixels) -> Pixels:
    """The ink that is both pale and broad. A pencil's is pale too, but narrow."""
    broad = cv2.morphologyEx(window, cv2.MORPH_OPEN, box_kernel(5, 5))
    watermark: Pixels = np.clip(broad, 0, _PALE)
    return watermark
