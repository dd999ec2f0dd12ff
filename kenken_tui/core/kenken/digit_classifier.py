"""Which technique each of a player's right digits needed, or whether it was a lucky guess."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor import study
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.chains import QUICK, supposing
from kenken_tui.core.kenken.tutor.grading import TIERS
from kenken_tui.core.kenken.tutor.meter import SpentError, metered
from kenken_tui.core.kenken.tutor.planning import PLACING_TIER, REMOVING_TIERS
from kenken_tui.core.kenken.tutor.proof import trace
from kenken_tui.core.kenken.tutor.reasoner import Finding, Reasoner
from kenken_tui.core.kenken.tutor.techniques import REMOVING
from kenken_tui.core.kenken.tutor.techniques.suppositions import DigitSupposition
from kenken_tui.core.stopping import Stop

LUCKY_DIGIT = "lucky digit"
"""Stands in place of a technique: logic had some digit to give, but this one was far off."""

_LINKS_IN_MIND = 10
"""Deductions that a player may chain, on top of twice those that the nearest digit takes."""
_MOST_ROUNDS = 30
_EFFORT_A_GAME = 80_000
"""For a whole game, in rounds of reasoning times the number of cells."""

Ready = dict[int, Finding]
"""Digits that can be placed, by the number of the cell."""

_MOST_STAGES = 30
_CHAIN_STAGES = 8


class DigitClassifier:
    """Follows a player's right digits on a board of its own, and says what each needed."""

    def __init__(self, puzzle: Puzzle, stop: Stop) -> None:
        self._puzzle, self._stop = puzzle, metered(stop, _EFFORT_A_GAME // puzzle.size**2)
        self._board = Board.empty(puzzle, stop)
        self._deducibility = DeducibilityCheck(self._board, self._stop)

    def knows(self, cell: Cell) -> bool:
        return bool(self._board.digits[self._board.layout.number(cell)])

    def place(self, cell: Cell, digit: int) -> None:
        number = self._board.layout.number(cell)
        self._board.place(number, digit)
        self._deducibility.place(number, digit)

    def needed_for(self, cell: Cell, position: Position) -> str:
        """The hardest technique on the way to the digit, `LUCKY_DIGIT`, or nothing if unsure.

        A technique is named only if the digit was among the first that logic gives. It is unsure of
        a digit a little further off, of one found when no digit was near (perhaps by supposing),
        and of any that takes work once the effort is spent.
        """
        number = self._board.layout.number(cell)
        with suppress(SpentError):
            reasoner = Reasoner(self._board, self._stop)
            for ready in _placeable_by_round(reasoner, places=False):
                if number in ready:
                    used = [it.findings[0].deduction.name for it in reasoner.rounds]
                    return max(
                        [ready[number].deduction.name, *used], key=list(study.TECHNIQUES).index
                    )
                nearest = len(trace(reasoner, next(iter(ready.values())), self._board))
                if nearest > _LINKS_IN_MIND:
                    break
                is_near = self._is_within(_LINKS_IN_MIND + 2 * nearest, number, position)
                return "" if is_near else LUCKY_DIGIT
        return ""

    def _is_within(self, links: int, number: int, position: Position) -> bool:
        """Whether so many deductions give the digit, from the digits alone or from the marks.

        They may rule out, place other digits in the head, or argue as a hint would.
        """
        starts = list(self._starts(position))
        for board in starts:
            for places in (False, True):
                reasoner = Reasoner(board, self._stop)
                ways = (it[number] for it in _placeable_by_round(reasoner, places) if number in it)
                if (way := next(ways, None)) and len(trace(reasoner, way, board)) <= links:
                    return True
        return self._deducibility.is_deducible(number, links, starts)

    def _starts(self, position: Position) -> Iterator[Board]:
        if any(map(any, position.marks)) or position.crossed:
            right_digits = replace(position, digits=self._board.grid)
            yield study.board_of(self._puzzle, right_digits, self._stop)
        yield self._board


def _placeable_by_round(reasoner: Reasoner, places: bool) -> Iterator[Ready]:
    """What can be placed, at each round that has something. The reasoner is left at that round.

    Between rounds it only rules out, unless `places` is true.
    """
    for _ in range(_MOST_ROUNDS):
        found = reasoner.look(PLACING_TIER)
        if found:
            yield {at[0]: it for it in reversed(found) if (at := it.deduction.placement)}
        if found and places:
            reasoner.apply(found)
        elif not reasoner.advance(TIERS[it] for it in REMOVING):
            return


class DeducibilityCheck:
    """Whether a digit follows in the order that hints take, or by a short chain.

    It does no work until it is asked, which in most games is never.
    """

    def __init__(self, empty: Board, stop: Stop) -> None:
        self._stop = stop
        self._remembered = empty.copy()
        self._placed: deque[tuple[int, int]] = deque()

    def place(self, cell: int, digit: int) -> None:
        self._placed.append((cell, digit))

    def is_deducible(self, cell: int, links: int, starts: Iterable[Board]) -> bool:
        """Whether so many deductions fill the cell, from one of `starts` or from memory.

        A player may remember what was ruled out on the way to earlier digits without marking it.
        """
        is_near = any(self._is_near(board, cell, links) for board in starts)
        return is_near or self._is_near(self._remembered_board(), cell, links)

    def _remembered_board(self) -> Board:
        """The digits so far, and the least that had to be ruled out before each."""
        while self._placed:
            reasoner = Reasoner(self._remembered, self._stop)
            next(self._placements(reasoner), None)
            self._remembered = reasoner.board.copy()
            self._remembered.place(*self._placed.popleft())
        return self._remembered

    def _is_near(self, board: Board, cell: int, links: int) -> bool:
        """Whether the cell is the first to be filled, or follows in so many links."""
        reasoner = Reasoner(board, self._stop)
        for turn, ready in enumerate(self._placements(reasoner)):
            if cell in ready:
                return not turn or len(trace(reasoner, ready[cell], board)) <= links
            if not turn and self._has_short_chain(reasoner, board, cell, links):
                return True
        return self._has_short_chain(reasoner, board, cell, links)

    def _placements(self, reasoner: Reasoner) -> Iterator[dict[int, Finding]]:
        """What can be placed, by cell, at each stage of ruling out that has something."""
        for _ in range(_MOST_STAGES):
            found = reasoner.look(PLACING_TIER)
            if ready := {at[0]: it for it in reversed(found) if (at := it.deduction.placement)}:
                yield ready
            if not reasoner.advance(REMOVING_TIERS):
                return

    def _has_short_chain(self, reasoner: Reasoner, known: Board, cell: int, links: int) -> bool:
        """Whether the cell has two digits left, of which one soon fails."""
        if reasoner.board.candidates[cell].bit_count() != 2:
            return False
        for digit in members(reasoner.board.candidates[cell]):
            trial = supposing(reasoner, DigitSupposition(cell, digit))
            for _ in range(_CHAIN_STAGES):
                if not trial.advance(QUICK):
                    break
            if trial.dead_end and len(trace(trial, trial.dead_end, known)) <= links:
                return True
        return False
