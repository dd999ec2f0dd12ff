"""Where no one chain is short enough: trial and error, in as few cases as can be found.

Under a supposition, a cell's digits are tried in turn, and so on until each case fails.
"""

from collections import Counter
from typing import NamedTuple

from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.hinting.supposing.leads import Lead
from kenken_tui.core.kenken.tutor.hinting.supposing.pieces import (
    cage_of,
    cells_in,
    digits_left,
    piece_of,
)
from kenken_tui.core.kenken.tutor.hinting.supposing.scouting import Outlook, Scout
from kenken_tui.core.stopping import Stop, check

_SETTING_OUT = 20
"""In cases: the cost of a hint as such, which keeps those that give little from winning."""


class Case(NamedTuple):
    tried: tuple[Fact, ...]
    """Cells, each with the digit tried in it."""
    sighting: Outlook


class Split(NamedTuple):
    lead: Lead
    cases: list[Case]


class _UnprovableError(Exception):
    """A case fills the grid: the supposition holds in some solution."""


def best_split(board: Board, leads: list[Lead], stop: Stop) -> Split | None:
    """The supposition that gives most for its number of cases."""
    scout = Scout(board, is_complete=True)
    splitter = _Splitter(board, scout, stop)
    richest = sorted(leads, key=lambda it: -it.gain * (1 + it.sighting.gain))
    weakest = sorted(leads, key=lambda it: -it.sighting.gain)
    # Each pass has its leads, and the trials that each of them gets.
    for some, trials in ((richest[:4], 400), (weakest[:12], 100), (weakest[:3], 2000)):
        found = []
        for lead in some:
            try:
                cases = splitter.cases((), scout.follow(lead.kept), Budget(trials))
            except OverBudgetError:
                continue
            except _UnprovableError:
                return None
            found.append((lead.gain / (_SETTING_OUT + len(cases)), lead, cases))
        if found:
            _, lead, cases = max(found, key=lambda it: it[0])
            return Split(lead, cases)
    return None


class _Splitter:
    def __init__(self, board: Board, scout: Scout, stop: Stop) -> None:
        self._board, self._scout, self._stop = board, scout, stop
        self._failures: Counter[int] = Counter()
        """By cage. Past failures show where the puzzle is tight."""

    def cases(self, tried: tuple[Fact, ...], sighting: Outlook, budget: Budget) -> list[Case]:
        if sighting.fails:
            self._blame(sighting)
            return [Case(tried, sighting)]
        check(self._stop)
        cell, digits = self._fork(sighting)
        (piece, having), cases = piece_of(self._board, cell), []
        for digit in digits:
            budget.spend()
            further = self._scout.follow({piece: having[digit]}, sighting)
            cases += self.cases((*tried, (cell, digit)), further, budget)
        return cases

    def _fork(self, sighting: Outlook) -> tuple[int, list[int]]:
        """A cell with few digits left, in a tight cage."""
        board = self._board
        ranks = [
            (self._looseness(piece, live), piece, live)
            for piece, (may, must, live) in sighting.claims.items()
            if may != must
        ]
        if not ranks:
            raise _UnprovableError
        _, piece, live = min(ranks)
        options = {cell: digits_left(board, cell, live) for cell in cells_in(board, piece)}
        cell = min((it for it in options if options[it][1:]), key=lambda it: len(options[it]))
        return cell, options[cell]

    def _looseness(self, piece: int, live: int) -> float:
        """A digit in a cage with no table settles little, so it counts as looser than it is."""
        fillings = live.bit_count() ** (1 if piece >= 0 else 3)
        return float(fillings / (1 + self._failures[cage_of(self._board, piece)]))

    def _blame(self, sighting: Outlook) -> None:
        layout, failure = self._board.layout, sighting.fails
        if failure and failure.cage is not None:
            self._failures[failure.cage] += 1
        elif failure:
            self._failures.update({layout.cage_of[cell] for cell in layout.houses[failure.line]})
