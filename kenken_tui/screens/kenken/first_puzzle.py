"""The first puzzle, in which a script tells a new player each thing to do."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var

from kenken_tui.core.course import Lesson
from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken import rules, tutor
from kenken_tui.core.kenken.course import FirstPuzzleScript, ScriptStep
from kenken_tui.core.kenken.drill_judging import explain_wrong_digit
from kenken_tui.core.kenken.position import Move
from kenken_tui.core.kenken.tutor.solutions import some_solution
from kenken_tui.core.language import tr
from kenken_tui.core.stopping import never
from kenken_tui.screens.kenken import sidebar
from kenken_tui.screens.kenken.hints import ShownHint
from kenken_tui.screens.kenken.lesson import PracticeBoard, refusal_title
from kenken_tui.screens.kenken.painting.overlay import Highlight
from kenken_tui.ui.board import Board, BoardLayout
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.keymap import fill_in_keys, key_for
from kenken_tui.ui.lesson_screen import (
    BACK_KEY,
    CONTINUE_KEY,
    HINT_KEY,
    learning_log,
    next_lesson_hint,
    open_next_lesson,
)
from kenken_tui.ui.page import SCROLL_SIDEBAR, Page
from kenken_tui.ui.text import (
    ACCENT,
    GOOD,
    HEADING,
    MUTED,
    key_hints,
    progress_line,
    styled,
)


class FirstPuzzleScreen(Page):
    """Marks the cells that the script asks for, and refuses a wrong digit with the reason."""

    BINDINGS: ClassVar[list[BindingType]] = [CONTINUE_KEY, HINT_KEY, BACK_KEY, *SCROLL_SIDEBAR]

    step: var[ScriptStep | None] = var(None)
    """What the script asks for now. None once the puzzle is solved."""

    def __init__(self, lesson: Lesson, script: FirstPuzzleScript) -> None:
        super().__init__()
        self._lesson, self._script = lesson, script
        self.set_reactive(FirstPuzzleScreen.step, script.steps[0])
        self.board = PracticeBoard(script.puzzle, rules.start(script.puzzle))
        self.board_layout = BoardLayout(self.board, self._paint_sidebar)

    # Drawing

    def compose_body(self) -> ComposeResult:
        yield self.board_layout

    def heading(self) -> tuple[Content, Content]:
        steps = self._script.steps
        done = steps.index(self.step) / len(steps) if self.step else 1
        details = [*sidebar.badges(self.board), progress_line(done, 12)]
        return styled(tr("Your first puzzle"), ACCENT), Content("   ").join(details)

    def status(self) -> Content:
        if not self.step:
            return key_hints(next_lesson_hint(self.app, self._lesson))
        return self.board.status() or styled(self._next_key(self.step), MUTED)

    def _next_key(self, step: ScriptStep) -> str:
        left = step.cells_left(self.board.position)
        if not left:
            key = key_for("hint")
            if len(key) == 1 and key.isupper():
                return tr(
                    "Press {key}: hold Shift and press {letter}.", key=key, letter=key.lower()
                )
            return tr("Press {key}.", key=key)
        if self.board.is_pencil != bool(step.marks):
            return (
                tr("Press {key} for the pencil.", key=key_for("pencil"))
                if step.marks
                else tr("Press {key} to put the pencil down.", key=key_for("pencil"))
            )
        if self.board.cursor not in left:
            return tr("Go to a cell with ◆. Use the arrow keys, or click it.")
        return tr("Type both digits.") if step.marks else tr("Type the digit.")

    def _paint_sidebar(self, room: Size) -> list[TextOrStrips]:
        if not self.step:
            return [styled(tr("★ Solved!"), GOOD), "", tr(self._script.farewell)]
        text, hint = fill_in_keys(tr(self.step.text)), self.board.visible_hint
        fits = partial(self.board_layout.sidebar.fits, room=room)
        if hint and self.board.is_refusing:
            refusal = hint.text_between([refusal_title()], [], fits)
            return [*refusal, "", text] if fits([*refusal, "", text]) else refusal
        return hint.sidebar_text(fits) if hint else [styled(tr(self.step.title), HEADING), text]

    def _mark_targets(self) -> None:
        """The cells that the script asks for are not marked while a hint is shown."""
        board = self.board
        targets = self.step.cells_left(board.position) if self.step and not board.hint else []
        board.highlights = dict.fromkeys(targets, Highlight.HINT_ANSWER)

    # Events and keys

    def on_mount(self) -> None:
        self.redraw_on("step")
        self.watch(self.board, "hint", self._hint_changed, init=False)
        self._mark_targets()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "continue":
                return self.step is None
            case "hint":
                return self.step is not None
        return True

    def action_continue(self) -> None:
        open_next_lesson(self.app, self._lesson)

    def action_hint(self) -> None:
        board, shown = self.board, self.board.hint
        if not shown or (shown.is_at_end and board.is_refusing):
            board.hint = ShownHint(tutor.hint(board.puzzle, board.position))
        elif shown.is_at_end:
            board.hint = None
            self._play(shown.hint.move, is_hinted=True)
        else:
            board.hint = shown.advanced()

    def _hint_changed(self) -> None:
        self.clear_toast()
        self._mark_targets()

    @on(Board.MoveMade)
    def _play_if_right(self, message: Board.MoveMade) -> None:
        board, solution = self.board, some_solution(self.board.puzzle, never)
        board.hint = None
        for cell, digit in message.move.digits:
            if board.position.digit_at(cell):
                self.notify(tr("{cell} is already right", cell=cell_name(cell)), severity="error")
                return
            if digit != solution[cell[0]][cell[1]]:
                board.refuse(explain_wrong_digit(board.puzzle, board.position, cell, digit))
                return
        self._play(message.move, is_hinted=False)

    def _play(self, move: Move, *, is_hinted: bool) -> None:
        board = self.board
        board.play(move)
        board.clear_selection()
        self.clear_toast()
        if self.step:
            self.step = self._script.step_from(self.step, board.position, is_hinted=is_hinted)
        if not self.step:
            board.is_editable = False
            learning_log(self.app).note_win(self._lesson.name)
        self._mark_targets()
