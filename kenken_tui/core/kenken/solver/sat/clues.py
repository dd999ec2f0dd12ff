"""Clauses for a cage's clue, in the strongest form that stays small.

A clue is a choice among the digit sets that make its target. That says nothing of order, so it is
far smaller than a table of fillings, which is added only where they are few. A clue with too many
digit sets gets clauses for its arithmetic instead.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import partial
from itertools import islice
from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.fillings import Filling
from kenken_tui.core.kenken.fillings.arithmetic import DigitSet, digit_sets_making
from kenken_tui.core.kenken.fillings.shape import shape_of
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.solver.sat.arithmetic import add_arithmetic
from kenken_tui.core.kenken.solver.sat.board import SatBoard
from kenken_tui.core.kenken.solver.sat.sums import require_count
from kenken_tui.core.kenken.variant import Variant

_MOST_IN_TABLE = 40
_MOST_DIGIT_SETS = 400
_STEPS_TO_LIST_SETS = 10_000


class CluePlan(NamedTuple):
    """The cage holds one of the digit sets, or makes its target with an operator in `unlisted`."""

    cage: Cage
    fillings: Sequence[Filling]
    digit_sets: Sequence[DigitSet]
    unlisted: Sequence[Operator] = ()


def plan_clue(
    cage: Cage, variant: Variant, fillings: Sequence[Filling], candidates: Mapping[Cell, Set[int]]
) -> CluePlan:
    """Choose the clue's form. `fillings` is empty if there are too many to list."""
    if fillings:
        return CluePlan(cage, fillings, sorted({tuple(sorted(filling)) for filling in fillings}))
    shape = shape_of(cage.cells, variant)
    places = Counter(digit for cell in cage.cells for digit in candidates[cell])
    stock = [min(places[digit], shape.capacity[0]) for digit in range(variant.size + 1)]
    digit_sets: set[DigitSet] = set()
    unlisted = []
    for operator in cage.operator.meanings:
        found = _few_digit_sets(cage, operator, variant, stock)
        if found is None:
            unlisted.append(operator)
        else:
            digit_sets.update(each for each in found if shape.has_capacity(Counter(each).values()))
    return CluePlan(cage, (), sorted(digit_sets), unlisted)


def _few_digit_sets(
    cage: Cage, operator: Operator, variant: Variant, stock: Sequence[int]
) -> list[DigitSet] | None:
    budget = Budget(_STEPS_TO_LIST_SETS)
    sets = digit_sets_making([operator], cage.target, variant, len(cage.cells), stock, budget)
    try:
        found = list(islice(sets, _MOST_DIGIT_SETS))
    except OverBudgetError:
        return None
    return found if len(found) < _MOST_DIGIT_SETS else None


def add_clue(board: SatBoard, plan: CluePlan) -> None:
    cage, formula = plan.cage, board.formula
    if len(plan.fillings) == 1:
        return  # The candidates say it all.
    if plan.fillings and (len(cage.cells) == 2 or len(plan.fillings) <= _MOST_IN_TABLE):
        _add_table(board, cage, plan.fillings)
    ways = [partial(add_arithmetic, board, cage, operator) for operator in plan.unlisted]
    if plan.digit_sets:
        ways.append(partial(_add_digit_sets, board, cage, plan.digit_sets))
    formula.any_of(ways)


def _add_table(board: SatBoard, cage: Cage, fillings: Iterable[Filling]) -> None:
    """Each candidate needs a filling that has it."""
    holds = [board.holds[cell] for cell in cage.cells]
    supports = defaultdict(list)
    clauses: list[Sequence[int]] = []
    for filling in fillings:
        literals = [options[digit] for options, digit in zip(holds, filling, strict=True)]
        if len(literals) == 2:
            supports[0, literals[0]].append(literals[1])
            supports[1, literals[1]].append(literals[0])
            continue
        chosen = board.formula.variable()
        for place, literal in enumerate(literals):
            clauses.append((-chosen, literal))
            supports[place, literal].append(chosen)
    clauses += ((-literal, *support) for (_, literal), support in supports.items())
    board.formula.extend(clauses)


def _add_digit_sets(board: SatBoard, cage: Cage, digit_sets: Sequence[DigitSet]) -> None:
    """One set is chosen, and each digit is used just as often as that set says."""
    formula = board.formula
    choices = [formula.variable() for _ in digit_sets]
    formula.add(*choices)
    for digit, literals in board.uses(cage).items():
        by_count = defaultdict(list)
        for choice, digits in zip(choices, digit_sets, strict=True):
            by_count[digits.count(digit)].append(choice)
        require_count(formula, literals, by_count)
