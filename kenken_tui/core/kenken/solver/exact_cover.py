"""The solver's quick search, which treats a puzzle as an exact cover.

A *slot* is a digit in a house. A set of slots is an int with bit `house * size + digit` for each,
where the houses count from 0 as in `Variant.houses`. A filling stands for the slots that it takes,
so a solution is one filling from each cage that together take every slot just once.

A cage *may* take the union of its live fillings, and *must* take their intersection. Two rules
prune: no cage takes a slot that another must, and a cage takes each slot that no other may. They
cover naked and hidden singles, and digits that a cage confines to a house.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, product
from operator import and_, lshift, or_

from kenken_tui.core.grid import Cell, Grid, all_cells
from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.kenken.fillings import Filling, list_fillings
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.stopping import Stop, check

_Domain = tuple[int, int, list[int], int]
"""The slots that a cage may take, those that it must, its live fillings, and the cage's index.

A cage with too many fillings to list has no live ones, and is never pruned.
"""


class ExactCover:
    """The fillings of a puzzle's cages that keep any `digits`, pruned by the two rules."""

    def __init__(
        self, puzzle: Puzzle, digits: Grid[int] | None, most_fillings: int, stop: Stop
    ) -> None:
        self.puzzle = puzzle
        self._digits, self._stop = digits, stop
        self._cell_slots = _cell_slots(puzzle.variant)
        house_count = puzzle.size * (3 if puzzle.variant.box else 2)
        self._every_slot = (2 << house_count * puzzle.size) - 2
        self._listings: list[tuple[Sequence[Filling], list[int]]] = []
        """Each cage's fillings, and the slots of each."""
        self._domains: list[_Domain] = []
        self._failures = [1] * len(puzzle.cages)
        """How often each cage has been left with no filling, plus 1."""
        self.may_have_solution = self._list(most_fillings) and self._prune(self._domains, Budget())

    @property
    def has_every_cage_listed(self) -> bool:
        return all(fillings for fillings, _ in self._listings)

    def solutions(self, budget: Budget) -> Iterator[Grid[int]]:
        """Every solution, by depth-first search. Every cage must be listed."""
        failures = self._failures
        pending = [self._domains]
        while pending:
            domains = pending.pop()
            # Few fillings make a guess decisive, and past failures show where the puzzle is tight.
            ranks = [
                (len(live) / failures[index], index)
                for may, must, live, index in domains
                if may != must
            ]
            if not ranks:
                yield from self._grids(domains)
                continue
            pending += [it for it in _cases(domains, min(ranks)[1]) if self._prune(it, budget)]

    def live_fillings(self) -> dict[Cage, list[Filling]]:
        """What the rules leave of each cage's fillings. Empty for a cage that is not listed."""
        return dict(zip(self.puzzle.cages, map(self._fillings_in, self._domains), strict=True))

    def open_digits(self, cell: Cell) -> set[int]:
        """The digits that no listed cage keeps out of a cell of an unlisted one."""
        row, column = cell
        taken = reduce(or_, (must for _, must, _, _ in self._domains))
        given = self._digits[row][column] if self._digits else 0
        digits = [given] if given else range(1, self.puzzle.size + 1)
        return {digit for digit in digits if not self._cell_slots[row][column] << digit & taken}

    def _list(self, most_fillings: int) -> bool:
        """False if a cage has no filling."""
        variant, cell_slots = self.puzzle.variant, self._cell_slots
        for index, cage in enumerate(self.puzzle.cages):
            check(self._stop)
            by_cell = [cell_slots[row][column] for row, column in cage.cells]
            fillings = list_fillings(cage, variant, most_fillings)
            if fillings is None:
                every_digit = (2 << variant.size) - 2
                self._listings.append(((), []))
                self._domains.append((reduce(or_, by_cell) * every_digit, 0, [], index))
                continue
            if self._digits:
                fillings = _keeping(self._digits, cage, fillings)
            if not fillings:
                return False
            live = _slots_taken(fillings, by_cell)
            self._listings.append((fillings, live))
            self._domains.append((reduce(or_, live), reduce(and_, live), live, index))
        return True

    def _prune(self, domains: list[_Domain], budget: Budget) -> bool:
        """Apply both rules in place until neither prunes. False if no solution is left."""
        active = domains
        settled = 0
        while True:
            check(self._stop)
            once = taken = settled
            twice = 0
            undecided = []
            for domain in active:
                may, must, live, index = domain
                if taken & must:
                    self._failures[index] += 1
                    return False
                taken |= must
                if may == must:
                    settled |= must
                else:
                    twice |= once & may
                    once |= may
                    undecided.append(domain)
            if once | settled != self._every_slot:
                return False
            decided = taken | (once ^ twice)
            filtered = 0
            for place, (may, must, live, index) in enumerate(undecided):
                if (forced := (may ^ must) & decided) and live:
                    filtered += len(live)
                    needed = forced & ~taken
                    live = [slots for slots in live if slots & forced == needed]
                    if not live:
                        self._failures[index] += 1
                        return False
                    must = reduce(and_, live)
                    undecided[place] = domains[index] = (reduce(or_, live), must, live, index)
                    taken |= must
                    decided |= must
            budget.spend(len(active) + filtered)
            if not filtered:
                return True
            active = undecided

    def _fillings_in(self, domain: _Domain) -> list[Filling]:
        _, _, live, index = domain
        fillings, slots = self._listings[index]
        if len(live) == 1:
            return [fillings[slots.index(live[0])]]
        kept = set(live)
        return [filling for filling, taken in zip(fillings, slots, strict=True) if taken in kept]

    def _grids(self, domains: list[_Domain]) -> Iterator[Grid[int]]:
        """There may be several, as fillings can take the same slots: 1 2 over 2 1, or reversed."""
        size = self.puzzle.size
        rows = [[0] * size for _ in range(size)]
        cells = [cell for cage in self.puzzle.cages for cell in cage.cells]
        for fillings in product(*map(self._fillings_in, domains)):
            for (row, column), digit in zip(cells, chain(*fillings), strict=True):
                rows[row][column] = digit
            yield tuple(map(tuple, rows))


def _cell_slots(variant: Variant) -> list[list[int]]:
    """For each cell, an int that, shifted left by a digit, is the slots that it takes there."""
    size = variant.size
    columns = [1 << (size + column) * size for column in range(size)]
    slots = [[1 << row * size | column for column in columns] for row in range(size)]
    if variant.box:
        for row, column in all_cells(size, size):
            slots[row][column] |= 1 << variant.house_indices((row, column))[2] * size
    return slots


def _slots_taken(fillings: Sequence[Filling], by_cell: list[int]) -> list[int]:
    """The slots that each filling takes. The commonest cages are unrolled."""
    match by_cell:
        case [first, second]:
            return [first << a | second << b for a, b in fillings]
        case [first, second, third]:
            return [first << a | second << b | third << c for a, b, c in fillings]
        case [first, second, third, fourth]:
            return [first << a | second << b | third << c | fourth << d for a, b, c, d in fillings]
        case _:
            return [sum(map(lshift, by_cell, filling)) for filling in fillings]


def _keeping(digits: Grid[int], cage: Cage, fillings: Sequence[Filling]) -> Sequence[Filling]:
    for place, (row, column) in enumerate(cage.cells):
        if digit := digits[row][column]:
            fillings = [filling for filling in fillings if filling[place] == digit]
    return fillings


def _cases(domains: list[_Domain], index: int) -> Iterator[list[_Domain]]:
    """The two cases of a guess: this cage leaves one of its undecided slots, or takes it."""
    may, must, live, _ = domains[index]
    undecided = may ^ must
    slot = undecided & -undecided
    for share in (0, slot):
        kept = [slots for slots in live if slots & slot == share]
        case = domains.copy()
        case[index] = (reduce(or_, kept), reduce(and_, kept), kept, index)
        yield case
