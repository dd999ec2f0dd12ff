import pytest

from kenken_tui.core.course import (
    CourseProgress,
    DrillAttempt,
    LessonMode,
    find_lesson,
    suggest_lesson,
)
from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.tutor.study import TECHNIQUES
from kenken_tui.core.level import Level
from kenken_tui.core.record import Kind
from kenken_tui.storage.files.lessons import course


def drilled(lesson, results, sitting="one"):
    return [DrillAttempt(lesson, result == "+", sitting) for result in results]


def suggested(attempts, after=""):
    return suggest_lesson(course(), CourseProgress(attempts, ["first puzzle"]), after).name


def test_each_technique_has_a_lesson_in_order_and_each_level_ends_in_a_puzzle():
    *kenken, killer = [it for it in course() if it.kind is Kind.KENKEN]
    assert killer.name == "killer sudoku"
    assert [it.name for it in kenken if it.mode is LessonMode.DRILLED] == list(TECHNIQUES)
    assert {it.chapter: it.mode for it in kenken} == dict.fromkeys(Level, LessonMode.PUZZLE)


@pytest.mark.parametrize("name", ["x-wing", "X wing", "x_wing"])
def test_a_lesson_is_found_however_its_name_is_joined(name):
    assert find_lesson(course(), name).name == "x-wing"


def test_an_unknown_lesson_is_told_the_choices():
    with pytest.raises(GameError, match=r"swordfish.*naked-pair"):
        find_lesson(course(), "swordfish")


def test_a_new_player_begins_with_the_first_puzzle():
    assert suggest_lesson(course(), CourseProgress([], [])).name == "first puzzle"


def test_a_lesson_under_way_is_finished_first_unless_the_player_moves_on():
    attempts = drilled("pointing", "++")
    assert (suggested(attempts), suggested(attempts, "pointing")) == ("pointing", "naked pair")


def test_a_miss_comes_round_after_the_next_lesson_until_it_is_made_good_in_another_sitting():
    attempts = drilled("given", "+-++")
    assert suggested(attempts, "given") == "last digit"
    attempts += drilled("last digit", "+++", "two")
    assert suggested(attempts, "last digit") == "given"
    attempts += drilled("given", "+", "three")
    assert suggested(attempts, "given") == "last cell"


def test_a_finished_course_suggests_nothing():
    assert suggest_lesson(course(), CourseProgress([], [it.name for it in course()])) is None


def test_clean_and_missed_drills_are_counted():
    counts = CourseProgress(drilled("given", "+--"), [])["given"]
    assert (counts.clean, counts.missed) == (1, 2)
