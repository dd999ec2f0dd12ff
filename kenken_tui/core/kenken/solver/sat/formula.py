"""Clauses, and a SAT solver that can be stopped. A literal is a variable's number, or minus it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations, count

from pysat.solvers import Minisat22

from kenken_tui.core.kenken.budget import Budget
from kenken_tui.core.stopping import Stop, check

TRUE = 1
FALSE = -TRUE

_PROPAGATIONS_PER_SLICE = 100_000
"""A few hundredths of a second."""


class Formula:
    """Clauses go straight to the solver, so that Python never holds them all."""

    def __init__(self, stop: Stop) -> None:
        self._stop = stop
        self._solver = Minisat22(bootstrap_with=[[TRUE]])
        self._unless: tuple[int, ...] = ()
        self.variable = count(TRUE + 1).__next__

    def close(self) -> None:
        self._solver.delete()

    def add(self, *clause: int) -> None:
        self.extend([clause])

    def extend(self, clauses: Iterable[Sequence[int]]) -> None:
        check(self._stop)
        if self._unless:
            clauses = ((*clause, *self._unless) for clause in clauses)
        add_clause = self._solver.add_clause
        for clause in clauses:
            add_clause(clause)

    @contextmanager
    def given(self, condition: int) -> Iterator[None]:
        """The clauses added within this block need hold only if the condition does."""
        outer = self._unless
        self._unless += () if condition == TRUE else (-condition,)
        yield
        self._unless = outer

    def any_of(self, ways: Sequence[Callable[[], None]]) -> None:
        """The clauses that at least one of these functions adds must hold."""
        conditions = [self.variable() if len(ways) > 1 else TRUE for _ in ways]
        self.add(*conditions)
        for add_way, condition in zip(ways, conditions, strict=True):
            with self.given(condition):
                add_way()

    def forbid(self, literals: Iterable[int]) -> None:
        self.extend((-literal,) for literal in literals)

    def exactly_one(self, literals: Sequence[int]) -> None:
        self.extend([literals, *combinations([-literal for literal in literals], 2)])

    def at_most_one(self, literals: Sequence[int]) -> int:
        """Allow at most one of the literals, and return a literal that says whether one holds."""
        if len(literals) == 1:
            return literals[0]
        some = self.variable()
        self.exactly_one([-some, *literals])
        return some

    def satisfy(self, budget: Budget, assumed: Sequence[int] = ()) -> set[int] | None:
        """The literals that hold in some model with those assumed, or None if there is no model.

        With `expect_interrupt`, python-sat releases the GIL and leaves SIGINT to Python. The work
        comes in short slices, between which `stop` is asked and Ctrl+C is raised as usual. MiniSat
        ends a slice on time; Glucose is no faster here, and runs on until its next restart.
        """
        satisfied = None
        while satisfied is None:
            check(self._stop)
            budget.spend(_PROPAGATIONS_PER_SLICE)
            self._solver.prop_budget(_PROPAGATIONS_PER_SLICE)
            satisfied = self._solver.solve_limited(assumed, expect_interrupt=True)
        return set(self._solver.get_model()) if satisfied else None

    def to_blame(self) -> set[int]:
        """After `satisfy` has found no model: the assumed literals that its proof used."""
        return set(self._solver.get_core() or ())
