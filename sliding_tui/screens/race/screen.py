"""The race screen."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from math import inf

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.race import CENTRE, Match
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games import ending
from kenken_tui.shell.games.clock import Clock
from kenken_tui.shell.games.desk import Desk
from kenken_tui.shell.games.slate import Slate
from kenken_tui.shell.look.words import KEY, MUTED, styled
from kenken_tui.shell.page import Page
from kenken_tui.shell.widgets.board_view import Gesture, Touch
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.shell.widgets.toast import Tone
from sliding_tui.screens.host import SlidingHost
from sliding_tui.screens.pad.counts import count_badges
from sliding_tui.screens.pad.pad import SlidingPad
from sliding_tui.screens.race import panel
from sliding_tui.screens.race.actions import ACTIONS
from sliding_tui.screens.race.heat import Heat
from sliding_tui.screens.starting.wishes import Race

_TICK = 0.05
_BOARD_WIDTH, _ROOMY_PANEL = 33, 47
_RULES = "Build the pattern in the frame before the computer does. It starts when you do."


class RaceScreen(Page):
    """One round. The next is a new screen."""

    ACTIONS = ACTIONS

    def __init__(self, host: SlidingHost, match: Match) -> None:
        super().__init__()
        self._host, self.match, self._number = host, match, len(match.rounds) + 1
        self._races = host.races
        self.heat = heat = Heat(match, self._races.keep)
        self.game = heat.own
        self.clock = Clock(self, heat)
        slate = Slate(self, heat.puzzle, lambda: heat.own.position, self._play, self._is_open)
        self.pad = SlidingPad(slate, CENTRE)
        self.desk = Desk(
            self,
            draw=lambda room: self.clock.curtain() if self.clock.is_paused else self.pad.draw(room),
            describe=lambda room: [] if self.clock.is_paused else self._describe(room),
            least_widths=self._least_widths,
            point=self._point,
            buttons=[("P", "Pause", "pause"), ("G", "Give up", "give_up")],
        )
        self._ended_at = inf
        self._tally: tuple[int, int] | None = None

    def parts(self) -> Sequence[Part]:
        return self.clock, self.pad, self.desk

    def compose_body(self) -> Iterator[Widget]:
        yield self.desk

    def headings(self) -> tuple[Content, Content]:
        title = Content.assemble(
            (f"Race, {self.match.strength}", KEY), (f"  round {self._number}", MUTED)
        )
        return title, Content("   ").join([*count_badges(self.game), *self.clock.badges()])

    def status(self) -> Content:
        if self.heat.has_started or self.heat.is_over:
            return Content()
        if self.game.moves:
            return styled("The round is as you left it. The computer goes on when you do.", MUTED)
        quicker = "" if self.app.settings.arrows_move_tiles else " Tab makes the arrows move tiles."
        return styled(_RULES + quicker, MUTED)

    def rules(self, room: Size) -> list[Block]:
        return [*self._host.rules(room), f"In a race: {_RULES}", ""]

    def allows(self, action: str) -> bool:
        only_if_over = {"another": True, "pause": False, "give_up": False}
        is_timely = only_if_over.get(action, self.heat.is_over) == self.heat.is_over
        return is_timely and super().allows(action)

    def leave(self) -> None:
        self.clock.leave()

    def on_mount(self) -> None:
        self.clock.start()
        self.set_interval(_TICK, partial(self.app.in_turn, self, self._move_rival))

    def action_pause(self) -> None:
        self.clock.set_paused(not self.clock.is_paused)
        self.toasts.clear()
        self.redraw()

    def action_give_up(self) -> None:
        self.heat.give_up()
        self._end_round()

    async def action_another(self) -> None:
        if time.monotonic() < self._ended_at + ending.GRACE_SECONDS:
            return
        if self.match.is_over:
            await self._host.grant(Race(self.match.next_strength))
        else:
            await self.app.show(RaceScreen(self._host, self.match))

    async def action_new(self) -> None:
        await self._host.ask_new()

    def _is_open(self) -> bool:
        return not self.heat.is_over

    def _play(self, move: Cell) -> None:
        self._move_rival()
        if self.heat.is_over:
            return
        before = self.game.position
        self.heat.play(move)
        self.toasts.clear()
        self.pad.changed(before)
        if self.heat.is_over:
            self._end_round()
        self.redraw()

    def _move_rival(self) -> None:
        if not self.heat.catch_up():
            return
        if self.heat.is_over:
            self._end_round()
        else:
            self.desk.panel.redraw()

    def _end_round(self) -> None:
        self.match = match = self.match.after(self.game.is_won)
        self._races.keep(match)
        if match.is_over:
            self._tally = self._races.tally(match.strength)
        self.toast(panel.verdict(match), Tone.GOOD if self.game.is_won else Tone.NOTE)
        self._ended_at = time.monotonic()
        self.redraw()

    def _least_widths(self) -> tuple[int, int]:
        spare = self.app.size.width - _BOARD_WIDTH
        return _BOARD_WIDTH, min(spare, _ROOMY_PANEL)

    def _point(self, how: Touch) -> None:
        if not self.clock.is_paused:
            self.pad.point(how)
        elif how.gesture is Gesture.CLICK:
            self.action_pause()

    def _describe(self, room: Size) -> list[Block]:
        words = panel.standing(self.match, self.heat, self._tally, room.width)
        shows_progress = self.app.settings.show_progress
        space = room - (0, len(words))
        pictures = panel.pictures(self.heat, self.app.palette, space, shows_progress=shows_progress)
        return [pictures, *[""] * (len(pictures) + len(words) < room.height), *words]
