"""A technique's idea, and its worked example on the board."""

from collections.abc import Sequence
from typing import Any

from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken.drills import Drill, removed_by
from kenken_tui.core.kenken.tutor import Hint
from kenken_tui.screens.kenken.board.overlay import Overlay
from kenken_tui.screens.kenken.hint_reader import HintReader
from kenken_tui.screens.kenken.learning.bench import Bench, widths_for
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.learning.lesson_page import LessonPage
from kenken_tui.shell.games.learning.scene import HEADING, Scene
from kenken_tui.shell.games.learning.stepper import Stepper
from kenken_tui.shell.look.words import MUTED, STRONG, styled
from kenken_tui.shell.widgets.board_view import Picture
from kenken_tui.shell.widgets.canvas import Block


def reader_at(drill: Drill, answer: Hint, steps: int) -> HintReader:
    """One that has shown so many steps of the answer."""
    reader = HintReader(drill.puzzle, turned=lambda: None, finished=lambda _: None)
    reader.begin(answer)
    for _ in range(steps):
        reader.advance()
    return reader


class ExampleScene(Scene):
    """Its stages are the idea, where to look, and then each step of the reasoning."""

    def __init__(self, page: LessonPage[Any], drill: Drill) -> None:
        self._page, self._drill, self._answer = page, drill, drill.answers[0]
        self._bench = Bench(page, drill.puzzle, drill.position, lambda _: None)
        self._bench.is_open = False
        self._stepper = Stepper(1 + len(self._answer.steps), self._turned, page.action_drill)

    def parts(self) -> Sequence[Part]:
        return self, self._stepper, self._bench

    def least_widths(self) -> tuple[int, int]:
        return widths_for(self._drill.puzzle, self._page.app.size.width)

    def draw(self, room: Size) -> Picture:
        overlay = self._reader.draw_on(Overlay()) if self._stepper.stage else Overlay()
        return self._bench.pad.draw(room, overlay)

    def words(self, room: Size) -> list[Block]:
        stage, idea = self._stepper.stage, self._page.lesson.idea
        if not stage:
            return [styled("The idea", HEADING), idea]
        *earlier, now = [self._answer.look, *(step.text for step in self._answer.steps)][:stage]
        title = styled(f"Example, {stage} of {self._stepper.last}", HEADING)
        words: list[Block] = [now, *self._moral()]
        for text in reversed(earlier):
            longer: list[Block] = [styled(text, MUTED), "", *words]
            if self._page.desk.count_lines([title, *longer], room.width) > room.height:
                break
            words = longer
        return [title, *words]

    def status(self) -> Content:
        """The legend that heads a hint's status, over the example's own keys."""
        legend, *_ = (self._reader.status() or Content()).split("\n", allow_blank=True)
        return legend + "\n" + self._stepper.status()

    @property
    def _reader(self) -> HintReader:
        return reader_at(self._drill, self._answer, self._stepper.stage - 1)

    def _moral(self) -> list[Block]:
        """What the player would do about it in a drill."""
        if self._drill.wants_digit or self._stepper.stage < self._stepper.last:
            return []
        cell, digit = min(removed_by(self._answer))
        return ["", styled(f"So rub out the {digit} in {cell_name(cell)}.", STRONG)]

    def _turned(self) -> None:
        """A digit is shown once it is reached. Marks stay, to be seen struck out."""
        self._bench.position = self._drill.position
        if self._drill.wants_digit and self._stepper.stage == self._stepper.last:
            self._bench.play(self._answer.move)
        self._page.turned()
