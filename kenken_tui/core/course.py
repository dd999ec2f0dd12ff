"""The course: its lessons, and how far a player has come with each."""

from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.record import Kind
from kenken_tui.core.text import join_words
from kenken_tui.core.text_lines import quoted

DRILLS_TO_LEARN = 3
FIRST_PUZZLE = "first puzzle"
CHAPTER_TITLES = {
    "easy": translatable("Easy"),
    "normal": translatable("Normal"),
    "hard": translatable("Hard"),
    "expert": translatable("Expert"),
    "fiendish": translatable("Fiendish"),
    "killer": translatable("Killer"),
    "sliding": translatable("Sliding"),
}


class LessonMode(Enum):
    """How a lesson is taught."""

    GUIDED = auto()
    """A puzzle in which the player is told what to do at each step."""
    DRILLED = auto()
    """An idea, a worked example, and drills."""
    PUZZLE = auto()
    """A whole game, which ends a level."""


class Lesson(NamedTuple):
    """One entry of the course, in either game. Its words go through `tr` when they are shown."""

    name: str
    kind: Kind
    chapter: str
    """For KenKen, a level or `killer`."""
    mode: LessonMode
    title: str
    idea: str
    task: str = ""
    """What a drill asks for."""


class DrillAttempt(NamedTuple):
    """One drill. It is clean if it was answered at the first try, and the answer was not shown."""

    lesson: str
    is_clean: bool
    sitting: str
    """Identifies the visit to the lesson in which it was made."""


class LessonProgress(NamedTuple):
    """How a player has done in one lesson: drills answered cleanly, and drills missed."""

    clean: int = 0
    missed: int = 0
    missed_in: str = ""
    """The sitting of the last miss, until a clean drill in a later sitting clears it."""
    is_won: bool = False

    @property
    def is_learned(self) -> bool:
        return self.is_won or self.clean >= DRILLS_TO_LEARN

    @property
    def is_due(self) -> bool:
        """Whether it is learned but has a miss to clear, so should be suggested again."""
        return self.is_learned and bool(self.missed_in)

    def after(self, attempt: DrillAttempt) -> "LessonProgress":
        if not attempt.is_clean:
            return self._replace(missed=self.missed + 1, missed_in=attempt.sitting)
        still_missed = self.missed_in if self.missed_in == attempt.sitting else ""
        return self._replace(clean=self.clean + 1, missed_in=still_missed)


class CourseProgress(dict[str, LessonProgress]):
    """Progress by lesson name. A lesson that was never tried reads as no progress."""

    def __init__(self, attempts: Iterable[DrillAttempt], won: Collection[str]) -> None:
        super().__init__(dict.fromkeys(won, LessonProgress(is_won=True)))
        self.last = ""
        """The lesson that was drilled last."""
        for attempt in attempts:
            self[attempt.lesson] = self[attempt.lesson].after(attempt)
            self.last = attempt.lesson

    def __missing__(self, name: str) -> LessonProgress:
        return LessonProgress()


def suggest_lesson(
    course: Sequence[Lesson], progress: CourseProgress, after: str = ""
) -> Lesson | None:
    """The lesson to take next: a learned one that is due again, or else one not learned.

    `after` is the lesson that the player is leaving. Without it, the search starts from the last
    lesson drilled, which comes first if it is not yet learned.
    """
    is_midway = not (after or progress[progress.last].is_learned)
    after = after or progress.last
    start = next((index for index, it in enumerate(course) if it.name == after), 0)
    due = [it for it in course if progress[it.name].is_due]
    onward = start if is_midway else start + 1
    ahead = [it for it in (*course[onward:], *course[:onward]) if not progress[it.name].is_learned]
    earlier = [] if is_midway else [it for it in due if it.name != after]
    return next(iter([*earlier, *ahead, *due]), None)


def find_lesson(course: Sequence[Lesson], name: str) -> Lesson:
    """The lesson of this name, ignoring case, spaces, `-` and `_`. Raises `GameError` if none."""
    for lesson in course:
        if _lookup_key(lesson.name) == _lookup_key(name):
            return lesson
    names = (it.name.replace(" ", "-") for it in course if it.mode is not LessonMode.PUZZLE)
    raise GameError(
        tr(
            "No lesson is called {name}: choose {names}",
            name=quoted(name),
            names=join_words(names, "or"),
        )
    )


def _lookup_key(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
