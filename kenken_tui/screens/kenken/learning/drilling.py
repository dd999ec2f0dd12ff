"""One KenKen drill: the player makes the deduction on the board."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.drill_judging import DrillVerdict, Judgement, judge, open_answers
from kenken_tui.core.kenken.drills import Drill
from kenken_tui.core.kenken.position import Move
from kenken_tui.core.kenken.tutor import Hint
from kenken_tui.screens.kenken.board.looks import State
from kenken_tui.screens.kenken.board.overlay import Overlay
from kenken_tui.screens.kenken.hint_reader import HintReader
from kenken_tui.screens.kenken.learning.bench import Bench, widths_for
from kenken_tui.screens.kenken.learning.example import reader_at
from kenken_tui.screens.kenken.pad import panel
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.learning.lesson_page import LessonPage
from kenken_tui.shell.games.learning.scene import COMPLAINT, HEADING, NOT_COUNTED, PRAISE, Scene
from kenken_tui.shell.look.words import MUTED, styled
from kenken_tui.shell.widgets.board_view import Picture, Touch
from kenken_tui.shell.widgets.canvas import Block


class DrillScene(Scene):
    def __init__(self, page: LessonPage[Any], drill: Drill) -> None:
        self._page, self.drill = page, drill
        self._bench = Bench(page, drill.puzzle, drill.position, self._attempt)
        self.pad = self._bench.pad
        self.pad.pencil.is_marking = not drill.wants_digit
        cells = all_cells(drill.puzzle.size, drill.puzzle.size)
        self.pad.cursor.move_to(next(it for it in cells if not drill.position.digit_at(it)))
        self._reader = HintReader(drill.puzzle, turned=self._hint_turned, finished=self._conclude)
        self._ruling: Judgement | None = None
        self._answer: Hint | None = None
        """The one that ended the drill."""
        self._is_clean = True

    def parts(self) -> Sequence[Part]:
        return *self._bench.parts(self._reader), self

    def least_widths(self) -> tuple[int, int]:
        return widths_for(self.drill.puzzle, self._page.app.size.width)

    def point(self, how: Touch) -> None:
        self.pad.point(how)

    def draw(self, room: Size) -> Picture:
        if answer := self._answer:
            reader = reader_at(self.drill, answer, len(answer.steps))
            return self.pad.draw(room, reader.draw_on(Overlay()))
        return self.pad.draw(room, self._reader.draw_on(self.pad.overlay()))

    def words(self, room: Size) -> list[Block]:
        if self._answer:
            return self._afterword(self._answer)
        if self._reader.hint:
            return self._reader.words(partial(self._fits, room))
        if (ruling := self._ruling) and ruling.verdict is DrillVerdict.WRONG:
            words: list[Block] = [styled("✗ Not that one", COMPLAINT), ruling.reason]
        elif ruling and ruling.reason:
            words = [styled("✓ That holds", PRAISE), ruling.reason]
        else:
            words = [styled("Your turn", HEADING), self._page.lesson.task]
        puzzle = self.drill.puzzle
        title, meaning = panel.cage_and_meaning(puzzle, self.pad.cursor.cell)
        cell = [
            *self.pad.cell_words(),
            title,
            meaning,
            "",
            *panel.digit_pad(puzzle.size, room.width),
        ]
        return [*words, "", *cell] if self._fits(room, [*words, "", *cell]) else words

    def status(self) -> Content:
        how = "fills the cell"
        if self.pad.pencil.is_marking:
            how = "adds a mark; p for digits" if self.drill.wants_digit else "rubs out its mark"
        return styled(f"A digit {how}. H says where to look.", MUTED)

    def action_hint(self) -> None:
        if self._reader.hint:
            self._reader.advance()
        else:
            self._reader.begin(open_answers(self.drill, self._bench.position)[0])

    def _fits(self, room: Size, words: list[Block]) -> bool:
        return self._page.desk.count_lines(words, room.width) <= room.height

    def _attempt(self, move: Move) -> None:
        self._ruling = ruling = judge(self.drill, self._bench.position, move)
        self._reader.close()
        if ruling.answer:
            self._conclude(ruling.answer)
            return
        if ruling.verdict is DrillVerdict.WRONG:
            self._miss()
            self.pad.flag(ruling.cells, State.ERROR)
        else:
            self._bench.play(move)
        self._page.turned()

    def _hint_turned(self) -> None:
        """Being told where to look is free. The reasons give the answer away."""
        if self._reader.step:
            self._miss()
        self.pad.put_down()
        self._page.turned()

    def _miss(self) -> None:
        self._is_clean = False
        self._page.note(is_clean=False)

    def _conclude(self, answer: Hint) -> None:
        self._answer, self._bench.is_open = answer, False
        self.pad.put_down()
        if self.drill.wants_digit:
            self._bench.play(answer.move)
        self._page.note(is_clean=self._is_clean)
        self._page.conclude()

    def _afterword(self, answer: Hint) -> list[Block]:
        is_own = self._ruling and self._ruling.answer
        title = styled("✓ Right", PRAISE) if is_own else styled("The answer", HEADING)
        words: list[Block] = [title, *(step.text for step in answer.steps)]
        if not self._is_clean:
            words += ["", styled(NOT_COUNTED, MUTED)]
        return words
