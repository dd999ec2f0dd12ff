"""Search one page for puzzles: the largest outlines first, and then what they leave over."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import sqrt
from typing import NamedTuple

from kenken_tui.core.stopping import Stop, check
from kenken_tui.scan.clues.network import ClueNetwork
from kenken_tui.scan.grid.finding import distinct, outlines_in
from kenken_tui.scan.grid.flattening import flattened, snapped
from kenken_tui.scan.grid.outline import Outline
from kenken_tui.scan.grid.spacing import Spacing, likely_spacings
from kenken_tui.scan.pixels import LONGEST_SIDE, Pixels, grey_of, scaled
from kenken_tui.scan.sighting import Sighting, sighting_of

_PIXELS = 1_450_000
"""Grids are looked for at this size, and read at the picture's own."""

_COARSE = 0.4
"""A second search is made at this share of that size, where blurred lines are sharp."""

_LEAST_UNREAD = 0.015
"""A grid that was not read counts if it has this share of the page. Smaller ones are fragments."""

_MOST_OUTLINES = 150
_MOST_RIVALS = 14
_MOST_LOOKS = 3
_CLEAR = 0.8
_FAIR = 0.6
_WELL_RULED = 0.5
_RULED = 0.28


class _Find(NamedTuple):
    outline: Outline
    """In the page's own pixels."""
    fit: float
    sighting: Sighting

    @property
    def worth(self) -> tuple[bool, float, bool]:
        """A clear part of a grid is worth less than the whole of it, a little less clear."""
        seen = self.sighting
        clear_cells = seen.clarity * seen.size**2 * seen.is_puzzle
        return seen.is_puzzle, clear_cells * min(self.fit, _WELL_RULED), seen.has_cages

    @property
    def is_wanted(self) -> bool:
        return self.sighting.is_puzzle or self.sighting.has_cages

    @property
    def is_like_a_puzzle(self) -> bool:
        """Whether it may be a puzzle or its answer, though neither clues nor cages were read."""
        seen = self.sighting
        return self.fit > _RULED and (seen.seems_to_have_clues or seen.is_filled_in)

    @property
    def settles(self) -> float:
        """Outlines within it are not worth a look, if they have less than this share of its area.

        A poor reading may be of a frame around the true grid.
        """
        seen = self.sighting
        if seen.is_puzzle:
            return 1 if seen.clarity >= _CLEAR else 0.45 if seen.clarity >= _FAIR else 0.05
        return float(seen.size > 3 and self.fit > _WELL_RULED and seen.operators < 2)


def sightings_on(
    page: Pixels, network: ClueNetwork, stop: Stop, progress: Callable[[float], None]
) -> list[Sighting]:
    """Whatever may be a puzzle or its answer, legible or not, in reading order."""
    area = page.shape[0] * page.shape[1]
    scale = min(sqrt(_PIXELS / area), 3, LONGEST_SIDE / max(page.shape))
    finds = list(_finds(page, scale, network, stop, progress))
    if scale < 0.75 and not any(find.is_wanted or find.fit > _WELL_RULED for find in finds):
        # A small grid on a large screen.
        finds = list(_finds(page, min(1, 2 * scale), network, stop, lambda _: None))
    known = [
        find.outline
        for find in finds
        if find.is_wanted or find.is_like_a_puzzle or find.fit > _WELL_RULED
    ]
    finds += _finds(page, _COARSE * scale, network, stop, lambda _: None, known)
    read = [find for find in finds if find.is_wanted]
    unread = [
        find for find in finds if find.is_like_a_puzzle and find.outline.area > _LEAST_UNREAD * area
    ]
    read.sort(key=lambda find: find.worth, reverse=True)
    unread.sort(key=lambda find: find.outline.area, reverse=True)
    return [find.sighting for find in _in_reading_order(_apart([*read, *unread]))]


def _finds(
    page: Pixels,
    scale: float,
    network: ClueNetwork,
    stop: Stop,
    progress: Callable[[float], None],
    known: Sequence[Outline] = (),
) -> Iterator[_Find]:
    """The grids that show at this scale, apart from the `known` ones."""
    grey = scaled(grey_of(page), scale)

    def look(outline: Outline, spacing: Spacing) -> _Find:
        crossings = snapped(grey, outline.points(spacing.across, spacing.down))
        grid = flattened(page, (crossings + 0.5) / scale - 0.5)
        return _Find(outline.scaled(1 / scale), spacing.fit, sighting_of(grid, network))

    taken = [outline.scaled(scale) for outline in known]
    waiting = [o for o in outlines_in(grey, stop) if not any(_overlap(o, each) for each in taken)]
    total, tried = len(waiting), 0
    while waiting and tried < _MOST_OUTLINES:
        progress(1 - 0.7 * len(waiting) / total)
        largest = max(waiting, key=lambda outline: outline.area)
        alike = [each for each in waiting if each is largest or _rival(each, largest)]
        waiting = [each for each in waiting if each not in alike]
        rivals = list(islice(distinct(alike), _MOST_RIVALS))
        tried += len(rivals)
        find = _clearest(_best_ruled(grey, rivals, stop), look)
        if find is None:
            continue
        yield find
        found = find.outline.scaled(scale)
        least = found.area * find.settles
        waiting = [o for o in waiting if o.area > least or not _overlap(o, found)]


def _rival(outline: Outline, largest: Outline) -> bool:
    return outline.shared_area(largest) > 0.7 * largest.area


def _overlap(outline: Outline, other: Outline) -> bool:
    return outline.shared_area(other) > 0.3 * min(outline.area, other.area)


def _best_ruled(grey: Pixels, rivals: list[Outline], stop: Stop) -> list[tuple[Outline, Spacing]]:
    ruled = []
    for outline in rivals:
        check(stop)
        ruled += [(outline, spacing) for spacing in likely_spacings(grey, outline)]
    ruled.sort(key=lambda each: each[0].crookedness - each[1].fit)
    ruled = [each for each in ruled if each[1].fit > 0.55 * ruled[0][1].fit]
    # A second size is worth a look before a second outline of the same size.
    sizes = [spacing.size for _, spacing in ruled]
    repeats = [sizes[:index].count(size) for index, size in enumerate(sizes)]
    return [ruled[index] for index in sorted(range(len(ruled)), key=repeats.__getitem__)]


def _clearest(
    ruled: list[tuple[Outline, Spacing]], look: Callable[[Outline, Spacing], _Find]
) -> _Find | None:
    finds: list[_Find] = []
    for outline, spacing in ruled[:_MOST_LOOKS]:
        alike = [find.sighting for find in finds if find.sighting.size == spacing.size]
        if any(seen.clarity >= _CLEAR or seen.clarity < 0.05 for seen in alike):
            continue
        finds.append(look(outline, spacing))
        larger = any(other.size > spacing.size for _, other in ruled[len(finds) : _MOST_LOOKS])
        if finds[-1].sighting.clarity >= _CLEAR and not larger:
            break
    return max(finds, key=lambda find: find.worth, default=None)


def _apart(finds: list[_Find]) -> list[_Find]:
    """Of those that overlap, the first."""
    kept: list[_Find] = []
    for find in finds:
        if not any(_overlap(find.outline, other.outline) for other in kept):
            kept.append(find)
    return kept


def _in_reading_order(finds: list[_Find]) -> Iterator[_Find]:
    """Row by row. A row is the highest grid, and those whose middles are level with it."""
    while finds:
        bottom = min(find.outline.corners[:, 1].max() for find in finds)
        row = [find for find in finds if find.outline.corners[:, 1].mean() <= bottom]
        yield from sorted(row, key=lambda find: find.outline.corners[:, 0].mean())
        finds = [find for find in finds if find.outline.corners[:, 1].mean() > bottom]
