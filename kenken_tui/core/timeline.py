"""What both games' reviews use: a game as a list of timed positions, and its notable moments."""

from collections.abc import Collection, Iterable, Sequence
from enum import Enum
from itertools import pairwise
from statistics import median
from typing import Generic, NamedTuple

from kenken_tui.core.game import MoveT, PositionT, PuzzleT
from kenken_tui.core.grid import Cell
from kenken_tui.core.history import Act, Event, History
from kenken_tui.core.language import tr
from kenken_tui.core.text import printable

MOST_OF_A_KIND = 3
_SHORTEST_STALL = 15
_STALL_OVER_USUAL = 3


class MomentKind(Enum):
    """Why a moment was picked, the most serious first. The value is its sign on the timeline."""

    MISTAKE = "✗"
    LOSS = "+"
    STALL = "▲"
    LUCKY_DIGIT = "?"
    HINT = "◇"
    BEST_STEP = "★"


class Moment(NamedTuple):
    """A frame that a review points out, with the lesson and the cells that it concerns."""

    frame: int
    kind: MomentKind
    title: str
    text: str
    lesson: str = ""
    cells: frozenset[Cell] = frozenset()


class Highlights(NamedTuple):
    """What a review shows: its moments, and a summary."""

    moments: Sequence[Moment]
    summary: Sequence[str]
    """A short sentence or two."""


class Frame(NamedTuple, Generic[PositionT, MoveT]):
    """The position after an event. The first frame is the start, and has no event."""

    position: PositionT
    seconds: float
    event: Event[MoveT] | None = None

    @property
    def act(self) -> Act | None:
        return self.event.act if self.event else None

    @property
    def played(self) -> int:
        return self.event.played if self.event else 0


class Stall(NamedTuple):
    """A long wait between two moves."""

    seconds: float
    frame: int
    """Where it began."""


class Timeline(Generic[PuzzleT, PositionT, MoveT]):
    """A game's history replayed into frames, one for each event."""

    def __init__(self, history: History[PuzzleT, PositionT, MoveT]) -> None:
        self.history, self.puzzle = history, history.puzzle
        self.frames: list[Frame[PositionT, MoveT]] = [Frame(history.rules.start(self.puzzle), 0)]
        for event, _, position in history.replay():
            seconds = max(self.frames[-1].seconds, event.seconds or 0)
            self.frames.append(Frame(position, seconds, event))
        self.is_timed = self.frames[-1].seconds > 0

    def own_frames(self) -> list[Frame[PositionT, MoveT]]:
        """The frames before the player first used Solve."""
        acts = [frame.act for frame in self.frames]
        return self.frames[: acts.index(Act.SOLVE)] if Act.SOLVE in acts else self.frames

    def waits(self) -> list[float]:
        """The seconds from each frame to the next."""
        return [*(after.seconds - it.seconds for it, after in pairwise(self.frames)), 0]

    def stalls(self, advances: Collection[int], work: Collection[int] = ()) -> list[Stall]:
        """The waits that are far longer than this player's usual one, the longest first.

        `advances` are the frames that made progress, and set the usual pace. A frame in `work`,
        such as a pencil mark, sets no pace but ends a wait, since the player was not stuck.
        """
        paces = [wait.seconds for wait in self._waits_between(advances)]
        least = max(_SHORTEST_STALL, _STALL_OVER_USUAL * median(paces or [0]))
        waits = self._waits_between([*advances, *work])
        return sorted((wait for wait in waits if wait.seconds >= least), reverse=True)

    def hints(self, lessons: Collection[str]) -> list[Moment]:
        """A moment for each hint, linked to its technique's lesson if that is in `lessons`."""
        moments = []
        for index, frame in enumerate(self.own_frames()):
            if frame.event and frame.act is Act.HINT:
                technique = printable(frame.event.technique)
                title = (
                    tr("Hint: {technique}", technique=tr(technique)) if technique else tr("A hint")
                )
                lesson = technique if technique in lessons else ""
                moments.append(
                    Moment(index, MomentKind.HINT, title, tr("You asked for help here."), lesson)
                )
        return moments

    def _waits_between(self, frames: Iterable[int]) -> list[Stall]:
        return [
            Stall(self.frames[end].seconds - self.frames[start].seconds, start)
            for start, end in pairwise(sorted({0, *frames}))
            if self._has_times(start, end)
        ]

    def _has_times(self, start: int, end: int) -> bool:
        """Whether both frames have a time. Moves that came with the puzzle have none."""
        events = (self.frames[start].event, self.frames[end].event)
        return all(event is None or event.seconds is not None for event in events)


def in_frame_order(moments: Iterable[Moment]) -> Sequence[Moment]:
    return sorted(moments, key=lambda moment: (moment.frame, list(MomentKind).index(moment.kind)))
