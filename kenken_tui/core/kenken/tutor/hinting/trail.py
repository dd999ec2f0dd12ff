"""Reason ahead of the player in rounds, keeping a record to work back through.

Unlike the reasoner that grades, it also crosses out sets, and it climbs any rungs.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import DeadEnd, Deduction
from kenken_tui.core.kenken.tutor.hinting.rungs import Rung, Site
from kenken_tui.core.stopping import Stop, check


class Finding(NamedTuple):
    deduction: Deduction
    crossed: Mapping[int, int]
    """Cages, each with all the fillings of the sets that it loses."""
    site: Site | None = None


def finding_of(board: Board, deduction: Deduction, site: Site | None = None) -> Finding:
    crossed = {}
    for cage, kept in deduction.kept(board).items():
        live = board.live[cage]
        if lost := live & ~board.reorderings(cage, live & kept):
            crossed[cage] = board.reorderings(cage, lost)
    return Finding(deduction, crossed, site)


class Stage(NamedTuple):
    """Findings that were all made on one board, and so rest only on earlier stages."""

    board: Board
    findings: list[Finding]


class Trail:
    """Boards are never changed in place: each stage makes a new one."""

    def __init__(self, board: Board, stop: Stop) -> None:
        self.board, self.stop = board, stop
        self.stages: list[Stage] = []
        self.dead_end: Finding | None = None
        self.work = 0
        """How many sites it has looked at."""
        self._unseen: dict[Rung, int] = {}

    def fork(self, settled: Iterable[Rung]) -> "Trail":
        """A branch, in which the `settled` rungs are known to have nothing left to find."""
        fork = Trail(self.board, self.stop)
        fork.stages = self.stages[:]
        fork._unseen = dict.fromkeys(settled, 0)
        return fork

    def look(self, rung: Rung) -> list[Finding]:
        """What the rung finds where anything has changed since it last looked."""
        board, unseen = self.board, self._unseen.get(rung, -1)
        if not unseen:
            return []
        self._unseen[rung] = 0
        sites = [site for site in rung.sites if site.watched & unseen]
        self.work += len(sites)
        found = []
        for site in sites:
            for deduction in site.find(board):
                if isinstance(deduction, DeadEnd):
                    self.dead_end = Finding(deduction, {}, site)
                    return []
                if not rung.heaviest or deduction.burden <= rung.heaviest:
                    finding = finding_of(board, deduction, site)
                    if deduction.removals or deduction.placement or finding.crossed:
                        found.append(finding)
        if rung.heaviest:
            found.sort(key=lambda it: it.deduction.burden)
        return found

    def apply(self, findings: Iterable[Finding]) -> None:
        board, applied = self.board.copy(), []
        for finding in findings:
            if placement := finding.deduction.placement:
                if not board.candidates[placement[0]] >> placement[1] & 1:
                    continue  # Made already, or a clash that the next stage shows as a dead end.
                board.place(*placement)
            for cell, digits in finding.deduction.removals:
                board.remove(cell, digits)
            for cage, fillings in finding.crossed.items():
                board.cross(cage, fillings)
            applied.append(finding)
        self.stages.append(Stage(self.board, applied))
        self.board = board
        for rung in self._unseen:
            self._unseen[rung] |= board.changed

    def advance(self, rungs: Iterable[Rung]) -> bool:
        """Apply all that the first useful rung finds. False if stuck or at a dead end."""
        check(self.stop)
        for rung in rungs:
            if found := self.look(rung):
                self.apply(found)
                return True
            if self.dead_end:
                break
        return False
