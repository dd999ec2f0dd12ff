"""The first puzzle, played by the hand."""

from collections.abc import Iterator, Sequence

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.core.course import Lesson
from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken import rules, tutor
from kenken_tui.core.kenken.course import FirstPuzzleScript, ScriptStep
from kenken_tui.core.kenken.drill_judging import explain_wrong_digit
from kenken_tui.core.kenken.position import Move
from kenken_tui.core.kenken.tutor.solutions import some_solution
from kenken_tui.core.stopping import never
from kenken_tui.screens.kenken.board.looks import State
from kenken_tui.screens.kenken.hint_reader import HINT_ACTIONS, HintReader
from kenken_tui.screens.kenken.learning.bench import BENCH_ACTIONS, Bench, widths_for
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.actions import SCROLL_PANEL
from kenken_tui.shell.games.desk import Desk
from kenken_tui.shell.games.learning.lesson_page import BACK, HINT, ONWARD
from kenken_tui.shell.games.learning.scene import COMPLAINT, HEADING, PRAISE
from kenken_tui.shell.games.learning.syllabus import Syllabus
from kenken_tui.shell.look.words import KEY, MUTED, meter, offers, styled
from kenken_tui.shell.page import COMMON_ACTIONS, Page
from kenken_tui.shell.widgets.board_view import Picture
from kenken_tui.shell.widgets.canvas import Block


class FirstPuzzle(Page):
    ACTIONS = (*BENCH_ACTIONS, ONWARD, HINT, *HINT_ACTIONS, BACK, *SCROLL_PANEL, *COMMON_ACTIONS)

    def __init__(self, syllabus: Syllabus, lesson: Lesson, script: FirstPuzzleScript) -> None:
        super().__init__()
        self._syllabus, self._lesson, self._script = syllabus, lesson, script
        self._puzzle = puzzle = script.puzzle
        self._bench = Bench(self, puzzle, rules.start(puzzle), self._attempt)
        self.pad = self._bench.pad
        self._reader = HintReader(puzzle, turned=self._turned, finished=self._follow_hint)
        self._cue: ScriptStep | None = script.steps[0]
        self._objection = ""
        self.desk = Desk(
            self,
            draw=self._draw,
            describe=self._describe,
            least_widths=lambda: widths_for(puzzle, self.app.size.width),
            point=self.pad.point,
        )

    def parts(self) -> Sequence[Part]:
        return *self._bench.parts(self._reader), self.desk

    def compose_body(self) -> Iterator[Widget]:
        yield self.desk

    def headings(self) -> tuple[Content, Content]:
        cues, cue = self._script.steps, self._cue
        done = cues.index(cue) / len(cues) if cue else 1
        return styled("Your first puzzle", KEY), Content("   ").join(
            [*self.pad.badges(), meter(done, 12)]
        )

    def status(self) -> Content:
        if not (cue := self._cue):
            return offers(self._syllabus.offer_after(self._lesson))
        return super().status() or styled(self._prompt(cue), MUTED)

    def allows(self, action: str) -> bool:
        applies = {"onward": not self._cue, "hint": bool(self._cue)}
        return applies.get(action, True) and super().allows(action)

    def action_hint(self) -> None:
        if self._reader.hint:
            self._reader.advance()
        else:
            self._reader.begin(tutor.hint(self._puzzle, self._bench.position))

    async def action_onward(self) -> None:
        await self._syllabus.move_on(self._syllabus.after(self._lesson))

    def _prompt(self, cue: ScriptStep) -> str:
        """The very next key."""
        left = cue.cells_left(self._bench.position)
        if not left:
            return "Press H: that is Shift and h."
        if self.pad.pencil.is_marking != bool(cue.marks):
            return "Press p for the pencil." if cue.marks else "Press p to put the pencil down."
        if self.pad.cursor.cell not in left:
            return "Move to a cell with ◆ by the arrow keys, or click it."
        return "Type both digits." if cue.marks else "Type the digit."

    def _attempt(self, move: Move) -> None:
        position, solution = self._bench.position, some_solution(self._puzzle, never)
        self._reader.close()
        self._objection = ""
        for cell, digit in move.digits:
            if position.digit_at(cell):
                raise IllegalMoveError(f"{cell_name(cell)} is right as it is")
            if digit != solution[cell[0]][cell[1]]:
                ruling = explain_wrong_digit(self._puzzle, position, cell, digit)
                self._objection = ruling.reason
                self.pad.flag(ruling.cells, State.ERROR)
        if not self._objection:
            self._play(move)
        self.redraw()

    def _follow_hint(self, hint: tutor.Hint) -> None:
        self._play(hint.move, is_hinted=True)

    def _play(self, move: Move, *, is_hinted: bool = False) -> None:
        self._bench.play(move)
        if self._cue:
            self._cue = self._script.step_from(self._cue, self._bench.position, is_hinted=is_hinted)
        if not self._cue:
            self._bench.is_open = False
            self._syllabus.log.note_win(self._lesson.name)
        self._turned()

    def _turned(self) -> None:
        self._objection = ""
        self.pad.put_down()
        self.toasts.clear()
        self.redraw()

    def _draw(self, room: Size) -> Picture:
        overlay = self.pad.overlay()
        if self._cue and not self._reader.hint:
            targets = dict.fromkeys(self._cue.cells_left(self._bench.position), State.TARGET)
            overlay = overlay._replace(states=targets | dict(overlay.states))
        return self.pad.draw(room, self._reader.draw_on(overlay))

    def _describe(self, room: Size) -> list[Block]:
        if not (cue := self._cue):
            return [styled("★ Solved!", PRAISE), "", self._script.farewell]
        if self._reader.hint:
            return self._reader.words()
        objection = f"✗ {self._objection}" if self._objection else ""
        return [styled(cue.title, HEADING), "", cue.text, "", styled(objection, COMPLAINT)]
