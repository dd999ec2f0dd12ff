"""The course: a list of every lesson with the player's progress, and opening a lesson by name."""

from itertools import groupby
from typing import TYPE_CHECKING, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.widgets import OptionList

from kenken_tui.core.course import CourseProgress, Lesson, LessonMode, find_lesson, suggest_lesson
from kenken_tui.core.kenken.course import PUZZLE_SIZES
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind
from kenken_tui.core.text import counted
from kenken_tui.screens.kenken.first_puzzle import FirstPuzzleScreen
from kenken_tui.screens.kenken.lesson import KenKenLesson
from kenken_tui.storage.files.lessons import course, drill_source_for, first_puzzle_script
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.canvas import Block, Canvas
from kenken_tui.ui.lesson_screen import learning_log, progress_dots
from kenken_tui.ui.menus import MENU_KEYS, Menu, MenuItem
from kenken_tui.ui.page import Page
from kenken_tui.ui.text import KEY, MUTED, STRONG, progress_line, spread, styled

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_LABEL_WIDTH = 24
"""The menu's width in the stylesheet, less its margins and its scroll bar."""
_LINES_ABOVE_OVERVIEW = 14
_CHAPTER_WIDTH = 10


def open_lesson(app: "GameApp", name: str) -> None:
    """Open a lesson or, with no name, the course. A lesson that is a puzzle starts a game."""
    if not name or app.page is None:
        app.push_page(CourseScreen())
    if not name:
        return
    lesson = find_lesson(course(), name)
    if lesson.mode is LessonMode.PUZZLE:
        level = Level(lesson.chapter)
        app.kenken.make(Recipe(PUZZLE_SIZES[level], level))
    elif lesson.mode is LessonMode.GUIDED:
        app.push_page(FirstPuzzleScreen(lesson, first_puzzle_script()))
    elif lesson.kind is Kind.KENKEN:
        app.push_page(KenKenLesson(lesson, drill_source_for(lesson.name)))
    else:
        app.push_page(app.sliding.lesson_screen(lesson))


class CourseScreen(Page):
    """The lessons by chapter, beside the idea of the highlighted one and an overview of all."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *MENU_KEYS,
        bind("home", "move_in_menu(-999)"),
        bind("end", "move_in_menu(999)"),
        bind("enter,space", "begin", "Begin", "Take the chosen lesson", show=True),
        bind("escape", "back", "Back", "Go back", show=True),
    ]

    progress = var(CourseProgress((), ()), init=False)

    def __init__(self) -> None:
        super().__init__()
        self._chapters = {
            chapter: list(lessons) for chapter, lessons in groupby(course(), lambda it: it.chapter)
        }
        self.menu: Menu[Lesson] = Menu()
        self._about = Canvas(self._paint_about, id="about")

    def compose_body(self) -> ComposeResult:
        yield self.menu
        yield self._about

    def heading(self) -> tuple[Content, Content]:
        lessons = course()
        done = sum(self.progress[lesson.name].is_learned for lesson in lessons)
        count = styled(f"{done} of {len(lessons)}  ", MUTED)
        return styled("Learn", KEY), count + progress_line(done / len(lessons), 12)

    def help_text(self, room: Size) -> list[Block]:
        return [
            "Take the lessons in any order. Three drills that you get alone, first time, learn a "
            "lesson (●). One that you missed comes round again (↻) until you get it another time.",
            "",
        ]

    def on_mount(self) -> None:
        self.redraw_on("progress")
        self.set_reactive(CourseScreen.progress, learning_log(self.app).standings())
        self.watch_progress()

    def on_screen_resume(self) -> None:
        """A lesson that has just been left may have moved the player on."""
        self.progress = learning_log(self.app).standings()

    def watch_progress(self) -> None:
        """List the lessons afresh, and highlight the one to do next."""
        items: list[MenuItem[Lesson]] = []
        for chapter, lessons in self._chapters.items():
            items += [MenuItem(""), MenuItem(chapter.capitalize()), *map(self._item, lessons)]
        self.menu.set_items(items[1:])
        if suggested := suggest_lesson(course(), self.progress):
            self.menu.highlighted = [item.value for item in self.menu.items].index(suggested)
        self.call_after_refresh(self.menu.scroll_to_highlight)

    def on_option_list_option_highlighted(self) -> None:
        self._about.redraw()

    def action_move_in_menu(self, steps: int) -> None:
        self.menu.move(steps)

    @on(OptionList.OptionSelected)
    def action_begin(self) -> None:
        if lesson := self.menu.value:
            self.app.open_lesson(lesson.name)

    def _item(self, lesson: Lesson) -> MenuItem[Lesson]:
        progress = self.progress[lesson.name]
        is_under_way = (progress.clean or progress.missed) and not progress.is_learned
        dots = progress_dots(progress) if is_under_way else Content()
        label = spread(self._sign(lesson) + f" {lesson.title}", dots, _LABEL_WIDTH)
        return MenuItem(label.plain, lesson)

    def _sign(self, lesson: Lesson) -> Content:
        progress = self.progress[lesson.name]
        if progress.is_due:
            return styled("↻", KEY)
        return styled("●", "$success") if progress.is_learned else styled("○", "$faint")

    def _paint_about(self, room: Size) -> list[Block]:
        if not (lesson := self.menu.value):
            return []
        text: list[Block] = [styled(lesson.title, KEY), lesson.idea, "", self._results(lesson)]
        overview = self._overview(lesson.chapter, room.width)
        top = min(room.height - len(overview), _LINES_ABOVE_OVERVIEW)
        spare = top - len(self._about.lay_out(text, room.width))
        return [*text, *[""] * spare, *overview] if spare > 0 else text

    def _overview(self, chosen_chapter: str, width: int) -> list[Content]:
        """A line for each chapter, with a sign for each of its lessons."""
        longest = max(map(len, self._chapters.values()))
        gap = Content(" " if _CHAPTER_WIDTH + 2 * longest - 1 <= width else "")
        lines = []
        for chapter, lessons in self._chapters.items():
            name = chapter.capitalize().ljust(_CHAPTER_WIDTH)
            style = STRONG if chapter == chosen_chapter else MUTED
            lines.append(styled(name, style) + gap.join(map(self._sign, lessons)))
        return lines

    def _results(self, lesson: Lesson) -> Content:
        progress = self.progress[lesson.name]
        if progress.is_due:
            return styled("You missed one of these. Have another go.", "$accent")
        if lesson.mode is not LessonMode.DRILLED:
            return styled("Solved.", "$success") if progress.is_learned else Content()
        if tried := progress.clean + progress.missed:
            return styled(f"{progress.clean} of {counted(tried, 'drill')} right.", MUTED)
        return Content()
