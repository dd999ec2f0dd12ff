"""Everything that could be supposed on a board, each with what the scout makes of it."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from math import inf, log2

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.hinting.supposing.pieces import live_in, piece_of
from kenken_tui.core.kenken.tutor.hinting.supposing.scouting import Scout
from kenken_tui.core.kenken.tutor.techniques.suppositions import (
    DigitSupposition,
    SetSupposition,
    Supposition,
)
from kenken_tui.core.stopping import Stop, check

_STALE = 2.0
"""In bits of doubt."""


class Lead:
    def __init__(
        self, scout: Scout, key: Hashable, supposition: Supposition, kept: dict[int, int]
    ) -> None:
        """`kept` has the supposition's piece, with the fillings that agree."""
        self.key, self.supposition, self._scout, self.kept = key, supposition, scout, kept
        self.sighting = scout.follow(kept)

    @cached_property
    def gain(self) -> float:
        """How much doubt goes if the supposition fails, in bits."""
        rest = {piece: ~fillings for piece, fillings in self.kept.items()}
        return self._scout.follow(rest).gain + 0.01

    def is_open_on(self, board: Board) -> bool:
        return any(live_in(board, piece) & fillings for piece, fillings in self.kept.items())


def _leads_on(board: Board, solution: Sequence[int], most: float, stop: Stop) -> Iterator[Lead]:
    """The solution spares trying those that cannot fail."""
    scout = Scout(board)
    for cage, cells in enumerate(board.layout.cages):
        check(stop)
        table, right = board.tables[cage], tuple(sorted(solution[cell] for cell in cells))
        for cell in board.empty_cells(cage):
            if board.candidates[cell].bit_count() > most:
                continue
            piece, having = piece_of(board, cell)
            for digit in members(board.candidates[cell] & ~(1 << solution[cell])):
                kept = {piece: having[digit]}
                yield Lead(scout, (cell, digit), DigitSupposition(cell, digit), kept)
        sets = board.sets_of(cage, board.live[cage]) if table else []
        if table and len(board.empty_cells(cage)) > 1 and len(sets) <= most:
            for digits in sets:
                if digits != right:
                    supposition = SetSupposition(board, cage, digits)
                    yield Lead(scout, (cage, digits), supposition, {cage: table.sets[digits]})


class Survey:
    """The leads of a trail. Scouting is slow, so they are kept until its board has changed much."""

    def __init__(self, solution: Sequence[int]) -> None:
        self._solution = solution
        self.leads: list[Lead] = []
        self._doubt = inf

    def recent(self, board: Board) -> list[Lead]:
        """Those that were seen to fail a little while ago, and still stand."""
        if self._doubt - _doubt(board) > _STALE:
            return []
        return [lead for lead in self.leads if lead.sighting.fails and lead.is_open_on(board)]

    def fresh(self, board: Board, stop: Stop, most: float = inf) -> list[Lead]:
        """In the cells and cages that have at `most` so many digits or sets left."""
        self.leads = list(_leads_on(board, self._solution, most, stop))
        self._doubt = _doubt(board)
        return self.leads


def _doubt(board: Board) -> float:
    return sum(log2(live.bit_count() or 1) for live in board.live)
