"""The words for a region's sum or product: take away what is settled, and see what is left."""

from collections.abc import Callable, Iterator, Sequence

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim
from kenken_tui.core.kenken.tutor.techniques.totals import (
    ADDING,
    Arithmetic,
    Part,
    fillings_by_total,
)
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import cage_outcome, outcome, sets_left
from kenken_tui.core.kenken.tutor.wording.reasons import MOST_SETS
from kenken_tui.core.kenken.variant import House
from kenken_tui.core.text import listed

_PARITIES = ("even", "odd")
_MOST_CELLS_NAMED = 3
"""A longer sum of cells is wider than the panel."""

Amount = Callable[[Sequence[int]], str]
"""Says what a part comes to, given its totals."""


def region_name(houses: Sequence[House]) -> str:
    """`row 2`, `columns 2 to 5`, `boxes 1, 2 and 4`."""
    first, last = houses[0], houses[-1]
    if first is last:
        return first.name
    if first.kind == "box":
        return f"boxes {listed(house.number for house in houses)}"
    return f"{first.kind}s {first.number} {'to' if houses[2:] else 'and'} {last.number}"


def cells_named(board: Board, part: Part) -> set[int]:
    """Those whose digit the part's total gives: its only cell, or the only other one of a sum."""
    inside = part.cells(board)
    outside = set(board.empty_cells(part.cage)).difference(inside)
    is_sum = board.layout.puzzle.cages[part.cage].operator is Operator.ADD
    return set(inside[: len(inside) == 1]) | (outside if is_sum and len(outside) == 1 else set())


class Ledger:
    """The working that leads to the `last` part, with the others as the reader's board has them.

    `total` is that of the region's empty cells.
    """

    def __init__(
        self,
        board: Board,
        arithmetic: Arithmetic,
        houses: Sequence[House],
        total: int,
        others: Sequence[Part],
        last: Part,
    ) -> None:
        self._board, self._arithmetic, self._houses = board, arithmetic, houses
        self._puzzle, self._total, self._last = board.layout.puzzle, total, last
        parts = list(map(self._as_seen, others))
        self._settled = [part for part in parts if len(part.totals) == 1]
        self._unsettled = [part for part in parts if len(part.totals) > 1]
        self._left = arithmetic.rest(total, arithmetic.total(it.totals[0] for it in self._settled))
        """For the unsettled parts and the last. In a chain, a product may leave no whole number."""

    def spelled_out(self) -> list[int]:
        """The cages whose one set is given."""
        return [part.cage for part in self._settled if self._only_set(part)]

    def opening(self) -> Iterator[str]:
        """The region's total, less all that is settled."""
        arithmetic, count, name = self._arithmetic, len(self._houses), region_name(self._houses)
        one, many = (
            ("adds up to", "add up to")
            if arithmetic is ADDING
            else ("multiplies to", "multiply to")
        )
        full = arithmetic.total(self._puzzle.variant.values * count)
        if not full and arithmetic is not ADDING:
            yield f"The empty cells of {name} {many} {self._total}."
        else:
            empty = f", and the empty cells there to {self._total}" * (self._total != full)
            yield f"{name} {many if count > 1 else one} {full}{empty}."
        by_clue = [part for part in self._settled if self._is_by_clue(part)]
        clauses = [self._settled_entry(part) for part in self._settled if part not in by_clue]
        if by_clue:
            cages = say.cages(self._board, [part.cage for part in by_clue])
            total = arithmetic.total(part.totals[0] for part in by_clue)
            clauses.insert(0, f"{cages} {'make' if by_clue[1:] else 'makes'} {total}")
        yield from _sentences(clauses)
        if self._settled and self._unsettled and self._left is not None:
            yield f"That leaves {self._left}."

    def exactly(self, claim: Claim) -> Iterator[str]:
        """Each total of the unsettled parts, and what those leave for the last."""
        arithmetic, left, rests = self._arithmetic, self._left, []
        yield from self._entries(_any_of)
        if left is not None:
            used = sorted(arithmetic.combined(part.totals for part in self._unsettled))
            after = {it: arithmetic.rest(left, it) for it in used}
            rests = sorted({rest for rest in after.values() if rest is not None})
            if rests and (misfits := [it for it in used if after[it] is None]):
                yield f"{left} cannot be divided by {_any_of(misfits)}."
        if rests:
            yield from self._remainder(self._in_range(rests, len(self._last.places)), claim)
        else:
            yield f"That leaves nothing that {self._name(self._last)} could make."

    def at_most(self, claim: Claim) -> Iterator[str]:
        """The least that the unsettled parts take, and so the most that the last can make."""
        yield from self._entries(lambda totals: f"at least {totals[0]}")
        yield from self._remainder([self._left_after(min)], claim, "at most ", "at least ")

    def at_least(self, claim: Claim) -> Iterator[str]:
        """The most that the unsettled parts take, and so the least that the last must make."""
        yield from self._entries(lambda totals: f"at most {totals[-1]}")
        yield from self._remainder([self._left_after(max)], claim, "at least ", "at most ")

    def by_parity(self) -> Iterator[str]:
        """Whether each unsettled part is odd or even, and so which the last is."""
        differences = [part for part in self._unsettled if self._is_difference(part)]
        for parity, kind in enumerate(_PARITIES):
            if cages := [part.cage for part in differences if part.totals[0] % 2 == parity]:
                subject = f"{say.cages(self._board, cages)} {'each have' if cages[1:] else 'has'}"
                yield f"{subject} an {kind} difference, so an {kind} sum."
        others = [part for part in self._unsettled if part not in differences]
        yield from _sentences([self._entry(part, _with_parity) for part in others])
        if self._unsettled[1:]:
            together = sum(part.totals[0] for part in self._unsettled)
            yield f"Together those are {_PARITIES[together % 2]}."
        kind = _PARITIES[self._left_after(min) % 2]
        verb = f"be {kind}" if len(self._last.places) == 1 else f"make an {kind} sum"
        yield f"To reach {self._left}, {self._name(self._last)} must {verb}."

    def result(self, kept: int, claim: Claim) -> Iterator[str]:
        """What follows in the last part's cage, which keeps only these fillings."""
        board, part, cage = self._board, self._last, self._last.cage
        inside, live = part.cells(board), board.live[cage] & kept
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

    def _left_after(self, extreme: Callable[[Sequence[int]], int]) -> int:
        """What a sum leaves for the last part, if each of the others makes its least or most."""
        return self._total - sum(extreme(it.totals) for it in self._settled + self._unsettled)

    def _remainder(
        self, rests: Sequence[int], claim: Claim, inside: str = "", outside: str = ""
    ) -> Iterator[str]:
        """What the last part must make, and so the rest of its cage: the innies and the outies.

        `inside` and `outside` qualify those two amounts.
        """
        board, arithmetic, part = self._board, self._arithmetic, self._last
        yield f"That leaves {inside}{_any_of(rests)} for {self._name(part)}."
        clue, innies = self._puzzle.cages[part.cage], part.cells(board)
        outies = [cell for cell in board.empty_cells(part.cage) if cell not in innies]
        is_wanted = not claim.removed or any(cell in outies for cell, _ in claim.removed)
        if not (clue.operator is arithmetic.operator and outies and is_wanted):
            return
        held = self._puzzle.variant.values_of(
            digit for cell, digit in board.held(part.cage) if cell not in innies
        )
        after = (arithmetic.rest(clue.target, arithmetic.total([*held, it])) for it in rests)
        if amounts := sorted({amount for amount in after if amount is not None}):
            name = self._joined(outies) if len(outies) <= _MOST_CELLS_NAMED else "the rest"
            working = "" if rests[1:] else self._taken_from(clue.target, [*held, *rests])
            amount = _any_of(self._in_range(amounts, len(outies)))
            yield f"In {say.cage(board, part.cage)}, {name} is then {outside}{working}{amount}."

    def _in_range(self, totals: list[int], cells: int) -> list[int]:
        """The totals, less those that so many cells plainly cannot make, unless that is all."""
        values = self._puzzle.variant.values
        if cells == 1:
            return [total for total in totals if total in values] or totals
        return [total for total in totals if total > 0 or values[0] <= 0] or totals

    def _as_seen(self, part: Part) -> Part:
        if not self._board.tables[part.cage]:
            return part
        groups = fillings_by_total(self._board, part, self._arithmetic)
        live = self._board.live[part.cage]
        return part._replace(totals=tuple(total for total in groups if groups[total] & live))

    def _is_whole(self, part: Part) -> bool:
        return len(part.places) == len(self._puzzle.cages[part.cage].cells)

    def _is_by_clue(self, part: Part) -> bool:
        clue = self._puzzle.cages[part.cage]
        return self._is_whole(part) and clue.operator is self._arithmetic.operator

    def _only_set(self, part: Part) -> Sequence[int]:
        if not self._is_whole(part) or self._is_by_clue(part):
            return ()
        sets = self._board.sets_of(part.cage, self._board.live[part.cage])
        return sets[0] if len(sets) == 1 else ()

    def _is_difference(self, part: Part) -> bool:
        clue = self._puzzle.cages[part.cage]
        return clue.operator is Operator.SUBTRACT and len(part.places) == len(clue.cells) == 2

    def _name(self, part: Part) -> str:
        """`cage d (3-)` if the part is a whole cage, or else `(1,2)+(1,3)`."""
        if self._is_whole(part):
            return say.cage(self._board, part.cage)
        if len(part.places) > _MOST_CELLS_NAMED:
            return f"the part of {say.cage(self._board, part.cage)} there"
        return self._joined(part.cells(self._board))

    def _settled_entry(self, part: Part) -> str:
        arithmetic, clue, working = self._arithmetic, self._puzzle.cages[part.cage], ""
        if digits := self._only_set(part):
            working = _working(arithmetic.operator, self._puzzle.variant.values_of(digits))
        elif clue.operator is arithmetic.operator and len(part.places) > 1:
            rest = arithmetic.rest(clue.target, part.totals[0])
            if rest is not None and arithmetic.rest(clue.target, rest) is not None:
                working = self._taken_from(clue.target, [rest])
        entry = self._entry(part, lambda totals: f"{working}{totals[0]}")
        is_unnamed = not self._is_whole(part) and 1 < len(part.places) <= _MOST_CELLS_NAMED
        return f"in {say.cage(self._board, part.cage)}, {entry}" if is_unnamed else entry

    def _entries(self, amount: Amount) -> Iterator[str]:
        return _sentences([self._entry(part, amount) for part in self._unsettled])

    def _entry(self, part: Part, amount: Amount) -> str:
        verb = "makes" if self._is_whole(part) else "is"
        return f"{self._name(part)} {verb} {amount(part.totals)}"

    def _taken_from(self, total: int, numbers: Sequence[int]) -> str:
        inverse = Operator.SUBTRACT if self._arithmetic is ADDING else Operator.DIVIDE
        return _working(inverse, [total, *numbers])

    def _joined(self, cells: list[int]) -> str:
        return self._arithmetic.operator.shown.join(say.cell(self._board, cell) for cell in cells)


def _working(operator: Operator, numbers: Sequence[int]) -> str:
    """`13-10=`, `4+(-2)=`."""
    first, *rest = numbers
    terms = [str(first), *(f"({it})" if it < 0 else str(it) for it in rest)]
    return f"{operator.shown.join(terms)}="


def _any_of(totals: Sequence[int]) -> str:
    return listed(totals, "or")


def _with_parity(totals: Sequence[int]) -> str:
    kind = _PARITIES[totals[0] % 2]
    return f"{_any_of(totals)} ({kind})" if len(totals) <= MOST_SETS else f"an {kind} number"


def _sentences(clauses: list[str]) -> Iterator[str]:
    """Plain clauses go in pairs. One with a comma of its own stands alone."""
    plain = [clause for clause in clauses if ", " not in clause]
    yield from (f"{clause}." for clause in clauses if clause not in plain)
    for start in range(0, len(plain), 2):
        yield f"{say.clause_list(plain[start : start + 2])}."
