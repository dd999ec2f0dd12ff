"""The small neural network that reads a clue: its input, running it, and decoding its output.

Its input is a window: a small grey crop of a cell's top left corner. Its output is the probability
of each symbol in each column of the window. `training/` makes it, from drawn cells alone, by
connectionist temporal classification: a symbol in several columns running counts once, unless a
blank comes between.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from kenken_tui.core.grid import Cell
from kenken_tui.core.stopping import Stop
from kenken_tui.scan.flat_grid import BORDER, CELL, FlatGrid
from kenken_tui.scan.network import Network, softmax
from kenken_tui.scan.pixels import Numbers, Pixels, scaled, to_grey

WINDOW_HEIGHT = 32
WINDOW_WIDTH = 80
"""The size of a window, in pixels. Its values are 0 for paper and about 1 for ink."""

WINDOW_MARGIN = 2
"""How far a window begins above and to the left of the middle of the cell's lines."""

BLANK = " "
OTHER_SYMBOL = "#"
"""Stands for any letter or sign that is no part of a clue."""

SYMBOLS = BLANK + "0123456789+-*/?" + OTHER_SYMBOL

TextProbabilities = dict[str, float]
"""The texts that a window may hold, with the probability of each. With no clue, it holds ""."""

_BEAM_WIDTH = 20


class Zoom(NamedTuple):
    """How a window is cropped from a cell. Several are tried, since print varies in size."""

    cell: int
    """The side of a cell, in a window's pixels."""
    inset: float = 0
    """How far into the cell the window is moved, as a fraction of its side."""
    span: int = 1
    """How many cells of the row the window may cover."""


def crop_windows(grid: FlatGrid, zoom: Zoom, cells: list[Cell]) -> Pixels:
    """The network's input for each of `cells`, which must be in reading order."""
    rows = grid.pixels[: 2 * BORDER + CELL * (cells[-1][0] + 1)]
    grey = scaled(to_grey(rows), zoom.cell / CELL)
    start = round(zoom.cell * (BORDER / CELL + zoom.inset)) - WINDOW_MARGIN
    width = min(WINDOW_WIDTH, WINDOW_MARGIN + round(zoom.cell * (zoom.span - zoom.inset)))
    corners = [(start + row * zoom.cell, start + column * zoom.cell) for row, column in cells]
    crops = np.array([grey[y : y + WINDOW_HEIGHT, x : x + width] for y, x in corners], np.float32)
    paper = np.median(
        crops[:, 2 * WINDOW_MARGIN :, 2 * WINDOW_MARGIN :], axis=(1, 2), keepdims=True
    )
    # As a share of the paper's light, ink is as dark in shadow as out of it.
    ink = (paper - crops) / (paper + 20)
    # One scale for the whole grid, or print from overleaf would look like a clue in a bare cell.
    darkest = np.percentile(
        ink[:, 3 * WINDOW_MARGIN :, 3 * WINDOW_MARGIN : -3 * WINDOW_MARGIN].max(axis=(1, 2)), 85
    )
    windows = np.zeros((len(cells), WINDOW_HEIGHT, WINDOW_WIDTH), np.float32)
    windows[:, :, :width] = np.clip(ink / max(darkest * 1.1, 0.08), -1.5, 1.5)
    return windows


class ClueNetwork(Network):
    """Reads windows from `crop_windows`."""

    def __init__(self, stop: Stop) -> None:
        super().__init__("clue_network.onnx", stop)

    def predict(self, windows: Pixels) -> list[Numbers]:
        """For each window, the probability of each symbol in each of its columns."""
        return list(map(softmax, self.scores(windows)))


def decode_texts(columns: Numbers, least: float = 2e-5) -> TextProbabilities:
    """Beam search over the network's output for one window. Paths below `least` are dropped."""
    beam = {("", BLANK): 1.0}
    for probabilities in columns.tolist():
        symbols = [
            (symbol, probability)
            for symbol, probability in zip(SYMBOLS, probabilities, strict=True)
            if probability > least
        ]
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for (text, last), so_far in beam.items():
            for symbol, probability in symbols:
                if so_far * probability > least:
                    extended = text if symbol in (BLANK, last) else text + symbol
                    longer[extended, symbol] += so_far * probability
        beam = longer
        if len(beam) > _BEAM_WIDTH:
            beam = {key: beam[key] for key in sorted(beam, key=beam.__getitem__)[-_BEAM_WIDTH:]}
    texts: TextProbabilities = defaultdict(float)
    for (text, _), probability in beam.items():
        texts[text] += probability
    return dict(texts)


def likeliest(texts: TextProbabilities) -> str:
    return max(texts, key=texts.__getitem__, default="")
