"""A stop callback that runs by the clock, which the core does not have."""

import time

from kenken_tui.core.stopping import Stop, never


def after(seconds: float | None) -> Stop:
    """A callback that turns true so many seconds from now, or never if that is None."""
    if seconds is None:
        return never
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() >= deadline
