"""Sums and products as linear equations. A product is one equation for each prime's exponent."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.solver.sat import binary, unary
from kenken_tui.core.kenken.solver.sat.board import SatBoard
from kenken_tui.core.kenken.solver.sat.formula import FALSE

Measure = Callable[[int], int]
"""What a digit or a target counts for in one equation."""

_WIDEST_UNARY = 150
"""Unary clauses grow with the square of a sum's range."""


def measures(operator: Operator, size: int) -> list[Measure]:
    """Digits make a target just if, by each of these, they add up to it."""
    if operator is Operator.ADD:
        return [int]
    primes = [n for n in range(2, size + 1) if all(n % factor for factor in range(2, n))]
    return [partial(_exponent, prime) for prime in primes]


def _exponent(prime: int, number: int) -> int:
    exponent = 0
    while number and number % prime == 0:
        number //= prime
        exponent += 1
    return exponent


def line_total(measure: Measure, size: int) -> int:
    return sum(map(measure, range(1, size + 1)))


def add_cage_total(board: SatBoard, cage: Cage, operator: Operator) -> None:
    """The target of a product must have no prime factor above the grid's size."""
    size = board.puzzle.size
    signs, lines = min((_shortened(cage, size, axis) for axis in (0, 1)), key=lambda s: len(s[0]))
    for measure in measures(operator, size):
        add_equation(
            board, signs, measure, measure(cage.target) - lines * line_total(measure, size)
        )


def _shortened(cage: Cage, size: int, axis: int) -> tuple[dict[Cell, int], int]:
    """The cage as cells added, cells taken away, and a number of whole rows or whole columns."""
    signs = {}
    lines = 0
    for line in range(size):
        cells = {(other, line) if axis else (line, other) for other in range(size)}
        inside = cells.intersection(cage.cells)
        if 2 * len(inside) > size:
            lines += 1
            signs.update(dict.fromkeys(sorted(cells - inside), -1))
        else:
            signs.update(dict.fromkeys(sorted(inside), 1))
    return signs, lines


def add_equation(board: SatBoard, signs: Mapping[Cell, int], measure: Measure, total: int) -> None:
    """The measures of these cells' digits, each with its sign, add up to the total."""
    formula = board.formula
    terms = []
    for cell, sign in signs.items():
        cases = defaultdict(list)
        for digit, literal in board.holds[cell].items():
            cases[sign * measure(digit)].append(literal)
        if len(cases) == 1:
            total -= min(cases)
        else:
            terms.append(cases)
    least, most = sum(map(min, terms)), sum(map(max, terms))
    if not least <= total <= most:
        formula.add(FALSE)
    elif most - least > _WIDEST_UNARY:
        binary.require_total(formula, terms, total)
    elif terms:
        numbers = [unary.between(formula, min(cases), max(cases)) for cases in terms]
        for number, cases in zip(numbers, terms, strict=True):
            unary.tie(formula, number, cases)
        unary.total(formula, numbers, total, total)
