"""The first tier's inner loop: rule out fillings that cannot be part of a solution.

A *slot* is a digit in a line. A set of slots is an int with bit `line * size + digit` for each,
where the rows are lines 0 to size - 1 and the columns follow. A filling stands for the slots that
it takes, so a solution is one filling from each cage that together take every slot just once.

A cage *may* take the union of its live fillings, and *must* take their intersection. Two rules
prune: no cage takes a slot that another must, and a cage takes each slot that no other may. They
cover naked and hidden singles, and digits that a cage confines to a line.
"""

from collections.abc import Sequence
from functools import reduce
from operator import and_, lshift, or_

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.kenken.fillings import Filling
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.stopping import Stop, check

Claim = tuple[int, int, list[int], int]
"""The slots that a cage may take, those that it must, its live fillings, and the cage's index.

A cage whose fillings are not listed has no live ones, and is never narrowed.
"""


def slots_at(cell: Cell, variant: Variant) -> int:
    """Shifted left by a digit, this gives the slots that the digit takes in the cell."""
    size, houses = variant.size, enumerate(variant.houses_of(cell))
    return sum(1 << (kind * size + house.number - 1) * size for kind, house in houses)


def slots_of(fillings: Sequence[Filling], cells: Sequence[Cell], variant: Variant) -> list[int]:
    """The slots that each filling takes. The commonest cages are unrolled."""
    match [slots_at(cell, variant) for cell in cells]:
        case [first, second]:
            return [first << a | second << b for a, b in fillings]
        case [first, second, third]:
            return [first << a | second << b | third << c for a, b, c in fillings]
        case [first, second, third, fourth]:
            return [first << a | second << b | third << c | fourth << d for a, b, c, d in fillings]
        case by_cell:
            return [sum(map(lshift, by_cell, filling)) for filling in fillings]


def claim_of(live: list[int], index: int) -> Claim:
    return reduce(or_, live), reduce(and_, live), live, index


def narrow(
    claims: list[Claim], variant: Variant, failures: list[int], budget: Budget, stop: Stop
) -> bool:
    """Apply both rules in place until neither prunes. False if no solution is left.

    A cage that is left without a filling has that counted in `failures`.
    """
    every_slot = (2 << len(variant.houses) * variant.size) - 2
    active = claims
    settled = 0
    while True:
        check(stop)
        once = taken = settled
        twice = 0
        undecided = []
        for claim in active:
            may, must, live, index = claim
            if taken & must:
                failures[index] += 1
                return False
            taken |= must
            if may == must:
                settled |= must
            else:
                twice |= once & may
                once |= may
                undecided.append(claim)
        if once | settled != every_slot:
            return False
        decided = taken | (once ^ twice)
        filtered = 0
        for place, (may, must, live, index) in enumerate(undecided):
            if (forced := (may ^ must) & decided) and live:
                filtered += len(live)
                needed = forced & ~taken
                live = [slots for slots in live if slots & forced == needed]
                if not live:
                    failures[index] += 1
                    return False
                must = reduce(and_, live)
                undecided[place] = claims[index] = (reduce(or_, live), must, live, index)
                taken |= must
                decided |= must
        budget.spend(len(active) + filtered)
        if not filtered:
            return True
        active = undecided
