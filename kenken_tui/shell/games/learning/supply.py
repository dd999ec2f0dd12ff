"""Drills, each made in a thread while the player is on the one before."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from textual.content import Content

from kenken_tui.core.seeded_random import fresh_seed
from kenken_tui.core.stopping import Stop
from kenken_tui.shell.actions import Part
from kenken_tui.shell.frame.jobs import Job
from kenken_tui.shell.look.words import MUTED, styled
from kenken_tui.shell.page import Page

DrillT = TypeVar("DrillT")

_UNNOTICED_WAIT = 0.3


class DrillSupply(Part, Generic[DrillT]):
    def __init__(
        self, page: Page, make: Callable[[int, Stop], DrillT], use: Callable[[DrillT], None]
    ) -> None:
        """`make` is given a seed."""
        self._page, self._make, self._use = page, make, use
        self._job: Job[DrillT] | None = None
        self._ready: list[DrillT] = []
        self._is_wanted = False

    def prepare(self) -> None:
        if not (self._ready or (self._job and self._job.is_running)):
            work = partial(self._make, fresh_seed())
            self._job = Job(self._page, work, self._arrive, self._page.complain)

    async def ask(self) -> None:
        """Have the next drill used: at once, or else as soon as it is made."""
        self._is_wanted = True
        self.prepare()
        if self._ready:
            self._arrive(self._ready.pop())
        elif self._job and not await self._job.finishes_within(_UNNOTICED_WAIT):
            self._page.redraw()

    def status(self) -> Content | None:
        return styled("Making a drill…", MUTED) if self._is_wanted else None

    def _arrive(self, drill: DrillT) -> None:
        if self._is_wanted:
            self._is_wanted = False
            self._use(drill)
            self.prepare()
        else:
            self._ready.append(drill)
