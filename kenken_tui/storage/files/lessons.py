"""The course, put together from the tutor's techniques and the lesson files among the assets."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any

from kenken_tui.core.course import FIRST_PUZZLE, Lesson, LessonMode
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.course import FirstPuzzleScript, ScriptStep, course_puzzle
from kenken_tui.core.kenken.drills import KILLER_SUDOKU, DrillSource
from kenken_tui.core.kenken.tutor.study import TECHNIQUES
from kenken_tui.core.language import translatable
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind
from kenken_tui.core.sliding.method.drills import DRILLED
from kenken_tui.storage.paths import asset_folder

_PUZZLE_TITLES = {
    Level.EASY: translatable("Easy puzzle"),
    Level.NORMAL: translatable("Normal puzzle"),
    Level.HARD: translatable("Hard puzzle"),
    Level.EXPERT: translatable("Expert puzzle"),
    Level.FIENDISH: translatable("Fiendish puzzle"),
}
_PUZZLE_IDEA = translatable(
    "Solve a whole puzzle. The lessons before this one teach all that you need."
)


@cache
def course() -> tuple[Lesson, ...]:
    """Every lesson in order: KenKen's, then the sliding game's."""
    sliding = (_lesson(Kind.SLIDING, skill.value, Kind.SLIDING.value) for skill in DRILLED)
    return *_kenken_lessons(), *sliding


def drill_source_for(name: str) -> DrillSource:
    """What a KenKen lesson's drills are made from, as its file gives it."""
    fields = _lesson_file(Kind.KENKEN, name)
    return DrillSource(
        name, fields["size"], fields.get("example", ""), tuple(fields.get("parents", ()))
    )


def first_puzzle_script() -> FirstPuzzleScript:
    """The puzzle of the first lesson, with the steps that guide the player through it."""
    fields = _lesson_file(Kind.KENKEN, FIRST_PUZZLE)
    cues = (
        ScriptStep(
            cue["title"],
            cue["text"],
            tuple((row - 1, column - 1) for row, column in cue.get("cells", ())),
            frozenset(cue.get("marks", ())),
        )
        for cue in fields["cues"]
    )
    return FirstPuzzleScript(formats.read(fields["puzzle"]).puzzle, tuple(cues), fields["farewell"])


def _kenken_lessons() -> Iterator[Lesson]:
    yield _lesson(Kind.KENKEN, FIRST_PUZZLE, Level.EASY.value, LessonMode.GUIDED)
    for level, title in _PUZZLE_TITLES.items():
        for technique, its_level in TECHNIQUES.items():
            if its_level is level:
                yield _lesson(Kind.KENKEN, technique, level.value)
        name = course_puzzle(level)
        yield Lesson(name, Kind.KENKEN, level.value, LessonMode.PUZZLE, title, _PUZZLE_IDEA)
    yield _lesson(Kind.KENKEN, KILLER_SUDOKU, "killer")


def _lesson(kind: Kind, name: str, chapter: str, mode: LessonMode = LessonMode.DRILLED) -> Lesson:
    fields = _lesson_file(kind, name)
    return Lesson(
        name, kind, chapter, mode, fields["title"], fields["idea"], fields.get("task", "")
    )


@cache
def _lesson_file(kind: Kind, name: str) -> dict[str, Any]:
    path = asset_folder("lessons") / kind / f"{name.replace(' ', '-')}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))
