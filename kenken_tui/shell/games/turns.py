"""Every change to a session's position: moves, undo and redo, restarting and giving up."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Generic

from kenken_tui.core.game import MoveT, PositionT, PuzzleT
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.session import Session
from kenken_tui.shell.page import Page

_NEEDS_PLAY = {"hint", "give_up", "pause"}


class Turns(Part, Generic[PuzzleT, PositionT, MoveT]):
    def __init__(
        self,
        page: Page,
        session: Session[PuzzleT, PositionT, MoveT],
        *,
        changed: Callable[[PositionT], None],
        won: Callable[[], None],
        again: Callable[[], Awaitable[None]],
    ) -> None:
        """`changed` is given the position before. `again` plays a finished puzzle afresh."""
        self._page, self._session, self._game = page, session, session.game
        self._changed, self._won, self._again = changed, won, again

    def play(self, move: MoveT) -> None:
        """Raises `IllegalMoveError` if the rules refuse the move."""
        self._change(partial(self._session.play, move))

    def go_to(self, played: int) -> None:
        self._change(partial(self._session.go_to, played))

    def allows(self, action: str) -> bool:
        if action == "solve":
            return not self._game.is_won
        return action not in _NEEDS_PLAY or not self._session.is_over

    def action_undo(self) -> None:
        if self._session.has_given_up and not self._game.is_won:
            self._change(self._session.carry_on)
        elif self._game.can_undo:
            self.go_to(self._game.played - 1)
        else:
            self._page.toast("Nothing to undo.")

    def action_redo(self) -> None:
        if self._game.can_redo:
            self.go_to(self._game.played + 1)
        else:
            self._page.toast("Nothing to redo.")

    async def action_restart(self) -> None:
        if self._session.record.outcome:
            await self._again()
        elif self._game.can_undo:
            self.go_to(0)
            self._page.toast("Back at the start. r redoes your moves, one by one.")
        else:
            self._page.toast("You are at the start.")

    def action_give_up(self) -> None:
        if self._session.record.outcome:
            self._page.toast("You have already won this one. n starts a new puzzle.")
        else:
            self._change(self._session.give_up)

    def _change(self, change: Callable[[], None]) -> None:
        before, was_won = self._game.position, self._game.is_won
        change()
        self._page.toasts.drop()
        self._changed(before)
        if self._game.is_won and not was_won and not self._session.has_given_up:
            self._won()
        self._page.redraw()
