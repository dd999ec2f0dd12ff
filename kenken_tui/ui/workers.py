"""Searches and other slow work, in Textual's thread workers."""

import asyncio
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from textual.dom import DOMNode
from textual.timer import Timer
from textual.worker import get_current_worker

from kenken_tui.core.errors import GameError, StoppedError
from kenken_tui.core.stopping import Stop

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

T = TypeVar("T")

PREFETCH_DELAY_SECONDS = 1.0
"""So that making the next puzzle never holds up the first sight of this one."""

_SPINNER = "◐◓◑◒"
_KEY_SECONDS = 0.03
"""Long enough to handle a key and draw it."""


class WorkerThrottle:
    """Python runs one thread at a time, so workers pause while a key is being drawn."""

    def __init__(self) -> None:
        self._until = 0.0

    def pause(self) -> None:
        self._until = time.monotonic() + _KEY_SECONDS

    def resume(self) -> None:
        self._until = 0.0

    def wait(self) -> None:
        if (left := self._until - time.monotonic()) > 0:
            time.sleep(left)


THROTTLE = WorkerThrottle()


class Job(Generic[T]):
    """Runs `work` in a thread worker, and then calls `on_done` in its owner's message queue.

    Cancelling a thread worker does not stop the thread, so `work` is given a callback that says
    when to stop. A job that is cancelled, or whose owner is removed, delivers nothing.
    A `GameError` goes to `on_error`, and by default becomes a toast.
    """

    def __init__(
        self,
        owner: DOMNode,
        work: Callable[[Stop], T],
        on_done: Callable[[T], object],
        on_error: Callable[[GameError], object] | None = None,
    ) -> None:
        self._owner, self._app = owner, cast("GameApp", owner.app)
        self._work, self._on_done = work, on_done
        self._on_error = on_error or self._app.show_error
        self._started = time.monotonic()
        self._is_delivered = False
        self._input_resumed = asyncio.Event()
        THROTTLE.pause()
        self._worker = owner.run_worker(self._run, "job", description="job", thread=True)

    @property
    def is_running(self) -> bool:
        return not (self._is_delivered or self._worker.is_cancelled)

    def cancel(self) -> None:
        self._worker.cancel()
        self._input_resumed.set()

    def status(self, label: str) -> str:
        """Such as `◐ Solving… 3 s`."""
        seconds = time.monotonic() - self._started
        return f"{_SPINNER[int(seconds * 8) % len(_SPINNER)]} {label}… {int(seconds)} s"

    def hold_input(self, seconds: float, if_slow: Callable[[], object]) -> None:
        """Keep keys waiting this long at most, so that those typed ahead act on the result."""

        def give_up() -> None:
            if self.is_running:
                if_slow()
            self._input_resumed.set()

        THROTTLE.resume()
        self._app.input_queue.pause_until(self._input_resumed)
        self._app.set_timer(seconds, give_up)

    def _run(self) -> None:
        worker = get_current_worker()  # The thread can start before `self._worker` is set.

        def stop() -> bool:
            THROTTLE.wait()
            return worker.is_cancelled

        THROTTLE.wait()
        try:
            result = self._work(stop)
        except StoppedError:
            self._owner.call_later(self._deliver, lambda _: None, None)
        except GameError as error:
            self._owner.call_later(self._deliver, self._on_error, error)
        else:
            self._owner.call_later(self._deliver, self._on_done, result)

    def _deliver(self, callback: Callable[[object], object], result: object) -> None:
        if self.is_running:
            self._is_delivered = True
            callback(result)
        self._input_resumed.set()


class Prefetcher(Generic[T]):
    """Makes the next puzzle while the player thinks about this one."""

    def __init__(self, owner: DOMNode) -> None:
        self._owner = owner
        self._key: object = None
        self._made: list[T] = []
        self._timer: Timer | None = None
        self._job: Job[T] | None = None

    def prepare(self, key: object, work: Callable[[Stop], T]) -> None:
        """Begin the work soon. `key` says what it makes, such as a recipe."""
        if key == self._key:
            return

        def begin() -> None:
            # A timer that has gone off calls this a little later, even if it is stopped meanwhile.
            if self._timer is timer:
                self._job = Job(self._owner, work, self._made.append, on_error=lambda _: None)

        self._forget()
        self._key = key
        self._timer = timer = self._owner.set_timer(PREFETCH_DELAY_SECONDS, begin)

    def prefetched_or(self, key: object, work: Callable[[Stop], T]) -> Callable[[Stop], T]:
        """Work that hands over what was made for this key or, if nothing was, the given work."""
        made = self._made if key == self._key else []
        self._forget()
        return (lambda _: made[0]) if made else work

    def _forget(self) -> None:
        if self._timer:
            self._timer.stop()
        if self._job:
            self._job.cancel()
        self._key, self._made, self._timer, self._job = None, [], None, None
