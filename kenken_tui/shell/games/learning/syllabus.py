"""The course as its pages see it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from textual.content import Content

from kenken_tui.core.course import DRILLS_TO_LEARN, Lesson, LessonProgress, suggest_lesson
from kenken_tui.shell.frame.base_app import BaseApp
from kenken_tui.shell.look.words import styled
from kenken_tui.storage.learning_log import LearningLog


@dataclass(frozen=True)
class Syllabus:
    app: BaseApp
    lessons: Sequence[Lesson]
    take: Callable[[Lesson], Awaitable[None]]
    """Opens a lesson over the present page."""

    @property
    def log(self) -> LearningLog:
        return LearningLog(self.app.database, self.app.settings.name)

    def after(self, lesson: Lesson) -> Lesson | None:
        """What to do next, unless the course is done."""
        following = suggest_lesson(self.lessons, self.log.standings(), lesson.name)
        return None if following == lesson else following

    def offer_after(self, lesson: Lesson) -> tuple[str, str, str]:
        if not (following := self.after(lesson)):
            return "Enter", "back: the course is done", "onward"
        lead = "once more" if self.log.standings()[following.name].is_due else "next"
        return "Enter", f"{lead}: {following.title}", "onward"

    async def move_on(self, lesson: Lesson | None) -> None:
        """Leave a lesson for this one, from which Esc returns to the same place."""
        with self.app.batch_update():
            await self.app.action_go_back()
            if lesson:
                await self.take(lesson)


def dots(standing: LessonProgress) -> Content:
    """One for each drill that it takes to learn a lesson."""
    done = min(standing.clean, DRILLS_TO_LEARN)
    signs = [styled("●", "$success")] * done + [styled("○", "$faint")] * (DRILLS_TO_LEARN - done)
    return Content(" ").join(signs)
