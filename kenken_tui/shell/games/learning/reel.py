"""The place on a game's timeline: stepping, playing, and the strip that shows both."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from textual.content import Content
from textual.timer import Timer

from kenken_tui.core.timeline import Moment, MomentKind, Timeline
from kenken_tui.shell.actions import Action, Footer, Part
from kenken_tui.shell.look.words import KEY, clickable, styled
from kenken_tui.shell.page import Page

REEL_ACTIONS = (
    Action("right,l", "step(1)", "Step", "A move on, or back", Footer.IF_ROOM, "←→"),
    Action("left,h", "step(-1)"),
    Action("shift+right", "step(10)", "Leap", "Ten moves on, or back", keys_shown="Shift+←→"),
    Action("shift+left", "step(-10)"),
    Action("home", "seek(0)", "Start", "The start, or the end", keys_shown="Home, End"),
    Action("end", "seek(-1)"),
    Action("space", "play", "Play", "Play the game through, or hold it", Footer.IF_ROOM),
    Action("plus,equals_sign", "speed(1)", "Speed", "Play faster, or slower", keys_shown="+, -"),
    Action("minus", "speed(-1)"),
)
INKS = {
    MomentKind.MISTAKE: "bold $error",
    MomentKind.LOSS: "bold $error",
    MomentKind.STALL: "bold $accent",
    MomentKind.LUCKY_DIGIT: "bold $hint",
    MomentKind.HINT: "bold $hint",
}
_SPEEDS = (1, 2, 4, 8, 16, 32)
_SHORTEST_BEAT, _LONGEST_BEAT = 0.03, 1.5
_UNTIMED_SECONDS = 1
_LEAST_FULL_BAR = 3
"""Seconds. In a game with no wait as long, no bar is full."""
_BARS = "▁▂▃▄▅▆▇█"


class Reel(Part):
    def __init__(
        self, page: Page, timeline: Timeline[Any, Any, Any], moved: Callable[[], None], speed: int
    ) -> None:
        """`speed` multiplies the player's own pace."""
        self._page, self._timeline, self._moved, self.speed = page, timeline, moved, speed
        self._waits = timeline.waits()
        self.frame = self.last = len(timeline.frames) - 1
        self._beat: Timer | None = None

    @property
    def is_playing(self) -> bool:
        return self._beat is not None

    def strip(self, moments: Sequence[Moment], width: int) -> Content:
        """The frames from left to right: bars for the time that they stood, over the moments."""
        count = self.last + 1
        edges = [column * count // width for column in range(width + 1)]
        columns = [range(first, max(end, first + 1)) for first, end in pairwise(edges)]
        track = self._track(columns, moments)
        return Content("\n").join(
            [self._bars(columns), track] if self._timeline.is_timed else [track]
        )

    def hold(self) -> None:
        if self._beat:
            self._beat.stop()
        self._beat = None

    def action_seek(self, frame: int) -> None:
        self.hold()
        self._go_to(frame % (self.last + 1))

    def action_step(self, frames: int) -> None:
        self.action_seek(min(max(self.frame + frames, 0), self.last))

    def action_play(self) -> None:
        if self.is_playing:
            self.action_seek(self.frame)
        else:
            self._play_from(0 if self.frame == self.last else self.frame)

    def action_speed(self, steps: int) -> None:
        self.speed = _SPEEDS[min(max(_SPEEDS.index(self.speed) + steps, 0), len(_SPEEDS) - 1)]
        self._page.redraw()

    def _play_from(self, frame: int) -> None:
        self.hold()
        if frame < self.last:
            wait = self._waits[frame] if self._timeline.is_timed else _UNTIMED_SECONDS
            seconds = min(max(wait / self.speed, _SHORTEST_BEAT), _LONGEST_BEAT)
            beat = partial(self._page.app.in_turn, self._page, partial(self._on_beat, frame))
            self._beat = self._page.set_timer(seconds, beat)
        self._go_to(frame)

    def _on_beat(self, frame: int) -> None:
        if self.is_playing and frame == self.frame:  # else a key has come between
            self._play_from(frame + 1)

    def _go_to(self, frame: int) -> None:
        self.frame = frame
        self._moved()

    def _bars(self, columns: list[range]) -> Content:
        longest, bars = max(*self._waits, _LEAST_FULL_BAR), []
        for frames in columns:
            frame = max(frames, key=self._waits.__getitem__)
            bar = _BARS[round(self._waits[frame] / longest * (len(_BARS) - 1))]
            ink = KEY if self.frame in frames else "$muted"
            bars.append(clickable(styled(bar, ink), f"seek({frame})"))
        return Content().join(bars)

    def _track(self, columns: list[range], moments: Sequence[Moment]) -> Content:
        """A frame that spans several columns has its sign in the first."""
        track = []
        for column, frames in enumerate(columns):
            is_first = column == 0 or columns[column - 1] != frames
            here = [it for it in moments if it.frame in frames and is_first]
            moment = min(here, key=lambda it: list(MomentKind).index(it.kind), default=None)
            if is_first and self.frame in frames:
                sign = styled("●", KEY)
            elif moment:
                sign = styled(moment.kind.value, INKS[moment.kind])
            else:
                sign = styled("━", "$accent") if frames[0] < self.frame else styled("─", "$faint")
            track.append(clickable(sign, f"seek({moment.frame if moment else frames[0]})"))
        return Content().join(track)
