"""A quick look at where each possible supposition leads, with no record of why.

Only the most promising are then followed by the reasoner, which is slower but gives a proof.

A *piece* is a cage with a table, numbered as ever, or else one cell of a cage with none, numbered
`~cell`, whose "fillings" are its digits. A *slot* is a digit that a house lacks, with a bit of its
own. A piece *may* take the slots that any of its live fillings uses, and *must* take those that all
do. In each round, a piece gives up the slots that another must take, and takes those that no other
may. *Doubt* is the logarithm, to base 2, of the number of ways to choose the pieces' fillings.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from math import inf, log2
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.techniques.large_cages import usable_digits
from kenken_tui.core.kenken.tutor.techniques.suppositions import (
    DigitSupposition,
    SetSupposition,
    Supposition,
)
from kenken_tui.core.stopping import Stop, check

_STALE = 2.0
"""How much doubt may go before the hypotheses are worked out afresh."""

State = tuple[int, int, int]
"""The slots that a piece may take, those that it must, and its live fillings."""


class Failure(NamedTuple):
    """A cage that cannot be made, or else a digit that a house can get nowhere, or gets twice."""

    cage: int | None = None
    house: int = 0
    digit: int = 0
    is_twice: bool = False


class Outcome(NamedTuple):
    """Where looking ahead ended: in a failure, or stuck."""

    failure: Failure | None
    states: dict[int, State]
    """For each piece that had an empty cell."""
    rounds: int
    gain: float
    """How much doubt went."""


class Lookahead:
    """Follows any number of suppositions from one board."""

    def __init__(self, board: Board, *, with_large_cages: bool = False) -> None:
        """`with_large_cages` also does the arithmetic of cages with no table, which is slow."""
        layout, stride = board.layout, board.layout.size + 1
        self._stride = stride
        self._every = sum(digits << house * stride for house, digits in enumerate(board.lacking))
        self._board = board
        self._using: dict[int, dict[int, int]] = {}
        """For each piece and slot, the fillings that use it."""
        for cell, candidates in enumerate(board.candidates):
            piece, having = piece_of(board, cell)
            for house, digit in product(layout.houses_of[cell], members(candidates)):
                using, slot = self._using.setdefault(piece, {}), 1 << house * stride + digit
                using[slot] = using.get(slot, 0) | having[digit]
        self._large = sorted(
            {cage_of(board, it) for it in self._using if it < 0 and with_large_cages}
        )
        self._states: dict[tuple[int, int], State] = {}
        self._start = {
            piece: self._state(piece, live_in(board, piece), (self._every, 0, 0))
            for piece in self._using
        }

    def follow(self, kept: Mapping[int, int], after: Outcome | None = None) -> Outcome:
        """What comes of leaving some pieces only these fillings."""
        states = (after.states if after else self._start).copy()
        changes = {piece: states[piece][2] & fillings for piece, fillings in kept.items()}
        rounds, gain = 0, 0.0
        while changes:
            rounds += 1
            for piece, live in changes.items():
                if not live:
                    return Outcome(Failure(cage_of(self._board, piece)), states, rounds, gain)
                gain += log2(states[piece][2].bit_count() / live.bit_count())
                states[piece] = self._state(piece, live, states[piece])
            once = twice = taken = 0
            for may, must, _ in states.values():
                if taken & must:
                    return Outcome(self._failure(taken & must, is_twice=True), states, rounds, gain)
                twice |= once & may
                once |= may
                taken |= must
            if once != self._every:
                return Outcome(
                    self._failure(once ^ self._every, is_twice=False), states, rounds, gain
                )
            changes = {}
            decided = taken | once ^ twice
            for piece, (may, must, live) in states.items():
                if slots := (may ^ must) & decided:
                    using = self._using[piece]
                    while slots:
                        slot = slots & -slots
                        slots ^= slot
                        live &= ~using[slot] if slot & taken else using[slot]
                    changes[piece] = live
            if self._large and not changes:
                changes = self._out_of_reach(states)
        return Outcome(None, states, rounds, gain)

    def _out_of_reach(self, states: dict[int, State]) -> dict[int, int]:
        """What arithmetic leaves the cells of cages with no table, where it takes a digit."""
        board, changes = self._board, {}
        for cage in self._large:
            cells, clue = board.layout.cages[cage], board.layout.puzzle.cages[cage]
            options = tuple(
                states[~it][2] if ~it in states else 1 << board.digits[it] for it in cells
            )
            usable = usable_digits(clue, board.layout.variant, options)
            for cell, old, new in zip(cells, options, usable, strict=True):
                if new != old and ~cell in states:
                    changes[~cell] = new
        return changes

    def _failure(self, slots: int, *, is_twice: bool) -> Failure:
        return Failure(None, *divmod(slots.bit_length() - 1, self._stride), is_twice)

    def _state(self, piece: int, live: int, before: State) -> State:
        """Fillings only go, so only the slots that were undecided `before` can change."""
        if state := self._states.get((piece, live)):
            return state
        may = must = before[1]
        undecided = before[0] ^ must
        for slot, fillings in self._using[piece].items():
            if slot & undecided and (both := fillings & live):
                may |= slot
                if both == live:
                    must |= slot
        self._states[piece, live] = state = may, must, live
        return state


class Hypothesis:
    """A supposition, and the `outcome` of looking ahead from it."""

    def __init__(
        self, lookahead: Lookahead, key: Hashable, supposition: Supposition, kept: dict[int, int]
    ) -> None:
        """`kept` has the supposition's piece, with the fillings that agree."""
        self.key, self.supposition, self._lookahead, self.kept = key, supposition, lookahead, kept
        self.outcome = lookahead.follow(kept)

    @cached_property
    def gain(self) -> float:
        """How much doubt goes if the supposition fails."""
        rest = {piece: ~fillings for piece, fillings in self.kept.items()}
        return self._lookahead.follow(rest).gain + 0.01

    def is_open_on(self, board: Board) -> bool:
        return any(live_in(board, piece) & fillings for piece, fillings in self.kept.items())


def _hypotheses_on(
    board: Board, solution: Sequence[int], most: float, stop: Stop
) -> Iterator[Hypothesis]:
    """Every digit or set that could be supposed, but for those of the solution."""
    lookahead = Lookahead(board)
    for cage, cells in enumerate(board.layout.cages):
        check(stop)
        table, right = board.tables[cage], tuple(sorted(solution[cell] for cell in cells))
        for cell in board.empty_cells(cage):
            if board.candidates[cell].bit_count() > most:
                continue
            piece, having = piece_of(board, cell)
            for digit in members(board.candidates[cell] & ~(1 << solution[cell])):
                kept = {piece: having[digit]}
                yield Hypothesis(lookahead, (cell, digit), DigitSupposition(cell, digit), kept)
        sets = board.sets_of(cage, board.live[cage]) if table else []
        if table and len(board.empty_cells(cage)) > 1 and len(sets) <= most:
            for digits in sets:
                if digits != right:
                    supposition = SetSupposition(board, cage, digits)
                    yield Hypothesis(
                        lookahead, (cage, digits), supposition, {cage: table.sets[digits]}
                    )


class Hypotheses:
    """All that could be supposed. They are slow to make, so are kept until much has changed."""

    def __init__(self, solution: Sequence[int]) -> None:
        self._solution = solution
        self.latest: list[Hypothesis] = []
        self._doubt = inf

    def recent(self, board: Board) -> list[Hypothesis]:
        """Those that were seen to fail a little while ago, and still stand."""
        if self._doubt - _doubt(board) > _STALE:
            return []
        return [
            hypothesis
            for hypothesis in self.latest
            if hypothesis.outcome.failure and hypothesis.is_open_on(board)
        ]

    def fresh(self, board: Board, stop: Stop, most: float = inf) -> list[Hypothesis]:
        """In the cells and cages that have at `most` so many digits or sets left."""
        self.latest = list(_hypotheses_on(board, self._solution, most, stop))
        self._doubt = _doubt(board)
        return self.latest


def _doubt(board: Board) -> float:
    return sum(log2(live.bit_count() or 1) for live in board.live)


def piece_of(board: Board, cell: int) -> tuple[int, Sequence[int]]:
    """The cell's piece and, for each digit, the fillings that put it in the cell."""
    layout = board.layout
    if table := board.tables[cage := layout.cage_of[cell]]:
        return cage, table.having[layout.place_of[cell]]
    return ~cell, [1 << digit for digit in range(layout.size + 1)]


def live_in(board: Board, piece: int) -> int:
    return board.live[piece] if piece >= 0 else board.candidates[~piece]


def cells_in(board: Board, piece: int) -> list[int]:
    return board.empty_cells(piece) if piece >= 0 else [~piece]


def cage_of(board: Board, piece: int) -> int:
    return piece if piece >= 0 else board.layout.cage_of[~piece]


def digits_left(board: Board, cell: int, fillings: int) -> list[int]:
    """Those that these fillings of its piece put in the cell."""
    return [digit for digit, some in enumerate(piece_of(board, cell)[1]) if some & fillings]
