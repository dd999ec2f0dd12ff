"""A stop callback that runs by the clock, which the core does not have."""

import time

from kenken_tui.core.stopping import Stop, never


def after(seconds: float | None) -> Stop:
    """A callback that turns true so many seconds from now, or never if that is None."""
    if seconds is None:
        return never
    # On Windows, `monotonic` moves in steps of 16 ms.
    deadline = time.perf_counter() + seconds
    return lambda: time.perf_counter() >= deadline
