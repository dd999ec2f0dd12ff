import pytest

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.kenken import formats, moves, rules
from kenken_tui.core.kenken.drill_judging import DrillVerdict, judge
from kenken_tui.core.kenken.drills import Drill

PUZZLE = formats.read("a=3/ b=2* c=1- d=3+ e=5+\na a b\nc d b\nc e e").puzzle
"""Its solution is 312, 231, 123."""
EMPTY = rules.start(PUZZLE)
CENTRED = rules.apply(PUZZLE, EMPTY, moves.enter(PUZZLE, EMPTY, {(1, 1): 3}))
MARKED = rules.apply(PUZZLE, CENTRED, moves.fill_marks(PUZZLE, CENTRED))


def judged(technique, position, move):
    return judge(Drill(technique, PUZZLE, position), position, move)


def test_a_digit_by_another_technique_is_praised_by_its_name():
    found = judged("last cell", CENTRED, moves.enter(PUZZLE, CENTRED, {(0, 1): 1}))
    other = judged("given", EMPTY, moves.enter(PUZZLE, EMPTY, {(0, 0): 3}))
    assert found.verdict is not DrillVerdict.WRONG
    assert (other.verdict, "given" in other.reason) == (DrillVerdict.OTHER_TECHNIQUE, True)


def test_a_digit_that_breaks_a_rule_is_told_the_rule():
    found = judged("last digit", CENTRED, moves.enter(PUZZLE, CENTRED, {(0, 1): 3}))
    assert found.why_not.steps[0].text == "Column 2 has 3 in (2,2), so (1,2) cannot be 3."
    assert found.why_not.steps[0].cells == {(0, 1), (1, 1)}


def test_a_mark_that_must_stay_is_shown_a_way_to_fill_its_cage():
    found = judged("cage digits", MARKED, moves.toggle_marks(MARKED, [(2, 1)], 2))
    assert "Cage e (5+) can have 2 in (3,2) and 3 in (3,3)" in found.reason


def test_the_digit_that_a_removal_leads_straight_to_is_an_answer():
    assert (
        judged("cage digits", MARKED, moves.enter(PUZZLE, MARKED, {(2, 1): 2})).verdict
        is DrillVerdict.ANSWER
    )


def test_marks_are_only_notes_where_a_digit_is_wanted():
    assert (
        judged("given", EMPTY, moves.toggle_marks(EMPTY, [(0, 0)], 2)).verdict is DrillVerdict.NOTE
    )


@pytest.mark.parametrize(
    ("move", "complaint"),
    [
        (moves.toggle_marks(MARKED, [(0, 1)], 3), "no mark 3"),
        (moves.clear(PUZZLE, MARKED, (0, 0)), "one mark at a time"),
        (moves.clear(PUZZLE, MARKED, (1, 1)), "already has its digit"),
    ],
)
def test_a_move_that_means_nothing_is_refused_and_is_no_miss(move, complaint):
    with pytest.raises(IllegalMoveError, match=complaint):
        judged("cage digits", MARKED, move)


def test_a_judgement_speaks_of_values():
    puzzle = formats.read(
        "digits 0 10 20\na=20- b=10+ c=10+ d=20+ e=30+\na a b\nc d b\nc e e"
    ).puzzle
    marked = rules.apply(puzzle, EMPTY, moves.fill_marks(puzzle, EMPTY))
    drill = Drill("cage digits", puzzle, marked)
    assert judge(drill, marked, moves.toggle_marks(marked, [(2, 1)], 2)).reason.startswith(
        "Nothing rules out the 10 in (3,2). Cage e (30+) can have 10 in (3,2) and 20 in (3,3)"
    )
