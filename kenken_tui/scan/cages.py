"""Divide a flat grid into the cages that best explain both its lines and where its clues are.

An edge is the side that two cells share. It is a wall if they are in different cages.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress

import numpy as np

from kenken_tui.core.grid import Cell, all_cells
from kenken_tui.core.kenken.formats.walls import inner_edges
from kenken_tui.scan.flat_grid import BORDER, CELL, FlatGrid
from kenken_tui.scan.pixels import Numbers, Pixels

_STRIP_MARGIN = 17
"""How many pixels on each side of an edge are measured."""

_MOST_EDGE_COST = 7.0
_MOST_CLUE_COST = 6.0
_MISPLACED_CLUE_COST = 3.0
"""Costs are negative log probabilities. The first two cap what one edge or one cell can add."""

_MOST_COVERED_EDGE_COST = 0.5
"""An edge of the cursor's cell may not be what it looks like, so it only breaks ties."""

_CLOSE_COST = 2.5
"""The solver chooses among the layouts that cost no more than this above the cheapest."""

_CageLabels = tuple[int, ...]
"""For each cell in reading order, the index of the first cell of its cage."""


def wall_measures(grid: FlatGrid) -> list[Numbers]:
    """Seven measures of how much each edge looks like a wall, in the order of `inner_edges`.

    Publishers mark walls by weight, darkness, double lines or colour, so no one measure suits all.
    """
    # A low quantile along the edge leaves out writing, and the dashes of a dashed line.
    across = np.percentile(_grey_strips(grid), 65, axis=1)
    before, after = across[:, :_STRIP_MARGIN], across[:, -_STRIP_MARGIN:]
    paper = np.minimum(*(np.percentile(side, 85, axis=1) for side in (before, after)))[:, None]
    ink = np.maximum(0, paper - across) / (paper + 20)
    weight = np.sqrt(ink.sum(axis=1))
    steps = np.abs(np.diff(across, axis=1))
    colours = _cell_colours(grid)
    # A shadow changes a colour's brightness, and leaves its hue.
    hues = 400 * colours / (colours.sum(axis=2, keepdims=True) + 1)
    return [
        weight,
        ink.max(axis=1),
        _line_widths(steps),
        np.sqrt(steps.sum(axis=1)),
        np.sqrt(np.maximum(0, across.max(axis=1) - np.maximum(across[:, 0], across[:, -1]))),
        *(np.sqrt(np.minimum(_colour_distances(each), 40)) for each in (colours, hues)),
    ]


def outline_measure(grid: FlatGrid) -> Numbers:
    """How plainly each edge has a thin or dashed line on both sides, as a killer's cages have."""
    across = _grey_strips(grid).mean(axis=1)
    beside = np.minimum(across[:, :-6], across[:, 6:])
    dips = np.maximum(0, beside - across[:, 3:-3]) / (beside + 20)
    measure: Numbers = np.sqrt(np.minimum(dips[:, :10].max(axis=1), dips[:, -10:].max(axis=1)))
    return measure


def find_box(grid: FlatGrid) -> tuple[int, int] | None:
    """The rows and columns of a box, if the grid's bold lines are just those round its boxes."""
    across = np.median(_grey_strips(grid), axis=1)
    paper = np.percentile(across, 85, axis=1, keepdims=True)
    middle = across[:, _STRIP_MARGIN - 4 : _STRIP_MARGIN + 4]
    weight = (np.maximum(0, paper - middle) / (paper + 20)).sum(axis=1)
    for rows in (each for each in range(2, grid.size) if grid.size % each == 0):
        columns = grid.size // rows
        is_border = np.array(
            [
                (row // rows, column // columns) != (other_row // rows, other_column // columns)
                for (row, column), (other_row, other_column) in inner_edges(grid.size)
            ]
        )
        if np.percentile(weight[is_border], 5) > 1.2 * np.percentile(weight[~is_border], 95):
            return rows, columns
    return None


def _grey_strips(grid: FlatGrid) -> Numbers:
    """The shades round each edge: by edge, then along it, then across it."""
    turned = grid.pixels.transpose(1, 0, 2)
    strips = np.concatenate([_edge_strips(grid.pixels, grid.size), _edge_strips(turned, grid.size)])
    shades: Numbers = strips.mean(axis=3)
    return shades


def _edge_strips(pixels: Pixels, size: int) -> Pixels:
    """The pixels along each upright edge: by edge, then down it, then across it."""
    tops = BORDER + CELL * np.arange(size)
    middles = BORDER + CELL * np.arange(1, size)
    down, across = np.arange(18, CELL - 12, 2), np.arange(-_STRIP_MARGIN, _STRIP_MARGIN)
    rows = tops[:, None, None, None] + down[:, None]
    columns = middles[:, None, None] + across
    strips: Pixels = pixels[rows, columns].reshape(-1, len(down), len(across), 3)
    return strips


def _line_widths(steps: Numbers) -> Numbers:
    """The distance from the first change of shade to the last: large for any double line."""
    marked = steps > 0.3 * np.median(steps.max(axis=1))
    spans = steps.shape[1] - marked[:, ::-1].argmax(axis=1) - marked.argmax(axis=1)
    return np.where(marked.any(axis=1), spans, 0).astype(float)


def _cell_colours(grid: FlatGrid) -> Pixels:
    """The usual colour of each cell."""
    cells = grid.pixels[BORDER:-BORDER, BORDER:-BORDER].reshape(grid.size, CELL, grid.size, CELL, 3)
    colours: Pixels = np.median(cells[:, 12:-12:4, :, 12:-12:4], axis=(1, 3))
    return colours


def _colour_distances(colours: Pixels) -> Numbers:
    """How far apart the colours of the cells on either side of each edge are."""
    changes = [
        np.diff(each, axis=1).reshape(-1, 3) for each in (colours, colours.transpose(1, 0, 2))
    ]
    distances: Numbers = np.linalg.norm(np.concatenate(changes), axis=1)
    return distances


@dataclass(frozen=True)
class CageLayout:
    """One way to divide a grid into cages, and how well it agrees with the picture."""

    cages: dict[Cell, tuple[Cell, ...]]
    """The cells of each cage, by the one that holds its clue."""
    cost: float
    """How badly it disagrees with the picture: the lowest is best."""
    disputed: frozenset[Cell]
    """Cells whose cage is unsure, as those beside a wall that looks like a line, or the reverse."""


def find_layouts(
    size: int, measures: list[Numbers], no_clue: Mapping[Cell, float], cursor: Cell | None = None
) -> list[CageLayout]:
    """The cheapest layout by any measure, and then the others that are nearly as cheap.

    `no_clue` is each cell's probability of having none.
    """
    cells = all_cells(size, size)
    edges = np.array([[r * size + c for r, c in edge] for edge in inner_edges(size)])
    is_covered = np.array([cursor in edge for edge in inner_edges(size)])
    floor = math.exp(-_MOST_CLUE_COST)
    clue_log_odds = {
        cell: math.log(max(1 - no_clue[cell], floor) / max(no_clue[cell], floor)) for cell in cells
    }
    has_clue = [log_odds > 0 for log_odds in clue_log_odds.values()]
    layouts = [
        _scored_layout(labels, edges, measure, is_covered, clue_log_odds)
        for measure in measures
        for labels in dict.fromkeys(
            joined
            for labels in _proposed_labels(edges[~is_covered], measure[~is_covered], has_clue)
            for joined in _joined_through_cursor(labels, edges[is_covered].tolist(), has_clue)
        )
    ]
    layouts.sort(key=lambda layout: layout.cost)
    close: dict[frozenset[tuple[Cell, ...]], CageLayout] = {}
    for layout in layouts:
        if layout.cost <= layouts[0].cost + _CLOSE_COST:
            close.setdefault(frozenset(layout.cages.values()), layout)
    return list(close.values())


def _proposed_labels(edges: Numbers, measure: Numbers, has_clue: list[bool]) -> set[_CageLabels]:
    """Open the faintest edges first: up to each wide gap in the measure, or until clues meet."""
    order = np.argsort(measure, kind="stable")
    ranked, faintest_first = measure[order], edges[order].tolist()
    gaps = np.diff(ranked)[: len(ranked) * 3 // 4]
    apart = tuple(range(len(has_clue)))
    proposals = {_joined(apart, faintest_first, has_clue)}
    for count in {*(np.argsort(-gaps)[:3] + 1).tolist(), _otsu_split(ranked)}:
        proposals.add(_joined(apart, faintest_first[:count], [False] * len(has_clue)))
        proposals.add(_joined(apart, faintest_first[:count], has_clue))
    return proposals


def _joined_through_cursor(
    labels: _CageLabels, covered: list[list[int]], has_clue: list[bool]
) -> list[_CageLabels]:
    """Under a cursor only the clues tell: what has none may belong to any cage beside it."""
    return [_joined(labels, [first, *covered], has_clue) for first in covered] or [labels]


def _otsu_split(ranked: Numbers) -> int:
    """Otsu's method: how many go in the lower class, for the most variance between the two."""
    counts = np.arange(1, len(ranked))
    below = np.cumsum(ranked - ranked.mean())[:-1]
    return int((below**2 / (counts * counts[::-1])).argmax()) + 1


def _joined(start: _CageLabels, open_edges: list[list[int]], has_clue: list[bool]) -> _CageLabels:
    """Join the cells across each edge in turn, unless that would give a cage two clues."""
    labels, with_clue = list(start), set(compress(start, has_clue))

    def root(cell: int) -> int:
        while labels[cell] != cell:
            cell = labels[cell]
        return cell

    for edge in open_edges:
        first, second = sorted(map(root, edge))
        if not {first, second} <= with_clue:
            labels[second] = first
            if second in with_clue:
                with_clue.add(first)
    return tuple(map(root, labels))


def _scored_layout(
    labels: _CageLabels,
    edges: Numbers,
    measure: Numbers,
    is_covered: Numbers,
    clue_log_odds: dict[Cell, float],
) -> CageLayout:
    cells = list(clue_log_odds)
    members: dict[int, list[Cell]] = {}
    for cell, label in zip(cells, labels, strict=True):
        members.setdefault(label, []).append(cell)
    sides = np.array(labels)[edges]
    support = _edge_support(measure, sides[:, 0] != sides[:, 1], ~is_covered)
    cost = float(np.logaddexp(0, [*-support, *clue_log_odds.values()]).sum())
    cages = {}
    for cage in members.values():
        corners = (cage[0], min(cage, key=lambda cell: cell[::-1]))
        gains = {
            cell: clue_log_odds[cell] - (0 if cell in corners else _MISPLACED_CLUE_COST)
            for cell in cage
        }
        clue_cell = max(cage, key=gains.__getitem__)
        cages[clue_cell] = tuple(cage)
        cost -= gains[clue_cell]
    disputed = {cells[index] for index in edges[(support < 0) & ~is_covered].ravel()}
    return CageLayout(cages, cost, frozenset(disputed))


def _edge_support(measure: Numbers, walls: Numbers, is_seen: Numbers) -> Numbers:
    """The log odds that each edge is what it is taken for, by how the others of each kind look."""
    if walls[is_seen].all() or not walls[is_seen].any():
        return np.zeros(len(walls))
    wall, line = np.median(measure[walls & is_seen]), np.median(measure[~walls & is_seen])
    if wall <= line:
        return np.zeros(len(walls))
    deviation = np.abs(measure - np.where(walls, wall, line))[is_seen].mean()
    spread = deviation * 1.25 + 0.05 * (wall - line)
    log_odds = (measure - (wall + line) / 2) * (wall - line) / spread**2
    most = np.where(is_seen, _MOST_EDGE_COST, _MOST_COVERED_EDGE_COST)
    support: Numbers = np.clip(np.where(walls, log_odds, -log_odds), -most, most)
    return support
