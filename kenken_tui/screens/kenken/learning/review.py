"""The review of a KenKen game."""

from collections.abc import Sequence
from functools import cached_property, partial

from textual.geometry import Size

from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.review import review
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import counted
from kenken_tui.core.timeline import Highlights, MomentKind
from kenken_tui.screens.kenken import searches
from kenken_tui.screens.kenken.board.looks import State
from kenken_tui.screens.kenken.board.overlay import Overlay
from kenken_tui.screens.kenken.hint_reader import HINT_ACTIONS, HintReader
from kenken_tui.screens.kenken.learning.bench import Bench, widths_for
from kenken_tui.screens.kenken.learning.debrief import lesson_of
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.learning.review_page import REVIEW_ACTIONS, ReviewPage
from kenken_tui.shell.games.search import Search
from kenken_tui.shell.widgets.board_view import Picture
from kenken_tui.shell.widgets.canvas import Block

_STATES = {
    MomentKind.MISTAKE: State.ERROR,
    MomentKind.LUCKY_DIGIT: State.TARGET,
    MomentKind.STALL: State.HINTED,
}


class KenKenReview(ReviewPage[Puzzle, Position, Move]):
    ACTIONS = (*REVIEW_ACTIONS, *HINT_ACTIONS)
    SPEED = 8

    @cached_property
    def bench(self) -> Bench:
        return Bench(self, self.puzzle, self.frame.position, lambda _: None)

    @cached_property
    def search(self) -> Search:
        return Search(self)

    @cached_property
    def reader(self) -> HintReader:
        return HintReader(
            self.puzzle,
            turned=self.redraw,
            finished=lambda _: self.redraw(),
            has_lesson=lambda: self.allows("lesson"),
        )

    def look_over(self, stop: Stop) -> Highlights:
        return review(self.timeline, stop).highlights

    def own_parts(self) -> Sequence[Part]:
        return self.search, self.reader

    def widths(self) -> tuple[int, int]:
        return widths_for(self.puzzle, self.app.size.width)

    def draw(self, room: Size) -> Picture:
        event, moment = self.frame.event, self.moment_list.moment
        changes = (event.move.digits or event.move.marks) if event and event.move else ()
        states = {cell: State.CHANGED for cell, _ in changes}
        if moment and moment.kind in _STATES:
            states = dict.fromkeys(moment.cells, _STATES[moment.kind])
        overlay = Overlay(states=states, watched=sorted(states, reverse=True))
        return self.bench.pad.draw(room, self.reader.draw_on(overlay))

    def frame_words(self, room: Size) -> list[Block]:
        def fits(words: list[Block]) -> bool:
            return self.desk.count_lines(words, room.width) <= room.height

        return self.reader.words(fits) or super().frame_words(room)

    def lesson_here(self) -> str:
        return lesson_of(self.reader.hint) if self.reader.hint else super().lesson_here()

    def caption(self, move: Move, before: Position) -> str:
        if move.guess:
            return "A guess begins" if move.guess > 0 else "The guess ends"
        if len(move.digits) == 1:
            [(cell, digit)] = move.digits
            return f"{digit} in {cell_name(cell)}" if digit else f"Cleared {cell_name(cell)}"
        if move.digits:
            return f"Digits in {counted(len(move.digits), 'cell')}"
        if len(move.marks) == 1:
            return f"Marks in {cell_name(move.marks[0][0])}"
        return f"Marks in {counted(len(move.marks), 'cell')}" if move.marks else "Sets crossed out"

    def frame_changed(self) -> None:
        self.search.stop()
        self.reader.close()
        self.bench.position = self.frame.position

    async def action_hint(self) -> None:
        if self.reader.hint:
            self.reader.advance()
            return
        moment = self.moment_list.moment
        self.reel.action_step(-1 if moment and moment.kind is MomentKind.LUCKY_DIGIT else 0)
        work = partial(searches.hint, self.puzzle, self.frame.position)
        await self.search.start("Thinking", work, self.reader.begin)
