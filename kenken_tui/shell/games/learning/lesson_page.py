"""A lesson: the idea, a worked example, and then drills for as long as the player likes."""

from collections.abc import Iterator, Sequence
from typing import Generic

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.core.course import DrillAttempt, Lesson
from kenken_tui.core.stopping import Stop
from kenken_tui.shell.actions import Action, Footer, Part
from kenken_tui.shell.games.actions import SCROLL_PANEL
from kenken_tui.shell.games.desk import Desk
from kenken_tui.shell.games.learning.scene import PRAISE, Scene
from kenken_tui.shell.games.learning.supply import DrillSupply, DrillT
from kenken_tui.shell.games.learning.syllabus import Syllabus, dots
from kenken_tui.shell.look.words import KEY, MUTED, offers, styled
from kenken_tui.shell.page import COMMON_ACTIONS, Page
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.storage.game_rows import new_id

ONWARD = Action("enter,space", "onward", "Go on", "The next step, drill or lesson")
HINT = Action("H,shift+h", "hint", "Hint", "A hint; press again for more", Footer.IF_ROOM)
BACK = Action("escape", "back", "Back", "Close what is open, or go back", Footer.IF_ROOM)
LESSON_ACTIONS = (
    ONWARD,
    Action("b", "step_back", "Step back", "Go back a step in the example"),
    HINT,
    BACK,
    Action("d", "drill", "Drill", "A new drill", Footer.IF_ROOM),
    Action("e", "example", "Example", "The idea and its example again", Footer.IF_ROOM),
    Action("n", "next_lesson", "Next", "Go on to the next lesson", Footer.IF_ROOM),
    *SCROLL_PANEL,
    *COMMON_ACTIONS,
)


class LessonPage(Page, Generic[DrillT]):
    """A game's page makes the scenes. A drill reports to `note`, and to `conclude` once done."""

    def __init__(self, syllabus: Syllabus, lesson: Lesson) -> None:
        super().__init__()
        self.lesson, self._syllabus, self._sitting = lesson, syllabus, new_id()
        self._standing = syllabus.log.standings()[lesson.name]
        self._supply = DrillSupply(self, self.make_drill, self._begin_drill)
        self.scene = self.example_scene()
        self._is_drilling = self._is_noted = self._is_concluded = self._is_through = False
        self.desk = Desk(
            self,
            draw=lambda room: self.scene.draw(room),
            describe=self._describe,
            least_widths=lambda: self.scene.least_widths(),
            point=lambda how: self.scene.point(how),
        )

    def example_scene(self) -> Scene:
        raise NotImplementedError

    def make_drill(self, seed: int, stop: Stop) -> DrillT:
        """It runs in a thread."""
        raise NotImplementedError

    def drill_scene(self, drill: DrillT) -> Scene:
        raise NotImplementedError

    def note(self, *, is_clean: bool) -> None:
        """How the drill went. Only the first report counts, so a miss cannot be taken back."""
        if not self._is_noted:
            attempt, before = (
                DrillAttempt(self.lesson.name, is_clean, self._sitting),
                self._standing,
            )
            self._syllabus.log.record_attempt(attempt)
            self._standing = now = before.after(attempt)
            self._is_noted = True
            self._is_through = now.is_learned > before.is_learned or now.is_due < before.is_due

    def conclude(self) -> None:
        self._is_concluded = True
        self.turned()

    def turned(self) -> None:
        """The panel has something new to say."""
        self.toasts.clear()
        self.desk.panel.scroll_home(animate=False)
        self.redraw()

    def parts(self) -> Sequence[Part]:
        return self._supply, *self.scene.parts(), self.desk

    def compose_body(self) -> Iterator[Widget]:
        yield self.desk

    def headings(self) -> tuple[Content, Content]:
        lesson = self.lesson
        title = Content.assemble((lesson.title, KEY), (f"  {lesson.chapter} lesson", MUTED))
        count = f"{self._standing.clean} right  " if self._standing.is_learned else ""
        return title, styled(count, MUTED) + dots(self._standing)

    def rules(self, room: Size) -> list[Block]:
        return [self.lesson.idea, "", self.lesson.task, ""]

    def status(self) -> Content:
        if not self._is_concluded or self._supply.status():
            return super().status()
        if not self._is_through:
            return offers(("Enter", "next drill", "onward"))
        return offers(self._syllabus.offer_after(self.lesson), ("d", "more drills", "drill"))

    def allows(self, action: str) -> bool:
        applies = {
            "onward": self._is_concluded or not self._is_drilling,
            "step_back": not self._is_drilling,
            "example": self._is_drilling,
            "hint": self._is_drilling and not self._is_concluded,
        }
        return applies.get(action, True) and super().allows(action)

    def on_mount(self) -> None:
        self._supply.prepare()
        if self._standing.is_due:  # it has come round again, and its idea is known
            self.app.in_turn(self, self.action_drill)

    async def action_onward(self) -> None:
        await (self.action_next_lesson() if self._is_through else self.action_drill())

    async def action_drill(self) -> None:
        await self._supply.ask()

    def action_example(self) -> None:
        self._show(self.example_scene(), is_drill=False)

    async def action_next_lesson(self) -> None:
        await self._syllabus.move_on(self._syllabus.after(self.lesson))

    def _begin_drill(self, drill: DrillT) -> None:
        self._show(self.drill_scene(drill), is_drill=True)

    def _show(self, scene: Scene, *, is_drill: bool) -> None:
        self.scene, self._is_drilling = scene, is_drill
        self._is_noted = self._is_concluded = self._is_through = False
        self.desk.fit()
        self.turned()

    def _describe(self, room: Size) -> list[Block]:
        words = self.scene.words(room)
        if self._is_concluded and self._is_through:
            return [styled(f"★ {self.lesson.title}: learned", PRAISE), "", *words]
        return words
