"""The first tier: pick a filling for each cage so that each line gets each digit once.

A *slot* is a digit in a line, and a set of slots is an int: bit `line * size + digit - 1`, with the
rows before the columns. A filling is the set of slots that it takes, so a solution is an exact
cover. A cage *may* take the union of its live fillings and *must* take their intersection. Two
rules prune: no cage takes a slot that another must, and a cage takes each slot that no other may.
"""

from functools import reduce
from operator import and_, or_

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.fillings import list_fillings
from kenken_tui.core.kenken.fillings.effort import Effort, TooHardError
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.stopping import Stop, check

_MOST_FILLINGS = 5000
_STEPS = 1_000_000

_Open = tuple[int, int, list[int], int]


def solutions(puzzle: Puzzle, digits: Grid[int], wanted: int, stop: Stop) -> list[Grid[int]]:
    size = puzzle.size
    listed = []
    cages = []
    for index, cage in enumerate(puzzle.cages):
        check(stop)
        fillings = list_fillings(cage, size, _MOST_FILLINGS)
        if fillings is None:
            raise TooHardError
        for place, (row, column) in enumerate(cage.cells):
            if digit := digits[row][column]:
                fillings = [filling for filling in fillings if filling[place] == digit]
        if not fillings:
            return []
        live = [0] * len(fillings)
        for (row, column), column_digits in zip(
            cage.cells, zip(*fillings, strict=True), strict=True
        ):
            ones = 1 << row * size | 1 << (size + column) * size
            live = [slots | ones << digit for slots, digit in zip(live, column_digits, strict=True)]
        listed.append((fillings, live))
        cages.append((reduce(or_, live), reduce(and_, live), live, index))
    every = ((1 << 2 * size * size) - 1) << 1
    weights = [1] * len(cages)
    effort = Effort(_STEPS)
    found: list[Grid[int]] = []
    stack = [cages]
    while stack and len(found) < wanted:
        check(stop)
        narrowed = _narrow(stack.pop(), every, weights, effort)
        if narrowed is None:
            continue
        open_cages = [cage for cage in narrowed if len(cage[2]) > 1]
        if not open_cages:
            grid = [[0] * size for _ in range(size)]
            for _, slots, _, index in narrowed:
                fillings, live = listed[index]
                for (row, column), digit in zip(
                    puzzle.cages[index].cells, fillings[live.index(slots)], strict=True
                ):
                    grid[row][column] = digit
            found.append(tuple(map(tuple, grid)))
            continue
        may, must, live, index = min(
            open_cages, key=lambda cage: (cage[0] == cage[1], len(cage[2]) / weights[cage[3]])
        )
        if may == must:
            raise TooHardError
        slot = (may ^ must) & -(may ^ must)
        for part in ([f for f in live if not f & slot], [f for f in live if f & slot]):
            child = narrowed.copy()
            child[index] = (reduce(or_, part), reduce(and_, part), part, index)
            stack.append(child)
    return found


def _narrow(
    cages: list[_Open], every: int, weights: list[int], effort: Effort
) -> list[_Open] | None:
    changed = True
    while changed:
        changed = False
        effort.spend(len(cages))
        once = twice = taken = 0
        for may, must, _, index in cages:
            if taken & must:
                weights[index] += 1
                return None
            twice |= once & may
            once |= may
            taken |= must
        if once != every:
            return None
        settled = taken | once ^ twice
        for may, must, live, index in cages:
            if forced := (may ^ must) & settled:
                needed = forced & ~taken
                effort.spend(len(live))
                live = [slots for slots in live if slots & forced == needed]
                if not live:
                    weights[index] += 1
                    return None
                must = reduce(and_, live)
                cages[index] = (reduce(or_, live), must, live, index)
                taken |= must
                settled |= must
                changed = True
    return cages
