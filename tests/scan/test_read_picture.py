"""Whole pictures, from a file's bytes to puzzles."""

from dataclasses import replace
from itertools import count

import pytest
from PIL import Image, ImageDraw

from kenken_tui.core.errors import PuzzleError, StoppedError
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.solver import solve
from kenken_tui.paper.booklet import Booklet, Printout
from kenken_tui.paper.pdf import pdf_of
from kenken_tui.scan import read_picture
from kenken_tui.scan.result import ScannedDigit
from tests.scan.camera import photographed
from tests.scan.drawings import STYLES, as_if_scanned, drawn, file_of, picture_of, side_by_side
from tests.scan.puzzles import cages_in, cages_of, cages_read, generated


@pytest.mark.parametrize("style", ["dashed", "double", "dark", "rounded", "colour"])
def test_each_way_of_drawing_cages_is_read(style):
    assert cages_read(picture_of(generated(), style=STYLES[style])) == cages_of(generated())


def test_centred_clues_are_read_even_sideways():
    image = drawn(generated(), replace(STYLES["book"], clue_at="middle")).rotate(90)
    assert cages_read(file_of(image)) == cages_of(generated())


def later_cells(puzzle):
    """The last cell of each cage that has several, where no clue is."""
    return sorted(cage.cells[-1] for cage in puzzle.cages if len(cage.cells) > 1)


def test_a_digit_as_small_as_the_centred_clues_is_read_as_a_digit_in_doubt():
    image, cells = (
        drawn(generated(), replace(STYLES["book"], clue_at="middle")),
        later_cells(generated())[:3],
    )
    for row, column in cells:
        middle = 70 + 80 * column, 70 + 80 * row
        ImageDraw.Draw(image).text(middle, "2", "black", anchor="mm", font_size=24)
    (scan,) = read_picture(file_of(image))
    assert (cages_in([scan]), scan.warnings) == (cages_of(generated()), [])
    assert scan.digits == tuple(ScannedDigit(cell, 2, doubtful=True) for cell in cells)


@pytest.mark.parametrize(("text", "doubts"), [("13", 0), ("5+", 1)], ids=["marks", "a clue"])
def test_only_a_second_clue_in_a_cage_puts_it_in_doubt(text, doubts):
    image, (row, column) = drawn(generated()), later_cells(generated())[0]
    ImageDraw.Draw(image).text((38 + 80 * column, 34 + 80 * row), text, "black", font_size=22)
    (scan,) = read_picture(file_of(image))
    assert (cages_in([scan]), len(scan.warnings)) == (cages_of(generated()), doubts)


def test_a_photo_is_read_through_its_handwriting():
    photo = photographed(drawn(generated(5), STYLES["newspaper"], cell=90), seed=2)
    assert cages_read(file_of(photo, "JPEG")) == cages_of(generated(5))


def test_hidden_operators_stay_hidden_even_sideways():
    puzzle = generated(hide_operators=True)
    assert cages_read(file_of(drawn(puzzle).rotate(90))) == cages_of(puzzle)


def test_plain_puzzles_come_in_order_with_no_warning_and_rising_progress():
    puzzles, told = [generated(), generated(seed=2)], []
    scans = read_picture(picture_of(*puzzles), progress=told.append)
    assert cages_in(scans) == cages_of(*puzzles)
    assert [scan.warnings for scan in scans] == [[], []]
    assert told == sorted(told)
    assert 0 < told[0] < told[-1] == 1


def test_a_grid_is_found_though_writing_ties_it_to_a_heading():
    page = Image.new("RGB", (900, 700), "white")
    page.paste(drawn(generated()), (100, 100))
    pen = ImageDraw.Draw(page)
    pen.rectangle((0, 80, 900, 118), "black")
    for x in range(150, 450, 70):
        pen.line((x, 110, x + 6, 130), "black", 5)
    assert cages_read(file_of(page.rotate(7, Image.Resampling.BICUBIC))) == cages_of(generated())


def test_an_answer_that_repeats_its_clues_is_not_a_second_puzzle():
    page = side_by_side([drawn(generated()), drawn(generated(), STYLES["app"])])
    assert cages_read(file_of(page)) == cages_of(generated())


def test_a_missing_clue_is_named_and_the_rest_is_kept():
    lost = max(generated().cages, key=lambda cage: cage.cells[0] if len(cage.cells) > 1 else (0, 0))
    (scan,) = read_picture(picture_of(generated(), clues={lost.cells[0]: ""}))
    assert scan.puzzle is None
    assert cages_in([scan]) == [set(generated().cages) - {lost} | {None}]
    assert any("could not be read" in warning for warning in scan.warnings)


def test_a_given_that_is_printed_large_is_read_but_doubted():
    single = next(cage for cage in generated().cages if len(cage.cells) == 1)
    image = drawn(generated(), clues={single.cells[0]: ""})
    middle = [70 + 80 * each for each in reversed(single.cells[0])]
    ImageDraw.Draw(image).text(middle, single.clue, "black", anchor="mm", font_size=56)
    (scan,) = read_picture(file_of(image))
    assert cages_in([scan]) == cages_of(generated())
    assert [each.cage for each in scan.cages if each.doubtful] == [single]
    assert not scan.digits


def test_a_long_clue_is_followed_into_the_next_cell():
    rows = [tuple((row, column) for column in range(9)) for row in range(9)]
    puzzle = Puzzle(9, tuple(Cage(362880, Operator.MULTIPLY, row) for row in rows))
    assert cages_read(as_if_scanned(pdf_of([Printout(puzzle)], Booklet(per_page=6)))) == cages_of(
        puzzle
    )


def test_our_worksheets_read_back_without_their_example_codes_or_answer_key():
    puzzles, warnings = [generated(), generated(5)], []
    printouts = [Printout(each, solution=solve(each).grid) for each in puzzles]
    pdf = pdf_of(printouts, Booklet(per_page=6, rules=True, qr=True))
    scans = read_picture(as_if_scanned(pdf), warn=warnings.append)
    assert cages_in(scans) == cages_of(*puzzles)
    assert not warnings
    assert not any(scan.warnings for scan in scans)


def test_squared_paper_is_no_puzzle():
    paper = Image.new("RGB", (300, 300), "white")
    for at in range(30, 271, 48):
        ImageDraw.Draw(paper).line((at, 30, at, 270), "black", 2)
        ImageDraw.Draw(paper).line((30, at, 270, at), "black", 2)
    with pytest.raises(PuzzleError, match="no KenKen grid was found"):
        read_picture(file_of(paper))


def test_reading_ends_as_soon_as_it_is_stopped():
    calls = count()
    with pytest.raises(StoppedError):
        read_picture(picture_of(generated()), stop=lambda: next(calls) >= 3)
    assert next(calls) == 4
