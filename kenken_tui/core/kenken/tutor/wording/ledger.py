"""A band's total, reckoned as a solver would: take away what is settled, and see what is left."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim
from kenken_tui.core.kenken.tutor.techniques.parts import BandPart, cells_at
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import cage_outcome, outcome, sets_left
from kenken_tui.core.kenken.tutor.wording.reasons import MOST_SETS
from kenken_tui.core.text import listed

PARITIES = ("even", "odd")
_MOST_CELLS_NAMED = 3
"""A longer sum of cells is wider than the panel."""


class Arithmetic(NamedTuple):
    operator: Operator
    total: Callable[[Sequence[int]], int]
    rest: Callable[[int, int], int]
    """What is left of a total after another, or 0 if nothing can be."""
    sign: str
    undoing: str


ADDING = Arithmetic(Operator.ADD, sum, lambda whole, used: max(whole - used, 0), "+", "-")
MULTIPLYING = Arithmetic(
    Operator.MULTIPLY, math.prod, lambda whole, used: 0 if whole % used else whole // used, "x", "/"
)


class Ledger:
    """The other parts of a band, as they stand on the reader's board."""

    def __init__(
        self, board: Board, how: Arithmetic, band: range, lacking: list[int], others: list[BandPart]
    ) -> None:
        self._board, self._how, self._band = board, how, band
        parts = [part._replace(totals=self._totals(part)) for part in others]
        self._settled = [part for part in parts if len(part.totals) == 1]
        self.unsettled = [part for part in parts if len(part.totals) > 1]
        self._empty = how.total(lacking)
        self.left = how.rest(self._empty, how.total([part.totals[0] for part in self._settled]))
        """For the unsettled parts and the last."""

    def spelled_out(self) -> list[int]:
        """The cages whose one set is given."""
        return [part.cage for part in self._settled if self._only_set(part)]

    def name(self, part: BandPart) -> str:
        """`cage d (3-)` if the part is a whole cage, or else `(1,2)+(1,3)`."""
        board = self._board
        if self._is_whole(part):
            return say.cage(board, part.cage)
        if len(part.places) > _MOST_CELLS_NAMED:
            return f"the part of {say.cage(board, part.cage)} there"
        return self._joined(cells_at(board, part.cage, part.places))

    def opening(self) -> Iterator[str]:
        """The band's total, less all that is settled."""
        board, how, band = self._board, self._how, self._band
        full = how.total([*range(1, board.layout.size + 1)] * len(band))
        verb = ("adds up to", "add up to") if how is ADDING else ("multiplies to", "multiply to")
        empty = f", and the empty cells there to {self._empty}" * (self._empty != full)
        yield f"{say.band(board, band)} {verb[len(band) > 1]} {full}{empty}."
        if not self._settled:
            return
        by_clue = [part for part in self._settled if self._is_by_clue(part)]
        clauses = [self._settled_entry(part) for part in self._settled if part not in by_clue]
        if by_clue:
            total = f" {how.total([part.totals[0] for part in by_clue])}"
            cages = say.cages(board, [part.cage for part in by_clue])
            clauses.insert(0, f"{cages} make{'s' * (len(by_clue) == 1)}{total}")
        yield from _sentences(clauses)
        if self.unsettled:
            yield f"That leaves {self.left}."

    def entries(self, amount: Callable[[Sequence[int]], str] | None = None) -> Iterator[str]:
        """What each unsettled part comes to."""
        return _sentences([self._entry(part, amount or _any_of) for part in self.unsettled])

    def parities(self) -> Iterator[str]:
        """Whether each unsettled part is odd or even, and why."""
        differences = [part for part in self.unsettled if self._is_difference(part)]
        for parity, kind in enumerate(PARITIES):
            if cages := [part.cage for part in differences if part.totals[0] % 2 == parity]:
                subject = f"{say.cages(self._board, cages)} {'each have' if cages[1:] else 'has'}"
                yield f"{subject} an {kind} difference, so an {kind} sum."
        others = [part for part in self.unsettled if part not in differences]
        yield from _sentences([self._entry(part, _with_parity) for part in others])

    def remainder(
        self, part: BandPart, used: Sequence[int], claim: Claim, ours: str = "", theirs: str = ""
    ) -> Iterator[str]:
        """What the last part must make, and so the rest of its cage: the innies and the outies."""
        how, size = self._how, self._board.layout.size
        rests = sorted({how.rest(self.left, it) for it in used} - {0})
        if len(part.places) == 1:
            rests = [rest for rest in rests if rest <= size] or rests
        if not rests:
            yield f"That leaves nothing that {self.name(part)} could make."
            return
        if how is MULTIPLYING and (misfits := [it for it in used if self.left % it]):
            yield f"{self.left} cannot be divided by {_any_of(misfits)}."
        yield f"That leaves {ours}{listed(rests, 'or')} for {self.name(part)}."
        clue = self._board.layout.puzzle.cages[part.cage]
        inside = cells_at(self._board, part.cage, part.places)
        outies = [cell for cell in self._board.empty_cells(part.cage) if cell not in inside]
        is_wanted = not claim.removed or any(cell in outies for cell, _ in claim.removed)
        if clue.operator is how.operator and outies and is_wanted:
            rest = self._joined(outies) if len(outies) <= _MOST_CELLS_NAMED else "the rest"
            held = [digit for cell, digit in self._board.held(part.cage) if cell not in inside]
            target = how.rest(clue.target, how.total(held))
            amounts = _any_of(sorted({how.rest(target, it) for it in rests} - {0}) or [0])
            working = how.undoing.join(map(str, [clue.target, *held, *rests])) + "="
            yield (
                f"In {say.cage(self._board, part.cage)}, {rest} is then "
                f"{theirs}{working * (len(rests) == 1)}{amounts}."
            )

    def result(self, part: BandPart, kept: int, claim: Claim) -> Iterator[str]:
        board, cage = self._board, part.cage
        inside, live = cells_at(board, cage, part.places), board.live[cage] & kept
        if claim.removed and {cell for cell, _ in claim.removed} <= cells_named(board, part):
            yield f"So {outcome(board, claim.removed, named=-1)}."
            return
        if sets := sets_left(board, cage, kept):
            yield f"So {sets}."
        is_by_order = board.fillings_with(cage, claim.removed) & board.reorderings(cage, live)
        if is_by_order and len(inside) > 1 and not self._is_whole(part):
            groups = board.table(cage).sets_in(part.places)
            shares = [digits for digits, fillings in groups.items() if fillings & live]
            if 0 < len(shares) <= MOST_SETS:
                yield f"That puts {say.shares(board, shares)} in {say.cells(board, inside)}."
        if sets and claim.removed:
            yield f"Then {cage_outcome(board, cage, kept, claim.removed)}."
        elif claim.removed:
            yield f"To make {say.cage(board, cage)} with that, {outcome(board, claim.removed)}."

    def _totals(self, part: BandPart) -> Sequence[int]:
        if not (table := self._board.tables[part.cage]):
            return part.totals
        groups, live = table.totals(part.places, self._how.total), self._board.live[part.cage]
        return sorted(total for total, fillings in groups.items() if fillings & live)

    def _is_whole(self, part: BandPart) -> bool:
        return len(part.places) == len(self._board.layout.cages[part.cage])

    def _is_by_clue(self, part: BandPart) -> bool:
        clue = self._board.layout.puzzle.cages[part.cage]
        return self._is_whole(part) and clue.operator is self._how.operator

    def _only_set(self, part: BandPart) -> Sequence[int]:
        if not self._is_whole(part) or self._is_by_clue(part):
            return ()
        sets = self._board.sets_of(part.cage, self._board.live[part.cage])
        return sets[0] if len(sets) == 1 else ()

    def _is_difference(self, part: BandPart) -> bool:
        clue = self._board.layout.puzzle.cages[part.cage]
        return clue.operator is Operator.SUBTRACT and len(part.places) == len(clue.cells) == 2

    def _settled_entry(self, part: BandPart) -> str:
        how, clue, working = self._how, self._board.layout.puzzle.cages[part.cage], ""
        if digits := self._only_set(part):
            working = f"{how.sign.join(map(str, digits))}="
        elif clue.operator is how.operator and len(part.places) > 1:
            working = f"{clue.target}{how.undoing}{how.rest(clue.target, part.totals[0])}="
        entry = self._entry(part, lambda totals: f"{working}{totals[0]}")
        is_unnamed = not self._is_whole(part) and 1 < len(part.places) <= _MOST_CELLS_NAMED
        return f"in {say.cage(self._board, part.cage)}, {entry}" if is_unnamed else entry

    def _entry(self, part: BandPart, amount: Callable[[Sequence[int]], str]) -> str:
        verb = "makes" if self._is_whole(part) else "is"
        return f"{self.name(part)} {verb} {amount(part.totals)}"

    def _joined(self, cells: list[int]) -> str:
        return self._how.sign.join(say.cell(self._board, cell) for cell in cells)


def cells_named(board: Board, part: BandPart) -> set[int]:
    """Those whose digit the part's total gives: its only cell, or the only other one of a sum."""
    inside = cells_at(board, part.cage, part.places)
    outside = set(board.empty_cells(part.cage)).difference(inside)
    is_sum = board.layout.puzzle.cages[part.cage].operator is Operator.ADD
    return set(inside[: len(inside) == 1]) | (outside if is_sum and len(outside) == 1 else set())


def _any_of(totals: Sequence[int]) -> str:
    return listed(totals, "or")


def _with_parity(totals: Sequence[int]) -> str:
    kind = PARITIES[totals[0] % 2]
    return f"{_any_of(totals)} ({kind})" if len(totals) <= MOST_SETS else f"an {kind} number"


def _sentences(clauses: list[str]) -> Iterator[str]:
    """Plain clauses go in pairs. One with a comma of its own stands alone."""
    plain = [clause for clause in clauses if ", " not in clause]
    yield from (f"{clause}." for clause in clauses if clause not in plain)
    for start in range(0, len(plain), 2):
        yield f"{say.clause_list(plain[start : start + 2])}."
