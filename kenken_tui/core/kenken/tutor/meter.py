"""Limit reasoning by the work done, not by the time, so that it ends alike on every machine."""

from itertools import count

from kenken_tui.core.stopping import Stop


class SpentError(Exception):
    """The work allowed has all been done."""


def metered(stop: Stop, rounds: int) -> Stop:
    """Reasoning asks `stop` once a round, so counting the calls measures the work."""
    calls = count()

    def spend() -> bool:
        if next(calls) >= rounds:
            raise SpentError
        return stop()

    return spend
