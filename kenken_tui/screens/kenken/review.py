"""The replay and review of a KenKen game."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import on
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.grid import Cell, cell_name
from kenken_tui.core.history import History
from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.review import review
from kenken_tui.core.kenken.tutor import Hint
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.record import Record
from kenken_tui.core.stopping import Stop
from kenken_tui.core.timeline import Highlights, MomentKind
from kenken_tui.screens.kenken import searches, sidebar
from kenken_tui.screens.kenken.board import HINT_KEYS, WHY_NOT_KEY, KenKenBoard, KenKenView
from kenken_tui.screens.kenken.hints import ShownHint
from kenken_tui.screens.kenken.lesson import widths_with_wide_sidebar
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay
from kenken_tui.ui.bindings import arrows, bind, digit_keys, with_priority
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.review_screen import ReviewScreen
from kenken_tui.ui.text import MUTED, styled

_HIGHLIGHTS = {
    MomentKind.MISTAKE: Highlight.ERROR,
    MomentKind.LUCKY_DIGIT: Highlight.HINT_ANSWER,
    MomentKind.BEST_STEP: Highlight.HINT_ANSWER,
    MomentKind.STALL: Highlight.HINT_REASON,
}
_FIRST_SPEED = 8


class ReviewBoard(KenKenBoard, inherit_bindings=False):
    """It has a cursor, and takes arrows and digits, only while the player is asking why not."""

    BINDINGS: ClassVar[list[BindingType]] = with_priority(
        *arrows("move_cursor"),
        *digit_keys("0123456789", "numeral"),
        bind("minus,subtract", "minus"),
        bind("backspace,delete", "drop_numeral"),
        bind("enter", "take_mark"),
        *HINT_KEYS,
    )

    def min_widths(self) -> tuple[int, int]:
        return widths_with_wide_sidebar(self.puzzle, self.app.size.width)

    def overlay(self) -> Overlay:
        if not self.is_asking_why:
            return KenKenView.overlay(self)
        labels = {self.cursor: f"{self.typed}_"} if self.typed else {}
        return Overlay(self.cursor, labels=labels, keep_in_view=[self.cursor])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_live = self.is_asking_why or action in ("hint_back", "hint_result")
        return is_live and super().check_action(action, parameters)

    def cell_clicked(self, cell: Cell, *, is_double: bool, has_modifier: bool) -> None:
        self.move_cursor_to(cell)

    def cell_dragged(self, cell: Cell, *, start: Cell | None, has_modifier: bool) -> None:
        self.move_cursor_to(cell)


class KenKenReview(ReviewScreen[Puzzle, Position, Move]):
    """Picks out the cells of each move or moment. H asks the tutor what could be seen there."""

    BINDINGS: ClassVar[list[BindingType]] = [WHY_NOT_KEY]

    def __init__(self, history: History[Puzzle, Position, Move], record: Record) -> None:
        board = ReviewBoard(history.puzzle, rules.start(history.puzzle))
        super().__init__(history, record, board)
        self.board, self.speed = board, _FIRST_SPEED

    def find_highlights(self, stop: Stop) -> Highlights:
        return review(self.timeline, stop).highlights

    def show_frame(self) -> None:
        self.board.position, self.board.hint, self.board.typed = self.frame.position, None, ""
        self._highlight_cells()
        self.board.cursor = min(self.board.highlights, default=self.board.cursor)

    def watch_moments(self) -> None:
        self._highlight_cells()

    def caption(self, move: Move, before: Position) -> str:
        if move.guess:
            return tr("A guess begins") if move.guess > 0 else tr("The guess ends")
        if len(move.digits) == 1:
            [(cell, digit)] = move.digits
            if not digit:
                return tr("You cleared {cell}", cell=cell_name(cell))
            value = self.puzzle.variant.value(digit)
            return tr("You put {digit} in {cell}", digit=value, cell=cell_name(cell))
        if count := len(move.digits):
            return tr_count("You changed {count} digit", "You changed {count} digits", count)
        if len(move.marks) == 1:
            return tr("Marks in {cell}", cell=cell_name(move.marks[0][0]))
        if count := len(move.marks):
            return tr_count("Marks in {count} cell", "Marks in {count} cells", count)
        return tr("You crossed out sets, or brought them back")

    def frame_text(self, room: Size) -> list[TextOrStrips]:
        if hint := self.board.hint:
            return hint.sidebar_text(partial(self.board_layout.sidebar.fits, room=room))
        text = super().frame_text(room)
        if Highlight.CHANGED in self.board.highlights.values():
            text.append(styled(tr("* shows what changed."), MUTED))
        return text

    def status(self) -> Content:
        if self.board.hint:
            return self.board.hint.status(offers_lesson=True)
        return (self.board.is_asking_why and sidebar.board_status(self.board)) or super().status()

    def lesson_name(self) -> str:
        return self.board.hint.lesson if self.board.hint else super().lesson_name()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "why_not":
            return self.is_finished
        return super().check_action(action, parameters)

    def action_hint(self) -> None:
        if shown := self.board.hint:
            self.board.hint = None if shown.is_at_end else shown.advanced()
        elif not self.search_label:
            # For a digit that ran ahead of logic, the hint is for the position before it.
            is_lucky = self.moment and self.moment.kind is MomentKind.LUCKY_DIGIT
            self.action_step(-1 if is_lucky else 0)
            work = partial(searches.hint, self.puzzle, self.frame.position)
            self.start_search(tr("Thinking"), work, self._show_hint)

    def _show_hint(self, hint: Hint) -> None:
        """A review changes nothing, so its hints offer no move."""
        is_known_place = self.moment and self.moment.kind is MomentKind.MISTAKE
        self.board.hint = ShownHint(replace(hint, move=Move()), 1 if is_known_place else 0)

    def action_why_not(self) -> None:
        self.stop_playing()
        self.board.ask_why()

    @on(KenKenBoard.WhyAsked)
    def _find_why_not(self, asked: KenKenBoard.WhyAsked) -> None:
        self.stop_search()  # It may be for another digit.
        work = partial(searches.why_not, self.puzzle, self.frame.position, asked.cell, asked.digit)
        self.start_search(tr("Looking for a reason"), work, self._show_why_not)

    def _show_why_not(self, answer: Hint) -> None:
        self.board.hint = ShownHint(answer, min(1, len(answer.steps)))

    def _highlight_cells(self) -> None:
        moment, move = self.moment, self.frame.event.move if self.frame.event else None
        if moment and moment.kind in _HIGHLIGHTS:
            self.board.highlights = dict.fromkeys(moment.cells, _HIGHLIGHTS[moment.kind])
        else:
            is_last = self.frame is self.timeline.frames[-1]  # which has the summary beside it
            changes = (move.digits or move.marks) if move and not is_last else ()
            self.board.highlights = {cell: Highlight.CHANGED for cell, _ in changes}
