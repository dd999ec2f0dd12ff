"""Timing a game: its clock runs only while the program is awake and the board is in view."""

import asyncio
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from textual.content import Content

from kenken_tui.core.text import clock_time
from kenken_tui.ui.text import STRONG, styled

if TYPE_CHECKING:
    from kenken_tui.ui.board import Board
    from kenken_tui.ui.page import Page

_BEAT_SECONDS = 0.25
_LONGEST_SILENCE = 1.0
_SECONDS_BETWEEN_SAVES = 5


class WakingClock:
    """Stands still while the process is suspended or the computer sleeps.

    Neither need give any warning, so a long silence between two beats is taken for one.
    """

    def __init__(self) -> None:
        self._asleep = 0.0
        self._last_awake: float | None = None

    def now(self) -> float:
        now = time.perf_counter()  # On Windows, `monotonic` is too coarse for hundredths.
        if self._last_awake is not None:
            if now - self._last_awake > _LONGEST_SILENCE:
                self._asleep += now - self._last_awake
            self._last_awake = now
        return now - self._asleep

    def beat(self) -> None:
        """Note that the program is awake, and do so again shortly. Before this, all time counts."""
        self._last_awake = self.now() + self._asleep
        asyncio.get_running_loop().call_later(_BEAT_SECONDS, self.beat)


CLOCK = WakingClock()


class Timed(Protocol):
    """A game or a round of a race."""

    @property
    def seconds(self) -> float: ...
    @property
    def is_over(self) -> bool: ...
    def set_visible(self, is_visible: bool) -> None: ...
    def save_details(self) -> None: ...


class GameClock:
    """Starts and stops a game's clock as its board comes into view and leaves it."""

    def __init__(self, page: "Page", board: "Board", game: Timed) -> None:
        self._page, self._board, self._game = page, board, game
        self._is_closed = False
        self._second = 0

    @property
    def is_board_visible(self) -> bool:
        page = self._page
        return page.is_active and not (self._board.is_paused or page.app.is_too_small)

    def start(self) -> None:
        """Call it when the page is mounted."""
        self._page.set_interval(_BEAT_SECONDS, self._tick)
        self._page.watch(self._board, "is_paused", self.update)

    def update(self) -> None:
        """Call it when the page is resumed, suspended or resized."""
        if not self._is_closed:
            self._game.set_visible(self.is_board_visible)

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._game.set_visible(False)

    def badges(self, final_time: Callable[[float], str] = clock_time) -> list[Content]:
        """The time for the header, unless the player has hidden it."""
        as_text = final_time if self._game.is_over else clock_time
        is_shown = self._page.app.settings.show_clock or self._game.is_over
        return [styled(as_text(self._game.seconds), STRONG)] if is_shown else []

    def _tick(self) -> None:
        if (second := int(self._game.seconds)) != self._second:
            self._second = second
            self._page.header.update(*self._page.heading())
            if second % _SECONDS_BETWEEN_SAVES == 0:
                self._game.save_details()
