"""The replay and review of a KenKen game."""

from functools import partial

from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.grid import cell_name
from kenken_tui.core.history import History
from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.review import review
from kenken_tui.core.kenken.tutor import Hint
from kenken_tui.core.record import Record
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import counted
from kenken_tui.core.timeline import Highlights, MomentKind
from kenken_tui.screens.kenken import searches
from kenken_tui.screens.kenken.board import KenKenView
from kenken_tui.screens.kenken.hints import ShownHint
from kenken_tui.screens.kenken.lesson import widths_with_wide_sidebar
from kenken_tui.screens.kenken.painting.overlay import Highlight
from kenken_tui.ui.canvas import Block
from kenken_tui.ui.review_screen import ReviewScreen

_HIGHLIGHTS = {
    MomentKind.MISTAKE: Highlight.ERROR,
    MomentKind.LUCKY_DIGIT: Highlight.HINT_ANSWER,
    MomentKind.STALL: Highlight.HINT_REASON,
}
_FIRST_SPEED = 8


class ReviewBoard(KenKenView):
    """A board with no cursor, which leaves its sidebar all the room that it can."""

    def min_widths(self) -> tuple[int, int]:
        return widths_with_wide_sidebar(self.puzzle, self.app.size.width)


class KenKenReview(ReviewScreen[Puzzle, Position, Move]):
    """Picks out the cells of each move or moment. H asks the tutor what could be seen there."""

    def __init__(self, history: History[Puzzle, Position, Move], record: Record) -> None:
        board = ReviewBoard(history.puzzle, rules.start(history.puzzle))
        super().__init__(history, record, board)
        self.board, self.speed = board, _FIRST_SPEED

    def find_highlights(self, stop: Stop) -> Highlights:
        return review(self.timeline, stop).highlights

    def show_frame(self) -> None:
        self.board.position, self.board.hint = self.frame.position, None
        self._highlight_cells()

    def watch_moments(self) -> None:
        self._highlight_cells()

    def caption(self, move: Move, before: Position) -> str:
        if move.guess:
            return "A guess begins" if move.guess > 0 else "The guess ends"
        if len(move.digits) == 1:
            [(cell, digit)] = move.digits
            what = f"{self.puzzle.variant.value(digit)} in" if digit else "Cleared"
            return f"{what} {cell_name(cell)}"
        if move.digits:
            return f"Digits in {counted(len(move.digits), 'cell')}"
        if len(move.marks) == 1:
            return f"Marks in {cell_name(move.marks[0][0])}"
        return f"Marks in {counted(len(move.marks), 'cell')}" if move.marks else "Sets crossed out"

    def frame_text(self, room: Size) -> list[Block]:
        if hint := self.board.hint:
            return hint.sidebar_text(partial(self.board_layout.sidebar.fits, room=room))
        return super().frame_text(room)

    def status(self) -> Content:
        return self.board.hint.status(offers_lesson=True) if self.board.hint else super().status()

    def lesson_name(self) -> str:
        return self.board.hint.lesson if self.board.hint else super().lesson_name()

    def action_hint(self) -> None:
        if shown := self.board.hint:
            self.board.hint = None if shown.is_at_end else shown.advanced()
        elif not self.search_label:
            # For a digit that ran ahead of logic, the hint is for the position before it.
            self.action_step(
                -1 if self.moment and self.moment.kind is MomentKind.LUCKY_DIGIT else 0
            )
            work = partial(searches.hint, self.puzzle, self.frame.position)
            self.start_search("Thinking", work, self._show_hint)

    def _show_hint(self, hint: Hint) -> None:
        self.board.hint = ShownHint(hint)

    def _highlight_cells(self) -> None:
        moment, move = self.moment, self.frame.event.move if self.frame.event else None
        if moment and moment.kind in _HIGHLIGHTS:
            self.board.highlights = dict.fromkeys(moment.cells, _HIGHLIGHTS[moment.kind])
        else:
            changes = (move.digits or move.marks) if move else ()
            self.board.highlights = {cell: Highlight.CHANGED for cell, _ in changes}
