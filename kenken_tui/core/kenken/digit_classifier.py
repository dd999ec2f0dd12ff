"""Which technique each of a player's right digits needed, or whether it was a lucky guess."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor import study
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.chains import brief_chains
from kenken_tui.core.kenken.tutor.grading import TIERS
from kenken_tui.core.kenken.tutor.planning import PLACING_TIER, REMOVING_TIERS
from kenken_tui.core.kenken.tutor.proof import trace
from kenken_tui.core.kenken.tutor.reasoner import Finding, Reasoner, Tier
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

_EASIEST_FIRST = [TIERS[it] for it in REMOVING]

Ready = dict[int, Finding]
"""Digits that can be placed, by the number of the cell."""


class DigitClassifier:
    """Follows a player's right digits on a board of its own, and says what each needed."""

    def __init__(self, puzzle: Puzzle, stop: Stop) -> None:
        self._puzzle, self._stop = puzzle, Budget(_EFFORT_A_GAME // puzzle.size**2).spent_by(stop)
        self._board = Board.empty(puzzle, stop)
        self._remembered = self._board.copy()
        self._not_yet_remembered: deque[tuple[int, int]] = deque()

    def knows(self, cell: Cell) -> bool:
        return bool(self._board.digits[self._board.layout.number(cell)])

    def place(self, cell: Cell, digit: int) -> None:
        number = self._board.layout.number(cell)
        self._board.place(number, digit)
        self._not_yet_remembered.append((number, digit))

    def needed_for(self, cell: Cell, position: Position) -> str:
        """The hardest technique on the way to the digit, `LUCKY_DIGIT`, or nothing if unsure.

        A technique is named only if the digit was among the first that logic gives. It is unsure of
        a digit a little further off, of one found when no digit was near (perhaps by supposing),
        and of any that takes work once the effort is spent.
        """
        number = self._board.layout.number(cell)
        with suppress(OverBudgetError):
            reasoner = Reasoner(self._board, self._stop)
            ready = next(_placeable_by_round(reasoner, _EASIEST_FIRST), {})
            if number in ready:
                used = [ready[number], *(it.findings[0] for it in reasoner.rounds)]
                return max((it.deduction.name for it in used), key=list(study.TECHNIQUES).index)
            if ready:
                nearest = len(trace(reasoner, next(iter(ready.values())), self._board))
                links = _LINKS_IN_MIND + 2 * nearest
                if nearest <= _LINKS_IN_MIND and not self._is_within(links, number, position):
                    return LUCKY_DIGIT
        return ""

    def _is_within(self, links: int, cell: int, position: Position) -> bool:
        """Whether so many deductions give the digit, from the marks, the digits or memory."""
        boards = [self._board]
        if any(map(any, position.marks)) or position.crossed:
            right_digits = replace(position, digits=self._board.grid)
            boards.insert(0, study.known_board(self._puzzle, right_digits, self._stop))
        return (
            any(self._follows_easily(board, cell, links) for board in boards)
            or any(self._follows_by_hints(board, cell, links) for board in boards)
            or self._follows_by_hints(self._remembered_board(), cell, links)
        )

    def _follows_easily(self, board: Board, cell: int, links: int) -> bool:
        """By the easiest techniques first, with or without other digits placed in the head."""
        for places in (False, True):
            reasoner = Reasoner(board, self._stop)
            rounds = _placeable_by_round(reasoner, _EASIEST_FIRST, places=places)
            found = next((ready[cell] for ready in rounds if cell in ready), None)
            if found and len(trace(reasoner, found, board)) <= links:
                return True
        return False

    def _follows_by_hints(self, board: Board, cell: int, links: int) -> bool:
        """In the order that hints take, where the first digit is never too far, or by a chain."""
        reasoner = Reasoner(board, self._stop)
        for turn, ready in enumerate(_placeable_by_round(reasoner, REMOVING_TIERS)):
            if cell in ready:
                return not turn or len(trace(reasoner, ready[cell], board)) <= links
            if not turn and _has_short_chain(reasoner, board, cell, links):
                return True
        return _has_short_chain(reasoner, board, cell, links)

    def _remembered_board(self) -> Board:
        """The digits so far, and what had to be ruled out before each, which a player may recall.

        It is worked out only when it is asked for, which in most games is never.
        """
        while self._not_yet_remembered:
            reasoner = Reasoner(self._remembered, self._stop)
            next(_placeable_by_round(reasoner, REMOVING_TIERS), None)
            self._remembered = reasoner.board.copy()
            self._remembered.place(*self._not_yet_remembered.popleft())
        return self._remembered


def _placeable_by_round(
    reasoner: Reasoner, removing: Sequence[Tier], *, places: bool = False
) -> Iterator[Ready]:
    """What can be placed, at each round that has something. The reasoner is left at that round.

    Between rounds it only rules out, unless `places` is true.
    """
    for _ in range(_MOST_ROUNDS):
        found = reasoner.look(PLACING_TIER)
        if ready := {at[0]: it for it in reversed(found) if (at := it.deduction.placement)}:
            yield ready
        if ready and places:
            reasoner.apply(found)
        elif not reasoner.advance(removing):
            return


def _has_short_chain(reasoner: Reasoner, known: Board, cell: int, links: int) -> bool:
    """Whether the cell has two digits left, of which one soon fails."""
    if reasoner.board.candidates[cell].bit_count() != 2:
        return False
    return any(
        len(chain.groundwork) + len(chain.links) <= links
        for digit in members(reasoner.board.candidates[cell])
        for chain in brief_chains(reasoner, known, DigitSupposition(cell, digit))
    )
