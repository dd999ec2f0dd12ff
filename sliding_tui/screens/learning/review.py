"""The replay and review of a sliding game."""

from collections.abc import Sequence
from functools import cached_property, partial

from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.routes import RouteCache
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import counted
from kenken_tui.core.timeline import Highlights
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.learning.review_page import REVIEW_ACTIONS, ReviewPage
from kenken_tui.shell.games.search import Search
from kenken_tui.shell.look.words import offers
from kenken_tui.shell.widgets.board_view import Picture
from kenken_tui.shell.widgets.canvas import Block
from sliding_tui.screens.learning.tray import Tray
from sliding_tui.screens.pad.marks import arrow

_LINES_FOR_MOMENTS = 4


class SlidingReview(ReviewPage[Puzzle, Position, Cell]):
    """H follows the shortest way from a frame, and Esc or a step comes back to the game."""

    ACTIONS = REVIEW_ACTIONS
    SPEED = 1

    @cached_property
    def tray(self) -> Tray:
        return Tray(self, self.puzzle, self.frame.position)

    @cached_property
    def search(self) -> Search:
        return Search(self)

    @cached_property
    def routes(self) -> RouteCache:
        return RouteCache(self.puzzle)

    def look_over(self, stop: Stop) -> Highlights:
        from kenken_tui.core.sliding.review import review

        return review(self.timeline, stop)

    def own_parts(self) -> Sequence[Part]:
        return (self.search,)

    def widths(self) -> tuple[int, int]:
        return self.tray.pad.least_widths()

    def draw(self, room: Size) -> Picture:
        return self.tray.pad.draw(room)

    def frame_words(self, room: Size) -> list[Block]:
        words = self.tray.reader.words() or super().frame_words(room)
        return self.tray.under_pattern(words, self.desk, room, _LINES_FOR_MOMENTS)

    def caption(self, move: Cell, before: Position) -> str:
        return f"{counted(len(rules.moving_cells(before, move)), 'tile')} {arrow(before, move)}"

    def frame_changed(self) -> None:
        self.search.stop()
        self.tray.reader.close()
        self.tray.show(self.frame.position)

    def status(self) -> Content:
        if not self._has_left_game:
            return super().status()
        onward = [("H", "make the slide", "hint")] * bool(self.tray.reader.move)
        return offers(*onward, ("Esc", "back to your game", "back"))

    async def action_hint(self) -> None:
        tray = self.tray
        self.reel.hold()
        if move := tray.reader.move:
            tray.show(rules.apply(self.puzzle, tray.position, move))
        if tray.position.found:
            self.redraw()
        else:
            work = partial(self.routes.find, tray.position)
            await self.search.start("Thinking", work, tray.reader.show_shortest)

    async def action_back(self) -> None:
        if self._has_left_game:
            self.reel.action_step(0)
        else:
            await super().action_back()

    @property
    def _has_left_game(self) -> bool:
        return bool(self.tray.reader.move) or self.tray.position != self.frame.position
