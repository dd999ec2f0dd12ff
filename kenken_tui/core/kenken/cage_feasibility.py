"""Whether a cage can still make its target, found without listing its fillings.

Each set of digits that would make the target is tried in the empty cells until one fits. Sets of
cells are ints, as in `fillings.shape`.
"""

from collections import Counter
from collections.abc import Sequence

from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.fillings.arithmetic import digit_sets_making
from kenken_tui.core.kenken.fillings.shape import Shape, shape_of
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.variant import Variant

_STEPS = 3000
_STEPS_IF_MANY_CELLS = 400
_MANY_CELLS = 20
"""With more empty cells than this, only a clear impossibility is worth looking for."""

_Needs = tuple[tuple[int, int], ...]
"""For each digit still to be placed: how many times, and the cells open to it. Sorted."""


def can_make_target(cage: Cage, variant: Variant, digits: Sequence[int]) -> bool:
    """Whether the cage alone can be completed. `digits` follow its cells, with 0 for empty.

    The answer is true if the cage is too large to decide in a few milliseconds.
    """
    shape = shape_of(cage.cells, variant)
    empty = sum(1 << index for index, digit in enumerate(digits) if not digit)
    open_to = _open_cells(shape, variant.size, digits, empty)
    if open_to is None:
        return False
    held = [digit for digit in digits if digit]
    available = [
        min(shape.capacity[0] - held.count(digit), cells.bit_count())
        for digit, cells in enumerate(open_to)
    ]
    budget = Budget(_STEPS_IF_MANY_CELLS if empty.bit_count() > _MANY_CELLS else _STEPS)
    sets = digit_sets_making(
        cage.operator.meanings, cage.target, variant, empty.bit_count(), available, budget, held
    )
    dead_ends: set[_Needs] = set()
    try:
        for drawn in sets:
            budget.spend(1 + len(digits) // 8)
            if not shape.has_capacity(Counter((*drawn, *held)).values()):
                continue
            needs = sorted((count, open_to[digit]) for digit, count in Counter(drawn).items())
            if _fits(shape, tuple(needs), empty, dead_ends, budget):
                return True
    except OverBudgetError:
        return True
    return False


def _open_cells(shape: Shape, size: int, digits: Sequence[int], empty: int) -> list[int] | None:
    """For each digit from 0, the cells where it may yet go. None if those given break a rule."""
    barred = [0] * (size + 1)
    for index, digit in enumerate(digits):
        if digit:
            if not 0 < digit <= size or barred[digit] >> index & 1:
                return None
            barred[digit] |= shape.clashes[index]
    return [0, *(empty & ~cells for cells in barred[1:])]


def _fits(shape: Shape, needs: _Needs, empty: int, dead_ends: set[_Needs], budget: Budget) -> bool:
    """Whether the digits can be placed.

    `dead_ends` remembers the needs that failed. They name no digit, so one serves many digit sets.
    """
    if not empty:
        return True
    if needs in dead_ends:
        return False
    budget.spend(len(needs) * sum(map(len, shape.splits)) // 16 + 1)
    if all(_lines_have_room(groups, needs, empty) for groups in shape.splits):
        cell = _most_constrained_cell(needs)
        clash = shape.clashes[cell.bit_length() - 1]
        for index in reversed(range(len(needs))):
            count, cells = needs[index]
            if not cells & cell or needs[index : index + 1] == needs[index + 1 : index + 2]:
                continue
            rest = [(times, room & ~cell) for times, room in needs[:index] + needs[index + 1 :]]
            if count > 1:
                rest.append((count - 1, cells & ~clash))
            if _fits(shape, tuple(sorted(rest)), empty ^ cell, dead_ends, budget):
                return True
    dead_ends.add(needs)
    return False


def _lines_have_room(lines: Sequence[int], needs: _Needs, empty: int) -> bool:
    """A digit goes once in a line: each needs enough lines, and each line needs enough digits."""
    lacking = [(line & empty).bit_count() for line in lines]
    for count, cells in needs:
        for index, line in enumerate(lines):
            if line & cells:
                lacking[index] -= 1
                count -= 1
        if count > 0:
            return False
    return max(lacking) <= 0


def _most_constrained_cell(needs: _Needs) -> int:
    """The bit of a cell that few of the digits can go in."""
    once = twice = thrice = 0
    for _, cells in needs:
        thrice |= twice & cells
        twice |= once & cells
        once |= cells
    cells = once & ~twice or once & ~thrice or once
    return cells & -cells
