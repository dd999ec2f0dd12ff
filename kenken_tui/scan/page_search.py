"""Find and read the grids on one page, trying the largest outlines first."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import sqrt
from typing import NamedTuple

from kenken_tui.core.stopping import Stop, check
from kenken_tui.scan.blurred_grids import find_blurred_grids
from kenken_tui.scan.clue_network import ClueNetwork
from kenken_tui.scan.flat_grid import GridLines, find_grid_lines, flatten, snap_to_lines
from kenken_tui.scan.grid_reading import GOOD_CLARITY, GridReading, read_grid
from kenken_tui.scan.outlines import Outline, distinct_outlines, find_outlines
from kenken_tui.scan.pixels import LONGEST_SIDE, Pixels, scaled, to_grey

_SEARCH_PIXELS = 1_450_000
"""Grids are looked for at this size, and read at the picture's own."""

_COARSE_SCALE = 0.4
"""A second search is made at this share of that size, where blurred lines are sharp."""

_LEAST_UNREAD_AREA = 0.015
"""A grid that was not read counts if it has this share of the page. Smaller ones are fragments."""

_MOST_OUTLINES = 150
_MOST_VARIANTS = 14
_MOST_READINGS = 3
"""Limits on work: outlines in one search, and for each grid the variants compared and read."""

_FAIR_CLARITY = 0.6
"""A reading with less `clarity` may be of a frame round the true grid."""

_GOOD_FIT = 0.5
_FAIR_FIT = 0.28
"""Thresholds for `GridLines.fit`."""


class _Detection(NamedTuple):
    """A grid that was found on the page, and what was read in it."""

    outline: Outline
    """In the page's own pixels."""
    fit: float
    reading: GridReading

    @property
    def score(self) -> tuple[bool, float, bool]:
        """Ranks overlapping grids. A whole grid beats a slightly clearer part of it."""
        reading = self.reading
        clear_cells = reading.clarity * reading.size**2 if reading.is_puzzle else 0.0
        return reading.is_puzzle, clear_cells * min(self.fit, _GOOD_FIT), reading.has_cages

    @property
    def is_readable(self) -> bool:
        return self.reading.is_puzzle or self.reading.has_cages

    @property
    def is_like_a_puzzle(self) -> bool:
        """Whether it may be a puzzle or its answer, though neither clues nor cages were read."""
        reading = self.reading
        return self.fit > _FAIR_FIT and (reading.seems_to_have_clues or reading.is_filled_in)

    @property
    def covered_share(self) -> float:
        """Overlapping outlines are skipped if they have at most this share of its area.

        It is lower for a poor reading, which may be of a frame around the true grid.
        """
        reading = self.reading
        if reading.is_puzzle:
            if reading.clarity >= GOOD_CLARITY:
                return 1
            return 0.45 if reading.clarity >= _FAIR_CLARITY else 0.05
        is_another_game = reading.size > 3 and self.fit > _GOOD_FIT and reading.operator_count < 2
        return 1 if is_another_game else 0


def read_page(
    page: Pixels, network: ClueNetwork, stop: Stop, progress: Callable[[float], None]
) -> list[GridReading]:
    """Every grid that may be a puzzle or its answer, legible or not, in reading order."""
    area = page.shape[0] * page.shape[1]
    scale = min(sqrt(_SEARCH_PIXELS / area), 3, LONGEST_SIDE / max(page.shape))
    detections = list(_detect_grids(page, scale, network, stop, progress))
    if scale < 0.75 and not any(each.is_readable or each.fit > _GOOD_FIT for each in detections):
        # A small grid on a large screen.
        detections = list(_detect_grids(page, min(1, 2 * scale), network, stop, lambda _: None))
    known = [
        each.outline
        for each in detections
        if each.is_readable or each.is_like_a_puzzle or each.fit > _GOOD_FIT
    ]
    detections += _detect_grids(page, _COARSE_SCALE * scale, network, stop, lambda _: None, known)
    read = [each for each in detections if each.is_readable]
    unread = [
        each
        for each in detections
        if each.is_like_a_puzzle and each.outline.area > _LEAST_UNREAD_AREA * area
    ]
    read.sort(key=lambda each: each.score, reverse=True)
    unread.sort(key=lambda each: each.outline.area, reverse=True)
    kept = _without_overlaps([*read, *unread])
    kept += [
        _Detection(outline, 0, GridReading.illegible(size))
        for outline, size in find_blurred_grids(to_grey(page), [each.outline for each in kept])
    ]
    return [each.reading for each in _in_reading_order(kept)]


def _detect_grids(
    page: Pixels,
    scale: float,
    network: ClueNetwork,
    stop: Stop,
    progress: Callable[[float], None],
    known: Sequence[Outline] = (),
) -> Iterator[_Detection]:
    """The grids that show at this scale, apart from the `known` ones."""
    grey = scaled(to_grey(page), scale)

    def read(outline: Outline, lines: GridLines) -> _Detection:
        crossings = snap_to_lines(grey, outline.points(lines.across, lines.down))
        grid = flatten(page, (crossings + 0.5) / scale - 0.5)
        return _Detection(outline.scaled(1 / scale), lines.fit, read_grid(grid, network))

    taken = [outline.scaled(scale) for outline in known]
    waiting = [o for o in find_outlines(grey, stop) if not any(o.overlaps(each) for each in taken)]
    total, tried = len(waiting), 0
    while waiting and tried < _MOST_OUTLINES:
        progress(1 - 0.7 * len(waiting) / total)
        largest = max(waiting, key=lambda outline: outline.area)
        alike = [each for each in waiting if each is largest or _is_variant(each, largest)]
        waiting = [each for each in waiting if each not in alike]
        variants = list(islice(distinct_outlines(alike), _MOST_VARIANTS))
        tried += len(variants)
        detection = _best_detection(_ranked_by_fit(grey, variants, stop), read)
        if detection is None:
            continue
        yield detection
        found = detection.outline.scaled(scale)
        least = found.area * detection.covered_share
        waiting = [o for o in waiting if o.area > least or not o.overlaps(found)]


def _is_variant(outline: Outline, largest: Outline) -> bool:
    """Whether it is another outline of the same grid as `largest`."""
    return outline.shared_area(largest) > 0.7 * largest.area


def _ranked_by_fit(
    grey: Pixels, variants: list[Outline], stop: Stop
) -> list[tuple[Outline, GridLines]]:
    """The outlines of one grid, each with its likely lines, in the order in which to read them."""
    ranked = []
    for outline in variants:
        check(stop)
        ranked += [(outline, lines) for lines in find_grid_lines(grey, outline)]
    ranked.sort(key=lambda each: each[0].crookedness - each[1].fit)
    ranked = [each for each in ranked if each[1].fit > 0.55 * ranked[0][1].fit]
    # A second size is tried before a second outline of the same size.
    sizes = [lines.size for _, lines in ranked]
    repeats = [sizes[:index].count(size) for index, size in enumerate(sizes)]
    return [ranked[index] for index in sorted(range(len(ranked)), key=repeats.__getitem__)]


def _best_detection(
    ranked: list[tuple[Outline, GridLines]], read: Callable[[Outline, GridLines], _Detection]
) -> _Detection | None:
    """Read the first few of `ranked`, stopping early at a clear one, and return the best."""
    detections: list[_Detection] = []
    for outline, lines in ranked[:_MOST_READINGS]:
        alike = [each.reading for each in detections if each.reading.size == lines.size]
        if any(reading.clarity >= GOOD_CLARITY or reading.clarity < 0.05 for reading in alike):
            continue
        detections.append(read(outline, lines))
        larger = any(
            other.size > lines.size for _, other in ranked[len(detections) : _MOST_READINGS]
        )
        if detections[-1].reading.clarity >= GOOD_CLARITY and not larger:
            break
    return max(detections, key=lambda each: each.score, default=None)


def _without_overlaps(detections: list[_Detection]) -> list[_Detection]:
    """Drop each grid that overlaps an earlier one."""
    kept: list[_Detection] = []
    for detection in detections:
        if not any(detection.outline.overlaps(other.outline) for other in kept):
            kept.append(detection)
    return kept


def _in_reading_order(detections: list[_Detection]) -> Iterator[_Detection]:
    """Row by row. A row is the highest grid, and those whose middles are level with it."""
    while detections:
        bottom = min(each.outline.corners[:, 1].max() for each in detections)
        row = [each for each in detections if each.outline.corners[:, 1].mean() <= bottom]
        yield from sorted(row, key=lambda each: each.outline.corners[:, 0].mean())
        detections = [each for each in detections if each.outline.corners[:, 1].mean() > bottom]
