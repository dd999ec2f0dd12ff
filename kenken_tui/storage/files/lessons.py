"""The course, put together from the tutor's techniques and the lesson files among the assets."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any

from kenken_tui.core.course import FIRST_PUZZLE, Lesson, LessonMode
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.course import PUZZLE_SIZES, FirstPuzzleScript, ScriptStep, course_puzzle
from kenken_tui.core.kenken.drills import DrillSource
from kenken_tui.core.kenken.tutor.study import TECHNIQUES
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind
from kenken_tui.core.sliding.method.drills import DRILLED
from kenken_tui.storage.paths import asset_folder


@cache
def course() -> tuple[Lesson, ...]:
    """Every lesson in order: KenKen's, then the sliding game's."""
    sliding = (_drilled_lesson(Kind.SLIDING, skill.value, Kind.SLIDING.value) for skill in DRILLED)
    return *_kenken_lessons(), *sliding


def drill_source_for(technique: str) -> DrillSource:
    """What the technique's drills are made from, as its lesson file gives it."""
    fields = _lesson_file(Kind.KENKEN, technique)
    return DrillSource(
        technique, fields["size"], fields.get("example", ""), tuple(fields.get("parents", ()))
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
    idea = _lesson_file(Kind.KENKEN, FIRST_PUZZLE)["idea"]
    yield Lesson(FIRST_PUZZLE, Kind.KENKEN, Level.EASY.value, LessonMode.GUIDED, idea)
    for level in Level:
        for technique, its_level in TECHNIQUES.items():
            if its_level is level:
                yield _drilled_lesson(Kind.KENKEN, technique, level.value)
        size = PUZZLE_SIZES[level]
        idea = (
            f"A whole {size}x{size} {level} puzzle. The lessons up to here are all that it takes."
        )
        yield Lesson(course_puzzle(level), Kind.KENKEN, level.value, LessonMode.PUZZLE, idea)


def _drilled_lesson(kind: Kind, name: str, chapter: str) -> Lesson:
    fields = _lesson_file(kind, name)
    return Lesson(name, kind, chapter, LessonMode.DRILLED, fields["idea"], fields["task"])


@cache
def _lesson_file(kind: Kind, name: str) -> dict[str, Any]:
    path = asset_folder("lessons") / kind / f"{name.replace(' ', '-')}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))
