"""The course: a list of every lesson with the player's progress, and opening a lesson by name."""

from itertools import groupby
from typing import TYPE_CHECKING, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.widgets import OptionList

from kenken_tui.core.course import (
    CHAPTER_TITLES,
    CourseProgress,
    Lesson,
    LessonMode,
    find_lesson,
    suggest_lesson,
)
from kenken_tui.core.kenken.course import PUZZLE_SIZES
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind
from kenken_tui.screens.kenken.first_puzzle import FirstPuzzleScreen
from kenken_tui.screens.kenken.lesson import KenKenLesson
from kenken_tui.storage.files.lessons import course, drill_source_for, first_puzzle_script
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.canvas import Canvas, TextOrStrips
from kenken_tui.ui.lesson_screen import learning_log, progress_dots
from kenken_tui.ui.menus import MENU_KEYS, Menu, MenuItem
from kenken_tui.ui.page import Page
from kenken_tui.ui.text import ACCENT, MUTED, clickable, progress_line, spread, styled

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_LABEL_WIDTH = 24
"""The menu's width in the stylesheet, less its margins and its scroll bar."""


def open_lesson(app: "GameApp", name: str, *, is_one_drill: bool = False) -> None:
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
        screen = KenKenLesson(lesson, drill_source_for(lesson.name))
        screen.is_one_drill = is_one_drill
        app.push_page(screen)
    else:
        app.push_page(app.sliding.lesson_screen(lesson))


class CourseScreen(Page):
    """One game's lessons by chapter, beside the idea of the highlighted one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *MENU_KEYS,
        bind("home", "move_in_menu(-999)"),
        bind("end", "move_in_menu(999)"),
        bind(
            "right,left,l,h",
            "switch_game",
            "Game",
            "The other game's lessons",
            show=True,
            key_display="←→",
        ),
        bind("enter,space", "begin", "Begin", "Take the chosen lesson", show=True),
        bind("escape", "back", "Back", "Go back", show=True),
    ]

    progress = var(CourseProgress((), ()), init=False)
    kind = var(Kind.KENKEN)

    def __init__(self) -> None:
        super().__init__()
        self.menu: Menu[Lesson] = Menu()
        self._about = Canvas(self._paint_about, id="about")

    def compose_body(self) -> ComposeResult:
        yield Vertical(Canvas(self._paint_tabs, id="tabs"), self.menu, id="lessons")
        yield self._about

    def heading(self) -> tuple[Content, Content]:
        lessons = self._lessons
        done = sum(map(self._is_learned, lessons))
        count = styled(tr("{done} of {count}", done=done, count=len(lessons)), MUTED) + "  "
        return styled(tr("Learn"), ACCENT), count + progress_line(done / len(lessons), 12)

    def help_text(self, room: Size) -> list[TextOrStrips]:
        return [
            tr(
                "Take the lessons in any order. Each has drills: small tasks to practise on. "
                "Get three right the first time, and the lesson is learned (●). "
                "If you get one wrong, ↻ reminds you to come back."
            ),
            "",
        ]

    def on_mount(self) -> None:
        self.redraw_on("progress", "kind")
        self.set_reactive(CourseScreen.progress, learning_log(self.app).standings())
        self.watch_progress()

    def on_screen_resume(self) -> None:
        """A lesson that has just been left may have moved the player on."""
        self.progress = learning_log(self.app).standings()

    def watch_progress(self) -> None:
        """Go to the game of the lesson to take next."""
        suggested = suggest_lesson(course(), self.progress)
        self.action_show_game(suggested.kind if suggested else self.kind)

    def action_switch_game(self) -> None:
        self.action_show_game(next(kind for kind in Kind if kind is not self.kind))

    def action_show_game(self, kind: str) -> None:
        """List its lessons, and highlight the one to take next."""
        self.kind = Kind(kind)
        items: list[MenuItem[Lesson]] = []
        for chapter, lessons in groupby(self._lessons, lambda it: it.chapter):
            items += [
                MenuItem(""),
                MenuItem(tr(CHAPTER_TITLES[chapter])),
                *map(self._item, lessons),
            ]
        has_one_chapter = len({it.chapter for it in self._lessons}) == 1
        self.menu.set_items(items[2:] if has_one_chapter else items[1:])
        suggested = suggest_lesson(course(), self.progress)
        if suggested not in self._lessons:
            suggested = next((it for it in self._lessons if not self._is_learned(it)), None)
        if suggested:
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

    @property
    def _lessons(self) -> list[Lesson]:
        return [lesson for lesson in course() if lesson.kind is self.kind]

    def _is_learned(self, lesson: Lesson) -> bool:
        return self.progress[lesson.name].is_learned

    def _item(self, lesson: Lesson) -> MenuItem[Lesson]:
        progress = self.progress[lesson.name]
        is_under_way = (progress.clean or progress.missed) and not progress.is_learned
        dots = progress_dots(progress) if is_under_way else Content()
        sign = "↻" if progress.is_due else "●" if progress.is_learned else "○"
        label = spread(Content(f"{sign} {tr(lesson.title)}"), dots, _LABEL_WIDTH)
        return MenuItem(label.plain, lesson)

    def _paint_tabs(self, room: Size) -> list[TextOrStrips]:
        tabs = (
            clickable(
                styled(f"[{it.label}]", ACCENT) if it is self.kind else Content(f" {it.label} "),
                f"screen.show_game('{it.value}')",
            )
            for it in Kind
        )
        return [Content(" ").join(tabs)]

    def _paint_about(self, room: Size) -> list[TextOrStrips]:
        if not (lesson := self.menu.value):
            return []
        return [styled(tr(lesson.title), ACCENT), tr(lesson.idea), "", self._results(lesson)]

    def _results(self, lesson: Lesson) -> Content:
        progress = self.progress[lesson.name]
        if progress.is_due:
            return styled(tr("You got a drill wrong here. Try another."), "$accent")
        if lesson.mode is not LessonMode.DRILLED:
            return styled(tr("Solved."), "$success") if progress.is_learned else Content()
        if tried := progress.clean + progress.missed:
            text = tr_count(
                "You got {right} of {count} drill right.",
                "You got {right} of {count} drills right.",
                tried,
                right=progress.clean,
            )
            return styled(text, MUTED)
        return Content()
