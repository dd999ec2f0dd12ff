"""The replay and review of a sliding game."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.grid import Cell
from kenken_tui.core.history import History
from kenken_tui.core.language import tr
from kenken_tui.core.record import Record
from kenken_tui.core.sliding.building import PlaceTracker
from kenken_tui.core.sliding.method.wording import describe_slide
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.routes import Route, RouteCache
from kenken_tui.core.sliding.rules import RULES, Position
from kenken_tui.core.sliding.splits import Split
from kenken_tui.core.stopping import Stop
from kenken_tui.core.timeline import Highlights
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.review_screen import ReviewScreen
from kenken_tui.ui.text import KeyHint, key_hints
from sliding_tui.screens.board import SlidingBoard
from sliding_tui.screens.hints import ShownHint
from sliding_tui.screens.lesson import under_pattern
from sliding_tui.screens.times import splits_text

_LINES_FOR_MOMENTS = 4


class SlidingReview(ReviewScreen[Puzzle, Position, Cell]):
    """H follows the shortest way from a frame, and Esc or a step comes back to the game."""

    def __init__(
        self, history: History[Puzzle, Position, Cell], record: Record, splits: Sequence[Split]
    ) -> None:
        tracker = PlaceTracker(history.puzzle)
        self._places = [tracker.place, *(tracker.follow([event]) for event in history.events)]
        board = SlidingBoard(history.puzzle, RULES.start(history.puzzle), tracker.place)
        super().__init__(history, record, board)
        self.board, self._splits, self._routes = board, splits, RouteCache(history.puzzle)
        board.is_editable = False

    def find_highlights(self, stop: Stop) -> Highlights:
        from kenken_tui.core.sliding.review import review

        return review(self.timeline, self._routes, self._splits, stop)

    def show_frame(self) -> None:
        self.board.hint, self.board.position = None, self.frame.position
        self.board.pattern_corner = self._places[self.frame_number]

    def caption(self, move: Cell, before: Position) -> str:
        return describe_slide(before.gap, move)

    def frame_text(self, room: Size) -> list[TextOrStrips]:
        text = self.board.hint_text() or self._game_text(room)
        if self.puzzle.numbered:  # Its pattern goes without saying, and the splits need the room.
            return text
        above_moments = room - (0, _LINES_FOR_MOMENTS)
        return under_pattern(text, self.board, self.board_layout.sidebar, above_moments)

    def _game_text(self, room: Size) -> list[TextOrStrips]:
        text = super().frame_text(room)
        if self.frame.position.found_at and not self.moment:
            return [text[0], *splits_text(self._splits), *text[1:]]
        return text

    def status(self) -> Content:
        if not self._has_left_game:
            return super().status()
        onward = (
            [KeyHint("hint", tr("make the slide"), "screen.hint")] if self.board.hinted_move else []
        )
        return key_hints(*onward, KeyHint("Esc", tr("back to your game"), "screen.back"))

    def action_hint(self) -> None:
        board = self.board
        self.stop_playing()
        if move := board.hinted_move:
            board.position = RULES.apply(self.puzzle, board.position, move)
        if not board.position.found_at:
            work = partial(self._routes.find, board.position)
            self.start_search(tr("Thinking"), work, self._show_route)

    def action_back(self) -> None:
        if self._has_left_game:
            self.action_seek(self.frame_number)
        else:
            super().action_back()

    def _show_route(self, route: Route) -> None:
        self.board.pattern_corner = route.place(self.puzzle, self.board.position)
        self.board.hint = ShownHint.of_route(route)

    @property
    def _has_left_game(self) -> bool:
        return bool(self.board.hinted_move) or self.board.position != self.frame.position
