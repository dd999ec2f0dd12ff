"""Hints are sound, and speak of digits' values, in every variant and with every operator."""

import re
from dataclasses import replace
from itertools import chain, product

import pytest
from hypothesis import given, settings

from kenken_tui.core.kenken import formats, rules
from kenken_tui.core.kenken.puzzle import makes_target
from kenken_tui.core.kenken.tutor import hint, study
from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.techniques.large_cages import usable_digits
from kenken_tui.core.kenken.tutor.wording.sentences import sentence
from kenken_tui.core.kenken.tutor.wording.statements import Say
from kenken_tui.core.kenken.variant import Variant, killer
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import never
from tests.core.kenken.random_puzzles import (
    brute_force,
    dice,
    random_puzzle,
    solved_variant_puzzles,
)
from tests.core.kenken.tutor.positions import hints_to_the_end, holds, keeps, written

KILLER = formats.read("""
boxes 2x2
no repeats
a=7+ b=3+ c=6+ d=4+ e=6+ f=5+ g=8+ h=1+
a a b b
c d d e
c f g e
h f g g
""").puzzle
"""Its solution is 3421, 2134, 4312, 1243."""

_NAMES = re.compile(
    r"\(\d+,\d+\)|[a-z]+ \(-?\d+\S?\)|\d+ (?:cases|sets|of the ways)"
    r"|(?:[Rr]ow|[Cc]olumn|[Bb]oxe?)s? \d+(?:(?:,| and| to) \d+)*"
)
_TOTALS = re.compile(r"up to|multipl(?:y|ies) to")
_VALUE = r"(?<![\d)])-?\d+|\d+"


def story(given):
    return " ".join(step.text for step in given.steps)


def check_words(puzzle, position, given, solution):
    """Every number is a digit's value, and what is said of a cell or a house is so."""
    text, variant = story(given), puzzle.variant
    if not _TOTALS.search(text):
        numbers = re.findall(_VALUE, _NAMES.sub("", text))
        assert set(map(int, numbers)) <= set(variant.values), text
    if given.technique == "suppose":
        return
    houses = {f"{house.kind} {house.number}": house.cells for house in variant.houses}
    for name, value in re.findall(r"(\w+ \d+) already has (-?\d+)", text.lower()):
        if name in houses:
            assert variant.digit(int(value)) in map(position.digit_at, houses[name]), text
    for row, column, verb, value in re.findall(r"\((\d+),(\d+)\) (must|cannot) be (-?\d+)\b", text):
        is_right = variant.value(solution[int(row) - 1][int(column) - 1]) == int(value)
        assert is_right == (verb == "must") or _TOTALS.search(text), text


@settings(max_examples=40)
@given(solved_variant_puzzles(min_size=3, max_size=4))
def test_hints_finish_any_variant_and_hold_in_every_solution_left(solved):
    puzzle, _ = solved
    solutions = brute_force(puzzle)
    for position, each in hints_to_the_end(puzzle, rules.start(puzzle)):
        if each.technique != "reveal":
            solutions = [it for it in solutions if keeps(it, position)]
            assert all(holds(step, it, puzzle) for it in solutions for step in each.steps)
            check_words(puzzle, position, each, solutions[0])


@settings(max_examples=15)
@given(solved_variant_puzzles(min_size=4, max_size=6), dice)
def test_no_technique_contradicts_a_solution_that_the_marks_allow(solved, dice):
    check_every_technique(*solved, dice)


@pytest.mark.parametrize("values", [(-20, -10, 0, 10, 30, 80), (10, 11, 12, 13, 14, 18)])
def test_no_technique_names_a_digit_in_place_of_its_value(values):
    dice, used = SeededRandom(1), set()
    for _ in range(6):
        puzzle, solution = random_puzzle(6, dice, cage_sizes=(2, 3), variant=killer(values))
        used |= check_every_technique(puzzle, solution, dice)
    assert used >= set(study.TECHNIQUES) - {"given", "suppose", "parity", "line product"}


def check_every_technique(puzzle, solution, dice):
    """Marks are thinned at random, so that even the rare techniques find plenty."""
    board, thinning, used = Board.empty(puzzle, never), 0.2 + dice.fraction() / 2, set()
    for cell, digit in enumerate(chain(*solution)):
        if dice.below(6) == 0:
            board.place(cell, digit)
        others = (it for it in range(1, puzzle.size + 1) if it != digit)
        board.remove(cell, bits_of(it for it in others if dice.fraction() < thinning))
    position = replace(rules.start(puzzle), digits=board.grid)
    for technique in [it for it in study.TECHNIQUES if it != "suppose"]:
        for deduction in dice.shuffled(study.deductions(board, technique))[:3]:
            given = study.hint_for(board, deduction, position)
            assert all(holds(step, solution, puzzle) for step in given.steps), story(given)
            check_words(puzzle, position, given, solution)
            used.add(technique)
    return used


@given(solved_variant_puzzles(min_size=3, max_size=5), dice)
def test_a_large_cage_keeps_just_the_digits_that_make_its_target(solved, dice):
    puzzle, solution = solved
    for cage in puzzle.cages:
        options = [1 << solution[r][c] | 2 * dice.below(1 << puzzle.size) for r, c in cage.cells]
        ways = [
            way
            for way in product(*map(members, options))
            if makes_target(cage, puzzle.variant, way)
            and (puzzle.variant.repeats or len(set(way)) == len(way))
        ]
        usable = usable_digits(cage, puzzle.variant, tuple(options))
        assert list(usable) == [bits_of(digits) for digits in zip(*ways, strict=True)]


def uses_of(technique, puzzle, position):
    board = study.known_board(puzzle, position)
    return [study.hint_for(board, it, position) for it in study.deductions(board, technique)]


def test_a_box_confines_a_digit_for_a_line():
    position = written(KILLER, marks={(1, 0): {1, 2, 4}, (1, 1): {1, 2, 4}})
    assert (
        "Box 1 still needs 3. Your marks say that (2,1) and (2,2) cannot be 3. "
        "So the 3 of box 1 must go in row 1. That means (1,3) and (1,4) cannot be 3."
    ) in map(story, uses_of("pointing", KILLER, position))


def test_a_line_confines_a_digit_for_a_box():
    position = written(KILLER, marks={(0, 2): {1, 2, 4}, (0, 3): {1, 2, 4}})
    assert (
        "Row 1 still needs 3. Your marks say that (1,3) and (1,4) cannot be 3. "
        "So the 3 of row 1 must go in box 1. That means (2,1) and (2,2) cannot be 3."
    ) in map(story, uses_of("claiming", KILLER, position))


def test_one_box_is_the_reason_for_all_its_cells():
    position = written(KILLER, {(1, 2): 3, (3, 1): 2}, {(0, 1): {1, 4}})
    assert (
        "Row 1 still needs 3. Box 2 already has 3. Your marks say that (1,2) cannot be 3. "
        "So the 3 of row 1 must go in (1,1)."
    ) in map(story, uses_of("last cell", KILLER, position))


def test_a_cage_without_repeats_is_given_as_a_reason():
    puzzle = formats.read("no repeats\na=6+ b=4+ c=5+ d=3+\na a b\nc a b\nc d d").puzzle
    assert (
        "Row 2 still needs 1. Column 1 and cage a (6+) already have 1. "
        "So the 1 of row 2 must go in (2,3)."
    ) in map(story, uses_of("last cell", puzzle, written(puzzle, {(0, 0): 1})))
    assert (
        "Column 3 still needs 2. With 2, cage b (4+) would be 2+2. "
        "That would put 2 twice in one cage. So the 2 of column 3 must go in (3,3)."
    ) in map(story, uses_of("last cell", puzzle, rules.start(puzzle)))


@pytest.mark.parametrize(
    ("values", "words"),
    [((-2, -1, 0, 1, 2, 4), "-2 to 2 or 4"), ((1, 2, 3, 5, 8, 13), "1, 2, 3, 5, 8 or 13")],
)
def test_only_values_that_run_on_make_a_range(values, words):
    puzzle, _ = random_puzzle(6, SeededRandom(0), variant=Variant(values))
    assert (
        sentence(Board.empty(puzzle, never).layout, Say.CAN_BE(cells=[0], digits=0b1111110)).text
        == f"(1,1) can only be {words}."
    )


def test_a_mistake_is_named_by_its_value():
    puzzle = formats.read(
        "digits -2 0 13\na=13+ b=-2+ c=0+ d=11+ e=11+\na b b\nc d d\ne e e"
    ).puzzle
    wrong_digit = hint(puzzle, written(puzzle, {(0, 0): 1}))
    wrong_marks = hint(puzzle, written(puzzle, marks={(0, 0): {1, 2}}))
    assert story(wrong_digit).startswith("The -2 in (1,1) is wrong.")
    assert "cannot be -2" in story(wrong_marks)
