"""The cages cut the empty cells of some lines into parts."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.layout import Layout

Cut = list[tuple[int, tuple[int, ...]]]
"""Cages, each with the places of its empty cells in a band."""


class BandPart(NamedTuple):
    """The empty cells that one cage has in a band, and what they can come to."""

    cage: int
    places: tuple[int, ...]
    totals: Sequence[int]


def places_by_cage(board: Board, lines: Iterable[int]) -> dict[int, list[int]]:
    """The places of the empty cells that each cage has in these lines."""
    layout = board.layout
    places: dict[int, list[int]] = {}
    for line in lines:
        for cell in layout.houses[line]:
            if not board.digits[cell]:
                places.setdefault(layout.cage_of[cell], []).append(layout.place_of[cell])
    return places


@lru_cache(maxsize=1)
def narrow_bands(layout: Layout, digits: tuple[int, ...]) -> list[tuple[range, Cut]]:
    """Each line with an empty cell, and then each two of those that lie side by side.

    Small parts come first, as they are the likeliest to be unsettled.
    """
    cuts: list[dict[int, tuple[int, ...]]] = [{} for _ in layout.houses]
    for cell, digit in enumerate(digits):
        if not digit:
            cage, place = layout.cage_of[cell], (layout.place_of[cell],)
            for line in layout.houses_of[cell]:
                cuts[line][cage] = cuts[line].get(cage, ()) + place
    bands = [(range(line, line + 1), cut) for line, cut in enumerate(cuts) if cut]
    for line, (first, second) in enumerate(pairwise(cuts)):
        if first and second and (line + 1) % layout.size:
            both = first | second
            for cage in first.keys() & second.keys():
                both[cage] = first[cage] + second[cage]
            bands.append((range(line, line + 2), both))
    return [(band, sorted(cut.items(), key=lambda it: len(it[1]))) for band, cut in bands]


def cells_at(board: Board, cage: int, places: Iterable[int]) -> list[int]:
    return [board.layout.cages[cage][place] for place in sorted(places)]
