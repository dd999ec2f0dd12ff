"""The first tier: depth-first search over the cages' listed fillings."""

from collections.abc import Iterator
from itertools import product

from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.kenken.solver.prospects import Prospects
from kenken_tui.core.kenken.solver.slots import Claim, claim_of, narrow
from kenken_tui.core.stopping import Stop


def solutions(prospects: Prospects, budget: Budget, stop: Stop) -> Iterator[Grid[int]]:
    """Every solution. All the cages must be listed."""
    failures = [1] * len(prospects.claims)
    pending = [prospects.claims.copy()]
    while pending:
        claims = pending.pop()
        if not narrow(claims, prospects.puzzle.variant, failures, budget, stop):
            continue
        # Few fillings make a guess decisive, and past failures show where the puzzle is tight.
        ranks = [
            (len(live) / failures[index], index) for may, must, live, index in claims if may != must
        ]
        if ranks:
            pending += _split(claims, min(ranks)[1])
        else:
            yield from _grids(prospects, claims)


def _split(claims: list[Claim], index: int) -> Iterator[list[Claim]]:
    """The two cases: this cage leaves one of its undecided slots, or takes it."""
    may, must, live, _ = claims[index]
    undecided = may ^ must
    slot = undecided & -undecided
    for share in (0, slot):
        case = claims.copy()
        case[index] = claim_of([slots for slots in live if slots & slot == share], index)
        yield case


def _grids(prospects: Prospects, claims: list[Claim]) -> Iterator[Grid[int]]:
    """There may be several, as fillings can take the same slots: 1 2 over 2 1, or the reverse."""
    puzzle = prospects.puzzle
    rows = [[0] * puzzle.size for _ in range(puzzle.size)]
    for fillings in product(*map(prospects.fillings_in, claims)):
        for cage, filling in zip(puzzle.cages, fillings, strict=True):
            for (row, column), digit in zip(cage.cells, filling, strict=True):
                rows[row][column] = digit
        yield tuple(map(tuple, rows))
