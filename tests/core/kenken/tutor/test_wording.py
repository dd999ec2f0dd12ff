"""A learner can follow each step from the grid and the step's own words."""

import math
import re
import textwrap

import pytest

from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.moves import fill_marks
from kenken_tui.core.kenken.puzzle import cage_letter
from kenken_tui.core.kenken.tutor import hint, study
from kenken_tui.core.level import Level
from tests.core.kenken.tutor.positions import hard_puzzles, hints_of, hints_to_the_end, puzzle_at

_SET = r"\d+(?:[-+x/]\d+)+"
_LISTING = re.compile(
    rf"age (\w+) \(\S+\)(?:, with its [\d, and]+,|, which)? (?:must be|has only|is) "
    rf"((?:{_SET}(?:, | or )?)+)"
)


def story(given):
    return " ".join(step.text for step in given.steps)


def hard_hints():
    return [(puzzle, *each) for puzzle in hard_puzzles() for each in hints_of(puzzle)]


def listings(puzzle, given):
    """Each cage whose sets the hint lists, with the last such list."""
    letters = [cage_letter(index) for index in range(len(puzzle.cages))]
    return {
        letters.index(letter): {
            tuple(sorted(map(int, re.findall(r"\d+", way)))) for way in re.findall(_SET, ways)
        }
        for letter, ways in _LISTING.findall(story(given))
    }


def reported_hints():
    """On the two puzzles where hints listed dead sets, and left dead marks."""
    for puzzle in (puzzle_at(Level.EXPERT, 9, 3), puzzle_at(Level.FIENDISH, 8, 2)):
        start = rules.start(puzzle)
        for position in (start, rules.apply(puzzle, start, fill_marks(puzzle, start))):
            yield from ((puzzle, *each) for each in hints_to_the_end(puzzle, position))


def test_a_list_of_sets_has_no_dead_one_and_leaves_no_dead_mark():
    count = 0
    for puzzle, position, given in [*hard_hints(), *reported_hints()]:
        if given.technique == "suppose":
            continue
        before, after = (
            study.known_board(puzzle, position),
            rules.apply(puzzle, position, given.move),
        )
        for cage, sets in listings(puzzle, given).items():
            count += 1
            assert sets <= set(before.sets_of(cage, before.live[cage])), story(given)
            marks = {mark for cell in puzzle.cages[cage].cells for mark in after.marks_at(cell)}
            assert marks <= {digit for digits in sets for digit in digits}, story(given)
    assert count > 100


def test_an_outie_is_worked_out_directly():
    puzzle = hard_puzzles()[-1]
    assert (
        "Columns 1 and 2 add up to 42. Cages d (9+), f (6+), i (7+) and j (10+) make 32. "
        "That leaves 10 for (1,1)+(1,2)+(2,1). "
        "In cage a (13+), (1,3) is then 13-10=3. So (1,3) must be 3."
    ) in [story(given) for _, given in hints_of(puzzle)]


def test_all_working_that_is_shown_is_right():
    workings = re.findall(rf"({_SET})=(\d+)", " ".join(story(it) for *_, it in hard_hints()))
    assert workings
    for working, result in workings:
        first, *rest = map(int, re.findall(r"\d+", working))
        results = {"+": first + sum(rest), "-": first - sum(rest), "x": first * math.prod(rest)}
        assert results.get(working[len(str(first))], first / math.prod(rest)) == int(result)


@pytest.mark.parametrize(
    "flaw", [r"  |\s[,.]|,[,.]|\.\.|^[a-z]|[^.:]$", r"\b(be|only|in|from) (so|but)\b"]
)
def test_no_sentence_has_a_hole(flaw):
    assert not [
        s.text for *_, given in hard_hints() for s in given.steps if re.search(flaw, s.text)
    ]


def test_every_step_fits_the_panel():
    texts = [step.text for *_, given in hard_hints() for step in given.steps]
    assert max(len(textwrap.wrap(text, 21)) for text in texts) <= 13


def test_the_digit_that_a_step_is_about_is_the_one_picked_out():
    count = 0
    for *_, given in [*hard_hints(), *reported_hints()]:
        for step in given.steps:
            for digit in re.findall(r"(?:needs|puts) (?:an?|another) (\d+)", step.text):
                count += 1
                assert int(digit) in step.digits, step.text
    assert count > 100


def test_a_set_that_has_just_been_named_is_not_said_again():
    puzzle = puzzle_at(Level.EXPERT, 9, 7)
    told = story(hint(puzzle, rules.start(puzzle)))
    assert "must be 8x8x9. With 9 in (2,2), it would have two 8s in row 3." in told
