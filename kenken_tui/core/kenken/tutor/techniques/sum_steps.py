"""The argument from a region's sum or product: take away what is known, and see what is left.

Each cage has a `Part` in the region. A part is *settled* if it has only one possible total.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kenken_tui.core.kenken.fillings import DigitSet
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim
from kenken_tui.core.kenken.tutor.techniques.totals import (
    ADDING,
    Arithmetic,
    Part,
    fillings_by_total,
)
from kenken_tui.core.kenken.tutor.wording.statements import Say, Statement, Working

_MOST_SETS = 3


class _Sentences(NamedTuple):
    """The sentences that differ between a sum and a product."""

    missing: Say
    places: Say
    ways: Say
    part: Say
    cells: Say
    conclusion: Say


_SUM = _Sentences(Say.MISSING_SUM, Say.PLACES_SUM, Say.WAYS_SUM, Say.PART_SUM, Say.SUM, Say.SO_SUM)
_PRODUCT = _Sentences(
    Say.MISSING_PRODUCT,
    Say.PLACES_PRODUCT,
    Say.WAYS_PRODUCT,
    Say.PART_PRODUCT,
    Say.PRODUCT,
    Say.SO_PRODUCT,
)
_OF_ONE_CELL = {
    Say.SUM: Say.CELL_IS,
    Say.PRODUCT: Say.CELL_IS,
    Say.SO_SUM: Say.SO_CELL_IS,
    Say.SO_PRODUCT: Say.SO_CELL_IS,
    Say.AT_LEAST: Say.CELL_AT_LEAST,
    Say.AT_MOST: Say.CELL_AT_MOST,
    Say.ODD: Say.CELL_ODD,
    Say.EVEN: Say.CELL_EVEN,
    Say.SO_ODD: Say.SO_CELL_ODD,
    Say.SO_EVEN: Say.SO_CELL_EVEN,
}


def cells_decided(board: Board, part: Part) -> set[int]:
    """The cells whose digit follows from the part's total.

    They are the part's cell, if it has only one, and the one cell of a sum cage that is outside it.
    """
    inside = part.cells(board)
    outside = set(board.empty_cells(part.cage)).difference(inside)
    is_sum = board.layout.puzzle.cages[part.cage].operator is Operator.ADD
    return set(inside[: len(inside) == 1]) | (outside if is_sum and len(outside) == 1 else set())


class SumSteps:
    """The statements that lead to the `last` part, with the others as the reader's board has them.

    `total` is that of the region's empty cells.
    """

    def __init__(
        self,
        board: Board,
        arithmetic: Arithmetic,
        houses: Sequence[int],
        total: int,
        others: Sequence[Part],
        last: Part,
    ) -> None:
        self._board, self._arithmetic, self._houses = board, arithmetic, houses
        self._puzzle, self._total, self._last = board.layout.puzzle, total, last
        self._say = _SUM if arithmetic is ADDING else _PRODUCT
        parts = list(map(self._as_seen, others))
        self._settled = [part for part in parts if len(part.totals) == 1]
        self._unsettled = [part for part in parts if len(part.totals) > 1]
        self._left = arithmetic.rest(total, arithmetic.total(it.totals[0] for it in self._settled))
        """What the unsettled parts and the last must make. None if that is no whole number."""

    def listed_cages(self) -> list[int]:
        """The settled cages whose sets the statements list."""
        return [part.cage for part in self._settled if self._few_sets(part)]

    def opening(self) -> Iterator[Statement]:
        """The region's total, less all that is settled."""
        arithmetic, houses = self._arithmetic, self._houses
        is_empty = not any(
            self._board.digits[c] for it in houses for c in self._board.layout.houses[it]
        )
        yield (self._say.places if is_empty else self._say.missing)(
            places=houses, totals=[self._total]
        )
        taken = []
        if by_clue := [part for part in self._settled if self._is_by_clue(part)]:
            taken.append(arithmetic.total(part.totals[0] for part in by_clue))
            cages = [self._board.layout.cage_unit(part.cage) for part in by_clue]
            yield self._say.places(places=cages, totals=taken[:1])
        for part in self._settled:
            if part not in by_clue:
                taken += part.totals
                yield self._exact_total(part)
        if taken and self._left is not None:
            yield Say.LEFT_OVER(totals=[self._left], working=self._taken_from(self._total, taken))

    def exactly(self, claim: Claim) -> Iterator[Statement]:
        """Each total of the unsettled parts, and what those leave for the last."""
        arithmetic, left, rests = self._arithmetic, self._left, []
        yield from map(self._exact_total, self._unsettled)
        if left is not None:
            used = sorted(arithmetic.combined(part.totals for part in self._unsettled))
            after = {it: arithmetic.rest(left, it) for it in used}
            rests = sorted({rest for rest in after.values() if rest is not None})
            if misfits := [it for it in used if after[it] is None]:
                yield Say.INDIVISIBLE(number=left, totals=misfits)
        if rests:
            rests = self._in_range(rests, len(self._last.places))
            yield from self._remainder(rests, claim, self._say.conclusion, self._say.conclusion)
        else:
            yield Say.CANNOT_BE_MADE(cage=self._last.cage)

    def at_most(self, claim: Claim) -> Iterator[Statement]:
        """The least that the unsettled parts take, and so the most that the last can make."""
        yield from (self._total_of(it, Say.AT_LEAST, it.totals[:1]) for it in self._unsettled)
        yield from self._remainder([self._left_after(min)], claim, Say.SO_AT_MOST, Say.SO_AT_LEAST)

    def at_least(self, claim: Claim) -> Iterator[Statement]:
        """The most that the unsettled parts take, and so the least that the last must make."""
        yield from (self._total_of(it, Say.AT_MOST, it.totals[-1:]) for it in self._unsettled)
        yield from self._remainder([self._left_after(max)], claim, Say.SO_AT_LEAST, Say.SO_AT_MOST)

    def by_parity(self, claim: Claim) -> Iterator[Statement]:
        """Whether each unsettled part is odd or even, and so which the last is."""
        differences = [part for part in self._unsettled if self._is_difference(part)]
        for is_odd in (False, True):
            if cages := [part.cage for part in differences if part.totals[0] % 2 == is_odd]:
                yield (Say.ODD_DIFFERENCE if is_odd else Say.EVEN_DIFFERENCE)(
                    places=[self._board.layout.cage_unit(it) for it in cages]
                )
        for part in self._unsettled:
            if part not in differences:
                yield self._total_of(part, Say.ODD if part.totals[0] % 2 else Say.EVEN, part.totals)
        together = sum(part.totals[0] for part in self._unsettled)
        if self._unsettled[1:]:
            yield Say.ODD_TOGETHER() if together % 2 else Say.EVEN_TOGETHER()
        last, rest = self._last, self._left_after(min)
        yield self._total_of(last, Say.SO_ODD if rest % 2 else Say.SO_EVEN, [rest + together])
        if others := self._rest_of_cage(claim):
            target = self._puzzle.cages[last.cage].target
            left = target - sum(self._held_outside()) - rest
            yield Say.PLACES_SUM(places=[self._board.layout.cage_unit(last.cage)], totals=[target])
            yield self._total_of(others, Say.SO_ODD if left % 2 else Say.SO_EVEN, [target])

    def _left_after(self, extreme: Callable[[Sequence[int]], int]) -> int:
        """What a sum leaves for the last part, if each of the others makes its least or most."""
        return self._total - sum(extreme(it.totals) for it in self._settled + self._unsettled)

    def _remainder(
        self, rests: Sequence[int], claim: Claim, inside: Say, outside: Say
    ) -> Iterator[Statement]:
        """What the last part must make, and so the rest of its cage."""
        board, arithmetic, cage = self._board, self._arithmetic, self._last.cage
        clue, held = self._puzzle.cages[cage], self._held_outside()
        yield self._total_of(self._last, inside, rests)
        if not (others := self._rest_of_cage(claim)):
            return
        after = (arithmetic.rest(clue.target, arithmetic.total([*held, it])) for it in rests)
        if totals := sorted({total for total in after if total is not None}):
            working = None if rests[1:] else self._taken_from(clue.target, [*held, *rests])
            yield self._say.places(places=[board.layout.cage_unit(cage)], totals=[clue.target])
            totals = self._in_range(totals, len(others.places))
            yield self._total_of(others, outside, totals, working)

    def _rest_of_cage(self, claim: Claim) -> Part | None:
        """The other empty cells of the last part's cage, if the claim needs their total."""
        board, cage = self._board, self._last.cage
        others = [it for it in board.empty_cells(cage) if it not in self._last.cells(board)]
        is_wanted = not claim.removed or any(cell in others for cell, _ in claim.removed)
        if self._puzzle.cages[cage].operator is self._arithmetic.operator and others and is_wanted:
            return Part(cage, tuple(board.layout.place_of[it] for it in others), ())
        return None

    def _held_outside(self) -> Sequence[int]:
        """The values in the last part's cage that are not in the part."""
        cells, held = self._last.cells(self._board), self._board.held(self._last.cage)
        return self._puzzle.variant.values_of(digit for cell, digit in held if cell not in cells)

    def _in_range(self, totals: list[int], cells: int) -> list[int]:
        """The totals, less those that so many cells plainly cannot make, unless that is all."""
        values = self._puzzle.variant.values
        if cells == 1:
            return [total for total in totals if total in values] or totals
        return [total for total in totals if total > 0 or values[0] <= 0] or totals

    def _as_seen(self, part: Part) -> Part:
        """The part with only the totals that the reader's board still allows."""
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

    def _is_difference(self, part: Part) -> bool:
        clue = self._puzzle.cages[part.cage]
        return clue.operator is Operator.SUBTRACT and len(part.places) == len(clue.cells) == 2

    def _few_sets(self, part: Part) -> list[DigitSet]:
        """The sets that show where a whole cage's totals come from."""
        if not self._is_whole(part) or self._is_by_clue(part):
            return []
        sets = self._board.sets_of(part.cage, self._board.live[part.cage])
        return sets if len(sets) <= _MOST_SETS else []

    def _exact_total(self, part: Part) -> Statement:
        if sets := self._few_sets(part):
            return self._say.ways(cage=part.cage, ways=sets, totals=part.totals)
        arithmetic, clue, working = self._arithmetic, self._puzzle.cages[part.cage], None
        if clue.operator is arithmetic.operator and part.places[1:] and not part.totals[1:]:
            rest = arithmetic.rest(clue.target, part.totals[0])
            if rest is not None and arithmetic.rest(clue.target, rest) is not None:
                working = self._taken_from(clue.target, [rest])
        elif part.places[1:] and self._board.tables[part.cage]:
            sets = self._board.sets_of(part.cage, self._board.live[part.cage])
            if 0 < len(sets) <= _MOST_SETS:
                cells = part.cells(self._board)
                return self._say.part(cage=part.cage, ways=sets, cells=cells, totals=part.totals)
        return self._total_of(part, self._say.cells, part.totals, working)

    def _total_of(
        self, part: Part, say: Say, totals: Sequence[int], working: Working | None = None
    ) -> Statement:
        say = say if part.places[1:] else _OF_ONE_CELL.get(say, say)
        return say(cage=part.cage, cells=part.cells(self._board), totals=totals, working=working)

    def _taken_from(self, total: int, numbers: Sequence[int]) -> Working:
        inverse = Operator.SUBTRACT if self._arithmetic is ADDING else Operator.DIVIDE
        return Working(inverse, [total, *numbers])
