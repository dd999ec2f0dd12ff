"""The solver's peer: a fair model of the KenKen family for OR-Tools CP-SAT, on one worker.

Houses, and cages without repeats, are all-different. Sums are linear, products are linear in each
prime's exponent, and two-cell cages are tables, as are the clues that fit none of these. A killer
also gets the sum of each house, which makes CP-SAT faster on hard ones. Like our solver, it looks
for a second solution. It does so within the same search, which is faster than forbidding the first
and solving again.
"""

from itertools import permutations, product
from math import prod

from ortools.sat.python import cp_model

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.operators import USUAL_OPERATORS, Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle, makes_target
from kenken_tui.core.kenken.solver import Status
from kenken_tui.core.kenken.variant import Variant

PRIMES = (2, 3, 5, 7, 11, 13, 17, 19)


class _FirstTwo(cp_model.CpSolverSolutionCallback):
    def __init__(self, rows: list[list[cp_model.IntVar]]) -> None:
        super().__init__()
        self.rows = rows
        self.grids: set[Grid[int]] = set()

    def on_solution_callback(self) -> None:
        self.grids.add(tuple(tuple(map(self.value, row)) for row in self.rows))
        if len(self.grids) == 2:
            self.stop_search()


def solve_with_peer(puzzle: Puzzle, seconds: float) -> Status | None:
    """The puzzle's status, or None if the search outlasts `seconds`."""
    model = cp_model.CpModel()
    variant, span = puzzle.variant, range(puzzle.size)
    domain = cp_model.Domain.from_values(variant.values)
    rows = [[model.new_int_var_from_domain(domain, "") for _ in span] for _ in span]
    for house in variant.houses:
        cells = [rows[row][column] for row, column in house.cells]
        model.add_all_different(cells)
        if variant.is_killer:
            model.add(sum(cells) == sum(variant.values))
    for cage in puzzle.cages:
        _add_cage(model, cage, variant, [rows[row][column] for row, column in cage.cells])
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.enumerate_all_solutions = True
    found = _FirstTwo(rows)
    outcome = solver.solve(model, found)
    if len(found.grids) >= 2:
        return Status.MULTIPLE
    return {cp_model.OPTIMAL: Status.UNIQUE, cp_model.INFEASIBLE: Status.NONE}.get(outcome)


def _add_cage(
    model: cp_model.CpModel, cage: Cage, variant: Variant, cells: list[cp_model.IntVar]
) -> None:
    size, digits = variant.size, range(1, variant.size + 1)
    if not variant.repeats and len(cells) > 2:
        model.add_all_different(cells)
    has_equations = cage.operator is Operator.ADD or (
        variant.has_usual_values and set(cage.operator.meanings) <= set(USUAL_OPERATORS)
    )
    if len(cells) == 2 or not has_equations:
        rows = permutations(digits, 2) if len(cells) == 2 else product(digits, repeat=len(cells))
        model.add_allowed_assignments(
            cells, [variant.values_of(row) for row in rows if makes_target(cage, variant, row)]
        )
    elif cage.operator is Operator.HIDDEN:
        chosen = {operator: model.new_bool_var("") for operator in cage.operator.meanings}
        model.add_bool_or(chosen.values())
        for operator, choice in chosen.items():
            for equation in _equations(model, operator, cage.target, size, cells):
                model.add(equation).only_enforce_if(choice)
    else:
        for equation in _equations(model, cage.operator, cage.target, size, cells):
            model.add(equation)


def _equations(
    model: cp_model.CpModel,
    operator: Operator,
    target: int,
    size: int,
    cells: list[cp_model.IntVar],
) -> list[cp_model.BoundedLinearExpression | bool]:
    if operator is Operator.ADD:
        return [sum(cells) == target]
    if operator is Operator.SUBTRACT:
        return [2 * _largest(model, size, cells) - sum(cells) == target]
    primes = [prime for prime in PRIMES if prime <= size]
    if not target or target != prod(prime ** _exponent(prime, target) for prime in primes):
        return [False]
    largest = _largest(model, size, cells) if operator is Operator.DIVIDE else None
    equations = []
    for prime in primes:
        total = sum(_exponent_of(model, prime, size, cell) for cell in cells)
        if largest is not None:
            total = 2 * _exponent_of(model, prime, size, largest) - total
        equations.append(total == _exponent(prime, target))
    return equations


def _largest(model: cp_model.CpModel, size: int, cells: list[cp_model.IntVar]) -> cp_model.IntVar:
    largest = model.new_int_var(1, size, "")
    model.add_max_equality(largest, cells)
    return largest


def _exponent_of(
    model: cp_model.CpModel, prime: int, size: int, cell: cp_model.IntVar
) -> cp_model.IntVar:
    exponents = [0, *(_exponent(prime, digit) for digit in range(1, size + 1))]
    exponent = model.new_int_var(0, max(exponents), "")
    model.add_element(cell, exponents, exponent)
    return exponent


def _exponent(prime: int, number: int) -> int:
    return 0 if number % prime else 1 + _exponent(prime, number // prime)
