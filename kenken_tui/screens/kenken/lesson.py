"""The lesson of a KenKen technique, and the board that lessons are practised on."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import on
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.course import Lesson
from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken import moves, rules
from kenken_tui.core.kenken.drill_judging import DrillVerdict, Judgement, judge, open_answers
from kenken_tui.core.kenken.drills import Drill, DrillSource, make_drill, removed_by, worked_example
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor import Hint
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.stopping import Stop
from kenken_tui.screens.kenken import sidebar
from kenken_tui.screens.kenken.board import HINT_KEYS, KenKenBoard, KenKenView
from kenken_tui.screens.kenken.hints import ShownHint
from kenken_tui.screens.kenken.painting import sizing
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay
from kenken_tui.ui.bindings import arrows, bind, digit_keys, remappable
from kenken_tui.ui.board import NARROWEST_SIDEBAR, Board
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.keymap import fill_in_keys
from kenken_tui.ui.lesson_screen import NOT_COUNTED, LessonPhase, LessonScreen
from kenken_tui.ui.text import BAD, GOOD, HEADING, MUTED, STRONG, math_signs, styled

_READABLE_SIDEBAR, _WIDEST_SIDEBAR = 28, 46
_CELL_WIDTH = 8
"""With a wall, of the smallest cell that has a line for its marks."""
_NARROWEST_BOARD = 37
"""A 3x3 has large digits in this."""


def widths_with_wide_sidebar(puzzle: Puzzle, width: int) -> tuple[int, int]:
    """A lesson or a review has much to say, so its sidebar takes what the board can spare."""
    board = sizing.smallest(puzzle).size.width
    spare = min(width - max(_CELL_WIDTH * puzzle.size + 4, _NARROWEST_BOARD), _WIDEST_SIDEBAR)
    return board, max(spare, min(_READABLE_SIDEBAR, width - board), NARROWEST_SIDEBAR)


def refusal_title() -> Content:
    return styled(tr("✗ Not that one"), BAD)


class PracticeBoard(KenKenBoard, inherit_bindings=False):
    """Has only the keys for digits and marks.

    It posts a digit that breaks the rules too, so that its screen can explain what is wrong.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        *arrows("move_cursor", "Move", "Move the cursor, or click a cell"),
        *digit_keys("123456789", "digit", "Digit", "A digit, or its mark"),
        bind("backspace,delete,0", "clear", "Clear", "Clear your own marks"),
        remappable("pencil", "pencil", "Pencil", "Pencil mode: digits become marks", show=True),
        *HINT_KEYS,
    ]

    def set_puzzle(self, puzzle: Puzzle, position: Position) -> None:
        """Start afresh, with the cursor on the first empty cell."""
        cells = all_cells(puzzle.size, puzzle.size)
        self.puzzle, self.position, self.hint = puzzle, position, None
        self.cursor = next(cell for cell in cells if not position.digit_at(cell))
        self.clear_selection()

    def play(self, move: Move) -> None:
        self.position = rules.apply(self.puzzle, self.position, move)

    def refuse(self, judgement: Judgement) -> None:
        """Show why a move is wrong: as the steps of a hint, if it has steps."""
        if judgement.why_not:
            self.hint = ShownHint(judgement.why_not, 1)
        else:
            self.flag(judgement.cells, Highlight.ERROR)

    @property
    def is_refusing(self) -> bool:
        """Whether its hint is the reason against a move, and so has no move of its own."""
        return bool(self.hint and not self.hint.hint.move)

    def status(self) -> Content | None:
        """What the keys do while there is a selection or a hint."""
        if self.selection:
            return sidebar.board_status(self)
        return self.hint.status(offers_lesson=False) if self.hint else None

    def min_widths(self) -> tuple[int, int]:
        return widths_with_wide_sidebar(self.puzzle, self.app.size.width)

    def overlay(self) -> Overlay:
        """An example or an answer is shown without the cursor."""
        is_won = not self.hint and rules.is_solution(self.puzzle, self.position.digits)
        return super().overlay() if self.is_editable or is_won else KenKenView.overlay(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.is_editable and super().check_action(action, parameters)

    def action_digit(self, digit: int) -> None:
        if self._is_marking:
            move = moves.toggle_marks(self.position, self.cells, digit)
        else:
            move = moves.enter(self.puzzle, self.position, {self.cursor: digit})
        try:
            if not move:
                raise IllegalMoveError(tr("That cell already has its digit"))
            rules.apply(self.puzzle, self.position, move)  # to refuse a number that is too large
        except IllegalMoveError as error:
            self.app.show_error(error)
        else:
            self.post_message(self.MoveMade(move))


class KenKenLesson(LessonScreen[Drill]):
    """Its example steps through a hint. In a drill, the player makes the deduction on the board."""

    def __init__(self, lesson: Lesson, source: DrillSource) -> None:
        example = worked_example(source)
        board = PracticeBoard(example.puzzle, example.position)
        # The first step says where to look, and the steps of the reasoning follow it.
        super().__init__(lesson, board, example_steps=1 + len(example.answers[0].steps))
        self.board, self.drill = board, example
        self._source, self._example = source, example
        self._judgement: Judgement | None = None
        """Of the last move in this drill."""

    def on_mount(self) -> None:
        self.watch(self.board, "hint", self._hint_changed, init=False)

    # The example

    def show_example(self, step: int) -> None:
        """A digit is shown once it is reached. Marks stay, to be seen struck out."""
        board, example, answer = self.board, self._example, self._example.answers[0]
        board.is_editable = False
        board.set_puzzle(example.puzzle, example.position)
        if step:
            board.hint = ShownHint(answer, step - 1)
        if example.wants_digit and step == self.example_steps:
            board.play(answer.move)

    def example_text(self, room: Size) -> list[TextOrStrips]:
        step, answer = self.example_step, self._example.answers[0]
        title = tr("Example, {step} of {count}", step=step, count=self.example_steps)
        foot: list[TextOrStrips] = []
        if step == self.example_steps and not self._example.wants_digit:
            move = tr_count("Rub out that mark.", "Rub out those marks.", len(removed_by(answer)))
            foot = ["", styled(move, STRONG)]
        fits = partial(self.board_layout.sidebar.fits, room=room)
        return ShownHint(answer, step - 1).text_between([styled(title, HEADING)], foot, fits)

    def example_legend(self) -> Content:
        return self.board.hint.legend if self.board.hint else Content()

    # Drills

    def make_drill(self, seed: int, stop: Stop) -> Drill:
        drill = make_drill(self._source, seed, stop)
        _ = drill.answers  # worked out here, so that the first key does not wait for them
        return drill

    def show_drill(self, drill: Drill) -> None:
        self.drill, self._judgement = drill, None
        self.board.set_puzzle(drill.puzzle, drill.position)
        self.board.is_editable, self.board.is_pencil = True, not drill.wants_digit

    def drill_text(self, room: Size) -> list[TextOrStrips]:
        board, fits = self.board, partial(self.board_layout.sidebar.fits, room=room)
        if board.hint and self.phase is LessonPhase.DRILL_DONE:
            return self._answer_text(board.hint, fits)
        if board.visible_hint and board.is_refusing:
            return board.visible_hint.text_between([refusal_title()], [], fits)
        if board.visible_hint:
            return board.visible_hint.sidebar_text(fits)
        text: list[TextOrStrips]
        if self._judgement and self._judgement.reason:
            is_wrong = self._judgement.verdict is DrillVerdict.WRONG
            title = refusal_title() if is_wrong else styled(tr("✓ That is true"), GOOD)
            text = [title, math_signs(self._judgement.reason)]
        else:
            text = [styled(tr("Your turn"), HEADING), tr(self.lesson.task)]
        buttons = sidebar.digit_buttons(board.puzzle.variant, room.width)
        whole = [*text, "", *sidebar.cell_text(board), *sidebar.cage_text(board), "", *buttons]
        return whole if fits(whole) else text

    def drill_status(self) -> Content:
        if not self.board.is_pencil:
            keys = tr("Type a digit to fill the cell. {hint} says where to look.")
        elif self.drill.wants_digit:
            keys = tr("Type a digit to add a mark. {pencil} puts the pencil down.")
        else:
            keys = tr("Type a digit to rub out its mark. {hint} says where to look.")
        return self.board.status() or styled(fill_in_keys(keys), MUTED)

    def action_hint(self) -> None:
        shown = self.board.hint
        if not shown or (shown.is_at_end and self.board.is_refusing):
            self.board.hint = ShownHint(open_answers(self.drill, self.board.position)[0])
        elif shown.is_at_end:
            self._show_answer(shown.hint)
        else:
            self.board.hint = shown.advanced()

    @on(Board.MoveMade)
    def _judge_move(self, message: Board.MoveMade) -> None:
        board = self.board
        try:
            self._judgement = judgement = judge(self.drill, board.position, message.move)
        except IllegalMoveError as error:
            self.app.show_error(error)
            return
        board.hint = None
        if judgement.answer:
            self._show_answer(judgement.answer)
        elif judgement.verdict is DrillVerdict.WRONG:
            self.record_miss()
            board.refuse(judgement)
        else:
            board.play(message.move)
        self.show_new_text()

    def _hint_changed(self, shown: ShownHint | None) -> None:
        """Being told where to look is free. The reasons give the answer away."""
        if shown and self.phase is LessonPhase.DRILL:
            if shown.step:
                self.record_miss()
            self.show_new_text()

    def _show_answer(self, answer: Hint) -> None:
        self.finish_drill()
        self.board.is_editable = False
        self.board.hint = ShownHint(answer, len(answer.steps))
        if self.drill.wants_digit:
            self.board.play(answer.move)

    def _answer_text(
        self, answer: ShownHint, fits: Callable[[list[TextOrStrips]], bool]
    ) -> list[TextOrStrips]:
        is_own = self._judgement and self._judgement.answer
        title = styled(tr("✓ Right"), GOOD) if is_own else styled(tr("The answer"), HEADING)
        foot: list[TextOrStrips] = ["", styled(tr(NOT_COUNTED), MUTED)] if self.has_missed else []
        return answer.text_between([title], foot, fits)
