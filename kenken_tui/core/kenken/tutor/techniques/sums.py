"""A house holds each digit once, so its sum and its product are known before its digits are.

A *region* is one house, or several side by side. The cages cut it into *parts*. A part is *settled*
if it can have only one total. When enough is known of all parts but one, the last is the rest.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from math import prod
from typing import ClassVar

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.tutor.bits import bits_of
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import Claim, Deduction, Evidence, Focus, Technique
from kenken_tui.core.kenken.tutor.layout import Layout
from kenken_tui.core.kenken.tutor.reasons import (
    Reasons,
    forced_digits,
)
from kenken_tui.core.kenken.tutor.techniques.sum_steps import SumSteps, cells_decided
from kenken_tui.core.kenken.tutor.techniques.totals import (
    ADDING,
    MULTIPLYING,
    Arithmetic,
    Part,
    fillings_by_total,
    live_totals,
)
from kenken_tui.core.kenken.tutor.wording.statements import Say, Statement
from kenken_tui.core.kenken.variant import House, Variant
from kenken_tui.core.language import translatable
from kenken_tui.core.level import Level

_MOST_TOTALS = 3
"""In a line sum or product, how many totals of the other unsettled part a reader must try."""
_MOST_COMBINATIONS = 6
"""In a wide sum, how many ways to combine the other parts' totals a reader must try."""
_MOST_UNSETTLED = 7

Unsettled = dict[int, tuple[int, ...]]
"""Cages, each with the totals that its part can have, in ascending order."""


class Region:
    """Some houses side by side, and how a puzzle's cages cut them."""

    def __init__(self, layout: Layout, houses: tuple[House, ...], cells: Sequence[int]) -> None:
        self.houses, self.cells = [layout.variant.houses.index(it) for it in houses], cells
        self.places: dict[int, tuple[int, ...]] = {}
        """The cages that meet it, each with the places of its cells inside."""
        for cell in cells:
            cage = layout.cage_of[cell]
            self.places[cage] = (*self.places.get(cage, ()), layout.place_of[cell])
        self._sum = len(houses) * sum(layout.variant.values)
        self._unknown = {}
        """The parts whose sum is not simply their clue."""
        for cage, places in self.places.items():
            clue = layout.puzzle.cages[cage]
            if clue.operator is Operator.ADD and len(places) == len(clue.cells):
                self._sum -= clue.target
            else:
                self._unknown[cage] = places
        self.cages = bits_of(self._unknown)
        """Those whose change can change what the region's sum shows."""

    def unsettled_sums(self, board: Board, most: int) -> tuple[int, Unsettled]:
        """What the unsettled parts add up to, and those parts; or none, if they are too many.

        Most regions show nothing, so this is a quick first test. It counts filled cells in too.
        """
        left, unsettled, values = self._sum, Unsettled(), board.layout.variant.values
        for cage, places in self._unknown.items():
            table = board.tables[cage]
            totals = live_totals(table, places, values, ADDING, board.live[cage]) if table else ()
            if len(totals) == 1:
                left -= totals[0]
            elif not totals or len(unsettled) == most:
                return 0, {}
            else:
                unsettled[cage] = totals
        return left, unsettled

    def parts(self, board: Board, arithmetic: Arithmetic) -> list[Part]:
        """The empty cells, by cage. A part whose totals cannot be listed has none."""
        layout, parts = board.layout, []
        variant = layout.variant
        for cage, inside in sorted(self.places.items()):
            if not (
                places := tuple(it for it in inside if not board.digits[layout.cages[cage][it]])
            ):
                continue
            totals: tuple[int, ...] = ()
            if table := board.tables[cage]:
                totals = live_totals(table, places, variant.values, arithmetic, board.live[cage])
            elif arithmetic is ADDING and cage not in self._unknown:
                held = variant.values_of(digit for _, digit in board.held(cage))
                totals = (layout.puzzle.cages[cage].target - sum(held),)
            parts.append(Part(cage, places, totals))
        return parts

    def missing_values(self, board: Board) -> list[int]:
        """The values that its empty cells hold between them."""
        variant = board.layout.variant
        values = [*variant.values] * len(self.houses)
        for cell in self.cells:
            if board.digits[cell]:
                values.remove(variant.value(board.digits[cell]))
        return values


@lru_cache(maxsize=8)
def _regions(layout: Layout, most_houses: int | None) -> list[Region]:
    return [
        Region(layout, houses, cells)
        for cells, houses in _house_groups(layout.variant).items()
        if not most_houses or len(houses) <= most_houses
    ]


@cache
def _house_groups(variant: Variant) -> dict[tuple[int, ...], tuple[House, ...]]:
    """The houses of each region, by its cells. Those with fewest houses come first."""
    size, houses = variant.size, variant.houses
    groups = [
        houses[first + start : first + end]
        for first in (0, size)
        for start, end in combinations(range(size + 1), 2)
    ]
    if variant.box:
        groups += [tuple(houses[2 * size + it] for it in boxes) for boxes in _boxes(*variant.box)]
    by_cells: dict[tuple[int, ...], tuple[House, ...]] = {}
    for group in sorted(groups, key=len):
        cells = sorted(row * size + column for house in group for row, column in house.cells)
        if len(group) < size:
            by_cells.setdefault(tuple(cells), group)
    return by_cells


def _boxes(across: int, down: int) -> Iterator[Sequence[int]]:
    """Each rectangle of boxes, and each L of three, in a grid of so many boxes."""
    spans = (combinations_with_replacement(range(count), 2) for count in (down, across))
    for (top, bottom), (left, right) in product(*spans):
        rows, columns = range(top, bottom + 1), range(left, right + 1)
        boxes = [row * across + column for row in rows for column in columns]
        yield boxes
        if len(rows) == len(columns) == 2:
            yield from combinations(boxes, 3)


class LineSum(Technique):
    """One or two houses have at most two unsettled parts, so each fixes the other."""

    name, level = "line sum", Level.EXPERT
    nudge = translatable("What must the digits there add up to?")
    arithmetic: ClassVar[Arithmetic] = ADDING
    most_houses: ClassVar[int | None] = 2

    def __init__(self, board: Board, region: Region, cage: int) -> None:
        """The deduction about this cage's part."""
        parts = region.parts(board, self.arithmetic)
        self.region, self.total = region, self.arithmetic.total(region.missing_values(board))
        self.part = next(part for part in parts if part.cage == cage)
        self.others = [part for part in parts if part.cage != cage]
        groups = fillings_by_total(board, self.part, self.arithmetic)
        self._kept = sum(groups[total] for total in self.possible(groups))
        self.removals = board.unsupported(cage, board.live[cage] & self._kept)

    @classmethod
    def units(cls, layout: Layout, changed: int) -> Sequence[int]:
        cages, regions = changed >> len(layout.houses), _regions(layout, cls.most_houses)
        return [unit for unit, region in enumerate(regions) if region.cages & cages]

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        region = _regions(board.layout, cls.most_houses)[unit]
        left, unsettled = region.unsettled_sums(board, 2)
        for cage in _with_impossible_total(ADDING, left, unsettled, _MOST_TOTALS):
            yield cls(board, region, cage)

    def possible(self, totals: Iterable[int]) -> list[int]:
        """Those totals of the last part that give the region its own."""
        combine = self.arithmetic.combine
        rests = self.arithmetic.combined(part.totals for part in self.others)
        return [it for it in totals if any(combine(it, rest) == self.total for rest in rests)]

    def allows(self, part: Part, total: int) -> bool:
        """Whether the argument would still hold if one of the other parts had this total."""
        return total in part.totals

    def kept(self, board: Board) -> Mapping[int, int]:
        return {self.part.cage: self._kept}

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        board = evidence.board
        doomed = self._kept & board.fillings_with(self.part.cage, removed)
        facts = evidence.against_fillings(self.part.cage, doomed)
        for part in self.others:
            if board.tables[part.cage]:
                groups = fillings_by_total(board, part, self.arithmetic).items()
                doomed = sum(fillings for total, fillings in groups if not self.allows(part, total))
                facts += evidence.against_fillings(part.cage, doomed)
        return facts + [(it, board.digits[it]) for it in self.region.cells if board.digits[it]]

    def trimmed(self, board: Board, claim: Claim) -> Claim:
        cells = cells_decided(board, self.part)
        direct = [fact for fact in claim.removed if fact[0] in cells]
        return Claim(direct) if forced_digits(board, direct) else claim

    @property
    def clauses(self) -> int:
        return 3 + len(self.others) // 2 + sum(min(len(it.totals), 3) - 1 for it in self.others)

    def listed_cages(self, board: Board) -> Iterable[int]:
        return self._steps(board).listed_cages()

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        steps, reasons, cage = self._steps(board), Reasons(board, claim), self.part.cage
        yield from steps.opening()
        yield from (working := list(self._working(steps, claim)))
        told = {it["cells"][0]: it["totals"] for says, it in working if says is Say.SO_CELL_IS}
        removed = [it for it in claim.removed if it[0] not in told]
        if not claim.removed or not cells_decided(board, self.part).issuperset(dict(claim.removed)):
            yield from reasons.narrowed(cage, self._kept, self.part.cells(board), removed)
        else:
            yield from reasons.outcome(removed)
        yield from reasons.last_digits([it for it in claim.removed if len(told.get(it[0], ())) > 1])

    def focus(self, board: Board) -> Focus:
        return Focus(self.region.houses, self.region.cells)

    def _working(self, steps: SumSteps, claim: Claim) -> Iterable[Statement]:
        return steps.exactly(claim)

    def _steps(self, board: Board) -> SumSteps:
        houses = self.region.houses
        return SumSteps(board, self.arithmetic, houses, self.total, self.others, self.part)


class Parity(LineSum):
    """All parts but one are known to be odd or to be even, so the last is known too."""

    name = "parity"
    nudge = translatable("Which sums there are odd, and which are even?")

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        region = _regions(board.layout, cls.most_houses)[unit]
        _, unsettled = region.unsettled_sums(board, _MOST_UNSETTLED)
        for cage in _with_unknown_parity(unsettled):
            yield cls(board, region, cage)

    def possible(self, totals: Iterable[int]) -> list[int]:
        left = self.total - sum(part.totals[0] for part in self.others)
        return [total for total in totals if total % 2 == left % 2]

    def allows(self, part: Part, total: int) -> bool:
        return total % 2 == part.totals[0] % 2

    @property
    def clauses(self) -> int:
        return 4 + len(self.others)

    def _working(self, steps: SumSteps, claim: Claim) -> Iterable[Statement]:
        return steps.by_parity(claim)


class LineProduct(LineSum):
    """A line sum, with the product of one house."""

    name = "line product"
    nudge = translatable("What must the digits there multiply to?")
    arithmetic, most_houses = MULTIPLYING, 1

    @classmethod
    def units(cls, layout: Layout, changed: int) -> Sequence[int]:
        cages, regions = changed >> len(layout.houses), _regions(layout, cls.most_houses)
        return [unit for unit, region in enumerate(regions) if bits_of(region.places) & cages]

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        region = _regions(board.layout, cls.most_houses)[unit]
        parts = region.parts(board, MULTIPLYING)
        if not all(it.totals for it in parts) or sum(len(it.totals) > 1 for it in parts) > 2:
            return
        # While a 0 is missing the product is 0, which says nothing of the other digits.
        if total := prod(region.missing_values(board)):
            totals = {part.cage: part.totals for part in parts}
            for cage in _with_impossible_total(MULTIPLYING, total, totals, _MOST_TOTALS):
                yield cls(board, region, cage)


class WideSum(LineSum):
    """Sums and parity over any number of houses, and over more unsettled parts."""

    name, level = "wide sum", Level.FIENDISH
    most_houses: ClassVar[int | None] = None

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        region = _regions(board.layout, cls.most_houses)[unit]
        left, unsettled = region.unsettled_sums(board, _MOST_UNSETTLED)
        if not unsettled:
            return
        exact = _with_impossible_total(ADDING, left, unsettled, _MOST_COMBINATIONS)
        least = sum(totals[0] for totals in unsettled.values())
        most = sum(totals[-1] for totals in unsettled.values())
        for cage, totals in unsettled.items():
            if cage in exact:
                yield cls(board, region, cage)
                continue
            spread = totals[-1] - totals[0]
            if least + spread > left:
                yield SumAtMost(board, region, cage)
            if most - spread < left:
                yield SumAtLeast(board, region, cage)
        for cage in _with_unknown_parity(unsettled):
            yield WideParity(board, region, cage)


class SumAtMost(WideSum):
    """The other parts take at least so much, which leaves the last at most the rest."""

    def possible(self, totals: Iterable[int]) -> list[int]:
        room = self.total - sum(part.totals[0] for part in self.others)
        return [total for total in totals if total <= room]

    def allows(self, part: Part, total: int) -> bool:
        return total >= part.totals[0] if part.totals[1:] else total in part.totals

    def _working(self, steps: SumSteps, claim: Claim) -> Iterable[Statement]:
        return steps.at_most(claim)


class SumAtLeast(WideSum):
    """The other parts give at most so much, so the last must make at least the rest."""

    def possible(self, totals: Iterable[int]) -> list[int]:
        need = self.total - sum(part.totals[-1] for part in self.others)
        return [total for total in totals if total >= need]

    def allows(self, part: Part, total: int) -> bool:
        return total <= part.totals[-1] if part.totals[1:] else total in part.totals

    def _working(self, steps: SumSteps, claim: Claim) -> Iterable[Statement]:
        return steps.at_least(claim)


class WideParity(Parity):
    name, level = WideSum.name, WideSum.level


def _with_impossible_total(
    arithmetic: Arithmetic, whole: int, parts: Unsettled, most_tries: int
) -> list[int]:
    """The cages with a total that the other parts cannot make up, in at most so many tries."""
    cages, ways = [], prod(map(len, parts.values()))
    for cage, totals in parts.items():
        if totals[1:] and ways <= most_tries * len(totals):
            rests = arithmetic.combined(parts[other] for other in parts if other != cage)
            if any(arithmetic.rest(whole, total) not in rests for total in totals):
                cages.append(cage)
    return cages


def _with_unknown_parity(parts: Unsettled) -> list[int]:
    """The one cage whose part may be odd or even, if there is just one among several."""
    mixed = [cage for cage, totals in parts.items() if _has_odd_and_even(totals)]
    return mixed if len(mixed) == 1 < len(parts) else []


@lru_cache(maxsize=1 << 12)
def _has_odd_and_even(totals: tuple[int, ...]) -> bool:
    return len({total % 2 for total in totals}) > 1
