"""Clauses for arithmetic over cells: clues with too many digit sets to list, and house totals.

A sum is a linear equation, and a product is one for the exponent of each prime.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, partial

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.fillings.arithmetic import Total, as_totals
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.solver.sat.board import SatBoard
from kenken_tui.core.kenken.solver.sat.formula import FALSE
from kenken_tui.core.kenken.solver.sat.sums import require_sum
from kenken_tui.core.kenken.variant import House, Variant

_Measure = Callable[[int], int]
"""What a value or a target counts for in one equation."""

_MOST_LEFTOVER_CELLS = 10


def add_arithmetic(board: SatBoard, cage: Cage, operator: Operator) -> None:
    """The cage makes its target with this operator."""
    formula, target, cells = board.formula, cage.target, cage.cells
    rule = operator.rule
    if len(cells) > (rule.most_cells or len(cells)):
        formula.add(FALSE)
        return
    if not rule.allows_negative:
        formula.forbid(board.holding(cells, lambda value: value < 0))
    zeros = board.holding(cells, lambda value: value == 0)
    if (totals := as_totals(operator, target, board.variant)) is not None:
        formula.any_of([partial(_add_total, board, cells, total) for total in totals])
    elif operator is Operator.MULTIPLY:
        formula.add(*zeros)
    elif operator is Operator.DIVIDE:
        formula.exactly_one(zeros)
    elif operator is Operator.OR and target >= 0:
        formula.forbid(board.holding(cells, lambda value: value & ~target))
        for bit in (1 << place for place in range(target.bit_length())):
            if target & bit:
                formula.add(*board.holding(cells, bit.__and__))
    else:
        firsts = range(len(cells) if rule.is_ordered else 1)
        orders = [(cells[first], *cells[:first], *cells[first + 1 :]) for first in firsts]
        formula.any_of([partial(_add_fold, board, it, rule.combine, target) for it in orders])


def _add_fold(
    board: SatBoard, cells: Sequence[Cell], combine: Callable[[int, int], int | None], target: int
) -> None:
    """The cells' values, combined in turn, give the target. Each result so far has a literal."""
    formula, value = board.formula, board.variant.value
    results: dict[int | None, int]
    results = {value(digit): literal for digit, literal in board.holds[cells[0]].items()}
    for cell in cells[1:]:
        earlier, results = results, defaultdict(formula.variable, {None: FALSE})
        for so_far, reached in earlier.items():
            if so_far is not None:
                formula.extend(
                    (-reached, -literal, results[combine(so_far, value(digit))])
                    for digit, literal in board.holds[cell].items()
                )
    formula.forbid([literal for result, literal in results.items() if result != target])


def _add_total(board: SatBoard, cells: Sequence[Cell], total: Total) -> None:
    formula, variant, amount = board.formula, board.variant, total.amount
    if total.digit:
        formula.add(*board.holding(cells, variant.value(total.digit).__eq__))
    if total.operator is Operator.MULTIPLY:
        primes = _primes_in(variant.values)
        sign = _sign(amount)
        if amount != sign * math.prod(prime ** _exponent(prime, amount) for prime in primes):
            formula.add(FALSE)
            return
        formula.forbid(board.holding(cells, lambda value: value == 0))
        if variant.values[0] < 0 or sign < 0:
            _add_fold(board, cells, lambda so_far, value: _sign(so_far * value), sign)
    kinds = variant.houses[: variant.size], variant.houses[variant.size : 2 * variant.size]
    signs, house_count = min((_by_houses(cells, it) for it in kinds), key=lambda it: len(it[0]))
    for measure in _measures(total.operator, variant):
        rest = measure(amount) - house_count * sum(map(measure, variant.values))
        _add_equation(board, signs, measure, rest)


def _by_houses(cells: Sequence[Cell], houses: Sequence[House]) -> tuple[dict[Cell, int], int]:
    """The cells as some added (1), some taken away (-1), and a number of these houses, whole."""
    signs = {}
    house_count = 0
    for house in houses:
        inside = set(house.cells).intersection(cells)
        if 2 * len(inside) > len(house.cells):
            house_count += 1
            signs.update({cell: -1 for cell in house.cells if cell not in inside})
        else:
            signs.update(dict.fromkeys(sorted(inside), 1))
    return signs, house_count


def add_house_totals(board: SatBoard) -> None:
    """Equations that follow from the rules, but that a SAT solver would take ages to learn.

    Every house has the same sum and the same product. Take some houses, subtract the cages whose
    clues give their share, and what is left is an equation. It is added where few cells remain.
    """
    variant = board.variant
    for operator in (Operator.ADD, Operator.MULTIPLY):
        # A product of 0 says nothing of the exponents.
        clued = [
            cage
            for cage in board.puzzle.cages
            if cage.operator is operator and (cage.target or operator is Operator.ADD)
        ]
        for houses in _regions(variant) if clued else ():
            region = {cell for house in houses for cell in house.cells}
            cages = [it for it in clued if 2 * len(region.intersection(it.cells)) > len(it.cells)]
            signs = _leftovers(region, cages)
            if not cages or sum(len(board.holds[it]) > 1 for it in signs) > _MOST_LEFTOVER_CELLS:
                continue
            for measure in _measures(operator, variant):
                whole = len(houses) * sum(map(measure, variant.values))
                known = sum(measure(cage.target) for cage in cages)
                _add_equation(board, signs, measure, whole - known)


def _regions(variant: Variant) -> Iterator[Sequence[House]]:
    """The grid, each run of rows or of columns that reaches its edge, and each box."""
    size, houses = variant.size, variant.houses
    yield houses[:size]
    for lines in (houses[:size], houses[size : 2 * size]):
        for cut in range(1, size):
            yield lines[:cut]
            yield lines[cut:]
    yield from ([box] for box in houses[2 * size :])


def _leftovers(region: set[Cell], cages: Collection[Cage]) -> dict[Cell, int]:
    """The cells to add to the cages (1) and to take from them (-1) to get the region."""
    covered = {cell for cage in cages for cell in cage.cells}
    return {cell: 1 if cell in region else -1 for cell in sorted(region ^ covered)}


def _add_equation(
    board: SatBoard, signs: Mapping[Cell, int], measure: _Measure, total: int
) -> None:
    """The measures of these cells' values, each with its sign, add up to the total."""
    terms = []
    for cell, sign in signs.items():
        cases = defaultdict(list)
        for digit, literal in board.holds[cell].items():
            cases[sign * measure(board.variant.value(digit))].append(literal)
        terms.append(cases)
    require_sum(board.formula, terms, total)


def _measures(operator: Operator, variant: Variant) -> list[_Measure]:
    if operator is Operator.ADD:
        return [int]
    return [partial(_exponent, prime) for prime in _primes_in(variant.values)]


@cache
def _primes_in(values: tuple[int, ...]) -> list[int]:
    factors = {n for value in values for n in range(2, abs(value) + 1) if not value % n}
    return sorted(n for n in factors if all(n % smaller for smaller in range(2, n)))


def _exponent(prime: int, number: int) -> int:
    exponent = 0
    while number and number % prime == 0:
        number //= prime
        exponent += 1
    return exponent


def _sign(number: int) -> int:
    return -1 if number < 0 else 1
