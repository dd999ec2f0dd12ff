"""A cap on work, counted in steps so that the same question always gets the same answer."""

import math

from kenken_tui.core.stopping import Stop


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

    def spent_by(self, stop: Stop) -> Stop:
        """A `stop` that spends a step whenever it is asked, as reasoning does once a round."""

        def spend() -> bool:
            self.spend()
            return stop()

        return spend
