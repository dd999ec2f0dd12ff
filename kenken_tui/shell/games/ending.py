"""How a game ended, what that earned, and the offer of another."""

import time
from collections.abc import Awaitable, Callable, Iterable
from datetime import date
from math import inf
from typing import Any

from kenken_tui.core.game import Help
from kenken_tui.core.record import Outcome
from kenken_tui.core.text import counted
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.session import Session
from kenken_tui.shell.look.words import KEY, MUTED, STRONG, key_and_label, styled
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.storage.game_store import GameStore

GRACE_SECONDS = 0.5
"""An Enter that comes this soon after a win was pressed before the result was seen."""


class Ending(Part):
    def __init__(
        self,
        session: Session[Any, Any, Any],
        shelf: GameStore,
        another: Callable[[], Awaitable[None]],
        show_time: Callable[[float], str],
    ) -> None:
        self._show_time = show_time
        self._session, self._shelf, self._another = session, shelf, another
        self._won_at = -inf
        self._honours: list[Block] | None = None
        self._was_solved = False

    @property
    def is_by_solve(self) -> bool:
        return self._was_solved or Help.SOLVE in self._session.game.help_used

    def note_solve(self) -> None:
        """A win that is already on record stays, but the screen gives no praise for this one."""
        self._session.use(Help.SOLVE)
        self._was_solved = True

    def note_win(self) -> None:
        self._won_at = time.monotonic()
        if self._honours is None and self._session.record.outcome is Outcome.WON:
            self._honours = self._earned()

    def allows(self, action: str) -> bool:
        return action not in ("another", "review") or self._session.is_over

    async def action_another(self) -> None:
        if time.monotonic() >= self._won_at + GRACE_SECONDS:
            await self._another()

    def words(
        self, praise: str, details: Iterable[Block], offers: Iterable[tuple[str, str, str]]
    ) -> list[Block]:
        """An offer is the key, words and action of something else to do now."""
        offers = [("Enter", "Another puzzle", "another"), *offers]
        session = self._session
        taken = f"Time {self._show_time(session.seconds)}"
        words: list[Block]
        if session.has_given_up:
            words = [styled("You gave up", STRONG)]
            if not session.game.is_won:
                offers += [("S", "See it solved", "solve"), ("u", "Carry on", "undo")]
        elif self.is_by_solve:
            words = [styled("Solved for you", STRONG), taken, *details]
        else:
            taken += ", with help" * bool(session.game.help_used)
            words = [
                styled(f"★ {praise}", "bold $success"),
                taken,
                *details,
                *(self._honours or ()),
            ]
        return [*words, "", *(key_and_label(f"{key:5}", *rest) for key, *rest in offers)]

    def _earned(self) -> list[Block]:
        record = self._session.record
        honours: list[Block] = []
        times = self._shelf.best_times(record)
        if not self._session.game.help_used and len(times) > 1:
            is_best = record.seconds <= times[0]
            best = f"Your best: {self._show_time(times[0])}"
            honours.append(styled("★ A new best time!", KEY) if is_best else best)
        elif record.dealt and record.repeated and not self._session.game.help_used:
            honours.append(styled("Played before, so no record", MUTED))
        if record.late:
            honours.append(styled("Late, so not for the streak", MUTED))
        elif record.daily:
            days = self._shelf.streak(record.player, record.kind, date.today())
            honours.append(f"Streak: {counted(days, 'day')}")
        return honours
