"""Where no one chain is short enough: trial and error, in as few cases as can be found.

Under a supposition, a cell's digits are tried in turn, and so on until each case fails.
"""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.lookahead import (
    Hypothesis,
    Lookahead,
    Outcome,
    cage_of,
    cells_in,
    digits_left,
    piece_of,
)
from kenken_tui.core.stopping import Stop, check

_OVERHEAD_CASES = 20
"""What any hint costs its reader, which keeps splits that settle little from winning."""


class Case(NamedTuple):
    tried: tuple[Fact, ...]
    """Cells, each with the digit tried in it."""
    outcome: Outcome


class Split(NamedTuple):
    hypothesis: Hypothesis
    cases: list[Case]

    @property
    def worth(self) -> float:
        return self.hypothesis.gain / (_OVERHEAD_CASES + len(self.cases))


class _UnprovableError(Exception):
    """A case fills the grid: the supposition holds in some solution."""


def best_split(
    board: Board, hypotheses: list[Hypothesis], stop: Stop, earlier: int = 0
) -> Split | None:
    """The supposition that settles most for its number of cases.

    `earlier` is how many splits the tutor has already made on the way to its next digit.
    """
    splitter = _Splitter(board, stop)
    richest = sorted(hypotheses, key=lambda it: -it.gain * (1 + it.outcome.gain))[:4]
    if earlier >= len(richest) > 0:  # These have been too hard so far, so now they take turns.
        richest = [richest[earlier % len(richest)]]
    furthest_reaching = sorted(hypotheses, key=lambda it: -it.outcome.gain)
    # Each pass has its hypotheses, and the trials that each of them gets. A long search is too
    # slow to compare with another, so it is a pass of its own.
    passes = [
        (richest, 400),
        (furthest_reaching[:12], 100),
        *(([it], 2000) for it in furthest_reaching[:3]),
    ]
    with suppress(_UnprovableError):
        for some, trials in passes:
            if splits := [split for it in some if (split := splitter.split(it, trials))]:
                return max(splits, key=lambda it: it.worth)
    return None


class _Splitter:
    def __init__(self, board: Board, stop: Stop) -> None:
        self._board, self._stop = board, stop
        self._lookahead = Lookahead(board, with_large_cages=True)
        self._failures: Counter[int] = Counter()
        """By cage. Past failures show where the puzzle is tight."""

    def split(self, hypothesis: Hypothesis, trials: int) -> Split | None:
        """None if it takes more than so many trials."""
        with suppress(OverBudgetError):
            outcome = self._lookahead.follow(hypothesis.kept)
            return Split(hypothesis, self._cases((), outcome, Budget(trials)))
        return None

    def _cases(self, tried: tuple[Fact, ...], outcome: Outcome, budget: Budget) -> list[Case]:
        if outcome.failure:
            self._blame(outcome)
            return [Case(tried, outcome)]
        check(self._stop)
        cell, digits = self._next_cell(outcome)
        (piece, having), cases = piece_of(self._board, cell), []
        for digit in digits:
            budget.spend()
            further = self._lookahead.follow({piece: having[digit]}, outcome)
            cases += self._cases((*tried, (cell, digit)), further, budget)
        return cases

    def _next_cell(self, outcome: Outcome) -> tuple[int, list[int]]:
        """A cell with few digits left, in a tight cage."""
        board = self._board
        ranks = [
            (self._looseness(piece, live), piece, live)
            for piece, (may, must, live) in outcome.states.items()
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

    def _blame(self, outcome: Outcome) -> None:
        layout, failure = self._board.layout, outcome.failure
        if failure and failure.cage is not None:
            self._failures[failure.cage] += 1
        elif failure:
            self._failures.update({layout.cage_of[cell] for cell in layout.houses[failure.house]})
