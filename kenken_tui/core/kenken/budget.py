"""A cap on work, counted in steps so that the same question always gets the same answer."""

import math


class OverBudgetError(Exception):
    """The steps ran out before the question was settled."""


class Budget:
    __slots__ = ("_left",)

    def __init__(self, steps: float = math.inf) -> None:
        self._left = steps

    def spend(self, steps: int = 1) -> None:
        self._left -= steps
        if self._left < 0:
            raise OverBudgetError
