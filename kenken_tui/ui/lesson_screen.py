"""The base of both games' lessons: the idea, a worked example, and then drills."""

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var

from kenken_tui.core.course import (
    CHAPTER_TITLES,
    DRILLS_TO_LEARN,
    DrillAttempt,
    Lesson,
    LessonProgress,
    suggest_lesson,
)
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.seeded_random import fresh_seed
from kenken_tui.core.stopping import Stop
from kenken_tui.storage.files.lessons import course
from kenken_tui.storage.game_rows import new_id
from kenken_tui.storage.learning_log import LearningLog
from kenken_tui.ui.bindings import bind, remappable
from kenken_tui.ui.board import Board, BoardLayout
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.page import SCROLL_SIDEBAR, Page
from kenken_tui.ui.text import ACCENT, GOOD, HEADING, MUTED, KeyHint, key_hints, styled
from kenken_tui.ui.workers import Prefetcher

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

DrillT = TypeVar("DrillT")

NOT_COUNTED = translatable("A drill only counts if you get it right the first time, without help.")
CONTINUE_KEY = bind("enter,space", "continue", "Go on", "The next step, drill or lesson")
HINT_KEY = remappable("hint", "hint", "Hint", "A hint; press again for more", show=True)
BACK_KEY = bind("escape", "back", "Back", "Close what is open, or go back", show=True)


class LessonPhase(Enum):
    """What a lesson's board is showing."""

    EXAMPLE = auto()
    DRILL = auto()
    DRILL_DONE = auto()


class LessonScreen(Page, Generic[DrillT]):
    """A game's lesson gives it a board, and writes the methods that raise `NotImplementedError`.

    During a drill, it calls `record_miss` at a mistake or a hint, and `finish_drill` at the end.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        CONTINUE_KEY,
        remappable("step_back", "step_back", "Step back", "Go back a step in the example"),
        HINT_KEY,
        BACK_KEY,
        remappable("new", "drill", "New drill", "A new drill", show=True),
        remappable("example", "example", "Example", "The idea and its example again"),
        remappable("go_on", "next_lesson", "Next lesson", "Go on to the next lesson", show=True),
        *SCROLL_SIDEBAR,
    ]

    phase = var(LessonPhase.EXAMPLE)
    example_step = var(0)
    """Step 0 is the idea, and the example's steps follow it."""
    progress = var(LessonProgress())

    def __init__(self, lesson: Lesson, board: Board, example_steps: int) -> None:
        super().__init__()
        self.lesson, self.example_steps = lesson, example_steps
        self.board_layout = BoardLayout(board, self._paint_sidebar)
        self.has_missed = False
        """Whether this drill has been recorded as missed."""
        self.is_one_drill = False
        """Whether it begins with a drill, and then goes back to where it was opened from."""
        self._is_just_learned = False
        self._visit_id = new_id()
        self._prefetcher: Prefetcher[DrillT] = Prefetcher(self)

    def show_example(self, step: int) -> None:
        """Put this step of the example on the board, which then takes no moves."""
        raise NotImplementedError

    def example_text(self, room: Size) -> list[TextOrStrips]:
        """The sidebar at any step of the example but the idea."""
        raise NotImplementedError

    def make_drill(self, seed: int, stop: Stop) -> DrillT:
        """It runs in a thread."""
        raise NotImplementedError

    def show_drill(self, drill: DrillT) -> None:
        raise NotImplementedError

    def drill_text(self, room: Size) -> list[TextOrStrips]:
        raise NotImplementedError

    def drill_status(self) -> Content:
        raise NotImplementedError

    def example_legend(self) -> Content:
        """What the signs on the board mean."""
        return Content()

    # Drawing

    def compose_body(self) -> ComposeResult:
        yield self.board_layout

    def heading(self) -> tuple[Content, Content]:
        lesson = self.lesson
        chapter = tr(CHAPTER_TITLES[lesson.chapter])
        title = Content.assemble((tr(lesson.title), ACCENT), "  ", (chapter, MUTED))
        progress = progress_dots(self.progress)
        if self.progress.is_learned:
            count = tr_count("{count} right", "{count} right", self.progress.clean)
            progress = styled(count, MUTED) + "  " + progress
        return title, progress

    def help_text(self, room: Size) -> list[TextOrStrips]:
        return [tr(self.lesson.idea), "", tr(self.lesson.task), ""]

    def status(self) -> Content:
        if self.phase is LessonPhase.EXAMPLE:
            return self.example_legend() + "\n" + self._example_keys()
        if self.phase is LessonPhase.DRILL:
            return self.drill_status()
        if self.is_one_drill:
            return key_hints(KeyHint("Enter", tr("back to your result"), "screen.continue"))
        if not self._is_just_learned:
            return key_hints(KeyHint("Enter", tr("next drill"), "screen.continue"))
        more = KeyHint("new", tr("more drills"), "screen.drill")
        return key_hints(next_lesson_hint(self.app, self.lesson), more)

    def sidebar_text(self, room: Size) -> list[TextOrStrips]:
        if self.phase is not LessonPhase.EXAMPLE:
            return self.drill_text(room)
        if self.example_step:
            return self.example_text(room)
        return [styled(tr("The idea"), HEADING), tr(self.lesson.idea)]

    def show_new_text(self) -> None:
        """The sidebar has something new to say, so show it from the top, with no stale toast."""
        self.clear_toast()
        self.board_layout.sidebar.scroll_home(animate=False)
        self.redraw_soon()

    def _paint_sidebar(self, room: Size) -> list[TextOrStrips]:
        if self._is_just_learned:
            learned = tr("★ Lesson learned!")
            return [styled(learned, GOOD), "", *self.sidebar_text(room)]
        return self.sidebar_text(room)

    def _example_keys(self) -> Content:
        if not self.example_step:
            return key_hints(KeyHint("Enter", tr("see an example"), "screen.continue"))
        onward = tr("your turn") if self.example_step == self.example_steps else tr("next step")
        return key_hints(
            KeyHint("Enter", onward, "screen.continue"),
            KeyHint("step_back", tr("back"), "screen.step_back"),
        )

    # Events and keys

    def on_mount(self) -> None:
        self.redraw_on("phase", "example_step", "progress")
        self.progress = learning_log(self.app).standings()[self.lesson.name]
        self._go_to_step(0)
        self._prefetch_drill()
        if self.is_one_drill or self.progress.is_due:  # The idea of one that is due is known.
            self.call_next(self.action_drill)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "continue":
                return self.phase is not LessonPhase.DRILL
            case "step_back":
                return self.phase is LessonPhase.EXAMPLE and self.example_step > 0
            case "example":
                return self.phase is not LessonPhase.EXAMPLE
            case "next_lesson":
                return not self.is_one_drill
            case "hint":
                return self.phase is LessonPhase.DRILL
        return True

    def action_continue(self) -> None:
        if self.phase is LessonPhase.EXAMPLE and self.example_step < self.example_steps:
            self._go_to_step(self.example_step + 1)
        elif self.is_one_drill and self.phase is LessonPhase.DRILL_DONE:
            self.app.go_back()
        elif self._is_just_learned:
            self.action_next_lesson()
        else:
            self.action_drill()

    def action_step_back(self) -> None:
        self._go_to_step(self.example_step - 1)

    def action_example(self) -> None:
        self.stop_search()
        self._begin(LessonPhase.EXAMPLE)
        self._go_to_step(0)
        self.board_layout.fit()

    def action_drill(self) -> None:
        work = self._prefetcher.prefetched_or(self._make_next_drill, self._make_next_drill)
        self.start_search(tr("Making a drill"), work, self._begin_drill)

    def action_next_lesson(self) -> None:
        open_next_lesson(self.app, self.lesson)

    def _go_to_step(self, step: int) -> None:
        self.example_step = step
        self.show_example(step)
        self.show_new_text()

    def _begin(self, phase: LessonPhase) -> None:
        self.phase, self.has_missed, self._is_just_learned = phase, False, False

    # Drills

    def record_miss(self) -> None:
        """A drill is recorded once, so a miss cannot be taken back."""
        if not self.has_missed:
            self.has_missed = True
            self._record_attempt(is_clean=False)

    def finish_drill(self) -> None:
        if not self.has_missed:
            before = self.progress
            self._record_attempt(is_clean=True)
            is_first_learned = self.progress.is_learned and not before.is_learned
            is_learned_again = before.is_due and not self.progress.is_due
            self._is_just_learned = is_first_learned or is_learned_again
        self.phase = LessonPhase.DRILL_DONE
        self.show_new_text()

    def _record_attempt(self, *, is_clean: bool) -> None:
        attempt = DrillAttempt(self.lesson.name, is_clean, self._visit_id)
        learning_log(self.app).record_attempt(attempt)
        self.progress = self.progress.after(attempt)

    def _begin_drill(self, drill: DrillT) -> None:
        self._begin(LessonPhase.DRILL)
        self.show_drill(drill)
        self.board_layout.fit()
        self.show_new_text()
        self._prefetch_drill()

    def _prefetch_drill(self) -> None:
        self._make_next_drill = partial(self.make_drill, fresh_seed())
        self._prefetcher.prepare(self._make_next_drill, self._make_next_drill)


def learning_log(app: "GameApp") -> LearningLog:
    """The current player's learning log."""
    return LearningLog(app.database, app.settings.name)


def progress_dots(progress: LessonProgress) -> Content:
    """A dot for each drill that it takes to learn a lesson, filled once that is done."""
    return Content(" ").join(
        styled("●", "$success") if drill < progress.clean else styled("○", "$faint")
        for drill in range(DRILLS_TO_LEARN)
    )


def next_lesson_hint(app: "GameApp", lesson: Lesson) -> KeyHint:
    """Says where Enter leads once this lesson is done."""
    if not (following := _lesson_after(app, lesson)):
        return KeyHint("Enter", tr("back: you have finished the course"), "screen.continue")
    if learning_log(app).standings()[following.name].is_due:
        label = tr("once more: {lesson}", lesson=tr(following.title))
    else:
        label = tr("next: {lesson}", lesson=tr(following.title))
    return KeyHint("Enter", label, "screen.continue")


def open_next_lesson(app: "GameApp", lesson: Lesson) -> None:
    """It takes this lesson's place, so Esc still returns to where the first was opened from."""
    following = _lesson_after(app, lesson)
    app.go_back()
    if following:
        app.open_lesson(following.name)


def _lesson_after(app: "GameApp", lesson: Lesson) -> Lesson | None:
    """None if the course is done."""
    following = suggest_lesson(course(), learning_log(app).standings(), lesson.name)
    return None if following == lesson else following
