"""The one engine behind levels, hints, drills and new puzzles.

It works in rounds. Each round applies all that the easiest useful technique finds, and is recorded,
so that `proof.trace` can pick out the few deductions that a result rests on.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import DeadEnd, Deduction, Technique
from kenken_tui.core.stopping import Stop, check

Origin = tuple[type[Technique], int]
"""A technique, and the unit that its `find` was given."""


class Finding(NamedTuple):
    """A deduction, with the sets that it crosses out on the board where it was found."""

    deduction: Deduction
    crossed: Mapping[int, int]
    """Cages, each with all the fillings of the sets that it loses."""
    origin: Origin | None = None


def finding_of(board: Board, deduction: Deduction, origin: Origin | None = None) -> Finding:
    """Only whole sets are crossed out, since a player has no way to note a single filling."""
    crossed = {}
    for cage, kept in deduction.kept(board).items():
        live = board.live[cage]
        if lost := live & ~board.reorderings(cage, live & kept):
            crossed[cage] = board.reorderings(cage, lost)
    return Finding(deduction, crossed, origin)


@dataclass(frozen=True, eq=False)
class Tier:
    """Techniques that are tried together, in one round."""

    techniques: Sequence[type[Technique]]
    most_clauses: int | None = None
    """If given, deductions that are longer to read are passed over."""
    only: Container[Origin] | None = None
    """If given, the techniques look nowhere else."""


class Round(NamedTuple):
    """Findings that were all made on one board, and so rest only on earlier rounds."""

    board: Board
    findings: list[Finding]


class Reasoner:
    """Reasons on from a board. Boards are never changed in place: each round makes a new one."""

    def __init__(self, board: Board, stop: Stop) -> None:
        self.board, self.stop = board, stop
        self.rounds: list[Round] = []
        self.dead_end: Finding | None = None
        self.work = 0
        """How many times a technique has looked at a unit."""
        self._unseen: dict[Tier, int] = {}

    def fork(self, stuck: Iterable[Tier] = ()) -> "Reasoner":
        """A copy to try something on. The `stuck` tiers are known to have nothing left to find."""
        fork = Reasoner(self.board, self.stop)
        fork.rounds = self.rounds[:]
        fork._unseen = dict.fromkeys(stuck, 0)
        return fork

    def unseen_by(self, tier: Tier) -> int:
        """The units that have changed since the tier last looked."""
        return self._unseen.get(tier, self.board.layout.every_unit)

    def look(self, tier: Tier) -> list[Finding]:
        """What the tier finds that is new. At a dead end it finds nothing, and sets `dead_end`."""
        if not (unseen := self.unseen_by(tier)):
            return []
        self._unseen[tier] = 0
        board, most_clauses, found = self.board, tier.most_clauses, []
        for technique in tier.techniques:
            units = technique.units(board.layout, unseen)
            if tier.only is not None:
                units = [unit for unit in units if (technique, unit) in tier.only]
            self.work += len(units)
            for unit in units:
                if technique.is_slow and not board.tables[unit]:
                    check(self.stop)
                for deduction in technique.find(board, unit):
                    if isinstance(deduction, DeadEnd):
                        self.dead_end = Finding(deduction, {}, (technique, unit))
                        return []
                    if not most_clauses or deduction.clauses <= most_clauses:
                        finding = finding_of(board, deduction, (technique, unit))
                        if deduction.placement or deduction.removals or finding.crossed:
                            found.append(finding)
        if most_clauses:
            found.sort(key=lambda it: it.deduction.clauses)
        return found

    def apply(self, findings: Iterable[Finding]) -> None:
        """Make one round of these findings."""
        board, applied = self.board.copy(), []
        for finding in findings:
            if placement := finding.deduction.placement:
                if not board.candidates[placement[0]] >> placement[1] & 1:
                    continue  # Made already, or a clash that the next round shows as a dead end.
                board.place(*placement)
            for cell, digits in finding.deduction.removals:
                board.remove(cell, digits)
            for cage, fillings in finding.crossed.items():
                board.cross(cage, fillings)
            applied.append(finding)
        self._move_to(board, applied)

    def skip_to(self, board: Board, stuck: Iterable[Tier]) -> None:
        """Go on from a board that was reached some other way, where these tiers are stuck.

        No proof can be traced back past this board.
        """
        self._move_to(board, [])
        self._unseen.update(dict.fromkeys(stuck, 0))

    def advance(self, tiers: Iterable[Tier]) -> bool:
        """Apply all that the first useful tier finds. False if stuck or at a dead end."""
        check(self.stop)
        for tier in tiers:
            if self.dead_end:
                break
            if found := self.look(tier):
                self.apply(found)
                return True
        return False

    def run(self, tiers: Sequence[Tier]) -> None:
        """Advance until stuck or at a dead end."""
        while self.advance(tiers):
            pass

    def _move_to(self, board: Board, findings: list[Finding]) -> None:
        self.rounds.append(Round(self.board, findings))
        self.board = board
        for tier in self._unseen:
            self._unseen[tier] |= board.changed
