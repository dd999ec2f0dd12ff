"""The base of both games' reviews: a replay of a game, with the moments that mattered."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any, ClassVar, Generic

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.timer import Timer

from kenken_tui.core.errors import GameError
from kenken_tui.core.game import MoveT, PositionT, PuzzleT
from kenken_tui.core.history import Act, History
from kenken_tui.core.language import tr, tr_number, translatable
from kenken_tui.core.record import Record
from kenken_tui.core.sliding.averages import game_time
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import printable
from kenken_tui.core.timeline import Frame, Highlights, Moment, MomentKind, Timeline
from kenken_tui.ui.bindings import bind, remappable
from kenken_tui.ui.board import Board, BoardLayout
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.page import SCROLL_SIDEBAR, Page
from kenken_tui.ui.text import (
    ACCENT,
    BAD,
    CHOSEN,
    GOOD,
    HEADING,
    MUTED,
    STRONG,
    clickable,
    key_hint,
    math_signs,
    styled,
)
from kenken_tui.ui.workers import Job

_MOMENT_STYLES = {
    MomentKind.MISTAKE: BAD,
    MomentKind.LOSS: BAD,
    MomentKind.STALL: ACCENT,
    MomentKind.LUCKY_DIGIT: HEADING,
    MomentKind.HINT: HEADING,
    MomentKind.BEST_STEP: GOOD,
}
_CAPTIONS = {
    None: translatable("The start"),
    Act.HINT: translatable("You asked for a hint"),
    Act.CHECK: translatable("You checked your digits"),
    Act.SOLVE: translatable("You used Solve"),
    Act.GIVE_UP: translatable("You gave up"),
    Act.CARRY_ON: translatable("You went on playing"),
}
_LINES_ABOVE_MOMENTS = 10
"""Kept free, so that the list stays still while the words above it change."""

_SPEEDS = (1, 2, 4, 8, 16, 32)
_SHORTEST_FRAME_SECONDS, _LONGEST_FRAME_SECONDS = 0.03, 1.5
_UNTIMED_FRAME_SECONDS = 1

_WIDEST_TIMELINE = 100
_BARS = "▁▂▃▄▅▆▇█"
_FULL_BAR_SECONDS = 3
"""In a game with no wait as long as this, no bar is full."""


class ReviewScreen(Page, Generic[PuzzleT, PositionT, MoveT]):
    """A game's review gives it a board, and writes the methods that raise `NotImplementedError`.

    It has only a copy of the game. An unfinished one is only replayed, as its review would be help.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        remappable(
            "down", "next_moment(1)", "Moment", "The next moment", show=True, key_display="↑↓"
        ),
        remappable("up", "next_moment(-1)"),
        bind("tab", "next_moment(1)"),
        bind("shift+tab", "next_moment(-1)"),
        remappable("lesson", "lesson", "Lesson", "The lesson for this moment"),
        remappable("hint", "hint", "Show", "Show the way on from here", show=True),
        bind("escape", "back", "Back", "Close what is open, or go back", show=True),
        remappable("right", "step(1)", "Step", "A move on, or back", show=True, key_display="←→"),
        remappable("left", "step(-1)"),
        bind("shift+right", "step(10)", "Leap", "Ten moves on, or back", key_display="Shift+←→"),
        bind("shift+left", "step(-10)"),
        bind("home", "seek(0)", "Start", "Go to the start"),
        bind("end", "seek(-1)", "End", "Go to the end"),
        bind("space", "play", "Replay", "Play the game through, or hold it", show=True),
        bind("plus,equals_sign", "speed(1)", "Speed", "Play faster, or slower", key_display="+, -"),
        bind("minus", "speed(-1)"),
        *SCROLL_SIDEBAR,
    ]

    frame_number = var(0, init=False, always_update=True)
    """Setting it, even to what it is, takes any hint off the board."""
    speed = var(1)
    """How many times faster than the player the replay goes."""
    is_playing = var(False)
    moments: var[Sequence[Moment]] = var((), init=False)
    summary: var[Sequence[str]] = var(())

    def __init__(
        self, history: History[PuzzleT, PositionT, MoveT], record: Record, board: Board
    ) -> None:
        super().__init__()
        self.timeline, self.puzzle, self.record = Timeline(history), history.puzzle, record
        self.board_layout = BoardLayout(board, self._paint_sidebar)
        self.is_finished = record.outcome is not None
        self._last_frame = len(self.timeline.frames) - 1
        self._waits = self.timeline.waits()
        self._chosen_moment = 0
        self._timer: Timer | None = None

    def find_highlights(self, stop: Stop) -> Highlights:
        """It runs in a thread."""
        raise NotImplementedError

    def show_frame(self) -> None:
        """Put the frame's position on the board, with no hint."""
        raise NotImplementedError

    def caption(self, move: MoveT, before: PositionT) -> str:
        raise NotImplementedError

    def lesson_name(self) -> str:
        """The lesson that goes with what is shown. Empty if there is none."""
        return self.moment.lesson if self.moment else ""

    @property
    def frame(self) -> Frame[PositionT, MoveT]:
        return self.timeline.frames[self.frame_number]

    @property
    def moment(self) -> Moment | None:
        """The one at this frame. Where there are several, the one that was chosen."""
        in_turn = (*self.moments[self._chosen_moment :], *self.moments)
        return next((it for it in in_turn if it.frame == self.frame_number), None)

    @property
    def _moments_passed(self) -> int:
        return sum(moment.frame < self.frame_number for moment in self.moments)

    # Drawing

    def compose_body(self) -> ComposeResult:
        yield self.board_layout

    def heading(self) -> tuple[Content, Content]:
        playing = tr("playing at {speed}x", speed=self.speed)
        step = tr("step {step} of {count}", step=self.frame_number, count=self._last_frame)
        details = [*([styled(playing, ACCENT)] if self.is_playing else []), styled(step, MUTED)]
        if self.timeline.is_timed:
            details.append(styled(game_time(self.record.level, self.frame.seconds), STRONG))
        word = tr("Review") if self.is_finished else tr("Replay")
        title = Content.assemble((word, ACCENT), (f"  {printable(self.record.title)}", MUTED))
        return title, Content("   ").join(details)

    def status(self) -> Content:
        width = max(1, min(self.app.size.width - 4, _WIDEST_TIMELINE))
        return _timeline_strip(self.timeline, self.frame_number, self.moments, width)

    def help_text(self, room: Size) -> list[TextOrStrips]:
        return [
            tr(
                "The strip under the board shows the game from left to right. A tall bar is a long "
                "wait. A sign is an important moment. Click a bar or a sign to go there."
            ),
            "",
        ]

    def frame_text(self, room: Size) -> list[TextOrStrips]:
        """What the sidebar says above the list of moments."""
        if moment := self.moment:
            return _moment_text(moment)
        if self.frame_number == self._last_frame:
            strip = tr("Below is the whole game. A tall bar is a long wait.")
            legend: list[TextOrStrips] = (
                ["", styled(strip, MUTED)] if self.timeline.is_timed else []
            )
            ending = tr("The end") if self.is_finished else tr("So far")
            return [styled(ending, STRONG), *self.summary, *legend]
        frame, before = self.frame, self.timeline.frames[max(0, self.frame_number - 1)]
        if frame.event and frame.event.move is not None:
            caption = self.caption(frame.event.move, before.position)
        elif frame.act in _CAPTIONS:
            caption = tr(_CAPTIONS[frame.act])
        else:
            caption = tr("Undo") if frame.played < before.played else tr("Redo")
        wait = frame.seconds - before.seconds
        waited = tr("after {seconds} s", seconds=tr_number(wait, "0.0")) if wait else ""
        return [styled(caption, STRONG), styled(waited, MUTED)]

    def _paint_sidebar(self, room: Size) -> list[TextOrStrips]:
        text = [*self.frame_text(room), ""]
        used = len(self.board_layout.sidebar.lay_out(text, room.width))
        top = max(used, min(_LINES_ABOVE_MOMENTS, room.height // 2))
        rows = self._moment_rows(room.width, max(room.height - top, 0))
        return [*text, *[""] * (top - used), *rows]

    def _moment_rows(self, width: int, most: int) -> list[Content]:
        """As many as there is room for, round the present one."""
        moments, present = self.moments, self.moment
        middle = moments.index(present) if present else self._moments_passed % max(len(moments), 1)
        first = max(0, min(middle - most // 2, len(moments) - most))
        rows = []
        for index, moment in enumerate(moments[first : first + most], first):
            row = (_sign(moment) + f" {moment.title}").truncate(width, ellipsis=True, pad=True)
            shown = styled(row.plain, CHOSEN) if moment is present else row
            rows.append(clickable(shown, f"screen.go_to_moment({index})"))
        return rows

    # Events

    def on_mount(self) -> None:
        self.redraw_on("frame_number", "speed", "is_playing", "moments", "summary")
        self.frame_number = self._last_frame
        if self.is_finished:
            self.summary = [tr("Reviewing the game…")]
            Job(self, self.find_highlights, self._show_highlights, self._show_failure)
        else:
            self.summary = [tr("Finish the game to get a review.")]

    def watch_frame_number(self) -> None:
        self.stop_search()
        self.clear_toast()
        self.show_frame()

    def _show_highlights(self, found: Highlights) -> None:
        self.moments = found.moments
        self.summary = found.summary or (
            [] if found.moments else [tr("There is nothing to point out.")]
        )

    def _show_failure(self, error: GameError) -> None:
        self.summary = [str(error)]

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "hint":
                is_won = self.timeline.history.rules.is_won(self.puzzle, self.frame.position)
                return self.is_finished and not is_won
            case "next_moment":
                return bool(self.moments)
            case "lesson":
                return bool(self.lesson_name())
        return True

    def action_hint(self) -> None:
        raise NotImplementedError

    def action_lesson(self) -> None:
        self.app.open_lesson(self.lesson_name())

    def action_next_moment(self, step: int) -> None:
        if self.moment:
            index = self.moments.index(self.moment) + step
        else:
            index = self._moments_passed - 1 if step < 0 else self._moments_passed
        self.action_go_to_moment(index % len(self.moments))

    def action_go_to_moment(self, index: int) -> None:
        self._chosen_moment = index
        self.action_seek(self.moments[index].frame)

    def action_seek(self, frame_number: int) -> None:
        """-1 is the last frame."""
        self.stop_playing()
        self.frame_number = frame_number % (self._last_frame + 1)

    def action_step(self, frames: int) -> None:
        self.action_seek(min(max(self.frame_number + frames, 0), self._last_frame))

    # Playing the game through

    def action_play(self) -> None:
        if self.is_playing:
            self.stop_playing()
        else:
            self._play_from(0 if self.frame_number == self._last_frame else self.frame_number)

    def action_speed(self, steps: int) -> None:
        self.speed = _SPEEDS[min(max(_SPEEDS.index(self.speed) + steps, 0), len(_SPEEDS) - 1)]

    @on(events.ScreenSuspend)
    def stop_playing(self) -> None:
        if self._timer:
            self._timer.stop()
        self.is_playing = False

    def _play_from(self, number: int) -> None:
        self.stop_playing()
        self.frame_number = number
        if number < self._last_frame:
            wait = self._waits[number] if self.timeline.is_timed else _UNTIMED_FRAME_SECONDS
            seconds = min(max(wait / self.speed, _SHORTEST_FRAME_SECONDS), _LONGEST_FRAME_SECONDS)
            self._timer = self.set_timer(seconds, partial(self._play_frame_after, number))
            self.is_playing = True

    def _play_frame_after(self, number: int) -> None:
        if self.is_playing and number == self.frame_number:  # or else a key has come between
            self._play_from(number + 1)


def _timeline_strip(
    timeline: Timeline[Any, Any, Any], shown: int, moments: Sequence[Moment], width: int
) -> Content:
    """The frames from left to right: bars for how long they stood, over signs for the moments."""
    edges = [column * len(timeline.frames) // width for column in range(width + 1)]
    columns = [range(first, max(end, first + 1)) for first, end in pairwise(edges)]
    track = _moment_track(columns, shown, moments)
    if not timeline.is_timed:
        return track
    return _wait_bars(columns, shown, timeline.waits()) + "\n" + track


def _wait_bars(columns: list[range], shown: int, waits: list[float]) -> Content:
    """Each column stands for a range of frames, and shows the longest wait among them."""
    longest, bars = max(*waits, _FULL_BAR_SECONDS), []
    for frames in columns:
        frame = max(frames, key=waits.__getitem__)
        bar = _BARS[round(waits[frame] / longest * (len(_BARS) - 1))]
        style = ACCENT if shown in frames else MUTED
        bars.append(clickable(styled(bar, style), f"screen.seek({frame})"))
    return Content().join(bars)


def _moment_track(columns: list[range], shown: int, moments: Sequence[Moment]) -> Content:
    """A frame that spans several columns has its sign in the first."""
    track = []
    for column, frames in enumerate(columns):
        is_first = column == 0 or columns[column - 1] != frames
        here = [it for it in moments if it.frame in frames and is_first]
        gravest = min(here, key=lambda it: list(MomentKind).index(it.kind), default=None)
        if is_first and shown in frames:
            sign = styled("●", ACCENT)
        elif gravest:
            sign = _sign(gravest)
        else:
            sign = styled("━", "$accent") if frames[0] < shown else styled("─", "$faint")
        track.append(clickable(sign, f"screen.seek({gravest.frame if gravest else frames[0]})"))
    return Content().join(track)


def _moment_text(moment: Moment) -> list[TextOrStrips]:
    title = styled(f"{moment.kind.value} {moment.title}", _MOMENT_STYLES[moment.kind])
    text: list[TextOrStrips] = [title, math_signs(moment.text)]
    if moment.kind in (MomentKind.MISTAKE, MomentKind.LOSS):
        text.append(key_hint("hint", tr("shows it on the board"), "screen.hint"))
    if moment.lesson:
        text.append(key_hint("lesson", tr("opens its lesson"), "screen.lesson"))
    return text


def _sign(moment: Moment) -> Content:
    return styled(moment.kind.value, _MOMENT_STYLES[moment.kind])
