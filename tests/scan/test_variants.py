"""A picture of a variant is read as that variant, and says so, or else says what is wrong."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdfium2 import PdfDocument

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.formats import NO_OPTIONS, RuleOptions
from kenken_tui.core.kenken.formats.walls import walls_of
from kenken_tui.core.kenken.operators import USUAL_OPERATORS, Operator
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.kenken.variant import Variant, classic, killer
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.stopping import never
from kenken_tui.paper.booklet import Booklet, Printout
from kenken_tui.paper.pdf import pdf_of
from kenken_tui.scan import read_picture
from kenken_tui.scan.grid_reading import GridReading
from kenken_tui.scan.validation import validate
from tests.core.kenken.random_puzzles import random_puzzle, solved_variant_puzzles
from tests.scan.drawings import STYLES, file_of, picture_of
from tests.scan.layouts import layout_of

KILLER = killer((1, 2, 3, 4))


def unique_puzzle(variant, seed=1, operators=USUAL_OPERATORS, suits=lambda puzzle: True):
    rng = SeededRandom(seed)
    while True:
        puzzle, _ = random_puzzle(variant.size, rng, operators=operators, variant=variant)
        if suits(puzzle) and solve(puzzle).status is Status.UNIQUE:
            return puzzle


def from_zero(size, seed, shows_zero):
    def suits(puzzle):
        return shows_zero == any(cage.target == 0 for cage in puzzle.cages)

    return unique_puzzle(Variant(tuple(range(size))), seed, suits=suits)


def clear_texts(puzzle):
    return {it.cells[0]: {it.clue.replace("x", "*"): 1.0} for it in puzzle.cages}


def validated(puzzle, texts, options=NO_OPTIONS):
    reading = GridReading(puzzle.size, layout_of(puzzle, walls_of(puzzle)), texts)
    return validate(reading, 1, never, options)


@pytest.mark.parametrize(("style", "shows_zero"), [("rounded", True), ("book", False)])
def test_a_picture_with_digits_from_0_is_read_as_one_and_says_so(style, shows_zero):
    puzzle = from_zero(4, 1, shows_zero)
    (scan,) = read_picture(picture_of(puzzle, style=STYLES[style]))
    assert (scan.puzzle, scan.warnings) == (puzzle, ["it was read with digits from 0 to 3"])


@pytest.mark.parametrize("shows_zero", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_digits_from_0_are_not_repaired_away_even_if_runners_up_make_a_classic(seed, shows_zero):
    puzzle = from_zero(3 + seed % 2, seed, shows_zero)
    grid, texts = solve(puzzle).grid, clear_texts(puzzle)
    for cage in puzzle.cages:
        digits = [grid[row][column] for row, column in cage.cells]
        runner_up = min(cage.operator.results(digits), key=abs, default=sum(digits))
        texts[cage.cells[0]].setdefault(f"{runner_up}{cage.operator}", 0.009)
    scan = validated(puzzle, texts)
    assert (scan.puzzle, scan.warnings[1:]) == (puzzle, [])


@pytest.mark.parametrize("options", [NO_OPTIONS, RuleOptions(digits="1,2,3,4,5")])
def test_0x_is_never_repaired_to_10x(options):
    puzzle = unique_puzzle(classic(5), suits=lambda it: "10x" in [each.clue for each in it.cages])
    cell = next(cage.cells[0] for cage in puzzle.cages if cage.clue == "10x")
    scan = validated(puzzle, clear_texts(puzzle) | {cell: {"0*": 0.9, "10*": 0.1}}, options)
    assert scan.puzzle != puzzle
    assert scan.warnings
    assert not any("10x" in warning for warning in scan.warnings)


def test_a_misread_clue_is_repaired_among_digits_from_0():
    puzzle = from_zero(4, 1, shows_zero=False)
    single = next(cage for cage in puzzle.cages if len(cage.cells) == 1)
    misread = {str(single.target % 3 + 1): 0.7, single.clue: 0.3}
    assert validated(puzzle, clear_texts(puzzle) | {single.cells[0]: misread}).puzzle == puzzle


def test_the_options_give_the_digits_and_so_the_negative_targets():
    puzzle = unique_puzzle(Variant((-2, -1, 0, 1)))
    scan = validated(puzzle, clear_texts(puzzle), RuleOptions(digits="-2,-1,0,1"))
    assert (scan.puzzle, scan.warnings) == (puzzle, [])
    assert validated(puzzle, clear_texts(puzzle)).warnings
    with pytest.raises(PuzzleError, match="a 4x4 grid needs 4 digits, but --digits has 2"):
        read_picture(picture_of(puzzle), RuleOptions(digits="1,2"))


@pytest.mark.parametrize(
    ("told", "variant", "note"),
    [
        (None, KILLER, "it was read as a killer sudoku"),
        (True, KILLER, None),
        (False, classic(4), None),
    ],
)
def test_bare_clues_with_a_killers_total_make_one_unless_told_otherwise(told, variant, note):
    puzzle = unique_puzzle(KILLER, operators=[Operator.ADD])
    texts = {cage.cells[0]: {str(cage.target): 1.0} for cage in puzzle.cages}
    scan = validated(puzzle, texts, RuleOptions(killer=told))
    assert (scan.puzzle.variant, scan.note) == (variant, note)


@pytest.mark.parametrize(
    ("puzzle", "note"),
    [
        (unique_puzzle(KILLER, operators=[Operator.ADD]), "it was read as a killer sudoku"),
        (unique_puzzle(replace(classic(6), box=(2, 3))), "it was read with 2x3 boxes"),
    ],
)
def test_bold_boxes_and_dashed_cages_are_told_apart(puzzle, note):
    with PdfDocument(pdf_of([Printout(puzzle)], Booklet(per_page=2))) as pdf:
        (scan,) = read_picture(file_of(pdf[0].render(1.5).to_pil()))
    assert (scan.puzzle, scan.note) == (puzzle, note)


def test_a_grid_with_boxes_and_operators_is_no_killer_even_if_a_clue_is_missing():
    puzzle = unique_puzzle(replace(classic(4), box=(2, 2)))
    texts = clear_texts(puzzle) | {(0, 0): {"": 1.0}}
    reading = GridReading(4, layout_of(puzzle, walls_of(puzzle)), texts, box=(2, 2))
    assert validate(reading, 1, never).variant == puzzle.variant


def test_a_sign_that_is_not_read_leaves_its_clue_to_the_player():
    puzzle = unique_puzzle(classic(4))
    cage = next(cage for cage in puzzle.cages if len(cage.cells) == 2)
    seen = {f"{cage.target}#": 0.65, f"{cage.target}{cage.operator}": 0.35}
    scan = validated(puzzle, clear_texts(puzzle) | {cage.cells[0]: seen})
    assert scan.puzzle is None
    assert "may have a sign that is not read, such as % or ^" in scan.warnings[0]
    faint = {f"{cage.target}#": 0.1, f"{cage.target}{cage.operator}": 0.9}
    (warning,) = validated(puzzle, clear_texts(puzzle) | {cage.cells[0]: faint}).warnings
    assert warning.endswith("is doubtful")


@settings(max_examples=8)
@given(st.lists(solved_variant_puzzles(max_size=9), min_size=1, max_size=7))
def test_our_own_pdf_reads_back_as_the_very_puzzles_whatever_their_rules(solved):
    printouts = [Printout(puzzle, solution=grid) for puzzle, grid in solved]
    scans = read_picture(pdf_of(printouts, Booklet(per_page=6)))
    assert [(scan.puzzle, scan.warnings) for scan in scans] == [(it, []) for it, _ in solved]
