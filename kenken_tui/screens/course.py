"""The course: every lesson, and the player's progress at a glance."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.core.course import Lesson, LessonMode, suggest_lesson
from kenken_tui.core.text import counted
from kenken_tui.shell.actions import Action, Footer
from kenken_tui.shell.frame.jobs import settle
from kenken_tui.shell.games.learning.syllabus import Syllabus, dots
from kenken_tui.shell.look.words import KEY, MUTED, STRONG, meter, spread, styled
from kenken_tui.shell.page import COMMON_ACTIONS, Page
from kenken_tui.shell.widgets.canvas import Block, Canvas
from kenken_tui.shell.widgets.menu import MENU_ACTIONS, Item, Menu

_MENU_WIDTH = 27
_LINES_ABOVE_GLANCE = 14
_CHAPTER_WIDTH = 10
_LEARNED, _DUE, _TO_DO = ("●", "$success"), ("↻", "bold $accent"), ("○", "$faint")


class CourseScreen(Page):
    DEFAULT_CSS = f"""
    CourseScreen > #body {{ padding: 1 2 0 2; align: center middle; }}
    CourseScreen Menu {{ width: {_MENU_WIDTH}; max-height: 40; }}
    CourseScreen #about {{
        width: 1fr; max-width: 64; height: 100%; max-height: 40; margin-left: 3;
    }}
    """
    ACTIONS = (
        *MENU_ACTIONS,
        Action("home", "browse(-999)"),
        Action("end", "browse(999)"),
        Action("tab", "browse(1)", "Choose", "Choose a lesson", Footer.IF_ROOM, "↑↓", False),
        Action("enter,space", "accept", "Begin", "Take the chosen lesson", Footer.IF_ROOM),
        Action("escape", "app.go_back", "Back", "Go back", Footer.IF_ROOM),
        *COMMON_ACTIONS,
    )

    def __init__(self, syllabus: Syllabus) -> None:
        super().__init__()
        self._syllabus, self._standings = syllabus, syllabus.log.standings()
        self._chapters = {
            chapter: list(lessons)
            for chapter, lessons in groupby(syllabus.lessons, lambda lesson: lesson.chapter)
        }
        self._listed: list[Lesson | None] = []
        self.menu = Menu()
        self._about = Canvas(self._paint_about, id="about")

    def compose_body(self) -> Iterator[Widget]:
        self._list()
        yield self.menu
        yield self._about

    def headings(self) -> tuple[Content, Content]:
        lessons = self._syllabus.lessons
        done = sum(self._standings[lesson.name].is_learned for lesson in lessons)
        count = styled(f"{done} of {len(lessons)}  ", MUTED)
        return styled("Learn", KEY), count + meter(done / len(lessons), 12)

    def rules(self, room: Size) -> list[Block]:
        return [
            "Take the lessons in any order. Three drills that you get alone, first time, learn a "
            "lesson (●). One that you missed comes round again (↻) until you get it another time.",
            "",
        ]

    def on_mount(self) -> None:
        self.call_after_refresh(self.menu.scroll_to_highlight)

    def redraw(self) -> None:
        """A lesson that has just been left may have moved the player on."""
        standings = self._syllabus.log.standings()
        if standings != self._standings:
            self._standings = standings
            self._list()
        super().redraw()

    def on_option_list_option_selected(self) -> None:
        self.app.in_turn(self, self.menu.choose)

    def on_option_list_option_highlighted(self) -> None:
        self._about.redraw()

    def action_browse(self, steps: int) -> None:
        self.menu.browse(steps)

    async def action_accept(self) -> None:
        await settle(self.menu.choose())

    def _list(self) -> None:
        items, self._listed = [], []
        for chapter, lessons in self._chapters.items():
            items += [Item(""), Item(chapter.capitalize()), *map(self._item, lessons)]
            self._listed += [None, None, *lessons]
        del items[0], self._listed[0]
        self.menu.show(items)
        if suggested := suggest_lesson(self._syllabus.lessons, self._standings):
            self.menu.highlighted = self._listed.index(suggested)

    def _item(self, lesson: Lesson) -> Item:
        standing = self._standings[lesson.name]
        is_under_way = (standing.clean or standing.missed) and not standing.is_learned
        note = dots(standing) if is_under_way else Content()
        label = spread(Content(f"{self._sign(lesson)[0]} {lesson.title}"), note, _MENU_WIDTH - 3)
        return Item(label.plain, partial(self._syllabus.take, lesson))

    def _sign(self, lesson: Lesson) -> tuple[str, str]:
        standing = self._standings[lesson.name]
        return _DUE if standing.is_due else _LEARNED if standing.is_learned else _TO_DO

    def _paint_about(self, room: Size) -> list[Block]:
        lesson = self._listed[self.menu.highlighted or 0]
        if lesson is None:
            return []
        words: list[Block] = [styled(lesson.title, KEY), lesson.idea, "", self._record(lesson)]
        longest = max(map(len, self._chapters.values()))
        gap = Content(" " * (_CHAPTER_WIDTH + 2 * longest - 1 <= room.width))
        glance = [
            styled(
                chapter.capitalize().ljust(_CHAPTER_WIDTH),
                STRONG if chapter == lesson.chapter else MUTED,
            )
            + gap.join(styled(*self._sign(it)) for it in lessons)
            for chapter, lessons in self._chapters.items()
        ]
        top = min(room.height - len(glance), _LINES_ABOVE_GLANCE)
        spare = top - len(self._about.lay_out(words, room.width))
        return [*words, *[""] * spare, *glance] if spare > 0 else words

    def _record(self, lesson: Lesson) -> Content:
        standing = self._standings[lesson.name]
        if standing.is_due:
            return styled("You missed one of these. Have another go.", "$accent")
        if lesson.mode is not LessonMode.DRILLED:
            return styled("Solved." * standing.is_learned, "$success")
        tried = standing.clean + standing.missed
        return styled(f"{standing.clean} of {counted(tried, 'drill')} right." * bool(tried), MUTED)
