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
from kenken_tui.core.kenken.fillings import Filling
from kenken_tui.core.kenken.fillings.effort import Effort
from kenken_tui.core.stopping import Stop, check

Claim = tuple[int, int, list[int], int]
"""The slots that a cage may take, those that it must, its live fillings, and the cage's index.

A cage whose fillings are not listed has no live ones, and is never narrowed.
"""


def slots_at(cell: Cell, size: int) -> int:
    """Shifted left by a digit, this gives the two slots that the digit takes in the cell."""
    return 1 << cell[0] * size | 1 << (size + cell[1]) * size


def slots_of(fillings: Sequence[Filling], cells: Sequence[Cell], size: int) -> list[int]:
    """The slots that each filling takes. The commonest cages are unrolled."""
    match [slots_at(cell, size) for cell in cells]:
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


def narrow(claims: list[Claim], size: int, failures: list[int], effort: Effort, stop: Stop) -> bool:
    """Apply both rules in place until neither prunes. False if no solution is left.

    A cage that is left without a filling has that counted in `failures`.
    """
    every_slot = (2 << 2 * size * size) - 2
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
        effort.spend(len(active) + filtered)
        if not filtered:
            return True
        active = undecided
