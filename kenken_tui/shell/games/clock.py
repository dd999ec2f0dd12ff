"""When a session's clock runs: while its board is in view. Pausing hides the board."""

from typing import Protocol

from textual.content import Content

from kenken_tui.core.text import clock_time
from kenken_tui.shell.actions import Part
from kenken_tui.shell.look.glyphs import glyphs, pen, to_strip
from kenken_tui.shell.look.words import STRONG, styled
from kenken_tui.shell.page import Page
from kenken_tui.shell.widgets.board_view import Picture

_TICK = 0.25
_SECONDS_BETWEEN_SAVES = 5
_WHILE_PAUSED = {"pause", "back", "help", "command_palette"}


class Timed(Protocol):
    @property
    def seconds(self) -> float: ...
    @property
    def is_over(self) -> bool: ...
    def watch(self, is_watched: bool) -> None: ...
    def save_details(self) -> None: ...


class Clock(Part):
    def __init__(self, page: Page, session: Timed) -> None:
        self._page, self._session = page, session
        self.is_paused = False
        self._has_left = False
        self._second = 0

    @property
    def is_watched(self) -> bool:
        page = self._page
        return page.app.screen is page and not (self.is_paused or page.is_cramped)

    def start(self) -> None:
        self._page.set_interval(_TICK, self._tick)

    def mind(self) -> None:
        if not self._has_left:
            self._session.watch(self.is_watched)

    def leave(self) -> None:
        self._has_left = True
        self._session.watch(False)

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self.mind()

    def allows(self, action: str) -> bool:
        return not self.is_paused or action in _WHILE_PAUSED or action.startswith("app.")

    def close(self) -> bool:
        if was_paused := self.is_paused:
            self.set_paused(False)
        return was_paused

    def badges(self) -> list[Content]:
        is_shown = self._page.app.settings.show_clock or self._session.is_over
        return [styled(clock_time(self._session.seconds), STRONG)] * is_shown

    def curtain(self) -> Picture:
        """What stands in for the board in a pause."""
        palette = self._page.app.palette
        lines = [("Paused", palette.accent), ("", palette.text), ("P to go on", palette.muted)]
        return Picture(
            [to_strip(glyphs(f"{text:^10}", pen(ink, palette.background))) for text, ink in lines]
        )

    def _tick(self) -> None:
        if (second := int(self._session.seconds)) != self._second:
            self._second = second
            self._page.header.redraw()
            if second % _SECONDS_BETWEEN_SAVES == 0:
                self._session.save_details()
