"""What each cage and cell may still hold before any guess is made. Both tiers start from this."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from kenken_tui.core.grid import Cell, Grid
from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.kenken.fillings import Filling, list_fillings
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.solver.slots import Claim, claim_of, narrow, slots_at, slots_of
from kenken_tui.core.stopping import Stop, check


class Prospects(NamedTuple):
    puzzle: Puzzle
    digits: Grid[int]
    listings: list[tuple[Sequence[Filling], list[int]]]
    """Each cage's fillings and the slots of each. Both are empty for a cage too big to list."""
    claims: list[Claim]

    @property
    def all_listed(self) -> bool:
        return all(fillings for fillings, _ in self.listings)

    def fillings_in(self, claim: Claim) -> list[Filling]:
        _, _, live, index = claim
        fillings, slots = self.listings[index]
        if len(live) == 1:
            return [fillings[slots.index(live[0])]]
        kept = set(live)
        return [filling for filling, taken in zip(fillings, slots, strict=True) if taken in kept]

    def candidates(self) -> dict[Cell, set[int]]:
        """The digits that each cell may hold."""
        size = self.puzzle.size
        taken = reduce(or_, (must for _, must, _, _ in self.claims))
        candidates: dict[Cell, set[int]] = {}
        for cage, claim in zip(self.puzzle.cages, self.claims, strict=True):
            if fillings := self.fillings_in(claim):
                candidates.update(
                    zip(cage.cells, map(set, zip(*fillings, strict=True)), strict=True)
                )
                continue
            for row, column in cage.cells:
                slots = slots_at((row, column), self.puzzle.variant)
                given = self.digits[row][column]
                candidates[row, column] = {
                    digit
                    for digit in range(1, size + 1)
                    if given in (0, digit) and not slots << digit & taken
                }
        return candidates


def first_prospects(
    puzzle: Puzzle, digits: Grid[int], most_fillings: int, stop: Stop
) -> Prospects | None:
    """List the cages and narrow them. None if that alone shows there is no solution."""
    size = puzzle.size
    any_digits = any(map(any, digits))
    listings: list[tuple[Sequence[Filling], list[int]]] = []
    claims: list[Claim] = []
    for index, cage in enumerate(puzzle.cages):
        check(stop)
        fillings = list_fillings(cage, puzzle.variant, most_fillings)
        if fillings is None:
            every_digit = range(1, size + 1)
            may = reduce(
                or_, (slots_at(it, puzzle.variant) << d for it in cage.cells for d in every_digit)
            )
            listings.append(((), []))
            claims.append((may, 0, [], index))
            continue
        if any_digits:
            fillings = _keeping(digits, cage, fillings)
        if not fillings:
            return None
        live = slots_of(fillings, cage.cells, puzzle.variant)
        listings.append((fillings, live))
        claims.append(claim_of(live, index))
    if not narrow(claims, puzzle.variant, [0] * len(claims), Budget(), stop):
        return None
    return Prospects(puzzle, digits, listings, claims)


def _keeping(digits: Grid[int], cage: Cage, fillings: Sequence[Filling]) -> Sequence[Filling]:
    for place, (row, column) in enumerate(cage.cells):
        if digit := digits[row][column]:
            fillings = [filling for filling in fillings if filling[place] == digit]
    return fillings
