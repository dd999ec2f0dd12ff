"""A learner can follow each step from the grid and the step's own words."""

import math
import re
import textwrap
from dataclasses import replace
from functools import cache
from gettext import NullTranslations

import pytest

from kenken_tui.core import language
from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken import formats, rules
from kenken_tui.core.kenken.moves import fill_marks
from kenken_tui.core.kenken.puzzle import cage_letter
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import Tutor, hint, study
from kenken_tui.core.level import Level
from tests.core.kenken.tutor.positions import (
    hard_puzzles,
    hints_of,
    hints_to_the_end,
    puzzle_at,
    written,
)
from tests.written_puzzles import KK4X4

_SET = r"\d+(?:[-+x/]\d+)+"
_LISTING = re.compile(
    rf"age (\w+) \(\S+\)(?: already has [\d, and]+, so it)? (?:must be|can now only be) "
    rf"((?:{_SET}(?:, | or )?)+)\."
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


@cache
def reported_hints():
    """On the two puzzles where hints listed dead sets, and left dead marks."""
    hints = []
    for puzzle in (puzzle_at(Level.EXPERT, 9, 3), puzzle_at(Level.FIENDISH, 8, 2)):
        start = rules.start(puzzle)
        for position in (start, rules.apply(puzzle, start, fill_marks(puzzle, start))):
            hints += [(puzzle, *each) for each in hints_to_the_end(puzzle, position)]
    return hints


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


def test_a_hint_says_so_if_it_rests_on_a_guess_in_the_marks():
    position = written(KK4X4, {(1, 3): 4}, marks={(0, 0): {2}})
    assert story(hint(KK4X4, position)) == "Your marks leave only 2 for (1,1). So (1,1) must be 2."


def test_a_hint_that_the_digits_alone_do_not_give_owns_up_to_the_marks():
    count = 0
    for puzzle, position, given in hard_hints():
        bare = replace(rules.start(puzzle), digits=position.digits)
        is_said = re.search("marks|crossed out", story(given))
        assert not (is_said and position == bare)
        if not is_said and given.technique in ("cage fit", "pointing", "naked pair", "line fit"):
            count += 1
            board = study.known_board(puzzle, bare)
            found = [it for one in study.deductions(board, given.technique) for it in one.removals]
            lost = {board.layout.cell(cell) for cell, _ in found}
            assert not given.steps[-1].remove or lost & set(dict(given.steps[-1].remove)), story(
                given
            )
    assert count > 10


def test_cages_that_share_a_line_are_tried_one_case_at_a_time():
    puzzle = formats.read(
        "a=5+ b=24* c=1- d=3* e=5+ f=11+\na b c c\na b d d\ne b b f\ne f f f"
    ).puzzle
    start = rules.start(puzzle)
    board = study.known_board(puzzle, start)
    hints = [study.hint_for(board, it, start) for it in study.deductions(board, "line fit")]
    assert [
        "Cage d (3x) must be 1x3.",
        "Suppose (2,2) is 1 or 3. But cage d (3x) needs 1 and 3 in row 2, "
        "so that is wrong. So (2,2) cannot be 1 or 3.",
    ] in [[step.text for step in it.steps] for it in hints]


def check_mentions(puzzle, text, mentions):
    for start, end, kind, cells in mentions:
        name = text[start:end]
        if kind == "cell":
            assert [name] == list(map(cell_name, cells))
        elif kind == "cage":
            assert (name, cells) == (
                puzzle.cage_name(min(cells)),
                set(puzzle.cage_at(min(cells)).cells),
            )
        else:
            numbers = {cell[kind == "column"] + 1 for cell in cells}
            assert name.lower().startswith(kind)
            assert (
                {min(numbers), max(numbers)} <= set(map(int, re.findall(r"\d+", name))) <= numbers
            )
    assert sum(it.kind == "cell" for it in mentions) == len(re.findall(r"\(\d+,\d+\)", text))


def test_each_name_is_found_where_the_text_has_it():
    for puzzle, _, given in hard_hints():
        check_mentions(puzzle, given.look, given.look_mentions)
        for step in given.steps:
            check_mentions(puzzle, step.text, step.mentions)


def test_a_translation_moves_the_names_and_changes_no_move(monkeypatch):
    class Wordy(NullTranslations):
        def gettext(self, message):
            return f"Well now, {message}" if message.endswith(".") else message

    puzzle = puzzle_at(Level.EXPERT)
    english = [given.move for _, given in hints_of(puzzle)]
    monkeypatch.setattr(language, "_catalogue", Wordy())
    hints = list(Tutor(puzzle).walk())
    assert [given.move for given in hints] == english
    for step in (step for given in hints for step in given.steps):
        assert "Well now" in step.text
        check_mentions(puzzle, step.text, step.mentions)


def test_an_x_wing_has_its_rectangle():
    puzzle = formats.read(
        "a=9+ b=3/ c=12+ d=10* e=4* f=1- g=4- h=1- i=11+ j=3/\n"
        "4a b b 5c 2c\n3a 2d e e 5c\n2a d d 3f 4f\ng h h i j\ng i i i j"
    )
    board = study.known_board(puzzle.puzzle, puzzle.position)
    hints = [study.hint_for(board, it, puzzle.position) for it in study.deductions(board, "x-wing")]
    assert ((3, 0), (3, 4), (4, 0), (4, 4)) in [it.steps[-1].rectangle for it in hints]


def test_all_working_that_is_shown_is_right():
    workings = re.findall(rf"({_SET})=(\d+)", " ".join(story(it) for *_, it in hard_hints()))
    assert workings
    for working, result in workings:
        first, *rest = map(int, re.findall(r"\d+", working))
        results = {"+": first + sum(rest), "-": first - sum(rest), "x": first * math.prod(rest)}
        assert results.get(working[len(str(first))], first / math.prod(rest)) == int(result)


@pytest.mark.parametrize(
    "flaw", [r"  |\s[,.]|,[,.]|\.\.|^[a-z]|[^.]$|[{}]", r"\b(be|only|in|from) (so|but)\b"]
)
def test_no_sentence_has_a_hole(flaw):
    assert not [
        s.text for *_, given in hard_hints() for s in given.steps if re.search(flaw, s.text)
    ]


def test_no_step_begins_by_pointing_at_the_one_before():
    texts = [step.text for *_, given in [*hard_hints(), *reported_hints()] for step in given.steps]
    assert not [it for it in texts if re.match(r"(That|But|Then|And|Added|Either) ", it)]


def test_the_orders_that_a_step_lists_include_the_solution_s():
    count = 0
    for puzzle in hard_puzzles():
        solution = solve(puzzle).grid
        text = " ".join(
            story(given) for _, given in hints_of(puzzle) if given.technique != "suppose"
        )
        for cells, orders in re.findall(
            r"cells ([^.]+) can now only be ([^.]+), in that order", text
        ):
            count += 1
            digits = (
                solution[int(r) - 1][int(c) - 1] for r, c in re.findall(r"(\d+),(\d+)", cells)
            )
            assert " ".join(map(str, digits)) in re.split(", | or ", orders)
    assert count > 5


@pytest.mark.parametrize(
    ("size", "seed", "words"),
    [
        (9, 7, "Your marks say that (2,8) cannot be 8. (1,8) of cage e (1-) must hold 4 or 5."),
        (7, 9, "The digits in cage f (12+) add up to 12. To reach 12, (3,5) must be odd."),
        (6, 4, "Cage c (120x) must be 4x5x6, so the digits in (2,1) and (3,1) add up to 9, 10 or"),
    ],
)
def test_a_reason_that_readers_missed_is_given(size, seed, words):
    assert any(words in story(it) for it in Tutor(puzzle_at(Level.FIENDISH, size, seed)).walk())


def test_every_step_fits_the_panel():
    texts = [step.text for *_, given in hard_hints() for step in given.steps]
    assert max(len(textwrap.wrap(text, 21)) for text in texts) <= 13


def test_the_digit_that_a_step_is_about_is_the_one_picked_out():
    count = 0
    for *_, given in [*hard_hints(), *reported_hints()]:
        for step in given.steps:
            for digit in re.findall(r"(?:still needs|That puts|room for) (\d+)", step.text):
                count += 1
                assert int(digit) in step.digits, step.text
    assert count > 100
