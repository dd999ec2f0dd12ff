"""A game on its timeline: a replay, and for a finished game a review. It has only a copy."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Generic

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.core.errors import GameError
from kenken_tui.core.game import MoveT, PositionT, PuzzleT
from kenken_tui.core.history import Act, History
from kenken_tui.core.record import Record
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import clock_time, printable
from kenken_tui.core.timeline import Frame, Highlights, Timeline
from kenken_tui.shell.actions import Action, Footer, Part
from kenken_tui.shell.frame.jobs import Job
from kenken_tui.shell.games.actions import SCROLL_PANEL
from kenken_tui.shell.games.desk import Desk
from kenken_tui.shell.games.learning.lesson_page import BACK
from kenken_tui.shell.games.learning.links import LessonLink
from kenken_tui.shell.games.learning.moment_list import MOMENT_ACTIONS, MomentList
from kenken_tui.shell.games.learning.reel import REEL_ACTIONS, Reel
from kenken_tui.shell.look.words import KEY, MUTED, STRONG, styled
from kenken_tui.shell.page import COMMON_ACTIONS, Page
from kenken_tui.shell.widgets.board_view import Picture
from kenken_tui.shell.widgets.canvas import Block

REVIEW_ACTIONS = (
    *MOMENT_ACTIONS,
    Action("H,shift+h", "hint", "Show", "Show the way on from here", Footer.IF_ROOM),
    BACK,
    *REEL_ACTIONS,
    *SCROLL_PANEL,
    *COMMON_ACTIONS,
)
_CAPTIONS = {
    None: "The start",
    Act.HINT: "A hint",
    Act.CHECK: "A check",
    Act.SOLVE: "Had it solved",
    Act.GIVE_UP: "Gave up",
    Act.CARRY_ON: "Carried on",
}
_LEGEND = "Below is the whole game. A tall bar is a long wait."
_WIDEST_STRIP = 100
_LINES_ABOVE_MOMENTS = 10
"""Kept free, so that the list stays still while the words above it change."""


class ReviewPage(Page, Generic[PuzzleT, PositionT, MoveT]):
    SPEED: ClassVar[int]

    def __init__(self, history: History[PuzzleT, PositionT, MoveT], record: Record) -> None:
        super().__init__()
        self.timeline, self.puzzle, self._title = Timeline(history), history.puzzle, record.title
        self._is_finished = record.outcome is not None
        """An unfinished game is only replayed, since its review would be help."""
        self._summary = ["Looking it over…" if self._is_finished else "A review follows its end."]
        self.reel = Reel(self, self.timeline, self._moved, self.SPEED)
        self.moment_list = MomentList(self.reel)
        self._link = LessonLink(self, self.lesson_here)
        self.desk = Desk(self, draw=self.draw, describe=self._describe, least_widths=self.widths)

    def look_over(self, stop: Stop) -> Highlights:
        """It runs in a thread."""
        raise NotImplementedError

    def own_parts(self) -> Sequence[Part]:
        raise NotImplementedError

    def draw(self, room: Size) -> Picture:
        raise NotImplementedError

    def widths(self) -> tuple[int, int]:
        """The columns that the board and the side panel need."""
        raise NotImplementedError

    def caption(self, move: MoveT, before: PositionT) -> str:
        raise NotImplementedError

    def frame_changed(self) -> None:
        raise NotImplementedError

    def lesson_here(self) -> str:
        moment = self.moment_list.moment
        return moment.lesson if moment else ""

    @property
    def frame(self) -> Frame[PositionT, MoveT]:
        return self.timeline.frames[self.reel.frame]

    def parts(self) -> Sequence[Part]:
        return *self.own_parts(), self.moment_list, self._link, self.reel, self.desk

    def compose_body(self) -> Iterator[Widget]:
        yield self.desk

    def headings(self) -> tuple[Content, Content]:
        reel, word = self.reel, "Review" if self._is_finished else "Replay"
        place = [styled(f"playing at {reel.speed}x", KEY)] * reel.is_playing
        place.append(styled(f"step {reel.frame} of {reel.last}", MUTED))
        if self.timeline.is_timed:
            place.append(styled(clock_time(self.frame.seconds), STRONG))
        title = Content.assemble((word, KEY), (f"  {printable(self._title)}", MUTED))
        return title, Content("   ").join(place)

    def status(self) -> Content:
        width = max(1, min(self.app.size.width - 4, _WIDEST_STRIP))
        return super().status() or self.reel.strip(self.moment_list.moments, width)

    def rules(self, room: Size) -> list[Block]:
        return [
            "The strip under the board is the game from left to right. A tall bar is a long wait, "
            "and a sign is a moment that mattered. Click either to go there.",
            "",
        ]

    def allows(self, action: str) -> bool:
        if action == "hint":
            is_won = self.timeline.history.rules.is_won(self.puzzle, self.frame.position)
            return self._is_finished and not is_won
        return super().allows(action)

    def on_mount(self) -> None:
        def fail(error: GameError) -> None:
            self._found(Highlights((), [str(error)]))

        if self._is_finished:
            Job(self, self.look_over, self._found, fail)

    def on_screen_suspend(self) -> None:
        self.reel.hold()

    def _found(self, highlights: Highlights) -> None:
        self.moment_list.moments = highlights.moments
        self._summary = [*highlights.summary] or ["Nothing stands out."] * (not highlights.moments)
        self.redraw()

    def _moved(self) -> None:
        self.toasts.clear()
        self.frame_changed()
        self.redraw()

    def _describe(self, room: Size) -> list[Block]:
        words = [*self.frame_words(room), ""]
        used = self.desk.count_lines(words, room.width)
        top = max(used, min(_LINES_ABOVE_MOMENTS, room.height // 2))
        rows = self.moment_list.rows(room.width, max(room.height - top, 0))
        return [*words, *[""] * (top - used), *rows]

    def frame_words(self, room: Size) -> list[Block]:
        if words := self.moment_list.words():
            return words
        if self.reel.frame == self.reel.last:
            title = styled("The end" if self._is_finished else "So far", STRONG)
            legend: list[Block] = ["", styled(_LEGEND, MUTED)]
            return [title, *self._summary, *(legend if self.timeline.is_timed else ())]
        frame, before = self.frame, self.timeline.frames[max(0, self.reel.frame - 1)]
        if frame.event and frame.event.move is not None:
            caption = self.caption(frame.event.move, before.position)
        else:
            caption = _CAPTIONS.get(frame.act, "Undo" if frame.played < before.played else "Redo")
        took = f"after {frame.seconds - before.seconds:.1f} s" * (frame.seconds > before.seconds)
        return [styled(caption, STRONG), styled(took, MUTED)]
