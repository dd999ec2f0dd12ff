"""The order in which hints try the techniques: by level, and within expert by how much they say.

Each technique of the ladder is here with at least the reach that levels give it, before any
supposition. So a hint never goes above its puzzle's level.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.bits import bits_of
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Deduction, Scope, Technique
from kenken_tui.core.kenken.tutor.layout import Layout
from kenken_tui.core.kenken.tutor.techniques import PLACING, REMOVING
from kenken_tui.core.kenken.tutor.techniques.bands import Total
from kenken_tui.core.kenken.tutor.techniques.cages import CageDigits, CageFit
from kenken_tui.core.kenken.tutor.techniques.intersections import Claiming, Pointing
from kenken_tui.core.kenken.tutor.techniques.large_cages import OutOfReach
from kenken_tui.core.kenken.tutor.techniques.line_fit import LineFit, NoHome
from kenken_tui.core.kenken.tutor.techniques.singles import LastCell, LastDigit
from kenken_tui.core.kenken.tutor.techniques.wide_bands import bands

Finder = Callable[[Board], Iterable[Deduction]]

LIGHT, MEDIUM, HEAVY = 6, 9, 13
"""Burdens: about two steps, three and four."""


class Site(NamedTuple):
    """One technique in one place, and the units whose change makes it worth another look."""

    find: Finder
    watched: int


class Rung:
    def __init__(self, *sites: Iterable[Site], heaviest: int = 0) -> None:
        """With `heaviest`, it passes over deductions of a greater burden."""
        self.sites = [site for some in sites for site in some]
        self.heaviest = heaviest


Ladder = Sequence[Rung]


class Rungs:
    """Those of one puzzle."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.placing = Rung(*map(self._sites, PLACING))

    @cached_property
    def removing(self) -> list[Rung]:
        layout = self._layout
        plain = [it for it in REMOVING if not issubclass(it, Total | Claiming)]
        wide = self._bands(range(1, layout.size))
        fits = self._fits(3)
        return [
            *(Rung(self._sites(it)) for it in plain if it.level.rank < Claiming.level.rank),
            Rung(self._claims, self._vast),
            Rung(wide, self._fits(1), heaviest=LIGHT),
            *(Rung(self._sites(it)) for it in plain if it.level is Claiming.level),
            Rung(wide, fits, heaviest=MEDIUM),
            Rung(wide, fits, heaviest=HEAVY),
            *(Rung(self._sites(it)) for it in REMOVING if issubclass(it, Total)),
        ]

    @cached_property
    def brisk(self) -> list[Rung]:
        """For chains: all that is quick to try, and short to tell."""
        sites = self._sites
        return [
            Rung(sites(LastDigit), sites(CageDigits), sites(LastCell)),
            Rung(sites(CageFit), sites(Pointing), self._vast),
            Rung(self._claims),
        ]

    @cached_property
    def broad(self) -> list[Rung]:
        """All at once, which is slower but often finds a shorter way."""
        return [Rung(*(rung.sites for rung in self.brisk))]

    @cached_property
    def thorough(self) -> list[Rung]:
        return [
            *self.brisk,
            Rung(self._bands(range(1, 4)), self._fits(1), heaviest=MEDIUM),
        ]

    @cached_property
    def _claims(self) -> list[Site]:
        layout = self._layout
        return [
            Site(partial(_at, Claiming.in_cage, cage), self._cage(cage) | bits_of(lines))
            for cage, overlaps in enumerate(layout.overlaps)
            if (lines := [overlap.house for overlap in overlaps])
        ]

    @cached_property
    def _vast(self) -> list[Site]:
        sites = zip(self._sites(OutOfReach), self._layout.tables, strict=True)
        return [site for site, table in sites if not table]

    def _sites(self, technique: type[Technique]) -> list[Site]:
        layout = self._layout
        if technique.scope is Scope.CAGE:
            watched = [self._cage(cage) for cage in range(len(layout.cages))]
        elif technique.scope is Scope.HOUSE:
            watched = [1 << line for line in range(len(layout.houses))]
        else:
            watched = [layout.every_unit]
        return [Site(partial(_at, technique.find, unit), it) for unit, it in enumerate(watched)]

    def _bands(self, widths: range) -> list[Site]:
        return [Site(it.find, self._cages(it.cages)) for it in bands(self._layout, widths)]

    def _fits(self, most: int) -> list[Site]:
        layout = self._layout
        return [
            Site(
                partial(kind.among, line=line, most=most),
                self._cages(layout.cage_of[cell] for cell in cells),
            )
            for kind in (LineFit, NoHome)
            for line, cells in enumerate(layout.houses)
        ]

    def _cage(self, cage: int) -> int:
        return 1 << len(self._layout.houses) + cage

    def _cages(self, cages: Iterable[int]) -> int:
        return bits_of(cages) << len(self._layout.houses)


def _at(
    find: Callable[[Board, int], Iterable[Deduction]], unit: int, board: Board
) -> Iterable[Deduction]:
    return find(board, unit)
