"""A quick look at where a supposition leads, with no record of why. Only the best get a trail.

A *slot* is a digit that a line lacks, with a bit of its own. A piece *may* take the slots that any
of its live fillings uses, and *must* take those that all do. In each round, a piece gives up the
slots that another must take, and takes those that no other may.
"""

from collections.abc import Mapping
from itertools import product
from math import log2
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.hinting.supposing.pieces import cage_of, live_in, piece_of
from kenken_tui.core.kenken.tutor.techniques.large_cages import usable_digits

Claims = dict[int, tuple[int, int, int]]
"""For each unfinished piece: the slots that it may take, those that it must, and its fillings."""


class Failure(NamedTuple):
    """A cage that cannot be made, or else a digit that a line can get nowhere, or gets twice."""

    cage: int | None = None
    line: int = 0
    digit: int = 0
    is_twice: bool = False


class Outlook(NamedTuple):
    fails: Failure | None
    claims: Claims
    rounds: int
    gain: float
    """How much doubt went, in bits."""


class Scout:
    def __init__(self, board: Board, *, is_complete: bool = False) -> None:
        """A complete one also does the arithmetic of cages with no table, which is slow."""
        layout, stride = board.layout, board.layout.size + 1
        self._stride = stride
        self._every = sum(digits << line * stride for line, digits in enumerate(board.lacking))
        self._board = board
        self._using: dict[int, dict[int, int]] = {}
        """For each piece and slot, the fillings that use it."""
        for cell, candidates in enumerate(board.candidates):
            piece, having = piece_of(board, cell)
            for line, digit in product(layout.houses_of[cell], members(candidates)):
                using, slot = self._using.setdefault(piece, {}), 1 << line * stride + digit
                using[slot] = using.get(slot, 0) | having[digit]
        self._vast = sorted({cage_of(board, it) for it in self._using if it < 0 and is_complete})
        self._claims: dict[tuple[int, int], tuple[int, int, int]] = {}
        self._start = {piece: self._claim(piece, live_in(board, piece)) for piece in self._using}

    def follow(self, kept: Mapping[int, int], after: Outlook | None = None) -> Outlook:
        """What comes of leaving some pieces only these fillings."""
        claims = (after.claims if after else self._start).copy()
        changes = {piece: claims[piece][2] & fillings for piece, fillings in kept.items()}
        rounds, gain = 0, 0.0
        while changes:
            rounds += 1
            for piece, live in changes.items():
                if not live:
                    return Outlook(Failure(cage_of(self._board, piece)), claims, rounds, gain)
                gain += log2(claims[piece][2].bit_count() / live.bit_count())
                claims[piece] = self._claims.get((piece, live)) or self._claim(piece, live)
            once = twice = taken = 0
            for may, must, _ in claims.values():
                if taken & must:
                    return Outlook(self._failure(taken & must, is_twice=True), claims, rounds, gain)
                twice |= once & may
                once |= may
                taken |= must
            if once != self._every:
                return Outlook(
                    self._failure(once ^ self._every, is_twice=False), claims, rounds, gain
                )
            changes = {}
            decided = taken | once ^ twice
            for piece, (may, must, live) in claims.items():
                if slots := (may ^ must) & decided:
                    using = self._using[piece]
                    while slots:
                        slot = slots & -slots
                        slots ^= slot
                        live &= ~using[slot] if slot & taken else using[slot]
                    changes[piece] = live
            if self._vast and not changes:
                changes = self._out_of_reach(claims)
        return Outlook(None, claims, rounds, gain)

    def _out_of_reach(self, claims: Claims) -> dict[int, int]:
        """What arithmetic leaves the cells of cages with no table, where it takes a digit."""
        board, changes = self._board, {}
        for cage in self._vast:
            cells, clue = board.layout.cages[cage], board.layout.puzzle.cages[cage]
            options = tuple(
                claims[~it][2] if ~it in claims else 1 << board.digits[it] for it in cells
            )
            usable = usable_digits(clue, board.layout.variant, options)
            for cell, old, new in zip(cells, options, usable, strict=True):
                if new != old and ~cell in claims:
                    changes[~cell] = new
        return changes

    def _failure(self, slots: int, *, is_twice: bool) -> Failure:
        return Failure(None, *divmod(slots.bit_length() - 1, self._stride), is_twice)

    def _claim(self, piece: int, live: int) -> tuple[int, int, int]:
        may = must = 0
        for slot, fillings in self._using[piece].items():
            if both := fillings & live:
                may |= slot
                if both == live:
                    must |= slot
        self._claims[piece, live] = claim = may, must, live
        return claim
