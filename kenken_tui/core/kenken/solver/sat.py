"""The second tier: each cage as a layered graph of running totals, for a SAT solver."""

from itertools import combinations, count

from pysat.solvers import Glucose4

from kenken_tui.core.grid import Grid, all_cells
from kenken_tui.core.kenken.cage import Operator, possible_operators
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.stopping import Stop, check


def solutions(puzzle: Puzzle, digits: Grid[int], wanted: int, stop: Stop) -> list[Grid[int]]:
    size = puzzle.size
    fresh = count(1)
    holds = {cell: [next(fresh) for _ in range(size)] for cell in all_cells(size, size)}
    found: list[Grid[int]] = []
    with Glucose4() as solver:
        groups = list(holds.values())
        for line, digit in all_cells(size, size):
            groups.append([holds[line, other][digit] for other in range(size)])
            groups.append([holds[other, line][digit] for other in range(size)])
            if digits[line][digit]:
                solver.add_clause([holds[line, digit][digits[line][digit] - 1]])
        for group in groups:
            solver.add_clause(group)
            solver.append_formula([-a, -b] for a, b in combinations(group, 2))
        for cage in puzzle.cages:
            starts = []
            for operator in possible_operators(cage):
                adding = operator in (Operator.ADD, Operator.SUBTRACT)
                plain = operator in (Operator.ADD, Operator.MULTIPLY)
                starts.append(next(fresh))
                layer = {(0 if adding else 1, 0): starts[-1]}
                for cell in cage.cells:
                    check(stop)
                    after: dict[tuple[int, int], int] = {}
                    for (total, largest), state in layer.items():
                        for digit, held in enumerate(holds[cell], 1):
                            new = total + digit if adding else total * digit
                            bound = cage.target if plain else size * size
                            if new > bound or (plain and not adding and cage.target % new):
                                solver.add_clause([-state, -held])
                                continue
                            key = (new, 0 if plain else max(largest, digit))
                            solver.add_clause([-state, -held, after.setdefault(key, next(fresh))])
                    layer = after
                for (total, largest), state in layer.items():
                    if plain:
                        good = total == cage.target
                    elif adding:
                        good = 2 * largest - total == cage.target
                    else:
                        good = largest * largest == total * cage.target
                    if not good:
                        solver.add_clause([-state])
            solver.add_clause(starts)
        while len(found) < wanted:
            check(stop)
            solver.prop_budget(300_000)
            satisfied = solver.solve_limited(expect_interrupt=True)
            if satisfied is False:
                break
            if satisfied:
                true = set(solver.get_model())
                at = {cell: true.intersection(group).pop() for cell, group in holds.items()}
                solver.add_clause([-held for held in at.values()])
                found.append(
                    tuple(
                        tuple((at[row, column] - 1) % size + 1 for column in range(size))
                        for row in range(size)
                    )
                )
    return found
