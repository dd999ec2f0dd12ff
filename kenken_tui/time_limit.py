"""A stop callback that runs by the clock, which the core does not have."""

import time

from kenken_tui.core.stopping import Stop, never


def after(seconds: float | None) -> Stop:
    if seconds is None:
        return never
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() >= deadline
