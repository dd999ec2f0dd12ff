"""Puts the course, its lessons and the reviews together, for both games."""

from typing import Any

from kenken_tui.core.course import Lesson, LessonMode, find_lesson
from kenken_tui.core.history import History
from kenken_tui.core.kenken.course import PUZZLE_SIZES
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind, Record
from kenken_tui.screens.course import CourseScreen
from kenken_tui.screens.kenken.learning.first_puzzle import FirstPuzzle
from kenken_tui.screens.kenken.learning.lesson import KenKenLesson
from kenken_tui.shell.frame.base_app import BaseApp
from kenken_tui.shell.games.learning.syllabus import Syllabus
from kenken_tui.shell.page import Page
from kenken_tui.storage.files import lessons


class School:
    def __init__(self, app: BaseApp) -> None:
        self._app = app
        self._syllabus = Syllabus(app, lessons.course(), self._take)

    async def open(self, name: str) -> None:
        """A lesson or, with no name, the course. Either goes over the present page."""
        if not name or self._app.page is None:
            await self._app.visit(CourseScreen(self._syllabus))
        if name:
            await self._take(find_lesson(self._syllabus.lessons, name))

    async def _take(self, lesson: Lesson) -> None:
        app, syllabus = self._app, self._syllabus
        if lesson.mode is LessonMode.PUZZLE:
            size = PUZZLE_SIZES[Level(lesson.chapter)]
            await app.run_action(f"new_kenken({size}, {lesson.chapter!r})")
        elif lesson.mode is LessonMode.GUIDED:
            await app.visit(FirstPuzzle(syllabus, lesson, lessons.first_puzzle_script()))
        elif lesson.kind is Kind.KENKEN:
            await app.visit(KenKenLesson(syllabus, lesson, lessons.drill_source_for(lesson.name)))
        else:
            from sliding_tui.screens.learning.lesson import SlidingLesson

            await app.visit(SlidingLesson(syllabus, lesson))


def review_page(history: History[Any, Any, Any], record: Record) -> Page:
    if record.kind is Kind.KENKEN:
        from kenken_tui.screens.kenken.learning.review import KenKenReview

        return KenKenReview(history, record)
    from sliding_tui.screens.learning.review import SlidingReview

    return SlidingReview(history, record)
