"""Climb the ladder of techniques in rounds, keeping a record of each."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import DeadEnd, Deduction, Scope, Technique
from kenken_tui.core.kenken.tutor.techniques import LADDER
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, check

Ladder = Sequence[type[Technique]]

LADDERS: dict[Level, Ladder] = {
    level: [technique for technique in LADDER if technique.level.rank <= level.rank]
    for level in Level
}


class Round(NamedTuple):
    """Deductions that were all found on one board, and so rest only on earlier rounds."""

    board: Board
    deductions: list[Deduction]


class Reasoner:
    """Boards are never changed in place: each round makes a new one."""

    def __init__(self, board: Board, stop: Stop) -> None:
        self.board = board
        self.stop = stop
        self.rounds: list[Round] = []
        self.dead_end: DeadEnd | None = None
        self._unseen = dict.fromkeys(LADDER, board.layout.every_unit)

    def fork(self) -> "Reasoner":
        fork = Reasoner(self.board, self.stop)
        fork.rounds = self.rounds[:]
        fork._unseen = self._unseen.copy()
        return fork

    def unseen_by(self, ladder: Ladder) -> int:
        """The units that have changed since any of these techniques last looked."""
        return reduce(or_, map(self._unseen.__getitem__, ladder))

    def look(self, technique: type[Technique]) -> list[Deduction]:
        """What the technique finds in the units that have changed since it last looked."""
        board, unseen = self.board, self._unseen[technique]
        if not unseen:
            return []
        self._unseen[technique] = 0
        lines = len(board.layout.houses)
        if technique.scope is Scope.CAGE:
            units = members(unseen >> lines)
        elif technique.scope is Scope.HOUSE:
            units = members(unseen & (1 << lines) - 1)
        else:
            units = (0,)
        found: list[Deduction] = []
        for unit in units:
            found += technique.find(board, unit)
        return found

    def apply(self, deductions: Iterable[Deduction]) -> None:
        board = self.board.copy()
        applied = []
        for deduction in deductions:
            if deduction.placement:
                cell, digit = deduction.placement
                if not board.candidates[cell] >> digit & 1:
                    continue  # Made already, or a clash that the next round shows as a dead end.
                board.place(cell, digit)
            for cell, digits in deduction.removals:
                board.remove(cell, digits)
            applied.append(deduction)
        self._move_to(board, applied)

    def leap(self, board: Board, spent: Ladder) -> None:
        """Go on from a board that was reached some other way, where these techniques are stuck."""
        self._move_to(board, [])
        self._unseen.update(dict.fromkeys(spent, 0))

    def _move_to(self, board: Board, deductions: list[Deduction]) -> None:
        self.rounds.append(Round(self.board, deductions))
        self.board = board
        for technique in self._unseen:
            self._unseen[technique] |= board.changed

    def advance(self, ladder: Ladder) -> bool:
        """Apply all that the simplest useful technique finds. False if stuck or at a dead end."""
        check(self.stop)
        for technique in ladder:
            if found := self.look(technique):
                for deduction in found:
                    if isinstance(deduction, DeadEnd):
                        self.dead_end = deduction
                        return False
                self.apply(found)
                return True
        return False

    def climb(self, top: Level) -> Level | None:
        """The lowest level, up to `top`, whose techniques fill the grid from here."""
        for level in list(Level)[: top.rank + 1]:
            while self.advance(LADDERS[level]):
                pass
            if self.dead_end:
                break
            if self.board.is_full:
                return level
        return None
